//! What a search has found.

use std::time::Duration;

use gomoku_rules::Point;

use super::score::Score;

/// A move, the play expected after it, and its score.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// The score for the side to move.
    pub score: Score,
    /// The move and what follows; never empty.
    pub moves: Vec<Point>,
}

/// The state of a search after an iteration, or at its end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    /// The last depth completed, in plies.
    pub depth: u32,
    /// Stones placed by all threads.
    pub nodes: u64,
    /// Time since the search began.
    pub time: Duration,
    /// The best line first; never empty.
    pub lines: Vec<Line>,
}

impl Report {
    /// The move to play.
    pub fn best(&self) -> Point {
        self.lines[0].moves[0]
    }

    /// The best move's score.
    pub fn score(&self) -> Score {
        self.lines[0].score
    }
}
