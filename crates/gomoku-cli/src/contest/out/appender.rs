//! Games are appended as they end, and put in order once the match is over, so no game is written
//! more than twice.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use gomoku_record::save_file;

use crate::old_file;

/// Waiting for the disk after each of many quick games would take longer than playing them.
const SYNC_INTERVAL: Duration = Duration::from_secs(1);

pub struct Appender {
    /// Set if the path is a pipe or a device.
    stream: Option<File>,
    /// With their numbers, as they stand in the file.
    games: Vec<(u32, Vec<u8>)>,
    synced: Instant,
}

impl Appender {
    pub fn prepare(path: &Path) -> Result<Self> {
        let mut stream = None;
        match path.metadata() {
            Ok(old) if old.is_file() && old.permissions().readonly() => bail!("it is read-only"),
            Ok(old) => {
                // A file that cannot be read cannot be kept.
                let file = File::options()
                    .read(old.is_file())
                    .append(true)
                    .open(path)?;
                match old.is_file() {
                    true => check_folder(&path.canonicalize()?)?,
                    false => stream = Some(file),
                }
            }
            Err(error) if error.kind() == io::ErrorKind::NotFound => check_folder(path)?,
            Err(error) => return Err(error.into()),
        }
        Ok(Self {
            stream,
            games: Vec::new(),
            synced: Instant::now(),
        })
    }

    pub fn add(&mut self, path: &Path, number: u32, bytes: Vec<u8>) -> io::Result<()> {
        if let Some(stream) = &mut self.stream {
            return stream.write_all(&bytes);
        }
        if self.games.is_empty() {
            old_file::keep(path)?;
            save_file(path, &bytes)?;
        } else {
            self.append(path, &bytes)?;
        }
        self.games.push((number, bytes));
        Ok(())
    }

    /// The file is opened anew, since another program may have moved or saved it meanwhile.
    fn append(&mut self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let mut file = File::options().create(true).append(true).open(path)?;
        let length = file.metadata()?.len();
        if let Err(error) = file.write_all(bytes) {
            // Half a game would spoil the file's end. Windows cuts no file that is open to append.
            let cut = File::options().write(true).open(path);
            let _ = cut.and_then(|file| file.set_len(length));
            return Err(error);
        }
        if self.synced.elapsed() >= SYNC_INTERVAL {
            file.sync_data()?;
            self.synced = Instant::now();
        }
        Ok(())
    }

    pub fn finish(mut self, path: &Path) -> io::Result<()> {
        // What another program has written there meanwhile is not ours to replace.
        let is_ours = || fs::read(path).is_ok_and(|now| now.iter().eq(self.bytes()));
        if self.games.is_sorted() || !is_ours() {
            return Ok(());
        }
        self.games.sort();
        save_file(path, Vec::from_iter(self.bytes().copied()))
    }

    fn bytes(&self) -> impl Iterator<Item = &u8> {
        self.games.iter().flat_map(|(_, bytes)| bytes)
    }
}

/// Whether a file can be made beside this one. The trial file has no name, so it cannot be left.
fn check_folder(path: &Path) -> io::Result<()> {
    let folder = path.parent().filter(|folder| *folder != Path::new(""));
    tempfile::tempfile_in(folder.unwrap_or(Path::new("."))).map(drop)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn games_are_put_in_order_unless_the_file_was_edited_meanwhile() {
        for (edit, expected) in [(None, "a1\nb2\n"), (Some("c3\na1\n"), "c3\na1\n")] {
            let folder = tempfile::tempdir().unwrap();
            let path = &folder.path().join("g.txt");
            let mut appender = Appender::prepare(path).unwrap();
            appender.add(path, 1, b"b2\n".into()).unwrap();
            appender.add(path, 0, b"a1\n".into()).unwrap();
            if let Some(edit) = edit {
                fs::write(path, edit).unwrap();
            }
            appender.finish(path).unwrap();
            assert_eq!(fs::read_to_string(path).unwrap(), expected);
        }
    }
}
