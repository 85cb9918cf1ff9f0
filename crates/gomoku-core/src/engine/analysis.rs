//! What a search has found.

use std::time::Duration;

use gomoku_rules::{Point, Score};

/// A move, the play expected after it, and its score.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// The score for the side to move.
    pub score: Score,
    /// The move and what follows; never empty.
    pub moves: Vec<Point>,
}

/// What a search has found, after an iteration or at its end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    /// The last depth completed, in plies.
    pub depth: u32,
    /// Stones placed by all threads.
    pub nodes: u64,
    /// Time since the search began.
    pub time: Duration,
    /// The best line first; never empty.
    pub lines: Vec<Line>,
}

impl Analysis {
    /// The move to play.
    pub fn best_move(&self) -> Point {
        self.lines[0].moves[0]
    }

    /// The best move and the play expected after it. It may stop short of a five that is in sight.
    pub fn line(&self) -> &[Point] {
        &self.lines[0].moves
    }

    /// The position's worth to the side to move.
    pub fn score(&self) -> Score {
        self.lines[0].score
    }

    /// The points that the side to move can expect against an equal, from 0 to 1. A draw is a half.
    pub fn win_rate(&self) -> f32 {
        self.score().win_rate()
    }

    /// The last depth completed, in plies: 0 if the limits came before the first.
    pub fn depth(&self) -> u32 {
        self.depth
    }

    /// The nodes searched.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }
}
