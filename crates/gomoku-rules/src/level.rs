//! The computer's levels, as seats, flags and files name them. The engine knows how each plays.

use std::fmt;
use std::str::FromStr;

/// How well the computer plays: Classic, 1 to 10, or full strength.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Level(u8);

/// Of Classic and the levels 1 to 10, from the matches in `docs/engine.md`.
const RATINGS: [i32; 11] = [200, 0, 170, 430, 790, 1110, 1380, 1670, 2020, 2310, 2520];

impl Level {
    /// The original program's player, which scores every point and looks no further.
    pub const CLASSIC: Self = Self(0);
    /// Full strength for the time given.
    pub const MAX: Self = Self(11);

    /// Level 1 to 10.
    pub fn numbered(number: u8) -> Option<Self> {
        (1..=10).contains(&number).then_some(Self(number))
    }

    /// The number of a level from 1 to 10.
    pub fn number(self) -> Option<u8> {
        Self::numbered(self.0).map(|level| level.0)
    }

    /// Classic, 1 to 10, then full strength.
    pub fn all() -> impl Iterator<Item = Self> {
        (Self::CLASSIC.0..=Self::MAX.0).map(Self)
    }

    /// Its measured strength in Elo above level 1. Full strength has none: it depends on the time.
    pub fn rating(self) -> Option<i32> {
        RATINGS.get(usize::from(self.0)).copied()
    }
}

impl Default for Level {
    /// A level that a newcomer can beat with care.
    fn default() -> Self {
        Self(2)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::CLASSIC => f.pad("classic"),
            Self::MAX => f.pad("max"),
            Self(number) => number.fmt(f),
        }
    }
}

/// Text that names no level.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("`{0}` is not a level: expected classic, a number from 1 to 10, or max")]
pub struct ParseLevelError(String);

impl FromStr for Level {
    type Err = ParseLevelError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let level = Self::all().find(|level| level.to_string().eq_ignore_ascii_case(text));
        level.ok_or_else(|| ParseLevelError(text.to_owned()))
    }
}
