//! Chooses games by player, event, date, rule, result and opening.

use gomoku_rules::Rule;
use gomoku_rules::game::{NamedOpening, Opening};
use rusqlite::types::Value;
use rusqlite::{Connection, params_from_iter};

use crate::sqlite::Result;
use crate::steps::Ending;
use crate::{Days, folded};

/// More words than this would pass SQLite's limit on a query's depth.
const MAX_WORDS: usize = 100;

/// The default takes every game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    /// Words that must all be in the two players' names, whatever their case and accents.
    pub player: String,
    /// The same for the event, or the name of the file that a game came from.
    pub event: String,
    /// A game with no date is in no period.
    pub from: Option<Days>,
    pub to: Option<Days>,
    pub rule: Option<Rule>,
    pub result: Option<Ending>,
    pub opening: Option<OpeningFilter>,
    pub only_own: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OpeningFilter {
    Rule(Opening),
    Named(&'static NamedOpening),
}

impl Filter {
    /// Conditions in SQL, each with the value for its `?`. No text of the player's is in the former.
    fn conditions(&self) -> Vec<(&'static str, Value)> {
        let mut all = Vec::new();
        for (sql, text) in [
            ("instr(players_folded, ?)", &self.player),
            ("instr(event_folded, ?)", &self.event),
        ] {
            let text = folded(text);
            let words = text.split(|c: char| c.is_whitespace() || c == ',');
            let words = words.filter(|word| !word.is_empty()).take(MAX_WORDS);
            all.extend(words.map(|word| (sql, word.to_owned().into())));
        }
        let text = |sql, name: &str| (sql, name.to_owned().into());
        let others = [
            (self.from).map(|from| ("last_day >= ?", from.first.into())),
            (self.to).map(|to| ("first_day BETWEEN 1 AND ?", to.last.into())),
            self.rule.map(|rule| text("rule = ?", rule.name())),
            (self.result).map(|ending| ("ending = ?", (ending as u8).into())),
            self.opening.map(|opening| match opening {
                OpeningFilter::Rule(rule) => text("opening_rule = ?", rule.name()),
                OpeningFilter::Named(named) => text("named_opening = ?", named.code),
            }),
            self.only_own.then_some(("own IS NOT ?", Value::Null)),
        ];
        all.extend(others.into_iter().flatten());
        all
    }

    pub fn takes_all(&self) -> bool {
        self.conditions().is_empty()
    }
}

/// The games that a filter took, as the database then was.
pub struct Selection {
    pub filter: Filter,
    pub data_version: i64,
    /// By id.
    taken: Vec<bool>,
}

impl Selection {
    pub fn new(file: &Connection, filter: &Filter, data_version: i64) -> Result<Self> {
        let (conditions, values): (Vec<_>, Vec<_>) = filter.conditions().into_iter().unzip();
        let sql = [&["SELECT id FROM games WHERE true"], &conditions[..]].concat();
        let (mut query, mut taken) = (file.prepare(&sql.join(" AND "))?, Vec::new());
        for id in query.query_map(params_from_iter(values), |row| row.get::<_, u32>(0))? {
            let id = id? as usize;
            taken.resize(taken.len().max(id + 1), false);
            taken[id] = true;
        }
        Ok(Self {
            filter: filter.clone(),
            data_version,
            taken,
        })
    }

    pub fn has(&self, id: u32) -> bool {
        self.taken.get(id as usize) == Some(&true)
    }

    /// The newest first.
    pub fn ids(&self) -> impl Iterator<Item = u32> {
        (0..self.taken.len() as u32)
            .rev()
            .filter(|&id| self.has(id))
    }
}
