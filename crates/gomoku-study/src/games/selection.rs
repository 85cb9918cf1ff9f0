//! The games that a filter takes.

use std::ops::ControlFlow;

use gomoku_rules::{Color, Size};
use rusqlite::{Connection, params_from_iter};

use super::Filter;
use crate::Pattern;
use crate::sqlite::{Result, StudyError};
use crate::steps::Ending;

/// A search for a pattern tells what it has found after so many games.
const GAMES_A_REPORT: usize = 10_000;

/// How a game ended for the player whom the filter names.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fate {
    Won,
    Drawn,
    Lost,
    /// It has no result, or the filter does not name one of its two players.
    Unknown,
}

/// Is told the selection so far and the share of the games searched, and may break off.
pub type Watcher<'a> = &'a mut dyn FnMut(&Selection, f32) -> ControlFlow<()>;

/// As the database then was.
pub struct Selection {
    pub filter: Filter,
    pub data_version: i64,
    /// By id.
    taken: Vec<Option<Fate>>,
}

fn has_words(name: &str, words: &[String], are_whole: bool) -> bool {
    words.iter().all(|word| {
        name.match_indices(word).any(|(start, _)| {
            let neighbours = [
                name[..start].chars().next_back(),
                name[start + word.len()..].chars().next(),
            ];
            !are_whole || !neighbours.into_iter().flatten().any(char::is_alphanumeric)
        })
    })
}

impl Selection {
    pub fn new(
        file: &Connection,
        filter: &Filter,
        data_version: i64,
        watcher: Watcher,
    ) -> Result<Self> {
        let mut selection = Self {
            filter: filter.clone(),
            data_version,
            taken: Vec::new(),
        };
        selection.take_by_heading(file)?;
        if let Some(pattern) = &filter.pattern {
            selection.keep_with(pattern, file, watcher)?;
        }
        Ok(selection)
    }

    fn take_by_heading(&mut self, file: &Connection) -> Result<()> {
        let (conditions, values): (Vec<_>, Vec<_>) = self.filter.conditions().into_iter().unzip();
        let conditions = [&["true"], &conditions[..]].concat().join(" AND ");
        let sql = format!("SELECT id, players_folded, ending, ({conditions}) IS true FROM games");
        let (mut query, words) = (file.prepare(&sql)?, self.filter.player_words());
        let mut rows = query.query(params_from_iter(values))?;
        // `Li` is not to bring in Lin, and this does not depend on the rest of the filter.
        let mut are_whole = false;
        while let Some(row) = rows.next()? {
            let names = row.get_ref(1)?.as_str().unwrap_or_default();
            if !are_whole && has_words(names, &words, true) {
                (are_whole, self.taken) = (true, Vec::new());
            }
            if !has_words(names, &words, are_whole) || !row.get::<_, bool>(3)? {
                continue;
            }
            let sides = <[_; 2]>::from(names.split_once('\n').unwrap_or((names, "")));
            let sides = sides.map(|name| has_words(name, &words, are_whole));
            let side = match (self.filter.color.filter(|_| !words.is_empty()), sides) {
                (Some(color), _) if !sides[color as usize] => continue,
                (Some(color), _) => Some(color),
                (None, [true, false]) => Some(Color::Black),
                (None, [false, true]) => Some(Color::White),
                (None, _) => None,
            };
            let fate = match (side, Ending::ALL[usize::from(row.get::<_, u8>(2)? & 3)]) {
                (None, _) | (_, Ending::Unknown) => Fate::Unknown,
                (_, Ending::Draw) => Fate::Drawn,
                (Some(Color::Black), Ending::Black) | (Some(Color::White), Ending::White) => {
                    Fate::Won
                }
                _ => Fate::Lost,
            };
            let id = row.get::<_, u32>(0)? as usize;
            self.taken.resize(self.taken.len().max(id + 1), None);
            self.taken[id] = Some(fate);
        }
        Ok(())
    }

    fn keep_with(&mut self, pattern: &Pattern, file: &Connection, watcher: Watcher) -> Result<()> {
        let none = vec![None; self.taken.len()];
        let (candidates, mut room) = (std::mem::replace(&mut self.taken, none), Vec::new());
        let mut query = file.prepare("SELECT id, size, changes FROM boards ORDER BY id DESC")?;
        let (mut rows, mut searched) = (query.query([])?, 0);
        while let Some(row) = rows.next()? {
            let id = row.get::<_, u32>(0)? as usize;
            let (Some(&Some(fate)), Ok(size)) = (candidates.get(id), Size::new(row.get(1)?)) else {
                continue;
            };
            if pattern.is_in(
                row.get_ref(2)?.as_blob().unwrap_or_default(),
                size,
                &mut room,
            ) {
                self.taken[id] = Some(fate);
            }
            searched += 1;
            if searched % GAMES_A_REPORT == 0
                && watcher(self, 1.0 - id as f32 / candidates.len() as f32).is_break()
            {
                return Err(StudyError::Io(std::io::ErrorKind::Interrupted.into()));
            }
        }
        Ok(())
    }

    /// `None` if the game is not taken.
    pub fn fate(&self, id: u32) -> Option<Fate> {
        *self.taken.get(id as usize)?
    }

    pub fn has(&self, id: u32) -> bool {
        self.fate(id).is_some()
    }

    /// The newest first.
    pub fn ids(&self) -> impl Iterator<Item = u32> {
        (0..self.taken.len() as u32)
            .rev()
            .filter(|&id| self.has(id))
    }
}
