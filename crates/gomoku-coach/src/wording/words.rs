//! A language's words with the coach's own, and what all its sentences share.

use std::path::Path;

use gomoku_record::booklet::Captions;
use gomoku_rules::{Color, Forbidden, Move, Point, Score};
use gomoku_words::{Language, Phrase, Words};

use crate::{Class, Fault, Reviewed, Shape};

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

pub(super) fn percent(chances: f32) -> i32 {
    (chances * 100.0).round() as i32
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

    /// A move's class, unless there was nothing left for it to be good for.
    pub fn class_of(&self, reviewed: &Reviewed) -> String {
        match reviewed.fault {
            None if reviewed.is_governed => self.get("class-opening"),
            None if reviewed.had_nothing_to_lose() => self.get("class-lost"),
            _ => self.class(reviewed.class),
        }
    }

    /// A shape as a sentence names it, such as "an open three".
    pub(super) fn shape(&self, shape: Shape) -> String {
        say!(self, "course-shape", shape = format!("{shape:?}"))
    }

    /// A win or a loss in so many of the winner's own moves, the five included.
    pub fn score_length(&self, score: Score) -> Option<String> {
        score.moves_to_five().map(|moves| match score.is_win() {
            true => say!(self, "coach-wins-in", moves),
            false => say!(self, "coach-loses-in", moves),
        })
    }

    /// For the pages of an annotated game, which is in this file.
    pub fn captions(&self, file: &Path) -> Captions {
        Captions {
            language: self.language().code().to_owned(),
            title: file
                .file_stem()
                .unwrap_or_default()
                .to_string_lossy()
                .into_owned(),
            diagram: self.get("sheet-diagram"),
            moves: self.get("sheet-moves"),
            variation: self.get("sheet-variation"),
            game: self.get("sheet-game"),
            pass: self.get("moves-pass"),
        }
    }

    /// Gives a phrase `$color` and `$other`.
    pub(crate) fn for_side(&self, mut phrase: Phrase, color: Color) -> Phrase {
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
