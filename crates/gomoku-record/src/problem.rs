//! What can go wrong in reading, and what can be lost in writing.

use std::io;

use gomoku_rules::{Rule, Size};
use thiserror::Error;

use crate::{Fault, limits};

/// Why nothing could be read.
#[derive(Debug, Error)]
pub enum ReadError {
    #[error("cannot be read: {0}")]
    Io(io::Error),
    #[error("holds no game")]
    Empty,
    #[error("is in no known format: expected SGF, PSQ, RenLib, .pos, PlayOK, .rif or moves")]
    UnknownFormat,
    #[error("starts like a Yixin database, but has no whole position")]
    NotYixinDatabase,
    #[error("is packed with gzip, and cannot be unpacked")]
    BadPacking,
    #[error("was not read to its end, as the reading was stopped")]
    Stopped,
    /// A fault in a text format. Lines count from 1.
    #[error("line {line}: {cause}")]
    AtLine { line: usize, cause: Fault },
    /// A fault in a binary format. Offsets count from 0.
    #[error("offset {offset}: {cause}")]
    AtOffset { offset: usize, cause: Fault },
    #[error("is over the limit of {0}")]
    OverLimit(Limit),
}

/// Not derived: the message has the cause already, and a chain of sources would repeat it.
impl From<io::Error> for ReadError {
    fn from(cause: io::Error) -> Self {
        Self::Io(cause)
    }
}

impl ReadError {
    pub(crate) fn at_line(line: usize, cause: Fault) -> Self {
        Self::AtLine { line, cause }
    }
}

/// One of the [`limits`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum Limit {
    #[error("{} MB for a file", limits::BYTES >> 20)]
    Bytes,
    #[error("{} million moves and notes in a file", limits::ITEMS / 1_000_000)]
    Items,
    #[error("{} levels of nesting", limits::NESTING)]
    Nesting,
    #[error("{} games in a file", limits::GAMES)]
    Games,
    #[error("{} million moves and notes in one line or node", limits::IN_A_ROW / 1_000_000)]
    InARow,
    #[error("{} MB of memory for a file and its games", limits::MEMORY >> 20)]
    Memory,
}

/// A file's content, and what it could not hold.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Written {
    pub bytes: Vec<u8>,
    pub losses: Vec<Loss>,
}

/// Something that the format written cannot hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum Loss {
    #[error("the format holds one game: the {0} after the first are left out")]
    OtherGames(usize),
    #[error("variations are left out")]
    Variations,
    #[error("comments are left out")]
    Comments,
    #[error("labels or marks on the board are left out")]
    Markup,
    #[error("the format has no set-up stones: they are written as moves, or left out")]
    Setup,
    #[error("the format has no pass: move {0} and all after it are left out")]
    Pass(usize),
    #[error("the board size is not kept: {from}×{from} will open as {to}×{to}")]
    Size { from: Size, to: Size },
    #[error("the stones are moved to fit the smaller board")]
    Shifted,
    #[error("lines are cut where they leave the smaller board")]
    OffBoard,
    #[error("the rule is not kept: {from} will open as {to}")]
    Rule { from: Rule, to: Rule },
    #[error("the result is not kept")]
    Result,
    #[error("the players' names are not kept")]
    Names,
    #[error("details such as the date, the event or the opening rule are left out")]
    Details,
    #[error("the format holds positions alone: move orders, names and results are left out")]
    MoveOrder,
    #[error("{0} positions are left out: the format has no Caro, and no stones out of turn")]
    Positions(usize),
    #[error("the animation stops after {0} positions")]
    Frames(usize),
    #[error("the pages stop after {0} diagrams")]
    Diagrams(usize),
}

/// The start of some text from a file, fit to be shown in a message.
pub(crate) fn excerpt(text: &str) -> String {
    let printable = |c: char| if c.is_control() { ' ' } else { c };
    text.trim().chars().take(24).map(printable).collect()
}
