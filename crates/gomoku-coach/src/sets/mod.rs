//! Problem sets: positions from anywhere, whose answers the solver finds, to solve or to print.

mod exercise;
mod problem;
mod solving;
mod words;
mod worksheet;

pub use problem::{MAX_PROBLEMS, SetProblem, is_set};
pub use solving::{Finding, Solution};
pub use worksheet::worksheet;
