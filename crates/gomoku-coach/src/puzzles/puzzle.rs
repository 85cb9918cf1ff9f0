//! A built-in puzzle, and its line: `id rating theme length answer rules moves`.

use std::fmt;
use std::str::FromStr;

use gomoku_rules::record::move_text;
use gomoku_rules::{Move, Point, Position, Rule, Size};

use super::Theme;
use crate::exercise::Problem;
use crate::{Goal, Puzzle};

/// A position on 15×15 whose answer is proved under one rule or more.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RatedPuzzle {
    /// [`Puzzle::id`], by which stored progress goes.
    pub id: String,
    pub rating: i32,
    pub theme: Theme,
    pub goal: Goal,
    /// The most moves that the win takes, the five included. In a defence it is the opponent's win.
    pub moves: usize,
    /// One right first move.
    pub answer: Point,
    /// Never empty.
    rules: Vec<Rule>,
    /// They fit the board, and no two share a point.
    played: Vec<Move>,
}

/// Text that is not a puzzle's line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "`{0}` is not a puzzle: expected an id, a rating, a theme, a length, an answer, rules and moves"
)]
pub struct ParseLineError(String);

impl RatedPuzzle {
    /// An unrated puzzle under the position's rule. `None` unless its moves made it, on 15×15.
    pub fn new(position: &Position, theme: Theme, moves: usize, answer: Point) -> Option<Self> {
        let (goal, rule, played) = (theme.goal(), position.rule(), position.moves());
        let position = replayed(played, rule).filter(|again| again == position)?;
        let puzzle = Puzzle {
            goal,
            moves,
            position,
        };
        Some(Self {
            id: puzzle.id(),
            rating: 0,
            theme,
            goal,
            moves,
            answer,
            rules: vec![rule],
            played: played.to_vec(),
        })
    }

    /// Records that it is proved under another rule too.
    pub fn add_rule(&mut self, added: Rule) {
        let rules = Rule::ALL.iter().copied();
        self.rules = (rules.filter(|&rule| rule == added || self.holds_under(rule))).collect();
    }

    pub fn holds_under(&self, rule: Rule) -> bool {
        self.rules.contains(&rule)
    }

    pub fn rules(&self) -> impl Iterator<Item = Rule> {
        self.rules.iter().copied()
    }

    /// The position under `rule` if the puzzle holds under it, and else under one that it does.
    pub fn position(&self, rule: Rule) -> Position {
        let rule = match self.holds_under(rule) {
            true => rule,
            false => self.rules[0],
        };
        replayed(&self.played, rule).expect("the moves were checked when the puzzle was made")
    }

    /// It as an exercise, in the same [`position`](Self::position).
    pub fn problem(&self, rule: Rule) -> Problem {
        Problem::puzzle(self.position(rule), self.goal, self.moves)
    }

    fn from_words(words: &[&str]) -> Option<Self> {
        let [id, rating, theme, moves, answer, rules, played] = *words else {
            return None;
        };
        let rules = match rules {
            "all" => mined_rules().collect(),
            _ => (rules.split(',').map(|rule| rule.parse().ok())).collect::<Option<_>>()?,
        };
        let (theme, played): (Theme, _) = (theme.parse().ok()?, move_text::parse(played).ok()?);
        replayed(&played, Rule::Freestyle)?;
        Some(Self {
            id: id.to_owned(),
            rating: rating.parse().ok()?,
            theme,
            goal: theme.goal(),
            moves: moves.parse().ok()?,
            answer: answer.parse().ok()?,
            rules,
            played,
        })
    }
}

/// The rules that `all` stands for in a puzzle's line. No puzzle is proved under a new rule until it is mined.
pub(super) fn mined_rules() -> impl Iterator<Item = Rule> {
    Rule::ALL.iter().copied().filter(|rule| match rule {
        Rule::Freestyle | Rule::Standard | Rule::Renju | Rule::Caro | Rule::ExactCaro => true,
    })
}

fn replayed(played: &[Move], rule: Rule) -> Option<Position> {
    let mut position = Position::new(Size::TOURNAMENT, rule);
    let all_fit = played.iter().all(|&each| position.replay(each).is_ok());
    all_fit.then_some(position)
}

impl fmt::Display for RatedPuzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rules = match self.rules().eq(mined_rules()) {
            true => vec!["all"],
            false => self.rules().map(Rule::name).collect(),
        };
        let (rules, played) = (rules.join(","), move_text::write(&self.played));
        write!(f, "{} {} {} ", self.id, self.rating, self.theme)?;
        write!(f, "{} {} {rules} {played}", self.moves, self.answer)
    }
}

impl FromStr for RatedPuzzle {
    type Err = ParseLineError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let words: Vec<_> = text.split_whitespace().collect();
        Self::from_words(&words).ok_or_else(|| ParseLineError(text.chars().take(60).collect()))
    }
}
