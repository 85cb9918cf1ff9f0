//! Analysis that is remembered by position, rule and size.
//!
//! Only positions are stored. A move is worth what the position after it is.

mod proofs;
mod row;
mod verdict;
mod yixin;

use std::cmp::Reverse;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use gomoku_core::engine::Report;
use gomoku_core::record::Hashes;
use gomoku_core::{Move, Point, Position};
use rusqlite::Connection;

pub use verdict::{Basis, Verdict};
pub use yixin::Exported;

use crate::sqlite::{self, Result, Schema};
use row::{Board, Row};

const SCHEMA: Schema = Schema(b"GMKa", include_str!("schema.sql"));

/// A handle for any thread. The file is opened when it is first needed; the default has none.
#[derive(Clone, Default)]
pub struct Memory {
    path: Option<PathBuf>,
    file: Arc<Mutex<Option<Connection>>>,
}

/// What is known of a position, turned to the board as it stands.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Remembered {
    pub verdict: Option<Verdict>,
    /// The moves with a verdict, mirror images included, the best first.
    pub moves: Vec<Verdict>,
    /// The other moves that lead to a known position, with the letter that a Yixin database gave them.
    pub others: Vec<(Point, Option<char>)>,
    pub comment: String,
    pub labels: Vec<(Point, String)>,
}

impl Memory {
    pub fn at(path: PathBuf) -> Self {
        let path = Some(path);
        Self {
            path,
            ..Self::default()
        }
    }

    fn read<T>(&self, work: impl FnOnce(&Connection) -> Result<T>) -> Result<T> {
        let mut file = self.file.lock().unwrap_or_else(PoisonError::into_inner);
        match &mut *file {
            Some(open) => work(open),
            closed => work(closed.insert(sqlite::open(self.path.as_deref(), &SCHEMA)?)),
        }
    }

    fn write<T>(&self, work: impl FnOnce(&Connection) -> Result<T>) -> Result<T> {
        self.read(|file| {
            let whole = file.unchecked_transaction()?;
            let outcome = work(file)?;
            whole.commit()?;
            Ok(outcome)
        })
    }

    pub fn recall(&self, position: &Position) -> Result<Remembered> {
        self.read(|file| {
            let own = Row::find(
                file,
                position.rule(),
                position.size(),
                &Hashes::of(position),
            )?;
            let own = own.unwrap_or_default();
            let mut remembered = Remembered {
                verdict: own.verdict,
                comment: own.comment,
                labels: own.labels,
                ..Remembered::default()
            };
            for (point, row) in children(file, position)? {
                match row.verdict {
                    Some(verdict) => remembered.moves.push(verdict.of_move(point)),
                    None => remembered.others.push((point, row.tag)),
                }
            }
            // A proved win comes before any that a search has only seen.
            let rank = |v: &Verdict| {
                (
                    v.is_proved() && v.score.is_win(),
                    v.score,
                    v.depth,
                    v.line[0].row(),
                )
            };
            remembered
                .moves
                .sort_by_key(|verdict| Reverse(rank(verdict)));
            Ok(remembered)
        })
    }

    /// Keeps a verdict unless a surer or deeper one is known. A proof is passed up the tree.
    pub fn remember(&self, position: &Position, verdict: Verdict) -> Result<()> {
        self.write(|file| proofs::store(file, position, verdict))
    }

    /// Keeps the lines of a search that left out the `barred` moves.
    pub fn remember_search(
        &self,
        position: &Position,
        report: &Report,
        barred: &[Point],
    ) -> Result<()> {
        self.write(|file| {
            let mut worst = report.score();
            for (rank, line) in report.lines.iter().enumerate() {
                let verdict = Verdict {
                    score: line.score,
                    depth: report.depth,
                    basis: Basis::Search,
                    line: line.moves.clone(),
                };
                if rank == 0 && barred.is_empty() {
                    proofs::store(file, position, verdict.clone())?;
                }
                proofs::store(file, &after(position, line.moves[0]), verdict.after_move())?;
                worst = worst.min(line.score);
            }
            // Any other move is now known to be no better, whatever a shallower look made of it.
            let here = Hashes::of(position);
            let is_barred = |point| {
                barred
                    .iter()
                    .any(|&b| here.key_after(b) == here.key_after(point))
            };
            for (point, row) in children(file, position)? {
                let is_outdated = |old: &Verdict| {
                    let is_shallow = old.depth + 1 < report.depth && !old.score.is_decided();
                    is_shallow && -old.score > worst && !worst.is_decided() && !is_barred(point)
                };
                if let Some(old) = row.verdict.filter(is_outdated) {
                    proofs::store(
                        file,
                        &after(position, point),
                        Verdict {
                            score: -worst,
                            ..old
                        },
                    )?;
                }
            }
            Ok(())
        })
    }

    /// How many passes of the survey a position has had; all of them, if it is proved.
    pub(crate) fn passes(&self, position: &Position) -> Result<u32> {
        let (rule, size, hashes) = (position.rule(), position.size(), Hashes::of(position));
        let row = self
            .read(|file| Row::find(file, rule, size, &hashes))?
            .unwrap_or_default();
        let is_proved = row.verdict.is_some_and(|verdict| verdict.is_proved());
        Ok(if is_proved { u32::MAX } else { row.passes })
    }

    pub(crate) fn note_pass(
        &self,
        position: &Position,
        passes: u32,
        found: Option<Verdict>,
    ) -> Result<()> {
        self.write(|file| {
            Row::update(file, &Board::of(position), |row| row.passes = passes)?;
            found.map_or(Ok(()), |verdict| proofs::store(file, position, verdict))
        })
    }
}

/// The legal moves that lead to a position that is known.
fn children(file: &Connection, position: &Position) -> Result<Vec<(Point, Row)>> {
    let (here, mut found) = (Hashes::of(position), Vec::new());
    for point in position.empty_points() {
        let hashes = here.after(Move::Stone(point));
        let row = Row::find(file, position.rule(), position.size(), &hashes)?;
        found.extend(
            row.filter(|_| position.check(point).is_ok())
                .map(|row| (point, row)),
        );
    }
    Ok(found)
}

/// The position after a stone on an empty point.
pub(crate) fn after(position: &Position, point: Point) -> Position {
    let mut next = position.clone();
    let _ = next.replay(Move::Stone(point));
    next
}
