//! Why a hosted engine gave no usable answer.

use std::io;
use std::path::PathBuf;
use std::time::Duration;

use gomoku_rules::{IllegalMove, Rule, Size};

/// Why an engine gave no usable answer. The texts continue "the engine …".
#[derive(Debug, thiserror::Error)]
pub enum HostError {
    /// The program could not be run.
    #[error("could not be started from {}: {cause}", path.display())]
    Launch { path: PathBuf, cause: io::Error },
    /// The folder for its files could not be made, or its path cannot be sent.
    #[error("could not be given the folder {}: {cause}", path.display())]
    Folder { path: PathBuf, cause: io::Error },
    /// No answer came in time.
    #[error("did not answer within {} ms", waited.as_millis())]
    Hang { waited: Duration },
    /// It exited or closed its output. The text has its exit status and last error line.
    #[error("quit unexpectedly ({0})")]
    Crash(String),
    /// It answered `START` with `ERROR` and this reason.
    #[error("does not play on a {size}×{size} board: {reason}")]
    UnsupportedSize { size: Size, reason: String },
    /// It complained of `INFO rule`, with this reason.
    #[error("does not play the {rule} rule: {reason}")]
    UnsupportedRule { rule: Rule, reason: String },
    /// It answered `ERROR` or `UNKNOWN` with this text, and gave no move.
    #[error("refused: {0}")]
    Refused(String),
    /// It played on a stone or on a forbidden point.
    #[error("played an illegal move: {0}")]
    Illegal(#[from] IllegalMove),
    /// It played these coordinates, which the board does not have.
    #[error("played {x},{y}, which is off the board")]
    OffBoard { x: i32, y: i32 },
    /// The stop flag was set.
    #[error("was stopped")]
    Stopped,
}

impl HostError {
    /// Whether the program works, but not under this rule or on this board.
    pub fn is_unsupported(&self) -> bool {
        matches!(
            self,
            Self::UnsupportedSize { .. } | Self::UnsupportedRule { .. }
        )
    }
}
