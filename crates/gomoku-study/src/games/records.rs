//! A game's record, which is stored as SGF.

use gomoku_record::{Encoding, Format, ReadOptions, Source};
use gomoku_rules::record::Record;
use rusqlite::{Connection, OptionalExtension};

use crate::sqlite::{Result, StudyError};

pub fn stored_sgf(file: &Connection, id: u32) -> Result<Vec<u8>> {
    let mut query = file.prepare_cached("SELECT sgf FROM records WHERE id = ?")?;
    let sgf = query.query_row([id], |row| row.get(0)).optional()?;
    sgf.ok_or(StudyError::Gone)
}

pub fn to_sgf(record: &Record) -> Vec<u8> {
    gomoku_record::write(record, Format::Sgf).bytes
}

pub fn from_sgf(sgf: &[u8]) -> Result<Record> {
    let options = ReadOptions {
        encoding: Some(Encoding::UTF_8),
        ..ReadOptions::default()
    };
    let mut document = gomoku_record::read_as(Source::Sgf, sgf, &options)?;
    Ok(document.games.swap_remove(0).record)
}
