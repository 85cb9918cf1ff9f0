//! Keeps every copy of a game as it came, so that the game can be put together again without one.

use gomoku_rules::record::{Info, Record};
use gomoku_rules::{Rule, Size};
use rusqlite::OptionalExtension;

use super::identity::Identity;
use super::merge::merged;
use super::records::{from_sgf, stored_sgf, to_sgf};
use super::writer::{OwnGame, Writer};
use crate::sqlite::{Result, rows};
use crate::{ImportId, folded};

/// Each copy rewrites the whole game, so one that has so many different ones takes no more.
const MAX_COPIES: u32 = 100;
/// Of SGF, in both together. Merging takes up to 50 times as much memory.
const MAX_BYTES: usize = 8 << 20;

/// Where a copy came from.
#[derive(Clone, Copy)]
pub enum Origin<'a> {
    /// With the name of its file.
    Import(ImportId, &'a str),
    Library(&'a OwnGame),
}

impl<'a> Origin<'a> {
    fn import(self) -> Option<ImportId> {
        match self {
            Self::Import(id, _) => Some(id),
            Self::Library(_) => None,
        }
    }

    fn source(self) -> &'a str {
        match self {
            Self::Import(_, source) => source,
            Self::Library(_) => "",
        }
    }

    fn own(self) -> Option<&'a OwnGame> {
        match self {
            Self::Import(..) => None,
            Self::Library(own) => Some(own),
        }
    }
}

impl Writer<'_> {
    pub fn note_import(&mut self, id: ImportId, path: &str) -> Result<()> {
        let sql = "INSERT OR IGNORE INTO imports VALUES (?, ?)";
        self.begin()?.prepare_cached(sql)?.execute((id, path))?;
        Ok(())
    }

    /// Returns whether the game is new.
    pub fn add(&mut self, record: &Record, origin: Origin) -> Result<bool> {
        let (identity, sgf) = (Identity::of(record), to_sgf(record));
        for id in identity.candidates(self.begin()?, origin.own().is_some())? {
            if self.join(id, &sgf, origin)? {
                return Ok(false);
            }
        }
        let id = self.insert(record, &identity, &sgf, origin.source(), origin.own())?;
        self.index(id, record, origin.own().is_none())?;
        self.note_copy(id, origin, None)?;
        Ok(true)
    }

    /// Adds a copy that was stored before. One that cannot be read is kept under its heading, and
    /// opening it then says why.
    pub(super) fn add_stored(&mut self, sgf: &[u8], heading: Info, origin: Origin) -> Result<()> {
        if let Ok(record) = from_sgf(sgf) {
            return self.add(&record, origin).map(drop);
        }
        let mut blank = Record::new(Size::TOURNAMENT, Rule::Freestyle);
        blank.info = heading;
        let id = self.insert(
            &blank,
            &Identity::of(&blank),
            sgf,
            origin.source(),
            origin.own(),
        )?;
        self.note_copy(id, origin, None)
    }

    /// Returns whether it is a copy of that game.
    fn join(&mut self, mut id: u32, sgf: &[u8], origin: Origin) -> Result<bool> {
        let file = self.begin()?;
        let mut whole = stored_sgf(file, id)?;
        let sql = "SELECT count(DISTINCT sgf), coalesce(max(coalesce(sgf, ?2) = ?3), false),
                coalesce(max(coalesce(sgf, ?2) = ?3 AND import IS ?4), false)
            FROM copies WHERE game = ?1";
        let (copies, is_known, is_repeated): (u32, bool, bool) = (file.prepare_cached(sql)?)
            .query_row((id, &whole, sgf, origin.import()), |row| row.try_into())?;
        if is_repeated {
            return Ok(true);
        }
        if !is_known || origin.own().is_some() {
            let has_room = copies < MAX_COPIES && whole.len() + sgf.len() <= MAX_BYTES;
            let both = has_room.then(|| merged(&from_sgf(&whole).ok()?, &from_sgf(sgf).ok()?));
            let Some(record) = both.flatten() else {
                return Ok(false);
            };
            let new = to_sgf(&record);
            if new != whole || origin.own().is_some() {
                let (old, own) = (id, self.own(id)?);
                let own = origin.own().or(own.as_ref());
                self.remove(old)?;
                id = self.insert(&record, &Identity::of(&record), &new, "", own)?;
                self.index(id, &record, own.is_none())?;
                let sql =
                    "UPDATE copies SET game = ?, sgf = nullif(coalesce(sgf, ?), ?) WHERE game = ?";
                file.prepare_cached(sql)?.execute((id, &whole, &new, old))?;
                whole = new;
            }
        }
        self.note_copy(id, origin, Some(sgf).filter(|&sgf| sgf != whole))?;
        self.name_sources(id)?;
        Ok(true)
    }

    /// Takes an import's copies out of a game, or else the library's.
    pub(super) fn withdraw(&mut self, id: u32, import: Option<ImportId>) -> Result<()> {
        let file = self.begin()?;
        // The `+` keeps SQLite from going through all of the import's copies.
        let sql = "DELETE FROM copies WHERE game = ? AND +import IS ?";
        file.prepare_cached(sql)?.execute((id, import))?;
        let sql = "SELECT import, source, sgf FROM copies WHERE game = ? ORDER BY id";
        let left: Vec<(Option<ImportId>, String, Option<Vec<u8>>)> = rows(file, sql, [id])?;
        if import.is_some() && left.iter().any(|(.., sgf)| sgf.is_none()) {
            return self.name_sources(id);
        }
        let (whole, own) = (stored_sgf(file, id)?, self.own(id)?);
        self.remove_with_copies(id)?;
        for (import, source, sgf) in &left {
            let origin = import.map(|import| Origin::Import(import, source));
            if let Some(origin) = origin.or(own.as_ref().map(Origin::Library)) {
                self.add_stored(sgf.as_ref().unwrap_or(&whole), Info::default(), origin)?;
            }
        }
        Ok(())
    }

    pub(super) fn remove_with_copies(&mut self, id: u32) -> Result<()> {
        let sql = "DELETE FROM copies WHERE game = ?";
        self.begin()?.prepare_cached(sql)?.execute([id])?;
        self.remove(id)
    }

    fn own(&mut self, id: u32) -> Result<Option<OwnGame>> {
        let sql = "SELECT own, saved FROM games WHERE id = ? AND own IS NOT NULL";
        let own = (self.begin()?.prepare_cached(sql)?).query_row([id], |row| row.try_into());
        Ok(own.optional()?.map(|(id, saved)| OwnGame { id, saved }))
    }

    fn note_copy(&mut self, id: u32, origin: Origin, sgf: Option<&[u8]>) -> Result<()> {
        let sql = "INSERT INTO copies VALUES (NULL, ?, ?, ?, ?)";
        (self.begin()?.prepare_cached(sql)?).execute((
            id,
            origin.import(),
            origin.source(),
            sgf,
        ))?;
        Ok(())
    }

    fn name_sources(&mut self, id: u32) -> Result<()> {
        let file = self.begin()?;
        let sql = "SELECT event,
                (SELECT source FROM copies WHERE game = ?1 ORDER BY id LIMIT 1),
                (SELECT group_concat(DISTINCT source) FROM copies WHERE game = ?1)
            FROM games WHERE id = ?1";
        let (event, first, all): (String, String, String) =
            (file.prepare_cached(sql)?).query_row([id], |row| row.try_into())?;
        let sql = "UPDATE games SET source = ?, event_folded = ? WHERE id = ?";
        (file.prepare_cached(sql)?).execute((first, folded(&format!("{event}\n{all}")), id))?;
        Ok(())
    }
}
