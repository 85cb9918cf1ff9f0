//! The one way in which this project's programs write a file.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

/// As many as Linux follows before it takes a chain of links for a loop.
const MAX_LINKS: usize = 40;

/// Creates or replaces a file in one step, so that a failure leaves the old one whole.
/// Symbolic links stay links, and the file keeps its permissions.
///
/// # Errors
/// Fails if the path is a folder, or a file that is read-only or cannot be written.
pub fn save_file(path: impl AsRef<Path>, bytes: impl AsRef<[u8]>) -> io::Result<()> {
    save_with(path.as_ref(), |file| file.write_all(bytes.as_ref()))
}

/// As [`save_file`], for content that is written piece by piece. If `write` fails, so does this.
///
/// # Errors
/// As [`save_file`].
pub fn save_with<T>(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<T>,
) -> io::Result<T> {
    match path.metadata() {
        Ok(old) if old.is_dir() => Err(io::ErrorKind::IsADirectory.into()),
        // A pipe or a device must not be replaced by a file.
        Ok(old) if !old.is_file() => write(&mut File::create(path)?),
        Ok(old) if old.permissions().readonly() => Err(io::ErrorKind::PermissionDenied.into()),
        _ => replace(&behind_links(path)?, write),
    }
}

#[cfg(not(windows))]
fn replace<T>(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<T>) -> io::Result<T> {
    let mut file = BufWriter::new(atomic_write_file::AtomicWriteFile::open(path)?);
    let outcome = write(&mut file)?;
    file.into_inner()?.commit()?;
    Ok(outcome)
}

/// The last step is tried again while the file is held, which `atomic_write_file` cannot do.
#[cfg(windows)]
fn replace<T>(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<T>) -> io::Result<T> {
    use crate::retry::{DENIED, retrying};

    let path = std::path::absolute(path)?;
    // The usual temporary file has an attribute that would stay with it.
    let create = |name: &Path| File::create_new(name);
    let draft = tempfile::Builder::new().make_in(path.parent().unwrap_or(&path), create)?;
    let (file, draft) = draft.into_parts();
    let mut file = BufWriter::new(file);
    let outcome = write(&mut file)?;
    file.into_inner()?.sync_all()?;
    retrying(&[DENIED], || std::fs::rename(&draft, &path))?;
    Ok(outcome)
}

/// Unlike `canonicalize`, this also follows a link to a file that does not exist yet.
fn behind_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..=MAX_LINKS {
        if !path.is_symlink() {
            return Ok(path);
        }
        let target = path.read_link()?;
        path.pop();
        path.push(target);
    }
    Err(io::Error::other("too many levels of symbolic links"))
}
