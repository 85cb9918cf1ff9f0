//! The one match runner, for `gomoku-cli match` and the lab. `docs/tools.md` has the method.
//!
//! Shared by this project's crates only; later releases may change it.
#![doc(hidden)]

mod game;
mod interrupt;
mod runner;
mod sprt;
mod tally;

pub use game::{Adjudication, Ending, Fault, Game, Player, play};
pub use interrupt::{INTERRUPTED_STATUS, stop_on_interrupt};
pub use runner::{Match, Summary, color_of_a};
pub use sprt::{Sprt, SprtState, SprtVerdict};
pub use tally::{Points, Tally};
