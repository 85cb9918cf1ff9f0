//! Moves and their scores.

use std::fmt;

use gomoku_rules::{Level, Point, Position};

use super::{Limits, SearchError};
use crate::engine::{self, Report};

/// A computer player for every rule and board size.
///
/// It remembers earlier searches, so keep one for a whole game. The first search under each rule
/// also builds that rule's tables. The same seed and the same calls give the same answers, where
/// the [`Limits`] do; a later release may play otherwise.
pub struct Engine(engine::Engine);

impl Engine {
    /// An engine on one thread, with the seed 0.
    pub fn new() -> Self {
        Self::seeded(0)
    }

    /// An engine on one thread whose random choices follow from `seed`. Vary it to vary the games.
    pub fn seeded(seed: u64) -> Self {
        Self(engine::Engine::new(seed))
    }

    /// Sets the threads of analysis and of [`Level::MAX`]. The number is held within 1 to 256.
    #[must_use]
    pub fn with_threads(mut self, threads: usize) -> Self {
        self.0.set_threads(threads);
        self
    }

    /// Sets the memory for what it remembers, in place of 16 MiB. The first search takes all of it.
    #[must_use]
    pub fn with_table_bytes(mut self, bytes: usize) -> Self {
        self.0.set_table_bytes(bytes);
        self
    }

    /// The move that `level` plays. It is legal, however soon the limits are reached.
    ///
    /// # Errors
    /// Fails if the game is over or no move is legal.
    pub fn choose_move(
        &mut self,
        position: &Position,
        level: Level,
        limits: &Limits,
    ) -> Result<Point, SearchError> {
        let Limits { bounds, stop } = limits;
        let point = self.0.choose(position, level, *bounds, stop, |_| {});
        point.ok_or_else(|| SearchError::of(position))
    }

    /// The best move that a search at full strength finds, with its score and the play after it.
    ///
    /// # Errors
    /// Fails if the game is over or no move is legal.
    pub fn analyse(
        &mut self,
        position: &Position,
        limits: &Limits,
    ) -> Result<Analysis, SearchError> {
        let Limits { bounds, stop } = limits;
        let report = self.0.analyse(position, 1, *bounds, stop, |_| {});
        let analysis = report.map(Analysis);
        analysis.ok_or_else(|| SearchError::of(position))
    }
}

impl Default for Engine {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Engine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine").finish_non_exhaustive()
    }
}

/// What [`Engine::analyse`] found.
#[derive(Clone, Debug)]
pub struct Analysis(Report);

impl Analysis {
    /// The move to play.
    pub fn best_move(&self) -> Point {
        self.0.best()
    }

    /// The best move and the play expected after it. It may stop short of a five that is in sight.
    pub fn line(&self) -> &[Point] {
        &self.0.lines[0].moves
    }

    /// The position's worth to the side to move.
    pub fn score(&self) -> Score {
        let score = self.0.score();
        match score.plies_to_five() {
            Some(plies) if score.is_win() => Score::WinIn(plies as u32),
            Some(plies) => Score::LossIn(plies as u32),
            None => Score::Estimate(score.points()),
        }
    }

    /// The points that the side to move can expect against an equal, from 0 to 1. A draw is a half.
    pub fn win_rate(&self) -> f32 {
        self.0.score().win_rate()
    }

    /// The last depth completed, in plies: 0 if the limits came before the first.
    pub fn depth(&self) -> u32 {
        self.0.depth
    }

    /// The nodes searched.
    pub fn nodes(&self) -> u64 {
        self.0.nodes
    }
}

/// A position's worth to the side to move, as the engine sees it. Only a [`Solver`] proves a win.
///
/// It is shown as the engine program shows it: `-35`, `+M11` or `-M4`.
///
/// [`Solver`]: crate::Solver
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Score {
    /// No five is in sight. 0 is even and more is better; the scale may change between releases.
    Estimate(i32),
    /// The side to move makes five this many plies from now.
    WinIn(u32),
    /// The opponent makes five this many plies from now.
    LossIn(u32),
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match self {
            Self::Estimate(points) => points.to_string(),
            Self::WinIn(plies) => format!("+M{plies}"),
            Self::LossIn(plies) => format!("-M{plies}"),
        })
    }
}
