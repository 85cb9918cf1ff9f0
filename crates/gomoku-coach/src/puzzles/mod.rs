//! The built-in puzzles, and the choice of the next one. `docs/puzzles.md` says how they are made.

mod choice;
mod puzzle;
mod theme;

pub use choice::{FIRST_RATING, built_in, daily, next, rush};
pub use puzzle::{ParseLineError, RatedPuzzle};
pub use theme::{ParseThemeError, Theme};
