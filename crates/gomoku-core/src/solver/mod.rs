//! Proves forced wins: by continuous fours (VCF) and by continuous threats (VCT).
//! `docs/solver.md` explains how.

mod defences;
mod every_defence;
mod fours;
mod graph;
mod guess;
mod moves;
mod proof_reuse;
mod quickest;
mod run;
mod threats;
mod vcf_cache;
mod verdict;

use std::fmt;

use gomoku_rules::{Color, Point, Position};

use crate::engine::Limits;
use crate::engine::board::{Board, Cell};
use crate::error::SearchError;
use graph::{ANY, Moves};
use run::{Breadth, Memory, Run};

pub use defences::Resistance;
pub use every_defence::Defence;
pub use verdict::{ForcedWin, Verdict, WinKind};

/// The most that [`Solver::solve`] spends on making a proved win quicker.
const SHORTENING_NODES: u64 = 4_000_000;

/// Proves forced wins against every defence, counter-fours and Renju's fouls included.
///
/// It keeps what it has proved, so related positions get cheaper.
#[derive(Default)]
pub struct Solver {
    memory: Memory,
}

impl Solver {
    /// A solver that knows nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// The nodes of all its work so far.
    pub fn nodes(&self) -> u64 {
        self.memory.nodes
    }

    /// Has the attacks of this line, which the side to move begins, tried first.
    pub fn expect(&mut self, position: &Position, line: &[Point]) {
        let mut board = Board::new(position);
        for (ply, &point) in line.iter().enumerate() {
            if !board.empty_cells().contains(point.into()) {
                break;
            } else if ply % 2 == 0 {
                self.memory.killers.note(&board, point.into());
            }
            board.make(point.into());
        }
    }

    /// Looks for a win of this kind for the side to move. It need not be the quickest there is.
    ///
    /// # Errors
    /// Fails if the game is over.
    pub fn solve(
        &mut self,
        position: &Position,
        kind: WinKind,
        limits: &Limits,
    ) -> Result<Verdict, SearchError> {
        self.solve_and_shorten(position, kind, limits, SHORTENING_NODES)
    }

    /// As [`solve`](Self::solve), with at most `shortening` nodes for making the win quicker.
    pub fn solve_and_shorten(
        &mut self,
        position: &Position,
        kind: WinKind,
        limits: &Limits,
        shortening: u64,
    ) -> Result<Verdict, SearchError> {
        if position.outcome().is_some() {
            return Err(SearchError::GameOver);
        }
        self.memory.graph.make_room();
        let mut run = Run::new(&mut self.memory, position, limits);
        let win = match kind {
            WinKind::Vcf => run.any_fours().map(|line| {
                let line = run.within_nodes(shortening, |run| run.shortest_fours(line));
                ForcedWin::new(line.cells, line.moves)
            }),
            WinKind::Vct => Breadth::BOTH.into_iter().find_map(|breadth| {
                run.breadth = breadth;
                run.prove(ANY).then_some(())?;
                run.within_nodes(shortening, Run::shorten);
                let win = run.proved_win();
                run.stopped = win.is_none();
                win
            }),
        };
        Ok(match win {
            Some(win) => Verdict::Win(win),
            None if run.stopped => Verdict::Unknown,
            None => Verdict::None,
        })
    }

    /// Whether the likely threats win for `winner`, in at most `most` moves if that is given.
    /// A loser who is to move need not face a threat. `false` proves nothing.
    pub fn proves(
        &mut self,
        position: &Position,
        winner: Color,
        most: Option<usize>,
        limits: &Limits,
    ) -> bool {
        self.memory.graph.make_room();
        let limit = most.map_or(ANY, |most| most.min(usize::from(ANY - 1)) as Moves);
        let mut run = Run::new(&mut self.memory, position, limits);
        run.attacker = winner;
        position.outcome().is_none() && limit > 0 && run.prove(limit)
    }

    /// The win that [`proves`](Self::proves) has just found, made as quick as `limits` allow.
    pub fn quickest(
        &mut self,
        position: &Position,
        winner: Color,
        limits: &Limits,
    ) -> Option<ForcedWin> {
        let mut run = Run::new(&mut self.memory, position, limits);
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
        limits: &Limits,
    ) -> Option<ForcedWin> {
        self.memory.graph.make_room();
        let mut run = Run::new(&mut self.memory, position, limits);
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
        limits: &Limits,
    ) -> Resistance {
        self.memory.graph.make_room();
        let skipped: Vec<_> = skipped.iter().map(|&point| point.into()).collect();
        let mut run = Run::new(&mut self.memory, position, limits);
        run.attacker = position.to_move().opponent();
        run.resistance(&skipped, most, each)
    }

    /// Attacks the pass and each of the mover's legal moves, within `each` nodes. It first forgets
    /// all that it knows, so the answer depends on the stones alone, in any order and orientation.
    /// `None` if the game is over, or the limits came first.
    pub fn try_every_defence(
        &mut self,
        position: &Position,
        each: u64,
        limits: &Limits,
    ) -> Option<Vec<Defence>> {
        position.outcome().is_none().then_some(())?;
        every_defence::try_all(&mut self.memory, position, each, limits)
    }

    /// The move with which the side to move goes on with a win already proved, in at most `most`
    /// moves. After a [`Verdict::Win`] there is one for every defence, so that it can be checked.
    pub fn proved_move(
        &mut self,
        position: &Position,
        kind: WinKind,
        most: usize,
    ) -> Option<Point> {
        let most = most.min(ANY.into()) as Moves;
        let mut run = Run::new(&mut self.memory, position, &Limits::none());
        let by_threats = Breadth::BOTH.into_iter().find_map(|breadth| {
            run.breadth = breadth;
            let index = run.graph.find(run.graph_key())?;
            let at = run.main_edge(index).filter(|_| kind == WinKind::Vct)?;
            (run.wins_in(index) <= most).then(|| run.graph.edges[at].cell)
        });
        let cell = by_threats.or_else(|| run.found_fours(most)?.first().copied());
        cell.map(Cell::point)
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").finish_non_exhaustive()
    }
}
