//! The commands, and the refusal of one.

use gomoku_rules::Size;

use crate::Xy;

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
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
#[value(rename_all = "snake_case")]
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
