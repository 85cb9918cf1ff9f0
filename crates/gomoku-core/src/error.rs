//! Why a position has no answer.

use gomoku_rules::Position;

/// Why a position cannot be searched.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SearchError {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// Renju forbids Black every empty point. Black can still [pass](crate::Move::Pass).
    /// So it is too where the caller has ruled out every legal point.
    #[error("every empty point is forbidden")]
    NoLegalMove,
}

impl SearchError {
    /// Why the engine found no move here.
    pub(crate) fn of(position: &Position) -> Self {
        match position.outcome() {
            Some(_) => Self::GameOver,
            None => Self::NoLegalMove,
        }
    }
}
