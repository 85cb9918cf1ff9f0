//! The promised face of the engine and the solver. It wraps their types, so that those can change.

mod engine;
mod error;
mod limits;
mod solver;

pub use engine::{Analysis, Engine, Score};
pub use error::SearchError;
pub use limits::Limits;
pub use solver::{ForcedWin, Solver, Verdict, WinKind};
