//! A live game: seats, opening rules, undo and clocks, on top of a record.

mod action;
mod change;
mod choices;
mod clock;
mod editing;
mod history;
mod live;
mod named;
mod seat;
mod start;
mod state;
mod step;

pub use action::{Action, Played, Refusal};
pub use change::Change;
pub use clock::{ClockReading, Clocks, TimeControl};
pub use history::GameProgress;
pub use live::Game;
pub use named::NamedOpening;
pub use seat::Seat;
pub use step::{Area, AwaitedTurn, Task, distinct_offers, symmetric_offers};

pub use crate::opening::{Opening, UnsuitableOpening};
