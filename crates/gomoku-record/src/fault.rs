//! What is wrong at one place of a file.

use gomoku_rules::SizeError;
use thiserror::Error;

/// The cause in a [`ReadError`](crate::ReadError) that has a place. A text in it is an excerpt of the file.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum Fault {
    #[error("`{0}` is not a move: expected a point like h8, or pass")]
    NotAMove(String),
    #[error("`{0}` is not a number")]
    NotANumber(String),
    #[error("the board is {width}×{height}, and only square boards are supported")]
    NotSquare { width: String, height: String },
    #[error("{why}")]
    Size { found: String, why: SizeError },
    #[error("{0} is a game other than Gomoku")]
    OtherGame(String),
    #[error("this is a game of chess")]
    Chess,

    #[error("the file ends inside its header")]
    EndsInHeader,
    #[error("the file ends before its first move")]
    EndsBeforeMove,
    #[error("the file ends before its first move, with a bracket left open")]
    EndsInBracket,
    #[error("the file ends before its first game does")]
    EndsInGame,
    #[error("the file ends before the {0} moves that it announces")]
    EndsBeforeCount(u8),
    #[error("the move count is negative")]
    NegativeCount,

    #[error("there is no SGF game, which would start with `(;`")]
    NotSgf,
    #[error("expected a property, `;`, `(` or `)`, but found `{0}`")]
    NotAProperty(String),
    #[error("expected a property with a value, like B[hh], but found `{0}`")]
    NoValue(String),
    #[error("there is no RenLib header")]
    NotRenLib,
    #[error("expected a header like `Piskvorky 20x20, 11:11, 0`")]
    NotPsq,
    #[error("expected two names and then moves like 9,9")]
    NotRec,
    #[error("expected moves like h8, or a Yixin file's height, width and move count")]
    NotYixin,
    #[error("expected pairs of numbers, like 0,1, 1,0")]
    NotPairs,
    #[error("this XML is not RenjuNet's, whose games have their moves as text in `<move>`")]
    NotRenjuNet,
    #[error("a game starts inside another")]
    GameInGame,
    /// In the XML parser's words.
    #[error("{0}")]
    Xml(String),
    #[error("this link holds no moves after a `#`, and links are never opened")]
    EmptyLink,
}
