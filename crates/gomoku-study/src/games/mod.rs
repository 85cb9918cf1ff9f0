//! The game database: records, what they can be filtered by, and an index of their positions.

mod copies;
mod entry;
mod filter;
mod identity;
mod listing;
mod lookup;
mod merge;
mod order;
mod records;
mod selection;
mod upgrade;
mod writer;

use std::collections::HashMap;
use std::io::ErrorKind;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};

use gomoku_record::{Format, Loss};
use gomoku_rules::Position;
use gomoku_rules::record::Record;
use rusqlite::{Connection, OptionalExtension};

use crate::sqlite::{self, Result, Schema};
use crate::{ImportId, Location};
use order::Sorted;
use selection::Selection;

pub use filter::{Filter, OpeningFilter};
pub use listing::Listing;
pub use lookup::{Found, GameRow};
pub use order::{Column, Order};
pub use writer::OwnGame;
pub(crate) use {copies::Origin, writer::Writer};

const SCHEMA: Schema = Schema {
    mark: b"GMKg",
    tables: upgrade::TABLES,
    upgrade: upgrade::upgrade,
    absorb: upgrade::absorb,
};
/// More than an import uses in turn.
const CACHED_STATEMENTS: usize = 32;

pub struct Database {
    file: Connection,
    /// The games of the last filter, which stay the same from one position to the next.
    selection: Option<Selection>,
    sorted: Option<Sorted>,
}

impl Database {
    /// Opens the database, or starts one. A damaged or a later one is refused, and left as it is.
    pub fn open(location: impl Into<Location>) -> Result<Self> {
        Self::open_with_progress(location, &mut |_| {})
    }

    /// An earlier one is upgraded, which takes as long as importing its games. That reports the
    /// share that is done.
    pub fn open_with_progress(
        location: impl Into<Location>,
        report: &mut dyn FnMut(f32),
    ) -> Result<Self> {
        let file = location.into().open(&SCHEMA, report)?;
        file.set_prepared_statement_cache_capacity(CACHED_STATEMENTS);
        Ok(Self {
            file,
            selection: None,
            sorted: None,
        })
    }

    pub fn record(&self, id: u32) -> Result<Record> {
        records::from_sgf(&records::stored_sgf(&self.file, id)?)
    }

    /// For one of the player's own games, its id in the library.
    pub fn own_id(&self, id: u32) -> Result<Option<String>> {
        let sql = "SELECT own FROM games WHERE id = ?";
        Ok(self.file.query_row(sql, [id], |row| row.get(0))?)
    }

    pub(crate) fn writer(&mut self) -> Writer<'_> {
        (self.selection, self.sorted) = (None, None);
        Writer::new(&self.file)
    }

    /// Makes the player's own games these. `load` is asked for those that are new or changed.
    /// Returns whether anything changed.
    pub fn keep_own(
        &mut self,
        games: &[OwnGame],
        mut load: impl FnMut(usize) -> Option<Record>,
        stop: &AtomicBool,
    ) -> Result<bool> {
        let mut writer = self.writer();
        let sql = "SELECT own, saved FROM games WHERE own IS NOT NULL";
        let mut known = HashMap::<String, i64>::from_iter(sqlite::rows(writer.begin()?, sql, [])?);
        let withdraw = |writer: &mut Writer, own: &str| {
            let mut query = writer
                .begin()?
                .prepare_cached("SELECT id FROM games WHERE own = ?")?;
            let id = query.query_row([own], |row| row.get(0)).optional()?;
            id.map_or(Ok(()), |id| writer.withdraw(id, None))
        };
        let mut has_changed = false;
        for (index, game) in games.iter().enumerate() {
            let is_current = known.remove(&game.id) == Some(game.saved);
            let is_due = !is_current && !stop.load(Ordering::Relaxed);
            if let Some(record) = is_due.then(|| load(index)).flatten() {
                withdraw(&mut writer, &game.id)?;
                writer.add(&record, Origin::Library(game))?;
                writer.commit_if_full()?;
                has_changed = true;
            }
        }
        known
            .keys()
            .try_for_each(|own| withdraw(&mut writer, own))?;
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
        let (mut writer, mut removed) = (self.writer(), 0);
        for id in ids
            .into_iter()
            .take_while(|_| !stop.load(Ordering::Relaxed))
        {
            let sql = "SELECT 1 FROM games WHERE id = ? AND own IS NULL";
            if writer.begin()?.prepare_cached(sql)?.exists([id])? {
                writer.remove_with_copies(id)?;
                writer.commit_if_full()?;
                removed += 1;
            }
        }
        writer.commit()?;
        drop(writer);
        self.tidy(removed)?;
        Ok(removed)
    }

    /// Each import's id and path, and how many games it has.
    pub(crate) fn imports(&self) -> Result<Vec<(ImportId, String, u32)>> {
        let sql =
            "SELECT id, path, (SELECT count(*) FROM copies WHERE import = imports.id) AS games
            FROM imports WHERE games > 0";
        sqlite::rows(&self.file, sql, [])
    }

    pub(crate) fn take_back(&mut self, import: ImportId, stop: &AtomicBool) -> Result<()> {
        let (mut writer, mut changed) = (self.writer(), 0);
        // One at a time, since the copies that stay may join a game, and so change its id.
        let sql = "SELECT game FROM copies WHERE import = ? LIMIT 1";
        while !stop.load(Ordering::Relaxed) {
            let game = (writer.begin()?.prepare_cached(sql)?).query_row([import], |row| row.get(0));
            let Some(game) = game.optional()? else { break };
            writer.withdraw(game, Some(import))?;
            writer.commit_if_full()?;
            changed += 1;
        }
        writer.commit()?;
        drop(writer);
        self.tidy(changed)
    }

    /// After a removal.
    fn tidy(&self, removed: u32) -> Result<()> {
        if removed == 0 {
            return Ok(());
        }
        let sql =
            "DELETE FROM imports WHERE NOT EXISTS (SELECT 1 FROM copies WHERE import = imports.id)";
        self.file.execute(sql, [])?;
        let left = (self.file).query_row("SELECT count(*) FROM games", [], |row| row.get(0))?;
        sqlite::shrink(&self.file, sqlite::is_worth_rewriting(removed, left))
    }

    pub(crate) fn empty_log(&self) -> Result<()> {
        sqlite::empty_log(&self.file)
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
