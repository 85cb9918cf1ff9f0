//! Game records: a tree of moves with comments, and move text.

mod choice;
mod index;
mod info;
mod key;
mod merger;
pub mod move_text;
mod notes;
mod places;
mod stars;
mod symmetry;
mod tree;

pub use choice::{Choice, Decision};
pub use index::{Known, PositionIndex};
pub use info::{Cause, GameResult, Info};
pub use key::{Hashes, Key, scrambled};
pub use merger::{Conflict, Merger, OtherSize};
pub use notes::{Mark, Notes, Setup};
pub use places::Place;
pub use stars::is_star_point;
pub use symmetry::Symmetry;
pub(crate) use tree::Replaced;
pub use tree::{NodeId, Record, Visit};
