//! Analysis that is remembered by position, rule and size.
//!
//! Only positions are stored. A move is worth what the position after it is.

mod claims;
mod proofs;
mod row;
mod upgrade;
mod verdict;
mod yixin;

use std::cmp::Reverse;
use std::sync::{Arc, Mutex, PoisonError};

use gomoku_core::Analysis;
use gomoku_rules::record::Hashes;
use gomoku_rules::{Move, Point, Position, Score};
use rusqlite::Connection;

use crate::Location;
use crate::sqlite::{self, Result, Schema};
use claims::Claims;
use row::{Board, PositionRow};

pub(crate) use claims::Batch;
pub use verdict::{Basis, StudyVerdict};
pub use yixin::Exported;

const SCHEMA: Schema = Schema {
    mark: b"GMKa",
    tables: upgrade::TABLES,
    upgrade: upgrade::upgrade,
    absorb: upgrade::absorb,
};

/// A handle for any thread. The file is opened when it is first needed; the default has none.
#[derive(Clone, Default)]
pub struct Memory {
    location: Option<Location>,
    file: Arc<Mutex<Option<Connection>>>,
}

/// What is known of a position, turned to the board as it stands.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Remembered {
    pub verdict: Option<StudyVerdict>,
    /// The moves with a verdict, mirror images included, the best first.
    pub moves: Vec<StudyVerdict>,
    /// The other moves that lead to a known position, with the letter that a Yixin database gave them.
    pub others: Vec<(Point, Option<char>)>,
    pub comment: String,
    pub labels: Vec<(Point, String)>,
}

impl Memory {
    pub fn at(location: impl Into<Location>) -> Self {
        Self {
            location: Some(location.into()),
            ..Self::default()
        }
    }

    fn read<T>(&self, work: impl FnOnce(&Connection) -> Result<T>) -> Result<T> {
        let mut file = self.file.lock().unwrap_or_else(PoisonError::into_inner);
        match &mut *file {
            Some(open) => work(open),
            closed => work(closed.insert(match &self.location {
                Some(location) => location.open(&SCHEMA, &mut |_| {})?,
                None => sqlite::open(None, &SCHEMA, &mut |_| {})?,
            })),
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

    /// Our own verdict on a position always stands before an imported one.
    pub fn recall(&self, position: &Position) -> Result<Remembered> {
        let (rule, here) = (position.rule(), Hashes::of(position));
        self.read(|file| {
            let own = PositionRow::find(file, rule, &here)?.and_then(|row| row.verdict);
            let claims = Claims::find(file, rule, &here)?.unwrap_or_default();
            let (mut moves, mut others) = (Vec::new(), Vec::new());
            for point in position.empty_points() {
                let next = here.after(Move::Stone(point));
                let row = PositionRow::find(file, rule, &next)?;
                let claims = Claims::find(file, rule, &next)?;
                if row.is_none() && claims.is_none() || position.check(point).is_err() {
                    continue;
                }
                let claims = claims.unwrap_or_default();
                let verdict = row.and_then(|row| row.verdict).or(claims.verdict());
                match verdict.map(|verdict| verdict.of_move(point)) {
                    Some(verdict) if !own.as_ref().is_some_and(|own| own.refutes(&verdict)) => {
                        moves.push(verdict)
                    }
                    _ => others.push((point, claims.tag)),
                }
            }
            // A proved win comes before any that a search has only seen. A search here has
            // looked at the imported moves too, and liked its own better.
            let rank = |v: &StudyVerdict| {
                let is_ours = v.basis > Basis::Claim && (own.is_some() || !v.score.is_loss());
                (
                    v.is_proved() && v.score.is_win(),
                    is_ours,
                    v.score,
                    v.depth,
                    v.line[0].row(),
                )
            };
            moves.sort_by_key(|verdict| Reverse(rank(verdict)));
            Ok(Remembered {
                verdict: own.or(claims.verdict()),
                moves,
                others,
                comment: claims.comment,
                labels: claims.labels,
            })
        })
    }

    /// The verdict on the position itself: our own, or else an imported one.
    pub fn verdict(&self, position: &Position) -> Result<Option<StudyVerdict>> {
        let (rule, here) = (position.rule(), Hashes::of(position));
        self.read(
            |file| match PositionRow::find(file, rule, &here)?.and_then(|row| row.verdict) {
                None => Ok(Claims::find(file, rule, &here)?.and_then(|claims| claims.verdict())),
                own => Ok(own),
            },
        )
    }

    /// The score of the side to move, if it is proved.
    pub fn proved_score(&self, position: &Position) -> Result<Option<Score>> {
        Ok(self
            .verdict(position)?
            .filter(StudyVerdict::is_proved)
            .map(|it| it.score))
    }

    /// Keeps a verdict unless a surer or deeper one is known. A proof is passed up the tree.
    pub fn remember(&self, position: &Position, verdict: StudyVerdict) -> Result<()> {
        self.write(|file| proofs::store(file, position, verdict))
    }

    /// Keeps the lines of a search that left out the `barred` moves.
    pub fn remember_search(
        &self,
        position: &Position,
        report: &Analysis,
        barred: &[Point],
    ) -> Result<()> {
        self.write(|file| {
            let mut worst = report.score();
            for (rank, line) in report.lines.iter().enumerate() {
                let verdict = StudyVerdict {
                    score: line.score,
                    depth: report.depth,
                    basis: Basis::Search,
                    line: line.moves.clone(),
                };
                if rank == 0 && barred.is_empty() {
                    proofs::store(file, position, verdict.clone())?;
                }
                proofs::store(file, &position.after(line.moves[0]), verdict.after_move())?;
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
                let is_outdated = |old: &StudyVerdict| {
                    let is_shallow = old.depth + 1 < report.depth && !old.score.is_decided();
                    is_shallow && -old.score > worst && !worst.is_decided() && !is_barred(point)
                };
                if let Some(mut old) = row.verdict.filter(is_outdated) {
                    old.score = -worst;
                    proofs::store(file, &position.after(point), old)?;
                }
            }
            Ok(())
        })
    }

    /// How many passes of the survey a position has had; all of them, if it is proved.
    pub(crate) fn passes(&self, position: &Position) -> Result<u32> {
        let find = |file: &_| PositionRow::find(file, position.rule(), &Hashes::of(position));
        let row = self.read(find)?.unwrap_or_default();
        let is_proved = row.verdict.is_some_and(|verdict| verdict.is_proved());
        Ok(if is_proved { u32::MAX } else { row.passes })
    }

    pub(crate) fn note_pass(
        &self,
        position: &Position,
        passes: u32,
        found: Option<StudyVerdict>,
    ) -> Result<()> {
        self.write(|file| {
            PositionRow::update(file, &Board::of(position), |row| row.passes = passes)?;
            found.map_or(Ok(()), |verdict| proofs::store(file, position, verdict))
        })
    }
}

/// The legal moves that lead to a position that we have worked on.
fn children(file: &Connection, position: &Position) -> Result<Vec<(Point, PositionRow)>> {
    let (here, mut found) = (Hashes::of(position), Vec::new());
    for point in position.empty_points() {
        let hashes = here.after(Move::Stone(point));
        let row = PositionRow::find(file, position.rule(), &hashes)?;
        found.extend(
            row.filter(|_| position.check(point).is_ok())
                .map(|row| (point, row)),
        );
    }
    Ok(found)
}
