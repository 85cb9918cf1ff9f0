//! Finds the games of a filter, or those of them that reach a position.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::ControlFlow;

use gomoku_rules::record::{Cause, GameResult, Hashes};
use gomoku_rules::{Color, Position};
use rusqlite::{Connection, OptionalExtension, Transaction, TransactionBehavior};

use super::entry::{Entry, SEGMENT};
use super::selection::{Selection, Watcher};
use super::{Database, Filter};
use crate::sqlite::{Result, rows};
use crate::steps::{Ending, Next};
use crate::{Continuation, Explored, Sought, Tally};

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
pub(super) struct Look<'a> {
    file: Transaction<'a>,
    /// `None` for all games.
    pub selection: Option<&'a Selection>,
}

impl Database {
    /// Counts the games that the filter takes and that reach the position, and lists `most` of them.
    pub fn find(&mut self, filter: &Filter, at: Option<&Position>, most: usize) -> Result<Found> {
        let (look, sought) = (
            self.look(filter)?,
            at.map(|at| Sought::new(at, filter.is_shifted)),
        );
        let games = look.ids(sought.as_ref(), most)?.into_iter();
        Ok(Found {
            games: games
                .filter_map(|id| row(&look.file, id).transpose())
                .collect::<Result<_>>()?,
            explored: match at.zip(sought) {
                Some((_, sought)) if filter.is_shifted => look.explore_shifted(&sought)?,
                Some((at, _)) => look.explore(Hashes::of(at))?,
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
        let sought = at.map(|at| Sought::new(at, filter.is_shifted));
        self.look(filter)?.ids(sought.as_ref(), most)
    }

    fn look(&mut self, filter: &Filter) -> Result<Look<'_>> {
        let (mut look, version) = Look::at_all(&self.file)?;
        look.select(&mut self.selection, (filter, version), &mut |_, _| {
            ControlFlow::Continue(())
        })?;
        Ok(look)
    }
}

impl<'a> Look<'a> {
    /// With the version of the data.
    pub fn at_all(file: &'a Connection) -> Result<(Self, i64)> {
        let file = Transaction::new_unchecked(file, TransactionBehavior::Deferred)?;
        let (version, selection) = (
            file.pragma_query_value(None, "data_version", |row| row.get(0))?,
            None,
        );
        Ok((Self { file, selection }, version))
    }

    /// Keeps to a filter. The last selection serves again if it can.
    pub fn select(
        &mut self,
        last: &'a mut Option<Selection>,
        (filter, version): (&Filter, i64),
        watcher: Watcher,
    ) -> Result<()> {
        if !filter.takes_all() {
            self.selection = Some(
                match last
                    .take()
                    .filter(|it| it.filter == *filter && it.data_version == version)
                {
                    Some(known) => last.insert(known),
                    None => last.insert(Selection::new(&self.file, filter, version, watcher)?),
                },
            );
        }
        Ok(())
    }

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

    /// The newest first.
    pub fn ids(&self, sought: Option<&Sought>, most: usize) -> Result<Vec<u32>> {
        let sought = match (sought, self.selection) {
            (Some(sought), _) => sought,
            (None, Some(selection)) => return Ok(selection.ids().take(most).collect()),
            (None, None) => {
                let mut query = self.file.prepare("SELECT id FROM games ORDER BY id DESC")?;
                let ids = query.query_map([], |row| row.get(0))?.take(most);
                return Ok(ids.collect::<rusqlite::Result<_>>()?);
            }
        };
        let mut ids = Vec::new();
        for segment in self.segments()? {
            for placement in sought.placements() {
                for (_, entries) in self.steps(segment, placement.hashes)? {
                    let firsts = Entry::all_in(&entries).filter(|e| e.is_first() && self.takes(e));
                    ids.extend(firsts.map(Entry::id));
                }
            }
            ids.sort_unstable_by_key(|&id| Reverse(id));
            ids.dedup();
            if ids.len() >= most {
                break;
            }
        }
        ids.truncate(most);
        Ok(ids)
    }

    /// Each move in a position, with its entries.
    fn steps(&self, segment: u32, here: Hashes) -> Result<Vec<(u16, Vec<u8>)>> {
        let sql = "SELECT next, entries FROM steps WHERE segment = ? AND key = ?";
        rows(&self.file, sql, (segment, here.key().0 as i64))
    }

    /// A record may have the stones in several places, and still counts once.
    fn explore_shifted(&self, sought: &Sought) -> Result<Explored> {
        let (mut off_board, mut moves) = (0, BTreeMap::<Next, Vec<Entry>>::new());
        for segment in self.segments()? {
            for placement in sought.placements() {
                for (next, entries) in self.steps(segment, placement.hashes)? {
                    let taken = Entry::all_in(&entries).filter(|e| self.takes(e));
                    let played = Next(next).played().map(|it| placement.hashes.own_move(it));
                    match played.map(|played| sought.moved_back(placement, played)) {
                        Some(Some([_, usual])) => {
                            moves.entry(Next::of(usual)).or_default().extend(taken)
                        }
                        Some(None) => off_board += taken.count() as u32,
                        None => {}
                    }
                }
            }
        }
        let next = moves.into_iter().filter_map(|(next, mut entries)| {
            entries.sort_unstable_by_key(|entry| (entry.id(), Reverse(entry.ending())));
            entries.dedup_by_key(|entry| entry.id());
            Some(Continuation {
                played: next.played().filter(|_| !entries.is_empty())?,
                tally: Entry::sum(entries.into_iter()).1,
                label: None,
            })
        });
        let games = self.ids(Some(sought), usize::MAX)?.len() as u32;
        Ok(Explored {
            off_board,
            ..Explored::new(games, next)
        })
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

pub(super) fn row(file: &Connection, id: u32) -> Result<Option<GameRow>> {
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
    Ok(file.prepare_cached(sql)?.query_row([id], read).optional()?)
}
