//! One game of a file.

use std::path::Path;

use gomoku_rules::record::{NodeId, Record};
use gomoku_rules::{Color, Move, Position, Rule, Size};

use super::error::Cause;
use super::{FileError, Node};
use crate::{Document, Format, Loaded, ReadOptions, Warning};

/// A game with its players, result, comments and variations.
///
/// It comes from [`open`](Self::open), from [`parse`](Self::parse), or from a [`Position`].
#[derive(Clone, Debug)]
pub struct Game {
    record: Record,
    warnings: Vec<String>,
}

impl Game {
    /// Every game in a file, and at least one. The format and the encoding are told from the content.
    ///
    /// # Errors
    /// Fails if the file cannot be read, is of another kind, holds no game or is too large.
    pub fn open(path: impl AsRef<Path>) -> Result<Vec<Self>, FileError> {
        let path = path.as_ref();
        let games = crate::open(path, None).map(Self::all_of);
        games.map_err(|error| FileError::new(Some(path), Cause::Read(error)))
    }

    /// Every game in a file's bytes or in move text, and at least one.
    ///
    /// ```
    /// let games = gomoku_record::Game::parse("1. H8 I9 2. G7")?;
    /// assert_eq!(games[0].position().stone_count(), 3);
    /// # Ok::<(), gomoku_record::FileError>(())
    /// ```
    ///
    /// # Errors
    /// Fails if the bytes are of another kind, hold no game or are too many.
    pub fn parse(bytes: impl AsRef<[u8]>) -> Result<Vec<Self>, FileError> {
        let games = crate::read(bytes.as_ref(), &ReadOptions::default()).map(Self::all_of);
        games.map_err(|error| FileError::new(None, Cause::Read(error)))
    }

    fn all_of(document: Document) -> Vec<Self> {
        let warnings = |index| Vec::from_iter(document.warnings_of(index).map(Warning::to_string));
        let warnings = Vec::from_iter((0..document.games.len()).map(warnings));
        let games = document.games.into_iter().zip(warnings);
        let game = |(Loaded { record, .. }, warnings)| Self { record, warnings };
        games.map(game).collect()
    }

    /// Writes this game in the format of the path's extension: `sgf`, `psq`, `txt`, `lib`, `png`,
    /// `svg` or `gif`. Gives a sentence for each thing that the format could not hold.
    ///
    /// A file that is there is replaced in one step, with any other games in it.
    ///
    /// # Errors
    /// Fails on another extension, or if the file cannot be written. The old file then stays whole.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<Vec<String>, FileError> {
        let path = path.as_ref();
        let error = |cause| FileError::new(Some(path), cause);
        let format = Format::of_path(path).ok_or_else(|| error(Cause::Extension))?;
        let written = crate::write(&self.record, format);
        crate::save_file(path, &written.bytes).map_err(|why| error(Cause::Write(why)))?;
        Ok(written.losses.iter().map(ToString::to_string).collect())
    }

    /// A sentence for each thing that the reader dropped or guessed. Show them to your user.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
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
        self.record.position_at(self.record.line_end(NodeId::ROOT))
    }

    /// The start of the tree of variations.
    pub fn root(&self) -> Node<'_> {
        Node::root(&self.record)
    }

    /// Its tree, to edit.
    pub fn into_record(self) -> Record {
        self.record
    }
}

/// The position's set-up stones and its moves, as a game to be saved.
impl From<&Position> for Game {
    fn from(position: &Position) -> Self {
        let mut start = position.clone();
        while start.undo().is_some() {}
        let mut record = match (start.stone_count(), start.to_move()) {
            (0, Color::Black) => Record::new(start.size(), start.rule()),
            _ => Record::from_position(&start),
        };
        let mut end = NodeId::ROOT;
        for &played in position.moves() {
            end = record.append(end, Some(played));
        }
        record.info.result = position.outcome().map(Into::into);
        let warnings = Vec::new();
        Self { record, warnings }
    }
}
