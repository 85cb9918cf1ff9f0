//! A file that a command is about to replace.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, ensure};

/// Refuses a file that does not start as the new one will. If OUT is forgotten, the first file of
/// games takes its place.
pub fn check_replaceable(path: &Path, start: &[u8], kind: &str) -> Result<()> {
    if !path.is_file() {
        return Ok(());
    }
    let (name, mut old) = (path.display(), Vec::new());
    let read = File::open(path).and_then(|f| f.take(start.len() as u64).read_to_end(&mut old));
    read.with_context(|| name.to_string())?;
    ensure!(
        old.is_empty() || old == start,
        "{name} holds no {kind}, so it is not replaced: name the file to write first"
    );
    Ok(())
}
