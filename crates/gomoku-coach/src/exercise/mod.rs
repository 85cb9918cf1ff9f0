//! Lessons, puzzles, the review's questions, drills and line drills are each a [`Problem`], and
//! an [`Exercise`] takes a player through any of them. `docs/coach.md` describes how.

mod against_proof;
mod line_drill;
mod machine;
mod playback;
mod problem;

pub use machine::{Exercise, ExerciseCommand, ExerciseEvent, Stage};
pub use playback::Playback;
pub use problem::{Answer, Attempt, Grade, Problem, Ruling, Text};
