//! What the solver is asked for, and what it answers.

use gomoku_rules::Point;
use serde::{Deserialize, Serialize};

use super::graph::Moves;
use crate::engine::board::Cell;

/// What every attacking move of a win must do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum WinKind {
    /// Victory by continuous fours: make a four.
    Vcf,
    /// Victory by continuous threats: make a four, or threaten a win by fours as an open three does.
    Vct,
}

/// The solver's answer for the side to move. There will never be a fourth.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub enum Verdict {
    /// It wins against every defence.
    Win(ForcedWin),
    /// It has no win of this kind. It may still win in another way.
    None,
    /// A limit, or the solver's own bound on memory, was reached first.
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
    pub(super) fn new(line: Vec<Cell>, moves: Moves) -> Self {
        Self {
            line: line.into_iter().map(Cell::point).collect(),
            moves: moves.into(),
        }
    }

    /// Attack and defence in turn, up to the five or until no defence is legal. It is never empty
    /// in a [`Verdict`].
    pub fn line(&self) -> &[Point] {
        &self.line
    }

    /// The same win, from before one more of the winner's moves.
    pub fn after_own(mut self, point: Point) -> Self {
        self.moves += 1;
        self.line.insert(0, point);
        self
    }
}
