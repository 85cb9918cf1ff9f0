//! Reading and writing whole files, and keeping a copy of a damaged one.

use std::borrow::Cow;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use gomoku_words::{Phrase, phrase};

/// A file's bytes; `None` if there is no such file.
pub fn read(path: &Path, most_bytes: u64) -> io::Result<Option<Vec<u8>>> {
    match File::open(path) {
        Err(error) if is_missing(&error) => Ok(None),
        file => {
            let mut bytes = Vec::new();
            read_rest(&file?, most_bytes, &mut bytes)?;
            Ok(Some(bytes))
        }
    }
}

pub fn read_rest(file: &File, most_bytes: u64, bytes: &mut Vec<u8>) -> io::Result<()> {
    if file.metadata()?.len() > most_bytes {
        return Err(ErrorKind::FileTooLarge.into());
    }
    file.take(most_bytes).read_to_end(bytes).map(drop)
}

pub fn is_missing(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}

/// UTF-8, or what a byte-order mark says; and whether some bytes had to be replaced.
pub fn decode(bytes: &[u8]) -> (Cow<'_, str>, bool) {
    let (text, _, is_garbled) = encoding_rs::UTF_8.decode(bytes);
    (text, is_garbled)
}

/// Replaces a file in one step, making its folder if need be.
pub fn write(path: &Path, bytes: impl AsRef<[u8]>) -> io::Result<()> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    gomoku_record::save_file(path, bytes)
}

/// Copies what was read of a file to `NAME.damaged.N.EXTENSION`. Renaming would carry a link away.
pub fn keep_copy(path: &Path, bytes: &[u8]) -> io::Result<PathBuf> {
    let extension = path.extension().unwrap_or_default().display();
    let mut number = 0;
    loop {
        number += 1;
        let copy = path.with_extension(format!("damaged.{number}.{extension}"));
        // Creating the file takes its name, so that two windows never pick the same.
        match File::create_new(&copy) {
            Ok(_) => {
                let permissions = path.metadata()?.permissions();
                gomoku_record::save_file(&copy, bytes)?;
                // Some file systems have no permissions to set.
                let _ = fs::set_permissions(&copy, permissions);
                return Ok(copy);
            }
            Err(error) if error.kind() != ErrorKind::AlreadyExists => return Err(error),
            // A file that cannot be mended is met at every start, and needs one copy.
            Err(_) if holds(&copy, bytes) && !copy.is_symlink() => return Ok(copy),
            Err(_) => {}
        }
    }
}

fn holds(path: &Path, bytes: &[u8]) -> bool {
    path.is_file() && matches!(read(path, bytes.len() as u64), Ok(Some(held)) if held == bytes)
}

/// Why the system refused, in the player's words.
pub fn cause(error: &io::Error) -> Vec<Phrase> {
    vec![match error.kind() {
        ErrorKind::NotFound => phrase!("storage-missing"),
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => phrase!("storage-denied"),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => phrase!("storage-full"),
        ErrorKind::FileTooLarge => phrase!("storage-too-large"),
        ErrorKind::IsADirectory => phrase!("storage-is-folder"),
        ErrorKind::NotADirectory | ErrorKind::AlreadyExists => phrase!("storage-not-folder"),
        _ => phrase!("storage-system", message = error.to_string()),
    }]
}
