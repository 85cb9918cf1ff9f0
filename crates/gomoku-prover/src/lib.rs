//! Proves wins that need quiet moves. `docs/prover.md` explains how.

mod costs;
mod forgetting;
mod graph;
mod prover;
mod record;
mod selection;
mod standing;
mod tasks;
mod work_file;

pub use prover::{Prover, Settings};
pub use standing::{Proved, Reply, Standing};
pub use work_file::{WorkFileError, work_file_name};
