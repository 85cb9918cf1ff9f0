//! What imported Yixin databases say. It is kept apart from our own work, and file by file.

use std::cmp::Reverse;

use gomoku_record::yixin_db::{Entry, Value};
use gomoku_rules::record::{Hashes, Key};
use gomoku_rules::{Point, Rule, Score};
use rusqlite::{Connection, params};

use super::row::stones_text;
use super::{Basis, StudyVerdict};
use crate::ImportId;
use crate::sqlite::Result;

/// The memory that a batch may take. The more it holds, the fewer pages of the index each position touches.
const BATCH_BYTES: usize = 24 << 20;

/// All imports' word on a position.
#[derive(Debug, Default)]
pub struct Claims {
    pub value: Option<Value>,
    pub tag: Option<char>,
    pub comment: String,
    pub labels: Vec<(Point, String)>,
}

impl Claims {
    /// Turned to the board as it stands. `None` if no import has the position.
    pub fn find(file: &Connection, rule: Rule, hashes: &Hashes) -> Result<Option<Self>> {
        let mut query = file.prepare_cached(
            "SELECT score, depth, is_settled, tag, comment, labels FROM claims
             WHERE key = ? AND rule = ? ORDER BY import, part",
        )?;
        let mut rows = query.query((hashes.key().0 as i64, rule.name()))?;
        let mut found = None::<Self>;
        while let Some(row) = rows.next()? {
            let (score, depth, is_settled, tag, comment, labels): (
                Option<i32>,
                _,
                _,
                String,
                String,
                String,
            ) = row.try_into()?;
            let all = found.get_or_insert_default();
            let value = score.map(Score::from_points).map(|score| Value {
                score,
                depth,
                is_settled,
            });
            all.value = all.value.into_iter().chain(value).max_by_key(rank);
            all.tag = tag.chars().next().or(all.tag);
            if !all.comment.contains(&comment) {
                all.comment
                    .extend((!all.comment.is_empty()).then_some('\n'));
                all.comment += &comment;
            }
            let (back, size) = (hashes.to_standard().inverse(), hashes.size());
            for (point, text) in labels.lines().filter_map(|line| line.split_once(' ')) {
                let point = point.parse().ok().map(|point| back.apply(size, point));
                let free = point.filter(|&point| all.labels.iter().all(|label| label.0 != point));
                all.labels
                    .extend(free.map(|point| (point, text.to_owned())));
            }
        }
        Ok(found)
    }

    pub fn verdict(&self) -> Option<StudyVerdict> {
        self.value.map(|value| StudyVerdict {
            score: value.score,
            depth: value.depth,
            basis: Basis::Claim,
            line: Vec::new(),
        })
    }
}

/// Settled before scored, then the quicker, then the deeper.
fn rank(value: &Value) -> impl Ord + use<> {
    (
        value.is_settled,
        value.score.plies_to_five().map(Reverse),
        value.depth,
    )
}

/// Positions of one file that go in together.
pub struct Batch {
    import: ImportId,
    path: String,
    part: i64,
    entries: Vec<(Key, Entry)>,
    bytes: usize,
}

impl Batch {
    pub fn new(import: ImportId, path: &str, part: i64) -> Self {
        Self {
            import,
            path: path.to_owned(),
            part,
            entries: Vec::new(),
            bytes: 0,
        }
    }

    pub fn push(&mut self, entry: Entry) {
        let labels = entry
            .labels
            .iter()
            .map(|label| size_of_val(label) + label.1.len());
        self.bytes += size_of::<Entry>() + size_of_val(&entry.stones[..]);
        self.bytes += entry.comment.len() + labels.sum::<usize>();
        self.entries.push((entry.hashes().key(), entry));
    }

    pub fn is_full(&self) -> bool {
        self.bytes >= BATCH_BYTES
    }

    /// Of a position that one file has twice, the later record counts.
    pub(super) fn store(&mut self, file: &Connection) -> Result<()> {
        file.execute(
            "INSERT INTO imports VALUES (?, ?, ?)
             ON CONFLICT DO UPDATE SET positions = positions + excluded.positions",
            (self.import, &self.path, self.entries.len() as i64),
        )?;
        let sql =
            "INSERT OR REPLACE INTO claims VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
        let mut insert = file.prepare_cached(sql)?;
        self.entries.sort_by_key(|&(key, _)| key.0 as i64);
        self.bytes = 0;
        for (key, entry) in self.entries.drain(..) {
            let (turn, value) = (entry.hashes().to_standard(), entry.value);
            let size = entry.size;
            let [black, white] = stones_text(&entry.stones, size, turn);
            let label =
                |(point, text): &(Point, String)| format!("{} {text}\n", turn.apply(size, *point));
            insert.execute(params![
                entry.rule.name(),
                key.0 as i64,
                size.lines(),
                black,
                white,
                entry.to_move as u8,
                value.map(|value| value.score.points()),
                value.map_or(0, |value| value.depth),
                value.is_some_and(|value| value.is_settled),
                String::from_iter(entry.tag),
                entry.comment,
                String::from_iter(entry.labels.iter().map(label)),
                self.import,
                self.part,
            ])?;
        }
        Ok(())
    }
}
