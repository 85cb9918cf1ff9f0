//! The game database: records, what they can be filtered by, and an index of their positions.

mod entry;
mod filter;
mod identity;
mod lookup;
mod writer;

use std::collections::HashMap;
use std::io::ErrorKind;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};

use gomoku_core::Position;
use gomoku_core::record::Record;
use gomoku_record::{Format, Loss, ReadOptions, Source};
use rusqlite::{Connection, OptionalExtension};

pub use filter::{Filter, OpeningFilter, ResultFilter};
pub use lookup::{Found, GameRow};
pub(crate) use writer::Writer;

use crate::sqlite::{self, Result, Schema, StudyError};
use filter::Selection;

const SCHEMA: Schema = Schema(b"GMKg", include_str!("schema.sql"));

pub struct Database {
    file: Connection,
    /// The games of the last filter, which stay the same from one position to the next.
    selection: Option<Selection>,
}

/// A game of the player's library.
pub struct OwnGame {
    pub id: String,
    /// Changes whenever the game does.
    pub saved: i64,
}

impl Database {
    /// Opens the database, or starts one. A damaged or a later one is refused, and left as it is.
    pub fn open(path: &Path) -> Result<Self> {
        Ok(Self {
            file: sqlite::open(Some(path), &SCHEMA)?,
            selection: None,
        })
    }

    pub fn record(&self, id: u32) -> Result<Record> {
        read_record(&self.file, id)
    }

    /// Makes the player's own games these. `load` is asked for those that are new or changed.
    /// Returns whether anything changed.
    pub fn keep_own(
        &mut self,
        games: &[OwnGame],
        mut load: impl FnMut(usize) -> Option<Record>,
        stop: &AtomicBool,
    ) -> Result<bool> {
        let mut writer = Writer::new(self);
        let mut known: HashMap<String, (u32, i64)> = (writer.begin()?)
            .prepare("SELECT own, id, saved FROM games WHERE own IS NOT NULL")?
            .query_map([], |row| Ok((row.get(0)?, (row.get(1)?, row.get(2)?))))?
            .collect::<rusqlite::Result<_>>()?;
        let mut has_changed = false;
        for (index, game) in games.iter().enumerate() {
            let old = known.remove(&game.id);
            let is_current = old.is_some_and(|(_, saved)| saved == game.saved);
            let is_due = !is_current && !stop.load(Ordering::Relaxed);
            if let Some(record) = is_due.then(|| load(index)).flatten() {
                old.into_iter().try_for_each(|(id, _)| writer.remove(id))?;
                writer.add_own(&record, game)?;
                has_changed = true;
            }
        }
        known.values().try_for_each(|&(id, _)| writer.remove(id))?;
        writer.commit()?;
        Ok(has_changed || !known.is_empty())
    }

    /// Takes out the imported games of a selection, and returns how many. The player's own stay.
    pub fn remove(
        &mut self,
        filter: &Filter,
        at: Option<&Position>,
        stop: &AtomicBool,
    ) -> Result<u32> {
        let ids = self.ids(filter, at, usize::MAX)?;
        let (mut writer, mut removed) = (Writer::new(self), 0);
        for id in ids
            .into_iter()
            .take_while(|_| !stop.load(Ordering::Relaxed))
        {
            let sql = "SELECT 1 FROM games WHERE id = ? AND own IS NULL";
            if writer.begin()?.prepare_cached(sql)?.exists([id])? {
                writer.remove(id)?;
                removed += 1;
            }
        }
        writer.commit()?;
        Ok(removed)
    }

    /// Writes a selection in a format that holds many games, and returns how many and what they lost.
    /// If it is stopped, no file is written.
    pub fn export(
        &mut self,
        filter: &Filter,
        at: Option<&Position>,
        (path, format): (&Path, Format),
        stop: &AtomicBool,
    ) -> Result<(usize, Vec<Loss>)> {
        let (ids, mut losses) = (self.ids(filter, at, usize::MAX)?, Vec::new());
        gomoku_record::save_with(path, |file| {
            for &id in ids.iter().rev() {
                if stop.load(Ordering::Relaxed) {
                    return Err(ErrorKind::Interrupted.into());
                }
                let record = self.record(id).map_err(std::io::Error::other)?;
                let mut written = gomoku_record::write_one_of_many(&record, format);
                file.write_all(&written.bytes)?;
                written.losses.retain(|loss| !losses.contains(loss));
                losses.extend(written.losses);
            }
            Ok(())
        })?;
        Ok((ids.len(), losses))
    }
}

fn read_record(file: &Connection, id: u32) -> Result<Record> {
    let mut query = file.prepare_cached("SELECT sgf FROM records WHERE id = ?")?;
    let sgf: Option<Vec<u8>> = query.query_row([id], |row| row.get(0)).optional()?;
    let options = ReadOptions {
        encoding: Some(gomoku_record::Encoding::UTF_8),
        ..ReadOptions::default()
    };
    let mut document =
        gomoku_record::read_as(Source::Sgf, &sgf.ok_or(StudyError::Gone)?, &options)?;
    Ok(document.games.swap_remove(0).record)
}
