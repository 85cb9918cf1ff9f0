//! Game records: a tree of moves with comments, and move text.
//!
//! Shared by this project's crates only; later releases may change it.

mod info;
pub mod move_text;
mod notes;
mod stars;
mod symmetry;
mod tree;

pub use info::{Cause, GameResult, Info};
pub use notes::{Mark, Notes, Setup};
pub use stars::is_star_point;
pub use symmetry::Symmetry;
pub use tree::{NodeId, Record, Visit};
