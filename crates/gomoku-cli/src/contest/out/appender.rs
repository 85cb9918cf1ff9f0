//! Games are appended as they end, and put in order once the match is over, so no game is written
//! more than twice.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use gomoku_record::save_file;

use super::old_file;

/// Waiting for the disk after each of many quick games would take longer than playing them.
const SYNC_INTERVAL: Duration = Duration::from_secs(1);

pub struct Appender {
    /// The file is there, and holds only an earlier run of this match.
    is_rerun: bool,
    /// Set if the path is a pipe or a device.
    stream: Option<File>,
    games: BTreeMap<u32, Vec<u8>>,
    is_out_of_order: bool,
    synced: Instant,
}

impl Appender {
    pub fn prepare(path: &Path, is_rerun: bool) -> Result<Self> {
        let mut stream = None;
        match path.metadata() {
            Ok(old) if old.is_file() && old.permissions().readonly() => bail!("it is read-only"),
            Ok(old) => {
                let file = File::options().append(true).open(path)?;
                match old.is_file() {
                    true => check_folder(&path.canonicalize()?)?,
                    false => stream = Some(file),
                }
            }
            Err(error) if error.kind() == io::ErrorKind::NotFound => check_folder(path)?,
            Err(error) => return Err(error.into()),
        }
        if is_rerun {
            let path = path.display();
            eprintln!("warning: {path} holds an earlier match, which the first game will replace");
        }
        Ok(Self {
            is_rerun,
            stream,
            games: BTreeMap::new(),
            is_out_of_order: false,
            synced: Instant::now(),
        })
    }

    pub fn add(&mut self, path: &Path, number: u32, bytes: Vec<u8>) -> io::Result<()> {
        if let Some(stream) = &mut self.stream {
            return stream.write_all(&bytes);
        }
        if let Some((&newest, _)) = self.games.last_key_value() {
            self.is_out_of_order |= newest > number;
            self.append(path, &bytes)?;
        } else {
            if !self.is_rerun {
                old_file::keep(path)?;
            }
            save_file(path, &bytes)?;
        }
        self.games.insert(number, bytes);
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

    pub fn finish(self, path: &Path) -> io::Result<()> {
        let bytes: Vec<_> = self.games.into_values().flatten().collect();
        // What another program has written there meanwhile is not ours to replace.
        let is_ours = || (path.metadata()).is_ok_and(|now| now.len() == bytes.len() as u64);
        match self.is_out_of_order && is_ours() {
            true => save_file(path, &bytes),
            false => Ok(()),
        }
    }
}

/// Whether a file can be made beside this one. The trial file has no name, so it cannot be left.
fn check_folder(path: &Path) -> io::Result<()> {
    let folder = path.parent().filter(|folder| *folder != Path::new(""));
    tempfile::tempfile_in(folder.unwrap_or(Path::new("."))).map(drop)
}
