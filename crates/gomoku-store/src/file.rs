//! Reading and writing whole files, and keeping a copy of a damaged one.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use gomoku_words::{Phrase, phrase};

use crate::faults::{Faults, line_at};

/// A file's bytes; `None` if there is no such file.
pub fn read(path: &Path, max_bytes: u64) -> io::Result<Option<Vec<u8>>> {
    match gomoku_record::open_file(path) {
        Err(error) if is_missing(&error) => Ok(None),
        file => {
            let mut bytes = Vec::new();
            read_rest(file?, max_bytes, &mut bytes)?;
            Ok(Some(bytes))
        }
    }
}

pub fn read_rest(file: File, max_bytes: u64, bytes: &mut Vec<u8>) -> io::Result<()> {
    // A pipe or a device has no length to check first.
    if file.metadata()?.len() > max_bytes
        || file.take(max_bytes + 1).read_to_end(bytes)? as u64 > max_bytes
    {
        return Err(ErrorKind::FileTooLarge.into());
    }
    Ok(())
}

pub fn is_missing(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}

/// UTF-8, or what a byte-order mark says, with its lines ended by LF.
pub fn decode(bytes: &[u8], faults: &mut Faults) -> String {
    let (text, _, is_garbled) = encoding_rs::UTF_8.decode(bytes);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    if is_garbled {
        let first = text.find(char::REPLACEMENT_CHARACTER).unwrap_or_default();
        faults.add(|| phrase!("storage-not-text", line = line_at(&text, first)));
    }
    text
}

/// Replaces a file in one step, making its folder if need be.
pub fn write(path: &Path, bytes: impl AsRef<[u8]>) -> io::Result<()> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    gomoku_record::save_file(path, bytes)
}

pub struct KeptCopy {
    pub path: PathBuf,
    /// False if an earlier start made it of the same bytes.
    pub is_new: bool,
}

/// Copies what was read of a file to `NAME.damaged.N.EXTENSION`. Renaming would carry a link away.
pub fn keep_copy(original: &Path, bytes: &[u8]) -> io::Result<KeptCopy> {
    let extension = original.extension().unwrap_or_default().display();
    let permissions = original.metadata()?.permissions();
    let mut number = 0;
    loop {
        number += 1;
        let path = original.with_extension(format!("damaged.{number}.{extension}"));
        // Creating the file takes its name, so that two windows never pick the same.
        let is_new = match File::create_new(&path) {
            Ok(mut copy) => {
                // Some file systems have no permissions to set.
                let _ = copy.set_permissions(permissions);
                let written = copy.write_all(bytes).and_then(|()| copy.sync_all());
                written.inspect_err(|_| _ = fs::remove_file(&path))?;
                true
            }
            Err(error) if error.kind() != ErrorKind::AlreadyExists => return Err(error),
            Err(_) if holds(&path, bytes) && !path.is_symlink() => false,
            Err(_) => continue,
        };
        return Ok(KeptCopy { path, is_new });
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
        ErrorKind::ResourceBusy => phrase!("storage-busy"),
        ErrorKind::InvalidData => phrase!("storage-damaged"),
        _ => phrase!("storage-system", message = error.to_string()),
    }]
}
