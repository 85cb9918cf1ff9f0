//! Chooses games by player, event, date, rule, result and opening.

use gomoku_rules::game::{NamedOpening, Opening};
use gomoku_rules::{Color, Rule};
use rusqlite::types::Value;

use crate::steps::Ending;
use crate::{Days, Pattern, folded};

/// More words than this would pass SQLite's limit on a query's depth.
const MAX_WORDS: usize = 100;

/// The default takes every game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    /// Words that must all be in the two players' names, whatever their case and accents. If any
    /// game has them as whole words, they must be.
    pub player: String,
    /// The words must all be in this side's name.
    pub color: Option<Color>,
    /// The same for the event, or the name of the file that a game came from.
    pub event: String,
    /// A game with no date is in no period.
    pub from: Option<Days>,
    pub to: Option<Days>,
    pub rule: Option<Rule>,
    pub result: Option<Ending>,
    pub opening: Option<OpeningFilter>,
    pub only_own: bool,
    pub pattern: Option<Pattern>,
    /// Whether a position that is asked for may stand anywhere on the board.
    pub is_shifted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OpeningFilter {
    Rule(Opening),
    Named(&'static NamedOpening),
}

impl Filter {
    pub(super) fn player_words(&self) -> Vec<String> {
        words(&self.player)
    }

    /// Conditions in SQL on all but the names and the pattern, each with the value for its `?`. No
    /// text of the player's is in the former.
    pub(super) fn conditions(&self) -> Vec<(&'static str, Value)> {
        let event = words(&self.event).into_iter();
        let mut all = Vec::from_iter(event.map(|word| ("instr(event_folded, ?)", word.into())));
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
        self.conditions().is_empty() && self.player_words().is_empty() && self.pattern.is_none()
    }
}

fn words(text: &str) -> Vec<String> {
    let text = folded(text);
    let words = text.split(|c: char| c.is_whitespace() || c == ',');
    Vec::from_iter(
        words
            .filter(|word| !word.is_empty())
            .take(MAX_WORDS)
            .map(String::from),
    )
}
