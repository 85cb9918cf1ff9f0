//! The one match runner, for `gomoku-cli match` and the lab. `docs/tools.md` has the method.

mod game;
mod interrupt;
mod runner;
mod sprt;
mod summary;
mod tally;

pub use game::{Adjudication, Ending, Fault, PlayedGame, Player, play};
pub use interrupt::{INTERRUPTED_STATUS, stop_on_interrupt};
pub use runner::Match;
pub use sprt::{Sprt, SprtState, SprtVerdict};
pub use summary::Summary;
pub use tally::{Points, Tally};
