//! The coach: hints with reasons, the review of a game, exercises, drills, the course and the puzzles.
//!
//! `docs/coach.md` explains how it decides. It answers in types, which [`CoachWords`] puts into sentences.
//!
//! | Job | Modules |
//! | --- | --- |
//! | See and prove | `shapes`, `live_rows`, `immediate`, `proofs`, `assess`, within the budget of `effort` |
//! | Explain a move | `reason`, `plan`, `idea`, `diagnosis`, `hint` |
//! | Review games | `game_line`, `review`, `findings`, `turning`, `walk`, `report` |
//! | Teach | `goal`, `judge`, [`difficulty`], [`exercise`], [`course`], [`puzzles`], [`sets`], `drills`, `line_drills` |

#[macro_use]
extern crate gomoku_words;

mod assess;
mod coach;
pub mod course;
mod diagnosis;
pub mod difficulty;
mod drills;
mod effort;
pub mod exercise;
mod findings;
mod game_line;
mod goal;
mod hint;
mod idea;
mod immediate;
mod judge;
mod line_drills;
mod live_rows;
mod missed_threat;
mod plan;
mod positions;
mod progress;
mod proofs;
mod puzzle;
pub mod puzzles;
mod reason;
mod report;
mod review;
mod schedule;
pub mod sets;
mod shapes;
mod turning;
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
pub use idea::{Diagnosis, Idea};
pub use judge::{Judgement, Question};
pub use line_drills::{LineDrill, LinesAdded, MAX_NEW_LINES};
pub use plan::Plan;
pub use progress::Progress;
pub use puzzle::{ParsePuzzleError, Puzzle};
pub use reason::{Explanation, Reason};
pub use report::{Beginning, Example, Habit, Period, PlayedGame, Report, Results};
pub use review::ReviewProgress;
pub use shapes::{RowKind, Shape, ThreatRow, rows};
pub use turning::{Cause, ColourChoice, Turning};
pub use walk::{Learner, Moment, MomentKind, Walk};
pub use wording::CoachWords;
