//! A sentence that knows its terms, its points and the stones that it speaks of.

use std::fmt;

use gomoku_rules::Point;

use crate::{Phrase, Term, Words};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sentence {
    pub spans: Vec<Span>,
    /// The stones to ring on the board.
    pub stones: Vec<Point>,
    /// The empty points to mark.
    pub points: Vec<Point>,
    /// The lines to draw, each by its ends.
    pub lines: Vec<[Point; 2]>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Span {
    Text(String),
    /// A term, as this sentence words it.
    Term(Term, String),
    Point(Point),
}

impl Sentence {
    pub fn is_empty(&self) -> bool {
        self.spans.is_empty()
    }

    /// Reads a message, in which `<h8>` is a point and `<open-three:open threes>` is a term.
    pub fn from_markup(text: &str) -> Self {
        let spans = text.split(['<', '>']).enumerate().map(|(index, part)| {
            let marked = match part.split_once(':') {
                _ if index % 2 == 0 => None,
                Some((name, words)) => Term::named(name).map(|term| Span::Term(term, words.into())),
                None => part.parse().ok().map(Span::Point),
            };
            marked.unwrap_or_else(|| Span::Text(part.to_owned()))
        });
        let is_said = |span: &Span| !matches!(span, Span::Text(text) if text.is_empty());
        Self {
            spans: spans.filter(is_said).collect(),
            ..Self::default()
        }
    }

    pub fn with_stones(mut self, stones: &[Point]) -> Self {
        add_new(&mut self.stones, stones);
        self
    }

    pub fn with_points(mut self, points: &[Point]) -> Self {
        add_new(&mut self.points, points);
        self
    }
}

fn add_new(known: &mut Vec<Point>, points: &[Point]) {
    for point in points {
        if !known.contains(point) {
            known.push(*point);
        }
    }
}

impl fmt::Display for Sentence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.spans.iter().try_for_each(|span| match span {
            Span::Text(text) | Span::Term(_, text) => f.write_str(text),
            Span::Point(point) => write!(f, "{point}"),
        })
    }
}

impl Words {
    pub fn sentence(&self, phrase: &Phrase) -> Sentence {
        Sentence::from_markup(&self.say(phrase))
    }

    /// One sentence of several messages.
    pub fn paragraph(&self, phrases: impl IntoIterator<Item = Phrase>) -> Sentence {
        let said: Vec<_> = phrases
            .into_iter()
            .map(|phrase| self.say(&phrase))
            .collect();
        Sentence::from_markup(&said.join(&self.get("sentence-separator")))
    }
}
