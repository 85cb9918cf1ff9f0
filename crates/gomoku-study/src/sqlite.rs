//! Opens an SQLite file of ours, and never touches one that is not.

use std::path::Path;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use rusqlite::{Connection, TransactionBehavior};

const VERSION: i32 = 1;
/// Longer than another window's import holds the file at a time.
const PATIENCE: Duration = Duration::from_secs(30);
const CACHE_KILOBYTES: i32 = 3_000;

#[derive(Debug, thiserror::Error)]
pub enum StudyError {
    #[error("it was written by a later release")]
    Newer,
    #[error("it belongs to another program")]
    Foreign,
    #[error("that game is no longer in it")]
    Gone,
    #[error(transparent)]
    Record(#[from] gomoku_record::ReadError),
    #[error(transparent)]
    Sqlite(#[from] rusqlite::Error),
    #[error(transparent)]
    Io(#[from] std::io::Error),
}

pub type Result<T> = std::result::Result<T, StudyError>;

/// A kind of file: four letters that mark it, and its tables.
pub struct Schema(pub &'static [u8; 4], pub &'static str);

/// Creates the file if it is missing. Without a path, nothing is kept.
pub fn open(path: Option<&Path>, Schema(mark, tables): &Schema) -> Result<Connection> {
    // SQLite does not wait for a lock while it changes the journal's mode.
    static OPENING: Mutex<()> = Mutex::new(());
    let _turn = OPENING.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(folder) = path.and_then(Path::parent) {
        std::fs::create_dir_all(folder)?;
    }
    let mut file = path.map_or_else(Connection::open_in_memory, Connection::open)?;
    file.busy_timeout(PATIENCE)?;
    file.set_transaction_behavior(TransactionBehavior::Immediate);
    let mark = i32::from_be_bytes(**mark);
    if is_new(&file, mark)? {
        let creation = file.transaction()?;
        if is_new(&creation, mark)? {
            creation.execute_batch(tables)?;
            creation.pragma_update(None, "application_id", mark)?;
            creation.pragma_update(None, "user_version", VERSION)?;
        }
        creation.commit()?;
    }
    // Readers then never wait for an import, and a crash loses whole transactions only.
    file.pragma_update(None, "journal_mode", "wal")?;
    file.pragma_update(None, "synchronous", "normal")?;
    file.pragma_update(None, "cache_size", -CACHE_KILOBYTES)?;
    Ok(file)
}

fn is_new(file: &Connection, mark: i32) -> Result<bool> {
    let number = |name| file.pragma_query_value(None, name, |row| row.get::<_, i32>(0));
    match (number("application_id")?, number("user_version")?) {
        (0, 0) if number("schema_version")? == 0 => Ok(true),
        (found, _) if found != mark => Err(StudyError::Foreign),
        (_, ..=VERSION) => Ok(false),
        _ => Err(StudyError::Newer),
    }
}
