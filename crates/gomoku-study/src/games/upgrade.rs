//! Takes in the games of an earlier version, or of another file.

use gomoku_rules::record::Info;
use rusqlite::Connection;

use super::copies::Origin;
use super::identity::{hash, heading};
use super::writer::{OwnGame, Writer};
use crate::ImportId;
use crate::sqlite::Result;

pub const TABLES: &str = include_str!("schema.sql");
const GAMES_A_REPORT: u32 = 1_000;

/// Every game is added anew, so that all that is derived from its record is right, and copies meet.
/// Version 1 knew no imports, so each file name becomes one.
pub fn upgrade(file: &Connection, report: &mut dyn FnMut(f32)) -> Result<()> {
    file.execute_batch(
        "DROP TABLE steps; DROP INDEX duplicates; DROP INDEX own_games;
         ALTER TABLE games RENAME TO games_1; ALTER TABLE records RENAME TO records_1;",
    )?;
    file.execute_batch(TABLES)?;
    let mut writer = Writer::new(file);
    let mut games = file.prepare(
        "SELECT black, white, event, date, sgf, source, own, saved
         FROM games_1 JOIN records_1 USING (id) ORDER BY id",
    )?;
    let all: u32 = file.query_row("SELECT count(*) FROM games_1", [], |row| row.get(0))?;
    let (mut rows, mut done) = (games.query([])?, 0);
    while let Some(row) = rows.next()? {
        if done % GAMES_A_REPORT == 0 {
            report(done as f32 / all as f32);
        }
        done += 1;
        let (sgf, source): (Vec<u8>, String) = (row.get(4)?, row.get(5)?);
        let own = row.get::<_, Option<_>>(6)?.zip(row.get(7)?);
        let own = own.map(|(id, saved)| OwnGame { id, saved });
        let import = -1 - (hash(0, &source) >> 2) as ImportId;
        if own.is_none() {
            writer.note_import(import, &source)?;
        }
        let origin = own
            .as_ref()
            .map_or(Origin::Import(import, &source), Origin::Library);
        writer.add_stored(&sgf, heading_in(row)?, origin)?;
        writer.commit_if_full()?;
    }
    drop(rows);
    writer.commit()?;
    Ok(file.execute_batch("DROP TABLE games_1; DROP TABLE records_1")?)
}

/// The player's own games are left to the library, which has them all.
pub fn absorb(file: &Connection, other: &Connection) -> Result<()> {
    let mut writer = Writer::new(file);
    let mut copies = other.prepare(
        "SELECT black, white, event, date, coalesce(copies.sgf, records.sgf), copies.source, import, path
         FROM copies JOIN imports ON imports.id = import JOIN games ON games.id = game
             JOIN records ON records.id = game ORDER BY copies.id",
    )?;
    let mut rows = copies.query([])?;
    while let Some(row) = rows.next()? {
        let (sgf, source, import): (Vec<u8>, String, _) = (row.get(4)?, row.get(5)?, row.get(6)?);
        writer.note_import(import, &row.get::<_, String>(7)?)?;
        writer.add_stored(&sgf, heading_in(row)?, Origin::Import(import, &source))?;
        writer.commit_if_full()?;
    }
    writer.commit()
}

fn heading_in(row: &rusqlite::Row) -> Result<Info> {
    Ok(heading([
        row.get(0)?,
        row.get(1)?,
        row.get(2)?,
        row.get(3)?,
    ]))
}
