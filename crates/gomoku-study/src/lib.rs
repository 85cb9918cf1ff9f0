//! The game database, the analysis that is remembered, repertoires and problem sets. `docs/study.md` explains them.

mod changes;
mod explore;
mod files;
mod folding;
mod games;
mod history;
mod import;
mod location;
mod memory;
mod past_import;
mod pattern;
pub mod repertoire;
mod set_files;
mod sought;
mod sqlite;
mod steps;
mod survey;

pub use explore::{Continuation, Explored, Explorer, Tally};
pub use files::files_in;
pub use folding::{colour_of, folded};
pub use games::{Column, Database, Filter, Found, GameRow, Listing, OpeningFilter, Order, OwnGame};
pub use gomoku_record::Days;
pub use history::{past_imports, take_back};
pub use import::{Counts, Imported, Note, Reason, import};
pub use location::Location;
pub use memory::{Basis, Exported, Memory, Remembered, StudyVerdict};
pub use past_import::{ImportId, PastImport};
pub use pattern::{Occurrence, Pattern, points_between};
pub use set_files::{AddError, ProblemSet};
pub use sought::Sought;
pub use sqlite::StudyError;
pub use steps::Ending;
pub use survey::{PASSES, SurveyProgress, distinct_moves, prove_line, survey};
