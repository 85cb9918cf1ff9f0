//! Where a database lies, and its move from where an earlier release kept it.
//!
//! The earlier file is deleted last, and each step before that can be done again.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use rusqlite::Connection;

use crate::sqlite::{self, Report, Result, Schema, StudyError};

#[derive(Clone, Debug)]
pub struct Location {
    pub path: PathBuf,
    /// A file that is found here is moved to `path` when that is opened.
    pub former: Option<PathBuf>,
}

impl<P: AsRef<Path>> From<P> for Location {
    fn from(path: P) -> Self {
        let (path, former) = (path.as_ref().to_owned(), None);
        Self { path, former }
    }
}

impl Location {
    /// A file in a folder, which once lay in another, or in the same.
    pub fn of(name: &str, folder: &Path, former_folder: &Path) -> Self {
        Self {
            path: folder.join(name),
            former: (folder != former_folder).then(|| former_folder.join(name)),
        }
    }

    pub(crate) fn open(&self, schema: &Schema, report: Report) -> Result<Connection> {
        if let Some(former) = self.former.as_ref().filter(|former| former.exists()) {
            let moved = self.move_from(former, schema, report);
            moved.map_err(|error| StudyError::NotMoved(former.clone(), Box::new(error)))?;
        }
        sqlite::open(Some(&self.path), schema, report)
    }

    fn move_from(&self, former: &Path, schema: &Schema, report: Report) -> Result<()> {
        self.path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let turn = File::create(with_suffix(&self.path, ".lock"))?;
        turn.lock()?;
        // Another window has moved it meanwhile, or one folder is a link to the other.
        let is_same = same_file::is_same_file(former, &self.path).unwrap_or(false);
        if !former.exists() || is_same {
            return Ok(());
        }
        fold_log_in(former, schema)?;
        let part = with_suffix(&self.path, ".part");
        remove(&part)?;
        let mut copy = File::create(&part)?;
        io::copy(&mut File::open(former)?, &mut copy)?;
        copy.set_permissions(former.metadata()?.permissions())?;
        copy.sync_all()?;
        drop(copy);
        if self.path.exists() {
            let file = sqlite::open(Some(&self.path), schema, report)?;
            // It must be on the disk before the earlier file goes.
            file.pragma_update(None, "synchronous", "full")?;
            (schema.absorb)(&file, &sqlite::open(Some(&part), schema, report)?)?;
            remove(&part)?;
        } else {
            remove(&self.path)?;
            fs::rename(&part, &self.path)?;
        }
        Ok(remove(former)?)
    }
}

/// Leaves all that the write-ahead log holds in the file itself. It fails while another program has it open.
fn fold_log_in(path: &Path, schema: &Schema) -> Result<()> {
    let file = Connection::open(path)?;
    // The log is then read without shared memory, which a network share does not have.
    file.pragma_update(None, "locking_mode", "exclusive")?;
    sqlite::version(&file, schema)?;
    file.pragma_update(None, "journal_mode", "delete")?;
    Ok(file.close().map_err(|(_, error)| error)?)
}

/// A database, and the files that SQLite keeps beside it.
fn remove(path: &Path) -> io::Result<()> {
    for suffix in ["-shm", "-wal", "-journal", ""] {
        match fs::remove_file(with_suffix(path, suffix)) {
            Err(error) if error.kind() != ErrorKind::NotFound => return Err(error),
            _ => {}
        }
    }
    Ok(())
}

fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}
