//! Adds and removes games in batches. A batch is one transaction, so a crash leaves whole games only.

use gomoku_core::game::NamedOpening;
use gomoku_core::record::{NodeId, Record};
use gomoku_core::{Position, Rule};
use gomoku_record::Format;
use rusqlite::{Connection, OptionalExtension, Transaction, params};

use super::entry::{Entry, LAST_ID, SEGMENT};
use super::identity::Identity;
use super::{Database, OwnGame, read_record};
use crate::Days;
use crate::sqlite::Result;
use crate::steps::{Ending, Next, steps};

/// A batch ends at about so many steps, which take 16 bytes each.
const BATCH: usize = 400_000;
/// A list shows less. The record has the whole text.
const LONGEST_TEXT: usize = 200;

type Pending = (i64, Next, Entry);

/// Dropping it takes back the batch that is under way.
pub struct Writer<'a> {
    file: &'a Connection,
    batch: Option<Transaction<'a>>,
    added: Vec<Pending>,
    removed: Vec<Pending>,
}

impl<'a> Writer<'a> {
    pub fn new(database: &'a mut Database) -> Self {
        database.selection = None;
        Self {
            file: &database.file,
            batch: None,
            added: Vec::new(),
            removed: Vec::new(),
        }
    }

    pub(super) fn begin(&mut self) -> Result<&'a Connection> {
        if self.batch.is_none() {
            self.batch = Some(self.file.unchecked_transaction()?);
        }
        Ok(self.file)
    }

    /// Returns whether the game is new. Of two copies of one game, the one that says more is kept.
    pub fn add(&mut self, record: &Record, source: &str) -> Result<bool> {
        let (identity, ending) = (Identity::of(record), Ending::of(record));
        let day = Days::read(&record.info.date).map_or(0, |days| days.first);
        let twin = self.twin(record, &identity, day, ending)?;
        if let Some((id, says_less)) = twin {
            if !says_less {
                return Ok(false);
            }
            self.remove(id)?;
        }
        self.insert(record, &identity, ending, source, None)?;
        Ok(twin.is_none())
    }

    /// Only the main line is indexed, since the variations are the coach's and were never played.
    pub(super) fn add_own(&mut self, record: &Record, own: &OwnGame) -> Result<()> {
        self.insert(
            record,
            &Identity::of(record),
            Ending::of(record),
            "",
            Some(own),
        )
    }

    /// A stored game with the same moves and nothing that disagrees, and whether it says less.
    fn twin(
        &mut self,
        record: &Record,
        identity: &Identity,
        day: u32,
        ending: Ending,
    ) -> Result<Option<(u32, bool)>> {
        // Spelt out, so that the index finds it among any number of games with these moves.
        let details = match (identity.details, day) {
            (0, _) => "?2 = 0",
            (_, 0) => "details IN (?2, 0)",
            _ => "details IN (?2, 0) AND first_day IN (?3, 0)",
        };
        let sql = format!(
            "SELECT id, own IS NULL AND (details = 0 OR ?2 != 0)
                 AND (details = 0 AND ?2 != 0 OR first_day < ?3 OR ending < ?4)
                 AND first_day <= ?3 AND ending <= ?4
             FROM games WHERE moves = ?1 AND {details} AND (ending IN (?4, 0) OR ?4 = 0)
                 AND (rule = ?5 OR rule_assumed OR ?6) LIMIT 1"
        );
        let (rule, is_assumed) = (record.rule().name(), record.info.rule_assumed);
        let values = (
            identity.moves,
            identity.details,
            day,
            ending as u8,
            rule,
            is_assumed,
        );
        let mut query = self.begin()?.prepare_cached(&sql)?;
        let twin = query.query_row(values, |row| Ok((row.get(0)?, row.get(1)?)));
        Ok(twin.optional()?)
    }

    fn insert(
        &mut self,
        record: &Record,
        identity: &Identity,
        ending: Ending,
        source: &str,
        own: Option<&OwnGame>,
    ) -> Result<()> {
        let (file, info, main_line) = (self.begin()?, &record.info, record.main_line());
        let short = |text: &String| text.chars().take(LONGEST_TEXT).collect::<String>();
        let [black, white, event, date] =
            [&info.black, &info.white, &info.event, &info.date].map(short);
        let days = Days::read(&info.date).unwrap_or(Days { first: 0, last: 0 });
        // Many files of Renju do not say so, and players of Gomoku use the same names.
        let mut start = Position::new(record.size(), Rule::Renju);
        (main_line.iter().take(3)).for_each(|&played| _ = start.replay(played));
        let named = NamedOpening::of(&start).filter(|_| record.notes(NodeId::ROOT).setup.is_none());
        let sql = "INSERT INTO games VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
        let id = file.prepare_cached(sql)?.insert(params![
            own.map(|own| &own.id),
            own.map(|own| own.saved),
            identity.moves,
            identity.details,
            black,
            white,
            event,
            date,
            source,
            format!("{black}\n{white}").to_lowercase(),
            format!("{event}\n{source}").to_lowercase(),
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
        let sgf = gomoku_record::write(record, Format::Sgf).bytes;
        (file.prepare_cached("INSERT INTO records VALUES (?, ?)")?).execute((id, sgf))?;
        self.added
            .extend(steps(record, own.is_none()).iter().map(|step| {
                let ending = if step.is_on_main_line {
                    ending
                } else {
                    Ending::Unknown
                };
                (
                    step.key.0 as i64,
                    step.next,
                    Entry::new(id, step.is_first, ending),
                )
            }));
        if self.added.len() >= BATCH || (id + 1) % SEGMENT == 0 {
            self.commit()?;
        }
        Ok(())
    }

    pub(super) fn remove(&mut self, id: u32) -> Result<()> {
        if self.removed.len() >= BATCH {
            self.commit()?;
        }
        let (file, entry) = (self.begin()?, Entry::new(id, false, Ending::Unknown));
        let steps = steps(&read_record(file, id)?, true);
        (self.removed).extend(
            steps
                .iter()
                .map(|step| (step.key.0 as i64, step.next, entry)),
        );
        for sql in [
            "DELETE FROM games WHERE id = ?",
            "DELETE FROM records WHERE id = ?",
        ] {
            file.prepare_cached(sql)?.execute([id])?;
        }
        Ok(())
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
        Ok(self.batch.take().map_or(Ok(()), Transaction::commit)?)
    }
}

/// In the order of the index, which makes writing to it quick.
fn by_row(pending: &mut [Pending]) -> impl Iterator<Item = ((u32, i64, u16), &[Pending])> {
    let row = |&(key, next, entry): &Pending| (entry.segment(), key, next.0);
    pending.sort_unstable_by_key(|one| (row(one), one.2));
    let rows = pending.chunk_by(move |a, b| row(a) == row(b));
    rows.map(move |pending| (row(&pending[0]), pending))
}
