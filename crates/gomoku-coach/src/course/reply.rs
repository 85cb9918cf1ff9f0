//! What the course says to an answer.

use gomoku_rules::{Color, Move, Point};
use gomoku_words::{Phrase, Sentence, Span};

use crate::{CoachWords, Goal, Judgement};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Right,
    /// The opponent has answered, with a pass if the block is forbidden.
    GoesOn(Move),
    Wrong,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Reply {
    pub verdict: Verdict,
    /// To be played out from the attempt's position as it is now, so after a wrong try it begins
    /// with that try.
    pub line: Vec<Point>,
    pub(crate) learner: Color,
    /// What the coach says. The phrases follow it.
    pub(crate) judgement: Option<(Judgement, Goal)>,
    pub(crate) phrases: Vec<Phrase>,
    pub(crate) stones: Vec<Point>,
    /// The points that are not empty after the try.
    pub(crate) taken: Vec<Point>,
}

impl Reply {
    pub fn sentence(&self, words: &CoachWords) -> Sentence {
        let mut said = match &self.judgement {
            Some((judgement, goal)) => words.judgement(judgement, *goal, self.learner),
            None => Sentence::default(),
        };
        for phrase in &self.phrases {
            let separator = words.get("sentence-separator");
            if !said.is_empty() && !separator.is_empty() {
                said.spans.push(Span::Text(separator));
            }
            let mut phrase = phrase.clone();
            (phrase.values).push(("other", words.color(self.learner.opponent()).into()));
            said.spans.extend(words.sentence(&phrase).spans);
        }
        marked(said, &self.stones, &self.taken)
    }
}

/// A point as a message names it.
pub(crate) fn markup(point: Point) -> String {
    format!("<{point}>")
}

/// Rings these stones and those that the sentence names, and marks the empty points that it names.
pub(crate) fn marked(mut sentence: Sentence, stones: &[Point], taken: &[Point]) -> Sentence {
    let named = sentence.spans.iter().filter_map(|span| match span {
        Span::Point(point) => Some(point),
        _ => None,
    });
    for point in stones.iter().chain(named) {
        let marks = match taken.contains(point) {
            true => &mut sentence.stones,
            false => &mut sentence.points,
        };
        if !marks.contains(point) {
            marks.push(*point);
        }
    }
    sentence
}
