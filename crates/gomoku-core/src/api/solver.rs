//! Proofs of forced wins.

use std::fmt;

use gomoku_rules::{Point, Position};

use super::{Limits, SearchError};
use crate::solver;

/// Proves forced wins against every defence, counter-fours and Renju's fouls included.
///
/// It keeps what it has proved, so related positions get cheaper.
#[derive(Default)]
pub struct Solver(solver::Solver);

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
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ForcedWin {
    line: Vec<Point>,
}

impl ForcedWin {
    /// Attack and defence in turn, up to the five or until no defence is legal. It is never empty.
    pub fn line(&self) -> &[Point] {
        &self.line
    }
}

impl Solver {
    /// A solver that knows nothing yet.
    pub fn new() -> Self {
        Self::default()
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
        if position.outcome().is_some() {
            return Err(SearchError::GameOver);
        }
        let kind = match kind {
            WinKind::Vcf => solver::Kind::Vcf,
            WinKind::Vct => solver::Kind::Vct,
        };
        let solution = self.0.solve(position, kind, limits.bounds, &limits.stop);
        Ok(match solution.verdict {
            solver::Verdict::Win(win) => Verdict::Win(ForcedWin { line: win.line }),
            solver::Verdict::None => Verdict::None,
            solver::Verdict::Unknown => Verdict::Unknown,
        })
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").finish_non_exhaustive()
    }
}
