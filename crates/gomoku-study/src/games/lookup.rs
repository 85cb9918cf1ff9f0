//! Finds the games of a filter, or those of them that reach a position.

use std::collections::BTreeMap;

use gomoku_rules::record::{Cause, GameResult, Hashes};
use gomoku_rules::{Color, Position};
use rusqlite::{Connection, Transaction, TransactionBehavior};

use super::entry::{Entry, SEGMENT};
use super::filter::Selection;
use super::{Database, Filter};
use crate::sqlite::Result;
use crate::steps::{Ending, Next};
use crate::{Continuation, Explored, Tally};

/// What a list shows of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameRow {
    pub id: u32,
    pub black: String,
    pub white: String,
    pub event: String,
    pub date: String,
    /// The name of the file that it came from.
    pub source: String,
    pub result: Option<GameResult>,
    pub length: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Found {
    /// Without a position it has no moves.
    pub explored: Explored,
    /// Those that came in last.
    pub games: Vec<GameRow>,
}

/// One look at the database, which no import changes meanwhile.
struct Look<'a> {
    file: Transaction<'a>,
    /// `None` for all games.
    selection: Option<&'a Selection>,
}

impl Database {
    /// Counts the games that the filter takes and that reach the position, and lists `most` of them.
    pub fn find(&mut self, filter: &Filter, at: Option<&Position>, most: usize) -> Result<Found> {
        let (look, here) = (self.look(filter)?, at.map(Hashes::of));
        let games = look.ids(here, most)?.into_iter();
        Ok(Found {
            games: games.map(|id| row(&look.file, id)).collect::<Result<_>>()?,
            explored: match here {
                Some(here) => look.explore(here)?,
                None => Explored::new(look.count()?, [].into_iter()),
            },
        })
    }

    pub(super) fn ids(
        &mut self,
        filter: &Filter,
        at: Option<&Position>,
        most: usize,
    ) -> Result<Vec<u32>> {
        self.look(filter)?.ids(at.map(Hashes::of), most)
    }

    fn look(&mut self, filter: &Filter) -> Result<Look<'_>> {
        let file = Transaction::new_unchecked(&self.file, TransactionBehavior::Deferred)?;
        if filter.takes_all() {
            let selection = None;
            return Ok(Look { file, selection });
        }
        let version = file.pragma_query_value(None, "data_version", |row| row.get(0))?;
        (self.selection).take_if(|known| known.filter != *filter || known.data_version != version);
        if self.selection.is_none() {
            self.selection = Some(Selection::new(&file, filter, version)?);
        }
        let selection = self.selection.as_ref();
        Ok(Look { file, selection })
    }
}

impl Look<'_> {
    fn count(&self) -> Result<u32> {
        Ok(match self.selection {
            Some(selection) => selection.ids().count() as u32,
            None => (self.file).query_row("SELECT count(*) FROM games", [], |row| row.get(0))?,
        })
    }

    /// The newest first.
    fn segments(&self) -> Result<impl Iterator<Item = u32> + use<>> {
        let mut query = self.file.prepare_cached("SELECT max(id) FROM games")?;
        let last: Option<u32> = query.query_row([], |row| row.get(0))?;
        Ok((0..=last.unwrap_or(0) / SEGMENT).rev())
    }

    fn takes(&self, entry: &Entry) -> bool {
        self.selection
            .is_none_or(|selection| selection.has(entry.id()))
    }

    fn ids(&self, here: Option<Hashes>, most: usize) -> Result<Vec<u32>> {
        let key = match (here, self.selection) {
            (Some(here), _) => here.key().0 as i64,
            (None, Some(selection)) => return Ok(selection.ids().take(most).collect()),
            (None, None) => {
                let mut query = self.file.prepare("SELECT id FROM games ORDER BY id DESC")?;
                let ids = query.query_map([], |row| row.get(0))?.take(most);
                return Ok(ids.collect::<rusqlite::Result<_>>()?);
            }
        };
        let sql = "SELECT entries FROM steps WHERE segment = ? AND key = ?";
        let (mut query, mut ids) = (self.file.prepare_cached(sql)?, Vec::new());
        for segment in self.segments()? {
            for entries in query.query_map((segment, key), |row| row.get::<_, Vec<u8>>(0))? {
                let entries = entries?;
                let firsts = Entry::all_in(&entries).filter(|e| e.is_first() && self.takes(e));
                ids.extend(firsts.map(Entry::id));
            }
            if ids.len() >= most {
                break;
            }
        }
        ids.sort_unstable_by(|a, b| b.cmp(a));
        ids.truncate(most);
        Ok(ids)
    }

    fn explore(&self, here: Hashes) -> Result<Explored> {
        let mut query = self.file.prepare_cached(
            "SELECT next, firsts, games, black, white, draws, iif(?3, entries, NULL)
             FROM steps WHERE segment = ?1 AND key = ?2",
        )?;
        let (mut games, mut moves) = (0, BTreeMap::<Next, Tally>::new());
        for segment in self.segments()? {
            let mut rows = query.query((segment, here.key().0 as i64, self.selection.is_some()))?;
            while let Some(row) = rows.next()? {
                let (firsts, part) = match row.get::<_, Option<Vec<u8>>>(6)? {
                    Some(entries) => Entry::sum(Entry::all_in(&entries).filter(|e| self.takes(e))),
                    None => (
                        row.get(1)?,
                        Tally {
                            games: row.get(2)?,
                            black: row.get(3)?,
                            white: row.get(4)?,
                            draws: row.get(5)?,
                        },
                    ),
                };
                games += firsts;
                let sum = moves.entry(Next(row.get(0)?)).or_default();
                sum.games += part.games;
                sum.black += part.black;
                sum.white += part.white;
                sum.draws += part.draws;
            }
        }
        let played = moves.into_iter().filter(|(_, tally)| tally.games > 0);
        let next = played.filter_map(|(next, tally)| {
            Some(Continuation {
                played: here.own_move(next.played()?),
                tally,
                label: None,
            })
        });
        Ok(Explored::new(games, next))
    }
}

fn row(file: &Connection, id: u32) -> Result<GameRow> {
    let sql = "SELECT black, white, event, date, ending, length, source FROM games WHERE id = ?";
    let read = |row: &rusqlite::Row| {
        let winner = match Ending::ALL[usize::from(row.get::<_, u8>(4)? & 3)] {
            Ending::Unknown => None,
            Ending::Black => Some(Some(Color::Black)),
            Ending::White => Some(Some(Color::White)),
            Ending::Draw => Some(None),
        };
        let cause = Cause::Unknown;
        Ok(GameRow {
            id,
            black: row.get(0)?,
            white: row.get(1)?,
            event: row.get(2)?,
            date: row.get(3)?,
            source: row.get(6)?,
            result: winner.map(|winner| GameResult { winner, cause }),
            length: row.get(5)?,
        })
    };
    Ok(file.prepare_cached(sql)?.query_row([id], read)?)
}
