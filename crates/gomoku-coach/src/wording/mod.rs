//! The coach's findings as sentences.

mod exercise;
mod moves;
mod review;
mod words;

pub use words::CoachWords;
pub(crate) use words::marked;
