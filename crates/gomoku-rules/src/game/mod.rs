//! A live game: seats, opening rules, undo and clocks, on top of a record.

mod action;
mod change;
mod choices;
mod clock;
mod editing;
mod history;
mod live;
mod named;
mod opening;
mod state;
mod step;

pub use action::{Action, Refusal, Seat};
pub use change::Change;
pub use clock::{ClockReading, Clocks, TimeControl};
pub use history::{GameProgress, Played};
pub use live::Game;
pub use named::NamedOpening;
pub use opening::{Opening, UnsuitableOpening};
pub use step::{Area, Step, Task, symmetric_offers};
