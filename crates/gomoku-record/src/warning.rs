//! What a reader dropped or guessed.

use gomoku_rules::Point;
use thiserror::Error;

use crate::Encoding;

/// A game has at most this many warnings, and then [`Warning::More`].
const MAX_WARNINGS: usize = 20;

/// Something that a reader dropped or guessed. Moves and lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum Warning {
    #[error("move {number}, {found}, is off the board: the game is cut before it")]
    OffBoard { number: usize, found: String },
    #[error("move {number}, {point}, is on an occupied point: the game is cut before it")]
    Occupied { number: usize, point: Point },
    #[error("line {line}: `{found}` is not a move: the game is cut before it")]
    NotAMove { line: usize, found: String },
    #[error("a variation is dropped from its move {number}, {found}, which cannot be played")]
    VariationCut { number: usize, found: String },
    #[error("the file ends in the middle of the game")]
    Truncated,
    #[error("line {line}: `{found}` is before the game's start or after its end, and is left out")]
    OutsideGame { line: usize, found: String },
    #[error("the {0} bytes after the end of the game are left out")]
    ExtraBytes(usize),
    #[error("{0} positions are damaged or on a board that we do not have, and are left out")]
    PositionsLeftOut(usize),
    #[error("line {line}: `{found}` is not understood, and is ignored")]
    Ignored { line: usize, found: String },
    #[error("line {line}: a text seems to lack its `]`, and has swallowed the move {found}")]
    Unclosed { line: usize, found: String },
    #[error("line {line}: `{found}` is taken for a title or a note, not for moves")]
    TakenForText { line: usize, found: String },
    #[error(
        "line {line}: `{found}` and the next lines are joined into one game: \
         if they are several, end each with its result or `*`"
    )]
    LinesJoined { line: usize, found: String },
    #[error("line {line}: the lines from here repeat points, so they are read as separate games")]
    LinesSplit { line: usize },
    #[error("line {line}: move number {number} is out of sequence: moves are taken as written")]
    Numbering { line: usize, number: usize },
    #[error("a colour moves out of turn, so a pass is inserted as move {number}")]
    PassInserted { number: usize },
    #[error("`{found}` is no rule that we know, so the rule is assumed")]
    UnknownRule { found: String },
    #[error("line {line}: `{found}` has a `]` that is not escaped, which is taken for text")]
    BracketInText { line: usize, found: String },
    #[error("two results are given that disagree: the first is taken")]
    ResultsDisagree,
    #[error("the result that is given disagrees with the five on the board, and is kept")]
    ResultAgainstBoard,
    #[error("no move is in column i, so the columns are taken to run from a to p without it")]
    ColumnsSkipI,
    #[error("this looks like a game of Go, not Gomoku")]
    LooksLikeGo,
    #[error("the encoding is guessed to be {0}")]
    EncodingGuessed(Encoding),
    #[error("the file declares the encoding {declared}, but is read as {used}")]
    EncodingDiffers { declared: String, used: Encoding },
    #[error("some bytes are not text in the encoding {0}, and are replaced")]
    Undecodable(Encoding),
    #[error("there are {0} more warnings")]
    More(usize),
}

impl Warning {
    /// Whether some of the file is, or may be, missing from the record. Otherwise this is a guess.
    pub fn is_loss(&self) -> bool {
        match self {
            Self::OffBoard { .. }
            | Self::Occupied { .. }
            | Self::NotAMove { .. }
            | Self::VariationCut { .. }
            | Self::Truncated
            | Self::OutsideGame { .. }
            | Self::ExtraBytes(_)
            | Self::PositionsLeftOut(_)
            | Self::Ignored { .. }
            | Self::Unclosed { .. }
            | Self::Undecodable(_)
            | Self::More(_) => true,
            Self::TakenForText { .. }
            | Self::LinesJoined { .. }
            | Self::LinesSplit { .. }
            | Self::Numbering { .. }
            | Self::PassInserted { .. }
            | Self::UnknownRule { .. }
            | Self::BracketInText { .. }
            | Self::ResultsDisagree
            | Self::ResultAgainstBoard
            | Self::ColumnsSkipI
            | Self::LooksLikeGo
            | Self::EncodingGuessed(_)
            | Self::EncodingDiffers { .. } => false,
        }
    }

    /// Whether the main line or the file is cut short, which no number of lesser warnings may hide.
    fn is_grave(&self) -> bool {
        matches!(
            self,
            Self::OffBoard { .. } | Self::Occupied { .. } | Self::NotAMove { .. } | Self::Truncated
        )
    }

    /// Adds this to a game's warnings, or counts it if they are many.
    pub(crate) fn add_to(self, warnings: &mut Vec<Self>) {
        if warnings.len() < MAX_WARNINGS {
            return warnings.push(self);
        }
        if self.is_grave()
            && let Some(lesser) = warnings[..MAX_WARNINGS]
                .iter()
                .rposition(|old| !old.is_grave())
        {
            warnings[lesser] = self;
        }
        match warnings.last_mut() {
            Some(Self::More(count)) => *count += 1,
            _ => warnings.push(Self::More(1)),
        }
    }
}
