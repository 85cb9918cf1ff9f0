//! Opens an SQLite file of ours, and never touches one that is not.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use rusqlite::{Connection, ErrorCode, Params, Row, TransactionBehavior};

const VERSION: i32 = 2;
/// Longer than another window's import holds the file at a time.
const PATIENCE: Duration = Duration::from_secs(30);
/// Times [`PATIENCE`], while another window upgrades the file.
const WAITS_FOR_UPGRADE: usize = 40;
const CACHE_KILOBYTES: i32 = 3_000;
const INCREMENTAL_VACUUM: i32 = 2;

#[derive(Debug, thiserror::Error)]
pub enum StudyError {
    #[error("it was written by a later release")]
    Newer,
    #[error("it belongs to another program")]
    Foreign,
    #[error("that game is no longer in it")]
    Gone,
    #[error("its earlier file {} cannot be moved here, since {}", .0.display(), .1)]
    NotMoved(PathBuf, Box<StudyError>),
    #[error(transparent)]
    Record(#[from] gomoku_record::ReadError),
    #[error(transparent)]
    Sqlite(#[from] rusqlite::Error),
    #[error(transparent)]
    Io(#[from] std::io::Error),
}

pub type Result<T> = std::result::Result<T, StudyError>;

pub type Report<'a> = &'a mut dyn FnMut(f32);

/// A kind of file.
pub struct Schema {
    pub mark: &'static [u8; 4],
    pub tables: &'static str,
    /// Turns version 1 into this one, inside a transaction. It may report the share that is done.
    pub upgrade: fn(&Connection, Report) -> Result<()>,
    /// Adds all that the second file has to the first. Doing it again changes nothing.
    pub absorb: fn(&Connection, &Connection) -> Result<()>,
}

/// Creates the file if it is missing, and upgrades an earlier one. Without a path, nothing is kept.
pub fn open(path: Option<&Path>, schema: &Schema, report: Report) -> Result<Connection> {
    let file = connect(path, schema)?;
    let mut waits = 0;
    while version(&file, schema)? != Some(VERSION) {
        let whole = match file.unchecked_transaction() {
            Err(error) if is_busy(&error) && waits < WAITS_FOR_UPGRADE => {
                waits += 1;
                continue;
            }
            whole => whole?,
        };
        if version(&file, schema)? != Some(VERSION) {
            (schema.upgrade)(&file, report)?;
            file.pragma_update(None, "user_version", VERSION)?;
            whole.commit()?;
            // The file is whole without this, and the next removal tries again.
            let _ = shrink(&file, true);
        }
    }
    Ok(file)
}

/// Every row of a query, as a tuple.
pub fn rows<T>(file: &Connection, sql: &str, values: impl Params) -> Result<Vec<T>>
where
    T: for<'a> TryFrom<&'a Row<'a>, Error = rusqlite::Error>,
{
    let mut query = file.prepare_cached(sql)?;
    let rows = query.query_map(values, |row| row.try_into())?;
    Ok(rows.collect::<rusqlite::Result<_>>()?)
}

fn is_busy(error: &rusqlite::Error) -> bool {
    error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy)
}

fn connect(path: Option<&Path>, schema: &Schema) -> Result<Connection> {
    // SQLite does not wait for a lock while it changes the journal's mode.
    static OPENING: Mutex<()> = Mutex::new(());
    let _turn = OPENING.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(folder) = path.and_then(Path::parent) {
        std::fs::create_dir_all(folder)?;
    }
    let mut file = path.map_or_else(Connection::open_in_memory, Connection::open)?;
    file.busy_timeout(PATIENCE)?;
    file.set_transaction_behavior(TransactionBehavior::Immediate);
    if version(&file, schema)?.is_none() {
        file.pragma_update(None, "auto_vacuum", INCREMENTAL_VACUUM)?;
        let creation = file.transaction()?;
        if version(&creation, schema)?.is_none() {
            creation.execute_batch(schema.tables)?;
            creation.pragma_update(None, "application_id", i32::from_be_bytes(*schema.mark))?;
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

/// `None` if the file is empty.
pub fn version(file: &Connection, schema: &Schema) -> Result<Option<i32>> {
    // In one statement, since another window may be creating the file.
    let sql = "SELECT * FROM pragma_application_id, pragma_user_version, pragma_schema_version";
    match file.query_row(sql, [], |row| <(i32, i32, i32)>::try_from(row))? {
        (0, 0, 0) => Ok(None),
        (mark, ..) if mark != i32::from_be_bytes(*schema.mark) => Err(StudyError::Foreign),
        (_, version @ ..=VERSION, _) => Ok(Some(version)),
        _ => Err(StudyError::Newer),
    }
}

/// Gives the disk back what removed rows took. Rewriting also frees the pages that are half empty,
/// and takes time in step with all that stays.
pub fn shrink(file: &Connection, rewrites: bool) -> Result<()> {
    let mode: i32 = file.pragma_query_value(None, "auto_vacuum", |row| row.get(0))?;
    // It fails on a full disk, where the rest matters most.
    if rewrites || mode != INCREMENTAL_VACUUM {
        file.pragma_update(None, "auto_vacuum", INCREMENTAL_VACUUM)?;
        let _ = file.execute_batch("VACUUM");
    }
    file.pragma_query(None, "incremental_vacuum", |_| Ok(()))?;
    empty_log(file)
}

/// The write-ahead log otherwise keeps the size of the largest transaction.
pub fn empty_log(file: &Connection) -> Result<()> {
    Ok(file.pragma(None, "wal_checkpoint", "truncate", |_| Ok(()))?)
}

/// Whether a removal took so large a share that rewriting the file costs little more.
pub fn is_worth_rewriting(removed: u32, left: u32) -> bool {
    removed >= left / 20
}
