//! What a record says about the game as a whole.

use super::Choice;
use crate::opening::Opening;
use crate::{Color, Outcome};

/// Who played, when, and how it ended. Text that is not known is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Info {
    /// The player who held Black after any swaps.
    pub black: String,
    /// The player who held White after any swaps.
    pub white: String,
    /// The date, normally as `2026-12-25`.
    pub date: String,
    /// The tournament or occasion.
    pub event: String,
    /// The opening rule.
    pub opening: Opening,
    /// The swaps and offers under it, in order.
    pub choices: Vec<Choice>,
    /// Whether the file did not state the rule. A writer then states none either.
    pub rule_assumed: bool,
    /// The result of the main line.
    pub result: Option<GameResult>,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameResult {
    /// The winning colour, or `None` for a draw.
    pub winner: Option<Color>,
    /// What ended the game.
    pub cause: Cause,
}

/// What ended a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// A winning row.
    Five,
    /// A forbidden move by Black.
    Foul,
    /// The loser resigned.
    Resignation,
    /// The loser ran out of time.
    Time,
    /// The loser broke off or broke the rules.
    Forfeit,
    /// No empty point was left.
    FullBoard,
    /// The players agreed to a draw.
    Agreement,
    /// Both players passed, one after the other.
    Passes,
    /// The record does not say.
    Unknown,
}

impl From<&Outcome> for GameResult {
    fn from(outcome: &Outcome) -> Self {
        let cause = match outcome {
            Outcome::Five { .. } => Cause::Five,
            Outcome::Foul { .. } => Cause::Foul,
            Outcome::Draw => Cause::FullBoard,
        };
        let winner = outcome.winner();
        Self { winner, cause }
    }
}
