//! The promised face of the readers and writers. It wraps their types, so that those can change.
#![warn(missing_docs)]

mod error;
mod game;
mod node;

pub use error::FileError;
pub use game::Game;
pub use node::Node;
