//! What a manager says to an engine.

mod list;
mod parser;
mod words;

use std::io::Read;

use gomoku_rules::Size;

use crate::lines::lines_of;

pub use crate::Xy;
pub use parser::Parser;

/// A longer line is refused. The longest real one is a comment for Yixin-Board's database.
pub const LONGEST_LINE: usize = 1 << 16;

/// The commands of `input`, as they come.
pub fn read(input: impl Read) -> impl Iterator<Item = Result<Command, Refusal>> {
    let mut parser = Parser::default();
    // Of a line that is too long, just enough is kept to show that it is.
    lines_of(input, LONGEST_LINE + 1).filter_map(move |line| parser.feed(&line))
}

/// Whose a listed stone is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owner {
    Engine,
    Opponent,
}

/// A point or a pass in a list, with its owner if one is given.
pub type Entry = (Xy, Option<Owner>);

/// The commands that are followed by a list of points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Listing {
    Board,
    YxBoard,
    Swap2Board,
    Block,
    Unblock,
    Soosyrv(SoosyrvStep),
}

/// What Yixin-Board asks in a Swap2 opening.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Swap2Step {
    Propose,
    ChooseAtThree,
    ChooseAtFive,
}

/// What Yixin-Board asks in a Soosyrv-8 opening. A number counts the fifth moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SoosyrvStep {
    Propose,
    ChooseAtThree,
    PlayFourth,
    ChooseAtFour(u8),
    Offer(u8),
    Keep,
}

/// The `INFO` keys that mean something to our engine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    TimeoutTurn,
    TimeoutMatch,
    TimeLeft,
    TimeIncrement,
    MaxMemory,
    Rule,
    MaxNode,
    MaxDepth,
    ThreadNum,
    HashSize,
    ShowDetail,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Start(Size),
    Restart,
    Begin,
    Turn(Xy),
    Stones(Listing, Vec<Entry>),
    Takeback(Xy),
    Play(Xy),
    Info(Key, i64),
    About,
    End,
    Stop,
    ShowForbidden,
    ShowLimits,
    ClearTable,
    UnblockAll,
    BestMoves(usize),
    /// Place one stone or two, after which the side now to move leads by this score.
    Balance {
        stones: usize,
        lead: i32,
    },
    Swap2(Swap2Step),
    /// A known command that our engine does not carry out, by its name.
    Unsupported(String),
}

/// A line that cannot be obeyed. It displays as the reply.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("UNKNOWN command {0}")]
    Unknown(String),
    #[error("ERROR {0}")]
    Error(String),
}

impl Refusal {
    pub(crate) fn because(cause: impl ToString) -> Self {
        Self::Error(cause.to_string())
    }
}
