//! Takes in a Yixin database's positions, and writes ours as one.

use std::path::Path;

use gomoku_core::Color;
use gomoku_record::yixin_db::{Entry, Value, Writer};

use super::row::{Board, CONTENT, Row, points};
use super::{Basis, Memory, Verdict};
use crate::sqlite::Result;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exported {
    pub positions: usize,
    /// Those of Caro, or with stones out of turn, which the format cannot hold.
    pub left_out: usize,
}

impl Memory {
    /// Adds to what is known. A win or a loss stays another program's word until we prove it.
    pub(crate) fn take_in(&self, entries: &[Entry]) -> Result<()> {
        self.write(|file| {
            entries.iter().try_for_each(|entry| {
                let board = Board {
                    rule: entry.rule,
                    size: entry.size,
                    stones: entry.stones.clone(),
                    to_move: entry.to_move,
                };
                Row::update(file, &board, |row| merge(row, entry))
            })
        })
    }

    /// Writes every position as a Yixin database.
    pub fn export(&self, path: &Path) -> Result<Exported> {
        let mut writer = Writer::default();
        self.read(|file| {
            let sql =
                format!("SELECT {CONTENT}, rule, size, black, white, white_to_move FROM positions");
            for entry in file.prepare(&sql)?.query_map([], entry)? {
                match entry? {
                    Some(entry) => writer.add(&entry),
                    None => writer.left_out += 1,
                }
            }
            Ok(())
        })?;
        let exported = Exported {
            positions: writer.positions(),
            left_out: writer.left_out,
        };
        gomoku_record::save_file(path, writer.finish())?;
        Ok(exported)
    }
}

fn merge(row: &mut Row, entry: &Entry) {
    if let Some(value) = entry.value {
        let verdict = Verdict {
            score: value.score,
            depth: value.depth,
            basis: if value.is_settled {
                Basis::Claim
            } else {
                Basis::Search
            },
            line: Vec::new(),
        };
        // Our own export must not take the line from the verdict that it came from.
        if row.verdict.as_ref().is_none_or(|old| !old.beats(&verdict)) {
            row.offer(verdict);
        }
    }
    row.tag = entry.tag.or(row.tag);
    if !row.comment.contains(&entry.comment) {
        row.comment
            .extend((!row.comment.is_empty()).then_some('\n'));
        row.comment += &entry.comment;
    }
    for label in &entry.labels {
        if row.labels.iter().all(|(point, _)| *point != label.0) {
            row.labels.push(label.clone());
        }
    }
}

fn entry(columns: &rusqlite::Row) -> rusqlite::Result<Option<Entry>> {
    let (row, text) = (Row::read(columns)?, |name| columns.get::<_, String>(name));
    let (Ok(rule), Ok(size)) = (
        text("rule")?.parse(),
        gomoku_core::Size::new(columns.get("size")?),
    ) else {
        return Ok(None);
    };
    let black = points(&text("black")?).map(|point| (point, Color::Black));
    let white = points(&text("white")?).map(|point| (point, Color::White));
    Ok(Some(Entry {
        rule,
        size,
        stones: black.chain(white).collect(),
        to_move: Color::BOTH[usize::from(columns.get::<_, bool>("white_to_move")?)],
        value: row.verdict.map(|verdict| Value {
            score: verdict.score,
            depth: verdict.depth,
            is_settled: verdict.basis > Basis::Search,
        }),
        tag: row.tag,
        comment: row.comment,
        labels: row.labels,
    }))
}
