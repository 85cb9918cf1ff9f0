//! Proves forced wins: by continuous fours (VCF) and by continuous threats (VCT).
//! `docs/solver.md` explains how.

mod defences;
mod fours;
mod graph;
mod guess;
mod moves;
mod quickest;
mod run;
mod threats;
mod twins;

use std::sync::atomic::AtomicBool;

use gomoku_rules::{Color, Point, Position};
use serde::{Deserialize, Serialize};

use crate::engine::board::{Board, Cell};
use crate::engine::{Limits, Score};
use fours::VcfCache;
use graph::{ANY, Graph, Moves};
use guess::Killers;
use run::Run;
use threats::Breadth;

pub use defences::Resistance;

/// The most that [`Solver::solve`] spends on making a proved win quicker.
const SHORTENING_NODES: u64 = 4_000_000;

/// What every attacking move must do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Make a four.
    Vcf,
    /// Make a four, or threaten a win by fours.
    Vct,
}

/// What the solver found out about the side to move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It wins against every defence.
    Win(ForcedWin),
    /// It has no win of this kind.
    None,
    /// A limit was reached first.
    Unknown,
}

/// A win that holds against every defence.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ForcedWin {
    /// The play from here against the longest defence, up to the five or to a four whose block is
    /// forbidden.
    pub line: Vec<Point>,
    /// The most moves that the winner needs: its own, the five included.
    pub moves: usize,
}

impl ForcedWin {
    fn new(line: Vec<Cell>, moves: Moves) -> Self {
        Self {
            line: line.into_iter().map(Cell::point).collect(),
            moves: moves.into(),
        }
    }

    /// The same win, from before one more of the winner's moves.
    pub fn after_own(mut self, point: Point) -> Self {
        self.moves += 1;
        self.line.insert(0, point);
        self
    }
}

/// The length of the win that a search's score stands for, counted as [`ForcedWin::moves`] is.
pub fn moves_to_five(score: Score) -> Option<usize> {
    score.plies_to_five().map(|plies| plies.div_ceil(2))
}

/// A verdict and its cost.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub verdict: Verdict,
    /// Moves made on the board.
    pub nodes: u64,
}

/// A solver, with what it has proved so far: related positions get cheaper.
#[derive(Default)]
pub struct Solver {
    vcf_cache: VcfCache,
    graph: Graph,
    killers: Killers,
    nodes: u64,
}

impl Solver {
    /// The nodes of all its work so far.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Has the attacks of this line, which the side to move begins, tried first.
    pub fn expect(&mut self, position: &Position, line: &[Point]) {
        let mut board = Board::new(position);
        for (ply, &point) in line.iter().enumerate() {
            if !board.empty_cells().contains(point.into()) {
                break;
            } else if ply % 2 == 0 {
                self.killers.note(&board, point.into());
            }
            board.make(point.into());
        }
    }

    /// Looks for a win for the side to move, and then for a quicker one, within `limits`.
    pub fn solve(
        &mut self,
        position: &Position,
        kind: Kind,
        limits: Limits,
        stop: &AtomicBool,
    ) -> Solution {
        self.solve_and_shorten(position, kind, limits, SHORTENING_NODES, stop)
    }

    /// As [`solve`](Self::solve), with at most `shortening` nodes for making the win quicker.
    pub fn solve_and_shorten(
        &mut self,
        position: &Position,
        kind: Kind,
        limits: Limits,
        shortening: u64,
        stop: &AtomicBool,
    ) -> Solution {
        self.graph.make_room();
        let mut run = Run::new(self, position, limits, stop);
        let win = match kind {
            _ if position.outcome().is_some() => None,
            Kind::Vcf => run.any_fours().map(|line| {
                let line = run.within_nodes(shortening, |run| run.shortest_fours(line));
                ForcedWin::new(line.cells, line.moves)
            }),
            Kind::Vct => Breadth::BOTH.into_iter().find_map(|breadth| {
                run.breadth = breadth;
                run.prove(ANY).then_some(())?;
                run.within_nodes(shortening, Run::shorten);
                let win = run.proved_win();
                run.stopped = win.is_none();
                win
            }),
        };
        let verdict = match win {
            Some(win) => Verdict::Win(win),
            None if run.stopped => Verdict::Unknown,
            None => Verdict::None,
        };
        let nodes = run.nodes;
        Solution { verdict, nodes }
    }

    /// Whether the likely threats win for `winner`, in at most `most` moves if that is given.
    /// A loser who is to move need not face a threat. `false` proves nothing.
    pub fn proves(
        &mut self,
        position: &Position,
        winner: Color,
        most: Option<usize>,
        limits: Limits,
        stop: &AtomicBool,
    ) -> bool {
        self.graph.make_room();
        let limit = most.map_or(ANY, |most| most.min(usize::from(ANY - 1)) as Moves);
        let mut run = Run::new(self, position, limits, stop);
        run.attacker = winner;
        position.outcome().is_none() && limit > 0 && run.prove(limit)
    }

    /// The win that [`proves`](Self::proves) has just found, made as quick as `limits` allow.
    pub fn quickest(
        &mut self,
        position: &Position,
        winner: Color,
        limits: Limits,
        stop: &AtomicBool,
    ) -> Option<ForcedWin> {
        let mut run = Run::new(self, position, limits, stop);
        run.attacker = winner;
        let index = run.graph.find(run.graph_key())?;
        (run.wins_in(index) != ANY).then_some(())?;
        run.shorten();
        run.proved_win()
    }

    /// The opponent's win by likely threats after this move. It is not made quicker.
    pub fn refutation(
        &mut self,
        position: &Position,
        point: Point,
        limits: Limits,
        stop: &AtomicBool,
    ) -> Option<ForcedWin> {
        self.graph.make_room();
        let mut run = Run::new(self, position, limits, stop);
        run.attacker = position.to_move().opponent();
        let index = run.node()?;
        (run.beats(index, point.into()) != ANY).then_some(())?;
        run.after(point.into(), Run::proved_win)
    }

    /// Tries to beat each of the mover's moves but the `skipped` ones within `each` nodes, until
    /// `most` have survived.
    pub fn resistance(
        &mut self,
        position: &Position,
        skipped: &[Point],
        most: usize,
        each: u64,
        limits: Limits,
        stop: &AtomicBool,
    ) -> Resistance {
        self.graph.make_room();
        let skipped: Vec<_> = skipped.iter().map(|&point| point.into()).collect();
        let mut run = Run::new(self, position, limits, stop);
        run.attacker = position.to_move().opponent();
        run.resistance(&skipped, most, each)
    }

    /// The move with which the side to move goes on with a win already proved, in at most `most`
    /// moves. After a [`Verdict::Win`] there is one for every defence, so that it can be checked.
    pub fn proved_move(&mut self, position: &Position, kind: Kind, most: usize) -> Option<Point> {
        let (stop, most) = (AtomicBool::new(false), most.min(ANY.into()) as Moves);
        let mut run = Run::new(self, position, Limits::default(), &stop);
        let by_threats = Breadth::BOTH.into_iter().find_map(|breadth| {
            run.breadth = breadth;
            let index = run.graph.find(run.graph_key())?;
            let at = run.main_edge(index).filter(|_| kind == Kind::Vct)?;
            (run.wins_in(index) <= most).then(|| run.graph.edges[at].cell)
        });
        let cell = by_threats.or_else(|| run.found_fours(most)?.first().copied());
        cell.map(Cell::point)
    }
}
