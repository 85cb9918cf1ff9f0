//! Takes in the analysis of an earlier version, or of another file.

use rusqlite::types::Value;
use rusqlite::{Connection, params_from_iter};

use super::row::{BOARD, Board, CONTENT, PositionRow};
use crate::sqlite::Result;

pub const TABLES: &str = include_str!("schema.sql");

pub fn upgrade(file: &Connection, _: &mut dyn FnMut(f32)) -> Result<()> {
    file.execute_batch("DROP INDEX keys; ALTER TABLE positions RENAME TO positions_1")?;
    file.execute_batch(TABLES)?;
    Ok(file.execute_batch(include_str!("upgrade.sql"))?)
}

pub fn absorb(file: &Connection, other: &Connection) -> Result<()> {
    let whole = file.unchecked_transaction()?;
    let mut own = other.prepare(&format!("SELECT {CONTENT}, {BOARD} FROM positions"))?;
    for found in own.query_map([], |row| Ok((PositionRow::read(row)?, Board::read(row)?)))? {
        if let (theirs, Some(board)) = found? {
            PositionRow::update(file, &board, |row| {
                row.passes = row.passes.max(theirs.passes);
                theirs.verdict.map(|verdict| row.offer(verdict))
            })?;
        }
    }
    // Both files may have version 1's import, so what differs becomes a further part of it.
    let said = "key, rule, import, score, depth, is_settled, tag, comment, labels";
    let claims = format!(
        "INSERT INTO claims ({said}, size, black, white, white_to_move, part)
         SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13,
             (SELECT coalesce(max(part) + 1, 0) FROM claims WHERE (key, rule, import) = (?1, ?2, ?3))
         WHERE NOT EXISTS (SELECT 1 FROM claims WHERE ({said}) IS (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9))"
    );
    let rows = format!(
        "SELECT {said}, size, black, white, white_to_move FROM claims ORDER BY key, rule, import, part"
    );
    copy(other, &rows, file, &claims)?;
    copy(
        other,
        "SELECT * FROM imports",
        file,
        "INSERT OR IGNORE INTO imports VALUES (?, ?, ?)",
    )?;
    file.execute(
        "UPDATE imports SET positions = (SELECT count(*) FROM claims WHERE import = imports.id)",
        [],
    )?;
    Ok(whole.commit()?)
}

fn copy(from: &Connection, select: &str, to: &Connection, insert: &str) -> Result<()> {
    let (mut select, mut insert) = (from.prepare(select)?, to.prepare(insert)?);
    let columns = select.column_count();
    let values = |row: &rusqlite::Row| (0..columns).map(|column| row.get(column)).collect();
    for values in select.query_map([], values)? {
        let values: Vec<Value> = values?;
        insert.execute(params_from_iter(values))?;
    }
    Ok(())
}
