//! The game database and the analysis that is remembered. `docs/study.md` explains both.
//!
//! Shared by this project's crates only; later releases may change it.
#![doc(hidden)]

mod days;
mod explore;
mod files;
mod games;
mod import;
mod memory;
mod sqlite;
mod steps;
mod survey;

pub use days::Days;
pub use explore::{Continuation, Explored, Explorer, Tally};
pub use files::files_in;
pub use games::{Database, Filter, Found, GameRow, OpeningFilter, OwnGame, ResultFilter};
pub use import::{Counts, Imported, Note, Reason, import};
pub use memory::{Basis, Exported, Memory, Remembered, Verdict};
pub use sqlite::StudyError;
pub use survey::{PASSES, SurveyProgress, distinct_moves, prove_line, survey};
