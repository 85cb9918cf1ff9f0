//! The one way in which this project's programs write a file.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

/// As many as Linux follows before it takes a chain of links for a loop.
const MOST_LINKS: usize = 40;

/// Creates or replaces a file in one step, so that a failure leaves the old one whole.
/// Symbolic links stay links, and the file keeps its permissions.
///
/// # Errors
/// Fails if the path is a folder, or a file that is read-only or cannot be written.
pub fn save_file(path: impl AsRef<Path>, bytes: impl AsRef<[u8]>) -> io::Result<()> {
    let (path, bytes) = (path.as_ref(), bytes.as_ref());
    match path.metadata() {
        Ok(old) if old.is_dir() => Err(io::ErrorKind::IsADirectory.into()),
        // A pipe or a device must not be replaced by a file.
        Ok(old) if !old.is_file() => fs::write(path, bytes),
        Ok(old) if old.permissions().readonly() => Err(io::ErrorKind::PermissionDenied.into()),
        _ => {
            let mut file = AtomicWriteFile::open(behind_links(path)?)?;
            file.write_all(bytes)?;
            file.commit()
        }
    }
}

/// Unlike `canonicalize`, this also follows a link to a file that does not exist yet.
fn behind_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..=MOST_LINKS {
        if !path.is_symlink() {
            return Ok(path);
        }
        let target = path.read_link()?;
        path.pop();
        path.push(target);
    }
    Err(io::Error::other("too many levels of symbolic links"))
}
