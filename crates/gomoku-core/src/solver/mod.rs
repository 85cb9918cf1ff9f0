//! Proves forced wins: by continuous fours (VCF) and by continuous threats (VCT).
//! `docs/solver.md` explains how.
//!
//! Shared between this project's crates; not a promised interface.

mod fours;
mod graph;
mod guess;
mod moves;
mod quickest;
mod run;
mod threats;

use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};

use crate::engine::board::Cell;
use crate::engine::{Limits, Score};
use crate::{Color, Point, Position};
use fours::VcfCache;
use graph::{ANY, Graph, Moves};
use guess::Killers;
use run::Run;
use threats::Breadth;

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
    pub(crate) fn after_own(mut self, point: Point) -> Self {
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
}

impl Solver {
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
