//! Adds and removes games in batches. A batch is one transaction, so a crash leaves whole games only.

use gomoku_rules::game::NamedOpening;
use gomoku_rules::record::{Info, NodeId, Record};
use gomoku_rules::{Position, Rule};
use rusqlite::{Connection, OptionalExtension, Transaction, params};

use super::entry::{Entry, LAST_ID};
use super::identity::Identity;
use super::records::{from_sgf, stored_sgf};
use crate::changes::changes;
use crate::sqlite::Result;
use crate::steps::{Ending, Next, RecordStep, steps};
use crate::{Days, folded};

/// A batch ends at about so many steps, which take 16 bytes each.
const BATCH: usize = 400_000;
/// Or at so many games, which bounds the time for which copies that add no step hold the file.
const BATCH_GAMES: usize = 20_000;

type Pending = (i64, Next, Entry);

/// A game of the player's library.
pub struct OwnGame {
    pub id: String,
    /// Changes whenever the game does.
    pub saved: i64,
}

/// Dropping it takes back the batch that is under way.
pub struct Writer<'a> {
    file: &'a Connection,
    batch: Option<Transaction<'a>>,
    added: Vec<Pending>,
    removed: Vec<Pending>,
    games: usize,
}

impl<'a> Writer<'a> {
    /// Inside a transaction of the caller's, all batches are part of that.
    pub(super) fn new(file: &'a Connection) -> Self {
        Self {
            file,
            batch: None,
            added: Vec::new(),
            removed: Vec::new(),
            games: 0,
        }
    }

