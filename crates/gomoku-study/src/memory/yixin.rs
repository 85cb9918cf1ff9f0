//! Takes in a Yixin database's positions, takes them out again, and writes all as one.

use std::path::Path;

use gomoku_record::yixin_db::{Entry, Value, Writer};
use rusqlite::Connection;

use super::Memory;
use super::claims::{Batch, Claims};
use super::row::{BOARD, Board, PositionRow};
use crate::ImportId;
use crate::sqlite::{self, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exported {
    pub positions: usize,
    /// Those of Caro, or with stones out of turn, which the format cannot hold.
    pub left_out: usize,
}

impl Memory {
    /// Empties the batch into the file.
    pub(crate) fn take_in(&self, batch: &mut Batch) -> Result<()> {
        self.write(|file| batch.store(file))
    }

    pub(crate) fn empty_log(&self) -> Result<()> {
        self.read(sqlite::empty_log)
    }

    /// Each import's id and path, and how many positions it has.
    pub(crate) fn imports(&self) -> Result<Vec<(ImportId, String, u32)>> {
        let sql = "SELECT id, path, positions FROM imports WHERE positions > 0";
        self.read(|file| sqlite::rows(file, sql, []))
    }

    pub(crate) fn take_back(&self, import: ImportId) -> Result<()> {
        let removed = self.write(|file| {
            match file.execute("DELETE FROM imports WHERE id = ?", [import])? {
                0 => Ok(0),
                _ => Ok(file.execute("DELETE FROM claims WHERE import = ?", [import])? as u32),
            }
        })?;
        if removed == 0 {
            return Ok(());
        }
        self.read(|file| {
            let sql = "SELECT (SELECT count(*) FROM claims) + (SELECT count(*) FROM positions)";
            let left = file.query_row(sql, [], |row| row.get(0))?;
            sqlite::shrink(file, sqlite::is_worth_rewriting(removed, left))
        })
    }

    /// Writes every position as a Yixin database.
    pub fn export(&self, path: &Path) -> Result<Exported> {
        let mut writer = Writer::default();
        self.read(|file| {
            let mut boards = file.prepare(&format!(
                "SELECT {BOARD} FROM positions UNION ALL
                 SELECT {BOARD} FROM claims
                 WHERE NOT EXISTS (SELECT 1 FROM positions WHERE key = claims.key AND rule = claims.rule)
                 GROUP BY key, rule"
            ))?;
            for board in boards.query_map([], Board::read)? {
                match board? {
                    Some(board) => writer.add(&entry(file, board)?),
                    None => writer.left_out += 1,
                }
            }
            Ok(())
        })?;
        let exported = Exported {
            positions: writer.positions(),
            left_out: writer.left_out,
        };
        gomoku_record::save_with(path, |file| writer.finish_into(file))?;
        Ok(exported)
    }
}

fn entry(file: &Connection, board: Board) -> Result<Entry> {
    let (rule, size, hashes) = (board.rule, board.size, board.hashes());
    let own = PositionRow::find(file, rule, &hashes)?.and_then(|row| row.verdict);
    let claims = Claims::find(file, rule, &hashes)?.unwrap_or_default();
    let own = own.map(|verdict| Value {
        score: verdict.score,
        depth: verdict.depth,
        is_settled: verdict.is_proved(),
    });
    Ok(Entry {
        rule,
        size,
        stones: board.stones,
        to_move: board.to_move,
        value: own.or(claims.value),
        tag: claims.tag,
        comment: claims.comment,
        labels: claims.labels,
    })
}
