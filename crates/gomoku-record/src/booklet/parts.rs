//! What a booklet is made of.

use gomoku_rules::Position;
use gomoku_rules::record::Notes;

use crate::Loss;

/// All its text is plain, and stays so.
#[derive(Debug, Default)]
pub struct Booklet {
    pub title: String,
    /// A code such as `en`.
    pub language: String,
    /// Each starts a page.
    pub sections: Vec<Section>,
    pub losses: Vec<Loss>,
}

#[derive(Debug)]
pub struct Section {
    pub heading: String,
    pub details: String,
    pub arrangement: Arrangement,
    pub figures: Vec<Figure>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrangement {
    /// One under the other, each with its comments beside it.
    Commented,
    /// Two to a row, and large enough to solve from.
    Problems,
    /// Three to a row.
    Answers,
}

#[derive(Debug)]
pub struct Figure {
    pub caption: String,
    pub position: Position,
    /// For its labels and marks.
    pub notes: Notes,
    /// How many of the last moves show their numbers, and the number of the very last.
    pub numbered: (usize, usize),
    /// Each paragraph, after the move that it is about.
    pub comments: Vec<(String, String)>,
}