    pub(super) fn begin(&mut self) -> Result<&'a Connection> {
        if self.file.is_autocommit() {
            self.batch = Some(self.file.unchecked_transaction()?);
        }
        Ok(self.file)
    }

    /// Stores a game's row and its record, and returns its id.
    pub(super) fn insert(
        &mut self,
        record: &Record,
        identity: &Identity,
        sgf: &[u8],
        source: &str,
        own: Option<&OwnGame>,
    ) -> Result<u32> {
        let (file, info, main_line) = (self.begin()?, &record.info, record.main_line());
        let Info {
            black,
            white,
            event,
            date,
            ..
        } = &identity.heading;
        let days = Days::read(&info.date).unwrap_or(Days { first: 0, last: 0 });
        // Many files of Renju do not say so, and players of Gomoku use the same names.
        let mut start = Position::new(record.size(), Rule::Renju);
        (main_line.iter().take(3)).for_each(|&played| _ = start.replay(played));
        let named = NamedOpening::of(&start).filter(|_| record.notes(NodeId::ROOT).setup.is_none());
        let ending = Ending::of(record);
        let sql = "INSERT INTO games VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
        let id = file.prepare_cached(sql)?.insert(params![
            own.map(|own| &own.id),
            own.map(|own| own.saved),
            identity.moves,
            identity.details,
            identity.players,
            identity.line,
            black,
            white,
            event,
            date,
            source,
            folded(&format!("{black}\n{white}")),
            folded(&format!("{event}\n{source}")),
            days.first,
            days.last,
            record.size().lines(),
            record.rule().name(),
            info.rule_assumed,
            info.opening.name(),
            named.map(|named| named.code),
            ending as u8,
            main_line.len() as i64,
        ])?;
        let fitting = u32::try_from(id).ok().filter(|&id| id <= LAST_ID);
        let id = fitting.ok_or(rusqlite::Error::IntegralValueOutOfRange(0, id))?;
        (file.prepare_cached("INSERT INTO records VALUES (?, ?)")?).execute((id, sgf))?;
        Ok(id)
    }

    /// The variations of the player's own games are the coach's, and were never played.
    pub(super) fn index(&mut self, id: u32, record: &Record, with_variations: bool) -> Result<()> {
        let (lines, (changes, _)) = (record.size().lines(), changes(record, with_variations));
        let sql = "INSERT INTO boards VALUES (?, ?, ?)";
        self.begin()?
            .prepare_cached(sql)?
            .execute((id, lines, changes))?;
        let ending = Ending::of(record);
        note(&mut self.added, steps(record, with_variations), |step| {
            let ending = if step.is_on_main_line {
                ending
            } else {
                Ending::Unknown
            };
            Entry::new(id, step.is_first, ending)
        });
        Ok(())
    }

    pub(super) fn remove(&mut self, id: u32) -> Result<()> {
        let (file, entry) = (self.begin()?, Entry::new(id, false, Ending::Unknown));
        // A record that cannot be read has no steps.
        if let Ok(record) = from_sgf(&stored_sgf(file, id)?) {
            note(&mut self.removed, steps(&record, true), |_| entry);
        }
        for sql in [
            "DELETE FROM games WHERE id = ?",
            "DELETE FROM records WHERE id = ?",
            "DELETE FROM boards WHERE id = ?",
        ] {
            file.prepare_cached(sql)?.execute([id])?;
        }
        Ok(())
    }

    /// To be called after each game, when it is whole.
    pub fn commit_if_full(&mut self) -> Result<()> {
        self.games += 1;
        match self.added.len().max(self.removed.len()) >= BATCH || self.games >= BATCH_GAMES {
            true => self.commit(),
            false => Ok(()),
        }
    }

    pub fn commit(&mut self) -> Result<()> {
        let mut add = self.file.prepare_cached(
            "INSERT INTO steps VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET
                 firsts = firsts + excluded.firsts, games = games + excluded.games,
                 black = black + excluded.black, white = white + excluded.white,
                 draws = draws + excluded.draws, entries = CAST(entries || excluded.entries AS BLOB)",
        )?;
        let mut append = |(segment, key, next): (u32, i64, u16), entries: &[u8]| {
            let (firsts, sum) = Entry::sum(Entry::all_in(entries));
            let (games, black, white, draws) = (sum.games, sum.black, sum.white, sum.draws);
            add.execute((
                segment, key, next, firsts, games, black, white, draws, entries,
            ))
        };
        let mut entries = Vec::new();
        for (row, pending) in by_row(&mut self.added) {
            entries.clear();
            entries.extend(pending.iter().flat_map(|(_, _, entry)| entry.bytes()));
            append(row, &entries)?;
        }
        let mut take = self.file.prepare_cached(
            "DELETE FROM steps WHERE segment = ? AND key = ? AND next = ? RETURNING entries",
        )?;
        for (row, pending) in by_row(&mut self.removed) {
            let old: Option<Vec<u8>> = take.query_row(row, |row| row.get(0)).optional()?;
            let stays = |old: &Entry| {
                pending
                    .binary_search_by_key(&old.id(), |p| p.2.id())
                    .is_err()
            };
            let left = Entry::all_in(old.as_deref().unwrap_or_default()).filter(stays);
            let left: Vec<_> = left.flat_map(Entry::bytes).collect();
            if !left.is_empty() {
                append(row, &left)?;
            }
        }
        self.added.clear();
        self.removed.clear();
        self.games = 0;
        Ok(self.batch.take().map_or(Ok(()), Transaction::commit)?)
    }
}

/// In the steps' own memory, since a large library has millions.
fn note(pending: &mut Vec<Pending>, steps: Vec<RecordStep>, entry: impl Fn(&RecordStep) -> Entry) {
    let new = steps
        .into_iter()
        .map(|step| (step.key.0 as i64, step.next, entry(&step)));
    let mut new: Vec<_> = new.collect();
    if new.len() > pending.len() {
        std::mem::swap(pending, &mut new);
    }
    pending.append(&mut new);
}

/// In the order of the index, which makes writing to it quick.
fn by_row(pending: &mut [Pending]) -> impl Iterator<Item = ((u32, i64, u16), &[Pending])> {
    let row = |&(key, next, entry): &Pending| (entry.segment(), key, next.0);
    pending.sort_unstable_by_key(|one| (row(one), one.2));
    let rows = pending.chunk_by(move |a, b| row(a) == row(b));
    rows.map(move |pending| (row(&pending[0]), pending))
}
