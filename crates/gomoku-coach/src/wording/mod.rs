//! The coach's findings as sentences.

mod exercise;
mod ideas;
mod moves;
mod plan;
mod report;
mod review;
mod words;

pub use words::CoachWords;
pub(crate) use words::marked;
