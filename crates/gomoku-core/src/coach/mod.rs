//! The coach: hints with reasons, the review of a game, and the judge of exercises.
//!
//! It answers in types; `gomoku-words` puts them into sentences. Shared between this project's
//! crates; not a promised interface.

mod exercise;
mod findings;
mod puzzle;
mod reason;
mod review;
mod rows;

use std::sync::atomic::AtomicBool;
use std::time::Duration;

pub use exercise::{Goal, Judgement};
pub use findings::{Class, Fault, Review, Reviewed};
pub use puzzle::{ParsePuzzleError, Puzzle};
pub use reason::{Explanation, Reason};
pub use rows::{Row, RowKind, rows};

use crate::engine::board::Board;
use crate::engine::{Engine, Limits, Line, candidates};
use crate::solver::{ForcedWin, Solver};
use crate::{Move, Point, Position};

/// How many of the search's favourites may be proved to lose before one is taken anyway.
const MOST_REFUTED: usize = 4;

/// A coach, with what it has found out so far: related positions get cheaper.
pub struct Coach<'a> {
    engine: Engine,
    solver: Solver,
    /// For each search and each proof.
    limits: Limits,
    stop: &'a AtomicBool,
}

impl<'a> Coach<'a> {
    /// What a review gives a move unless told otherwise.
    pub const TIME_A_MOVE: Duration = Duration::from_millis(150);

    /// A coach that spends at most `limits` on each search and each proof. Once `stop` is set it
    /// soon returns, with answers that are not to be trusted.
    pub fn new(limits: Limits, stop: &'a AtomicBool) -> Self {
        Self {
            engine: Engine::new(0),
            solver: Solver::default(),
            limits,
            stop,
        }
    }

    /// A good move and the reason for it; `None` if the game is over or no move is legal.
    pub fn hint(&mut self, position: &Position) -> Option<Explanation> {
        let win = self.forced_win(position);
        let point = match &win {
            Some(win) => *win.line.first()?,
            None => self.safest(position, Vec::new())?.moves[0],
        };
        Some(self.explain(position, point, win))
    }

    /// The opponent's forced win after this move, unless the position was lost before it.
    pub fn objection(&mut self, position: &Position, point: Point) -> Option<ForcedWin> {
        let win = self.forced_win(&after(position, point))?;
        let other = self.safest(position, vec![point])?;
        let holds = !other.score.is_loss() && !self.loses(position, other.moves[0]);
        holds.then_some(win)
    }

    fn forced_win(&mut self, position: &Position) -> Option<ForcedWin> {
        self.solver.quickest_win(position, self.limits, self.stop)
    }

    fn forced_loss(&mut self, position: &Position) -> Option<ForcedWin> {
        self.solver.slowest_loss(position, self.limits, self.stop)
    }

    fn loses(&mut self, position: &Position, point: Point) -> bool {
        self.solver
            .finds_win(&after(position, point), self.limits, self.stop)
    }

    fn best_line(&mut self, position: &Position) -> Option<Line> {
        let report = self
            .engine
            .analyse(position, 1, self.limits, self.stop, |_| {});
        report?.lines.into_iter().next()
    }

    /// The search's best line that does not start with a `refuted` move, nor with one that the
    /// solver refutes. If there is none, the best line of all.
    fn safest(&mut self, position: &Position, mut refuted: Vec<Point>) -> Option<Line> {
        let first = self.best_line(position)?;
        let cells = candidates::sensible(&mut Board::new(position));
        let mut points: Vec<_> = cells.into_iter().map(|cell| cell.point()).collect();
        let mut line = first.clone();
        while refuted.len() < MOST_REFUTED && !line.score.is_loss() {
            if !refuted.contains(&line.moves[0]) {
                if !self.loses(position, line.moves[0]) {
                    return Some(line);
                }
                refuted.push(line.moves[0]);
            }
            points.retain(|point| !refuted.contains(point));
            match self
                .engine
                .analyse_among(position, &points, 1, self.limits, self.stop)
            {
                Some(mut report) => line = report.lines.swap_remove(0),
                None => break,
            }
        }
        Some(first)
    }
}

/// The position after a stone on an empty point.
fn after(position: &Position, point: Point) -> Position {
    moved(position, Move::Stone(point))
}

fn moved(position: &Position, played: Move) -> Position {
    let mut next = position.clone();
    let _ = next.replay(played);
    next
}
