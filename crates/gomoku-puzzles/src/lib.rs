//! The built-in puzzles, and the choice of the next one. `docs/puzzles.md` says how they are made.
//!
//! Shared by this project's crates only; later releases may change it.
#![doc(hidden)]

mod choice;
mod puzzle;
mod rating;
mod theme;

pub use choice::{built_in, daily, next, rush};
pub use puzzle::{ParseLineError, RatedPuzzle};
pub use rating::{FIRST_RATING, rating_after};
pub use theme::{ParseThemeError, Theme};
