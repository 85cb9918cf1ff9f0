//! Why a file could not be read or saved.

use std::io;
use std::path::{Path, PathBuf};

use crate::{Format, ReadError};

/// Why no game could be read or saved. Its message names the file, if there is one, and the cause.
#[derive(Debug, thiserror::Error)]
#[error("{}{cause}", path.as_ref().map_or(String::new(), |path| format!("{}: ", path.display())))]
pub struct FileError {
    path: Option<PathBuf>,
    cause: Cause,
}

#[derive(Debug, thiserror::Error)]
enum Cause {
    #[error("{0}")]
    Read(ReadError),
    #[error("cannot be written: {0}")]
    Write(io::Error),
    #[error("its extension is none of {}", Format::ALL.map(Format::extension).join(", "))]
    Extension,
}

impl FileError {
    /// A file, or bytes without a path, could not be read.
    pub fn reading(path: Option<&Path>, cause: ReadError) -> Self {
        Self::new(path, Cause::Read(cause))
    }

    /// A file could not be written.
    pub fn writing(path: &Path, cause: io::Error) -> Self {
        Self::new(Some(path), Cause::Write(cause))
    }

    pub(crate) fn unknown_extension(path: &Path) -> Self {
        Self::new(Some(path), Cause::Extension)
    }

    fn new(path: Option<&Path>, cause: Cause) -> Self {
        let path = path.map(Path::to_owned);
        Self { path, cause }
    }

    /// What the system refused, or `None` if the fault is in the file's content or name.
    pub fn io_error(&self) -> Option<&io::Error> {
        match &self.cause {
            Cause::Read(ReadError::Io(error)) | Cause::Write(error) => Some(error),
            Cause::Read(_) | Cause::Extension => None,
        }
    }
}
