//! The files that a path stands for.

use std::io;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

/// The path itself, or every file in and below a folder by name, with why it cannot be reached.
pub fn files_in(path: &Path) -> impl Iterator<Item = (PathBuf, io::Result<()>)> {
    let entries = WalkDir::new(path).follow_links(true).sort_by_file_name();
    entries.into_iter().filter_map(|entry| match entry {
        Ok(entry) => {
            // Opening a pipe that nobody asked for would wait for good.
            let kind = entry.file_type();
            let is_wanted = kind.is_file() || entry.depth() == 0 && !kind.is_dir();
            is_wanted.then(|| (entry.into_path(), Ok(())))
        }
        Err(error) => {
            let path = error.path().unwrap_or(Path::new("")).to_owned();
            let cause = error.into_io_error();
            Some((
                path,
                Err(cause.unwrap_or(io::Error::other("it links to a folder above it"))),
            ))
        }
    })
}
