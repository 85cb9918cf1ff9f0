//! A reply in the making: what the judge found, before the step adds its own words.

use gomoku_rules::Point;
use gomoku_words::Phrase;

use super::Verdict;
use crate::{Goal, Judgement};

/// Its line begins after the try.
pub struct Finding {
    pub verdict: Verdict,
    /// Whether the try puts a stone on the board.
    pub is_played: bool,
    pub line: Vec<Point>,
    pub judgement: Option<(Judgement, Goal)>,
    pub phrases: Vec<Phrase>,
    pub stones: Vec<Point>,
    /// A right move for when it goes on.
    pub hint: Option<Point>,
}

impl Finding {
    pub fn new(verdict: Verdict, phrase: Option<Phrase>) -> Self {
        Self {
            verdict,
            is_played: true,
            line: Vec::new(),
            judgement: None,
            phrases: phrase.into_iter().collect(),
            stones: Vec::new(),
            hint: None,
        }
    }

    /// A right answer that is no move.
    pub fn accepted() -> Self {
        Self {
            is_played: false,
            ..Self::new(Verdict::Right, None)
        }
    }

    /// A wrong answer that is no move.
    pub fn refusal(phrase: Phrase) -> Self {
        Self {
            is_played: false,
            ..Self::wrong(phrase)
        }
    }

    pub fn wrong(phrase: Phrase) -> Self {
        Self::new(Verdict::Wrong, Some(phrase))
    }

    pub fn judged(judgement: Judgement, goal: Goal) -> Self {
        Self {
            line: judgement.punishment().to_vec(),
            judgement: Some((judgement, goal)),
            ..Self::new(Verdict::Wrong, None)
        }
    }
}
