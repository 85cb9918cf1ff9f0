//! The built-in puzzles, and the choice of the next one. `docs/puzzles.md` says how they are made.

mod choice;
mod puzzle;
mod theme;

pub use choice::{built_in, daily, next, rush};
pub use puzzle::{ParseLineError, RatedPuzzle};
pub use theme::{ParseThemeError, Theme};

/// Where a newcomer starts: among the puzzles of one move.
pub const FIRST_RATING: i32 = 450;
