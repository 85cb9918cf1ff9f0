//! The computer's levels, as seats, flags and files name them. The engine knows how each plays.

use std::fmt;
use std::str::FromStr;

/// How well the computer plays: Classic, 1 to 10 in steps of a tenth, or full strength.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Level(u8);

/// Of Classic and the levels 1 to 10, from the matches in `docs/levels.md`.
const RATINGS: [i32; 11] = [300, 0, 220, 410, 770, 1090, 1420, 1720, 1970, 2160, 2430];

impl Level {
    /// The original program's player, which scores every point and looks no further.
    pub const CLASSIC: Self = Self(0);
    /// Full strength for the time given.
    pub const MAX: Self = Self(110);

    /// Level 1 to 10.
    pub fn numbered(number: u8) -> Option<Self> {
        Self::of_tenths(number.checked_mul(10)?)
    }

    /// A level from 1 to 10 by its tenths: 35 is level 3.5.
    pub fn of_tenths(tenths: u8) -> Option<Self> {
        (10..=100).contains(&tenths).then_some(Self(tenths))
    }

    /// The number of a whole level from 1 to 10.
    pub fn number(self) -> Option<u8> {
        Self::of_tenths(self.0)
            .filter(|_| self.decimal() == 0)
            .map(|level| level.0 / 10)
    }

    /// The level without its decimal, whose name and style it has.
    #[must_use]
    pub fn rung(self) -> Self {
        Self(self.0 - self.decimal())
    }

    /// How many tenths it is above its [`rung`](Self::rung).
    pub fn decimal(self) -> u8 {
        self.0 % 10
    }

    /// Classic, the whole levels 1 to 10, then full strength.
    pub fn all() -> impl Iterator<Item = Self> {
        (Self::CLASSIC.0..=Self::MAX.0).step_by(10).map(Self)
    }

    /// Its measured strength in Elo above level 1. Full strength has none: it depends on the time.
    pub fn rating(self) -> Option<i32> {
        self.between(&RATINGS)
    }

    /// Its figure in a table of Classic and the whole levels, in proportion between two of them.
    pub fn between(self, table: &[i32; 11]) -> Option<i32> {
        let rung = usize::from(self.0 / 10);
        let (below, above) = (*table.get(rung)?, *table.get(rung + 1).unwrap_or(&0));
        Some(below + (above - below) * i32::from(self.decimal()) / 10)
    }
}

impl Default for Level {
    /// A level that a newcomer can beat with care.
    fn default() -> Self {
        Self(20)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::CLASSIC => f.pad("classic"),
            Self::MAX => f.pad("max"),
            Self(tenths) if self.decimal() == 0 => (tenths / 10).fmt(f),
            Self(tenths) => f.pad(&format!("{}.{}", tenths / 10, self.decimal())),
        }
    }
}

/// Text that names no level.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "`{0}` is not a level: expected classic, a number from 1 to 10 with at most one decimal, or max"
)]
pub struct ParseLevelError(String);

impl FromStr for Level {
    type Err = ParseLevelError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (whole, decimal) = text.split_once(['.', ',']).unwrap_or((text, "0"));
        let named = Self::all().find(|level| level.to_string().eq_ignore_ascii_case(whole));
        let level = named.and_then(|named| match decimal.as_bytes() {
            _ if whole == text => Some(named),
            &[digit @ b'0'..=b'9'] => Self::of_tenths(10 * named.number()? + (digit - b'0')),
            _ => None,
        });
        level.ok_or_else(|| ParseLevelError(text.to_owned()))
    }
}
