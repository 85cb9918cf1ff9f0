//! A language's words with the coach's own, and what all its sentences share.

use gomoku_rules::{Color, Forbidden, Move, Point, Score};
use gomoku_words::{Language, Phrase, Words};

use crate::{Class, Fault};

/// A language's words, which can also say what the coach has found.
pub struct CoachWords(Words);

impl std::ops::Deref for CoachWords {
    type Target = Words;

    fn deref(&self) -> &Words {
        &self.0
    }
}

/// A point as a sentence marks it.
pub fn marked(point: Point) -> String {
    format!("<{point}>")
}

/// What the messages select a fault by.
pub(super) fn kind(fault: Fault) -> String {
    format!("{fault:?}")
}

impl CoachWords {
    pub fn new(language: Language) -> Self {
        Self(Words::new(language))
    }

    pub fn foul(&self, foul: Forbidden) -> String {
        (self.sentence(&phrase!("foul-name", foul = foul.to_string()))).to_string()
    }

    pub fn class(&self, class: Class) -> String {
        say!(self, "class-name", class = class.name())
    }

    /// The short name of a kind of mistake.
    pub fn fault(&self, fault: Fault) -> String {
        (self.sentence(&phrase!("fault-name", fault = kind(fault)))).to_string()
    }

    /// A win or a loss in so many of the winner's own moves, the five included.
    pub fn score_length(&self, score: Score) -> Option<String> {
        score.moves_to_five().map(|moves| match score.is_win() {
            true => say!(self, "coach-wins-in", moves),
            false => say!(self, "coach-loses-in", moves),
        })
    }

    /// Gives a phrase `$color` and `$other`.
    pub(super) fn for_side(&self, mut phrase: Phrase, color: Color) -> Phrase {
        phrase.values.extend([
            ("color", self.color(color).into()),
            ("other", self.color(color.opponent()).into()),
        ]);
        phrase
    }

    /// Gives it `$point` too.
    pub(super) fn for_move(&self, mut phrase: Phrase, played: Move, color: Color) -> Phrase {
        let point = played
            .point()
            .map_or_else(|| self.get("coach-a-pass"), marked);
        phrase.values.push(("point", point.into()));
        self.for_side(phrase, color)
    }
}
