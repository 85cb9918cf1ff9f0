//! A file that is already where a command is to write games.

use std::fs::{self, File, Metadata};
use std::io;
use std::path::{Path, PathBuf};

/// Copies the file, if it holds anything, to the first free name of `games-old.sgf`,
/// `games-old2.sgf`, …
pub fn keep(path: &Path) -> io::Result<()> {
    // One that is read-only will not be replaced.
    let is_at_risk = |old: &Metadata| old.len() > 0 && !old.permissions().readonly();
    let Some(old) = (path.metadata().ok()).filter(|old| old.is_file() && is_at_risk(old)) else {
        return Ok(());
    };
    // The file behind a link is the one that is replaced, so its folder takes new files.
    let path = &match path.is_symlink() {
        true => path.canonicalize()?,
        false => path.to_owned(),
    };
    let (name, mut copy) = create_beside(path)?;
    // The copy must be on the disk before the file is replaced.
    let copied = (copy.set_permissions(old.permissions()))
        .and_then(|()| io::copy(&mut gomoku_record::open_file(path)?, &mut copy))
        .and_then(|_| copy.sync_all());
    drop(copy);
    copied.inspect_err(|_| drop(fs::remove_file(&name)))?;
    let (path, name) = (path.display(), name.display());
    eprintln!("warning: what {path} held is now in {name}");
    Ok(())
}

fn create_beside(path: &Path) -> io::Result<(PathBuf, File)> {
    let (mut name, mut number) = (with_suffix(path, "old"), 1);
    while name.symlink_metadata().is_ok() {
        number += 1;
        name = with_suffix(path, &format!("old{number}"));
    }
    File::create_new(&name).map(|file| (name, file))
}

fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{suffix}"));
    let extension = path.extension().unwrap_or_default();
    path.with_file_name(name).with_added_extension(extension)
}
