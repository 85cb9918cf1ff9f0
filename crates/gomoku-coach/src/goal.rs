//! What a move can be asked to achieve.

use serde::{Deserialize, Serialize};

use crate::Shape;

/// What an exercise asks of the side to move. Those that only lessons ask are never stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Goal {
    /// Win by force, move by move up to the five.
    Win,
    /// The same, in at most so many moves.
    WinIn(usize),
    /// Find a move that does not lose by force.
    Survive,
    /// Leave the opponent no five (1), nor a four that cannot be stopped (2), nor a double threat (3).
    Stop(usize),
    /// Find a move that is nearly as good as the best.
    Improve,
    /// Win with a four at every move.
    #[serde(skip)]
    WinByFours,
    /// Leave the opponent no forced win, nor one that a four has only put off.
    #[serde(skip)]
    Hold,
    /// Make a shape, and leave the opponent no immediate win.
    #[serde(skip)]
    Make(Shape),
}

impl Goal {
    pub fn is_win(self) -> bool {
        matches!(self, Self::Win | Self::WinIn(_) | Self::WinByFours)
    }

    /// What is left of it after so many of the player's moves.
    #[must_use]
    pub fn after(self, played: usize) -> Self {
        match self {
            Self::WinIn(moves) => Self::WinIn(moves.saturating_sub(played)),
            other => other,
        }
    }
}
