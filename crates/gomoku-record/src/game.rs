//! One game of a file.

use std::sync::OnceLock;

use gomoku_rules::record::{NodeId, Record};
use gomoku_rules::{Color, Move, Position, Rule, Size};

use crate::{Node, Warning};

/// A game with its players, result, comments and variations.
///
/// It comes from [`open`](Self::open), from [`parse`](Self::parse), or from a [`Position`].
#[derive(Clone, Debug)]
pub struct Game {
    /// Its tree.
    pub record: Record,
    /// What the reader dropped or guessed.
    pub warnings: Vec<Warning>,
    /// Whether neither the file nor its format gives the board's size.
    pub size_assumed: bool,
    /// The warnings in English, made when they are first asked for.
    sentences: OnceLock<Box<[String]>>,
}

impl Game {
    pub(crate) fn new(record: Record, warnings: Vec<Warning>, size_assumed: bool) -> Self {
        Self {
            record,
            warnings,
            size_assumed,
            sentences: OnceLock::new(),
        }
    }

    /// A sentence for each thing that the reader dropped or guessed. Show them to your user.
    pub fn warnings(&self) -> &[String] {
        let sentences = || self.warnings.iter().map(Warning::to_string).collect();
        self.sentences.get_or_init(sentences)
    }

    /// The board's size.
    pub fn size(&self) -> Size {
        self.record.size()
    }

    /// The rule that its positions are judged by.
    pub fn rule(&self) -> Rule {
        self.record.rule()
    }

    /// Whether the rule is a guess, since many files state none.
    pub fn is_rule_assumed(&self) -> bool {
        self.record.info.rule_assumed
    }

    /// The same moves under a rule that you know to be theirs.
    #[must_use]
    pub fn with_rule(mut self, rule: Rule) -> Self {
        self.record.set_rule(rule);
        self
    }

    /// The name of whoever held this colour.
    pub fn player(&self, color: Color) -> Option<&str> {
        let name = match color {
            Color::Black => &self.record.info.black,
            Color::White => &self.record.info.white,
        };
        (!name.is_empty()).then_some(name)
    }

    /// Who won, as the file states or the board shows. `None` for a draw or an unfinished game.
    pub fn winner(&self) -> Option<Color> {
        self.record.result()?.winner
    }

    /// Whether it has a result: a winner, or else a draw.
    pub fn is_finished(&self) -> bool {
        self.record.result().is_some()
    }

    /// The moves of the main line. Set-up stones are no moves: only positions show them.
    pub fn moves(&self) -> Vec<Move> {
        self.record.main_line()
    }

    /// The board at the end of the main line. [`Position::undo`] goes back as far as the last set-up.
    pub fn position(&self) -> Position {
        self.record.final_position()
    }

    /// The start of the tree of variations.
    pub fn root(&self) -> Node<'_> {
        Node::root(&self.record)
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.record == other.record
            && self.warnings == other.warnings
            && self.size_assumed == other.size_assumed
    }
}

impl Eq for Game {}

/// The position's set-up stones and its moves, as a game to be saved.
/// The stones that stood before the first move, and who moved first.
pub(crate) fn start_of(position: &Position) -> Position {
    let mut start = position.clone();
    while start.undo().is_some() {}
    start
}

pub(crate) fn is_played_out(position: &Position) -> bool {
    let start = start_of(position);
    start.stone_count() == 0 && start.to_move() == Color::Black
}

/// A record of one line, that leads to a position from where its moves began.
pub fn line_to(position: &Position) -> Record {
    let mut record = match is_played_out(position) {
        true => Record::new(position.size(), position.rule()),
        false => Record::from_position(&start_of(position)),
    };
    (position.moves().iter()).fold(NodeId::ROOT, |node, &played| {
        record.append(node, Some(played))
    });
    record
}

impl From<&Position> for Game {
    fn from(position: &Position) -> Self {
        let mut record = line_to(position);
        record.info.result = position.outcome().map(Into::into);
        Self::new(record, Vec::new(), false)
    }
}
