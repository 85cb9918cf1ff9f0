//! Whether a file may be written over by what was read from it.

use std::io::ErrorKind;
use std::path::Path;

use thiserror::Error;

use crate::{Document, Format, ReadError, Source, Warning, file_bytes, write_all};

/// Why writing over a file would lose something.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum Unwritable {
    #[error("its format cannot be written")]
    ReadOnlyFormat,
    #[error("it was not read whole")]
    NotReadWhole,
    #[error("its text may have been decoded wrongly")]
    EncodingUnsure,
    #[error("it looks like a game of Go")]
    OtherGame,
    #[error("it holds text or details that would not be written again")]
    Extras,
    #[error("it holds {0} more game{s}", s = if *.0 == 1 { "" } else { "s" })]
    FurtherGames(usize),
    #[error("it has changed since it was read")]
    ChangedOnDisk,
}

impl Document {
    /// The format in which the file's game can be saved over it. `bytes` are those that were read.
    ///
    /// # Errors
    /// Says what that would lose.
    pub fn write_back(&self, bytes: &[u8]) -> Result<Format, Unwritable> {
        match self.games.len() {
            ..=1 => self.write_back_all(bytes),
            games => Err(Unwritable::FurtherGames(games - 1)),
        }
    }

    /// Like [`write_back`](Self::write_back), for a caller that writes every game.
    ///
    /// # Errors
    /// Says what that would lose.
    pub fn write_back_all(&self, bytes: &[u8]) -> Result<Format, Unwritable> {
        let format = match self.source {
            _ if self.is_packed => return Err(Unwritable::ReadOnlyFormat),
            Source::Sgf => Format::Sgf,
            Source::Psq => Format::Psq,
            Source::RenLib => Format::RenLib,
            Source::MoveText => Format::Text,
            _ => return Err(Unwritable::ReadOnlyFormat),
        };
        let warnings = || self.games.iter().flat_map(|game| &game.warnings);
        if warnings().any(Warning::is_loss) {
            return Err(Unwritable::NotReadWhole);
        }
        if warnings().any(|warning| *warning == Warning::LooksLikeGo) {
            return Err(Unwritable::OtherGame);
        }
        if !self.warnings.is_empty() {
            return Err(Unwritable::EncodingUnsure);
        }
        // A record keeps all of an SGF tree. Of other files, only the same bytes show that it does.
        let keeps_all = match format {
            Format::Sgf => !self.has_text_around,
            _ => write_all(self.games.iter().map(|game| &game.record), format).bytes == bytes,
        };
        keeps_all.then_some(format).ok_or(Unwritable::Extras)
    }
}

/// Checks that a file still holds the bytes that were read from it, or is gone.
///
/// # Errors
/// Fails if it holds others, or can no longer be read.
pub fn check_unchanged(path: &Path, bytes: &[u8]) -> Result<(), Unwritable> {
    match file_bytes(path) {
        Ok(now) if now == bytes => Ok(()),
        Err(ReadError::Io(error)) if error.kind() == ErrorKind::NotFound => Ok(()),
        _ => Err(Unwritable::ChangedOnDisk),
    }
}
