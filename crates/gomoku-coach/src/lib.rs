//! The coach: hints with reasons, the review of a game, exercises, drills, the course and the puzzles.
//!
//! `docs/coach.md` explains how it decides. It answers in types, which [`CoachWords`] puts into sentences.
//!
//! | Job | Modules |
//! | --- | --- |
//! | See and prove | `shapes`, `immediate`, `proofs`, `assess`, within the budget of `effort` |
//! | Explain a move | `reason`, `hint` |
//! | Review a game | `game_line`, `review`, `faults`, `findings`, `walk` |
//! | Teach | `goal`, `judge`, [`exercise`], [`course`], [`puzzles`], `drills` |

#[macro_use]
extern crate gomoku_words;

mod assess;
mod coach;
pub mod course;
mod drills;
mod effort;
pub mod exercise;
mod faults;
mod findings;
mod game_line;
mod goal;
mod hint;
mod immediate;
mod judge;
mod positions;
mod progress;
mod proofs;
mod puzzle;
pub mod puzzles;
mod reason;
mod review;
mod shapes;
mod walk;
mod wording;

use positions::{fingerprint, position_bytes};

pub use assess::Assessment;
pub use coach::Coach;
pub use drills::{Day, Drill, Drills, Summary};
pub use effort::Effort;
pub use findings::{Class, Fault, Losing, Proof, Review, Reviewed};
pub use game_line::{GameLine, Turn};
pub use goal::Goal;
pub use hint::{Hint, HintStep, NoWin, Objection};
pub use judge::{Judgement, Question};
pub use progress::Progress;
pub use puzzle::{ParsePuzzleError, Puzzle};
pub use reason::{Explanation, Reason};
pub use review::ReviewProgress;
pub use shapes::{RowKind, Shape, ThreatRow, rows};
pub use walk::{Moment, MomentKind, Walk};
pub use wording::CoachWords;
