//! What the readers are given, and what they give.

use std::path::Path;

use gomoku_rules::record::move_text;
use gomoku_rules::{Move, Rule, Size};

use crate::decoder::Decoder;
use crate::{Encoding, Game, Warning};

/// A format that can be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Sgf,
    Psq,
    /// Piskvork's Gomotur record.
    Rec,
    RenLib,
    Pos,
    PlayOk,
    YixinSav,
    /// The positions that Rapfi and Yixin-Board keep.
    YixinDb,
    Rif,
    MoveText,
    /// The address of a position on a web board.
    Link,
    /// A record of China's computer games contest.
    Contest,
    GomocupOpenings,
    /// A `.renju` collection: a game a line, after its winner.
    Collection,
    /// A table with a position in each row: Black's stones, and White's.
    Positions,
}

impl Source {
    /// The usual extensions, for a file dialog.
    pub const EXTENSIONS: [&str; 13] = [
        "sgf", "psq", "lib", "pos", "txt", "sav", "rif", "rec", "db", "renju", "tsv", "csv", "gz",
    ];
}

/// What a reader cannot learn from the bytes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadOptions {
    /// The file's name, if any. It settles doubts about the format, and can hold a PSQ's result.
    pub file_name: String,
    /// Replaces the guess at the encoding.
    pub encoding: Option<Encoding>,
    /// The board for move text, if the moves fit on it and do not open on h8.
    pub size: Size,
    /// The board that the user asks for, wherever a file does not state its own.
    pub asked_size: Option<Size>,
    /// The rule for move text.
    pub rule: Rule,
}

impl Default for ReadOptions {
    fn default() -> Self {
        Self {
            file_name: String::new(),
            encoding: None,
            size: Size::TOURNAMENT,
            asked_size: None,
            rule: Rule::Freestyle,
        }
    }
}

impl ReadOptions {
    pub fn for_file(path: &Path, encoding: Option<Encoding>) -> Self {
        let file_name = path.file_name().unwrap_or_default().to_string_lossy();
        Self {
            file_name: file_name.into_owned(),
            encoding,
            ..Self::default()
        }
    }

    /// The board for moves that come without one, in the order of play.
    pub(super) fn size_for(&self, moves: impl IntoIterator<Item = Move>) -> Size {
        let mut points = moves.into_iter().filter_map(Move::point).peekable();
        let opens_on_h8 = points.peek() == Some(&Size::TOURNAMENT.centre());
        let furthest = points.max_by_key(|point| point.column().max(point.row()));
        let holds_all = |size: &Size| furthest.is_none_or(|point| size.contains(point));
        let likely = self.asked_size.or(opens_on_h8.then_some(Size::TOURNAMENT));
        let preferred = likely.filter(holds_all).unwrap_or(self.size);
        move_text::fitting_size(furthest.map(Move::Stone).as_slice(), preferred)
    }
}

/// What a file holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Document {
    pub source: Source,
    /// At least one game.
    pub games: Vec<Game>,
    /// `None` if all its text is ASCII.
    pub encoding: Option<Encoding>,
    /// Whether the encoding was neither chosen nor given by a byte-order mark.
    pub encoding_guessed: bool,
    /// Doubts about the encoding, which concern every game.
    pub warnings: Vec<Warning>,
    /// Whether text outside an SGF file's trees was skipped.
    pub(crate) has_text_around: bool,
    /// Whether the file is packed with gzip.
    pub(crate) is_packed: bool,
}

impl Document {
    pub(super) fn new(source: Source, games: Vec<Game>) -> Self {
        Self {
            source,
            games,
            encoding: None,
            encoding_guessed: false,
            warnings: Vec::new(),
            has_text_around: false,
            is_packed: false,
        }
    }

    pub(super) fn decoded_by(mut self, decoder: &Decoder, declared: Option<&str>) -> Self {
        self.encoding = decoder.matters.then_some(decoder.encoding);
        self.encoding_guessed = decoder.matters && decoder.is_guessed;
        self.warnings = decoder.warnings(declared);
        self
    }

    /// Its games, each with the file's warnings before its own.
    pub(super) fn into_games(mut self) -> Vec<Game> {
        for game in &mut self.games {
            game.warnings.splice(..0, self.warnings.iter().cloned());
        }
        self.games
    }

    /// The file's warnings, then those of one game.
    pub fn warnings_of(&self, index: usize) -> impl Iterator<Item = &Warning> {
        let game = self.games.get(index).into_iter();
        (self.warnings.iter()).chain(game.flat_map(|game| &game.warnings))
    }
}
