//! The game database and the analysis that is remembered. `docs/study.md` explains both.

mod explore;
mod files;
mod folding;
mod games;
mod history;
mod import;
mod location;
mod memory;
mod past_import;
mod sqlite;
mod steps;
mod survey;

pub use explore::{Continuation, Explored, Explorer, Tally};
pub use files::files_in;
pub use folding::{colour_of, folded};
pub use games::{Database, Filter, Found, GameRow, OpeningFilter, OwnGame};
pub use gomoku_record::Days;
pub use history::{past_imports, take_back};
pub use import::{Counts, Imported, Note, Reason, import};
pub use location::Location;
pub use memory::{Basis, Exported, Memory, Remembered, StudyVerdict};
pub use past_import::{ImportId, PastImport};
pub use sqlite::StudyError;
pub use steps::Ending;
pub use survey::{PASSES, SurveyProgress, distinct_moves, prove_line, survey};
