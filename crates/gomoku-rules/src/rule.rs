//! The two colours, and which rows win under each rule.

use std::fmt;
use std::str::FromStr;

/// A stone's colour. Black moves first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Color {
    /// The first player's stones.
    Black,
    /// The second player's stones.
    White,
}

impl Color {
    /// Black, then White.
    pub const BOTH: [Self; 2] = [Self::Black, Self::White];

    /// The other colour.
    #[must_use]
    pub fn opponent(self) -> Self {
        match self {
            Self::Black => Self::White,
            Self::White => Self::Black,
        }
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Black => "black",
            Self::White => "white",
        })
    }
}

/// What wins a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Rule {
    /// Five or more in a row.
    #[default]
    Freestyle,
    /// Exactly five in a row.
    Standard,
    /// Black needs exactly five and has forbidden moves; White wins with five or more.
    Renju,
    /// Six or more, or five that enemy stones do not touch at both ends.
    Caro,
    /// Exactly five, which enemy stones do not touch at both ends. Gomocup's Caro league plays it.
    ExactCaro,
}

impl Rule {
    /// Every rule.
    pub const ALL: &[Self] = &[
        Self::Freestyle,
        Self::Standard,
        Self::Renju,
        Self::Caro,
        Self::ExactCaro,
    ];

    /// The name used by flags and files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Freestyle => "freestyle",
            Self::Standard => "standard",
            Self::Renju => "renju",
            Self::Caro => "caro",
            Self::ExactCaro => "exact-caro",
        }
    }

    /// Whether a run of `length` stones wins; `enclosed` when enemy stones touch both its ends.
    pub fn run_wins(self, color: Color, length: usize, enclosed: bool) -> bool {
        match (self, color) {
            (Self::Freestyle, _) | (Self::Renju, Color::White) => length >= 5,
            (Self::Standard, _) | (Self::Renju, Color::Black) => length == 5,
            (Self::Caro, _) => length > 5 || (length == 5 && !enclosed),
            (Self::ExactCaro, _) => length == 5 && !enclosed,
        }
    }

    /// Whether enemy stones at both ends of a five keep it from winning.
    pub fn five_can_be_enclosed(self) -> bool {
        matches!(self, Self::Caro | Self::ExactCaro)
    }

    /// Whether this colour has forbidden moves.
    pub fn restricts(self, color: Color) -> bool {
        self == Self::Renju && color == Color::Black
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Text that names no rule.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{0}` is not a rule: expected freestyle, standard, renju, caro or exact-caro")]
pub struct ParseRuleError(String);

impl FromStr for Rule {
    type Err = ParseRuleError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let named = |rule: &Self| rule.name().eq_ignore_ascii_case(text);
        let rule = Self::ALL.iter().copied().find(named);
        rule.ok_or_else(|| ParseRuleError(text.to_owned()))
    }
}
