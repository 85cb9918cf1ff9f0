//! The computer's levels. They are limited by nodes and by what they notice, never by time, so a
//! level is the same opponent on every machine.

use std::fmt;
use std::str::FromStr;

/// How well the computer plays: Classic, 1 to 10, or full strength.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Level(u8);

/// How a level finds its move.
#[derive(Clone, Copy)]
pub(super) enum Strategy {
    Classic,
    Greedy(Greedy),
    Search(SearchSettings),
}

/// Plays by the pattern priorities, without searching.
#[derive(Clone, Copy)]
pub(super) struct Greedy {
    /// The chance, in percent, of overlooking the opponent's four.
    pub misses_four: u32,
    /// The chance, in percent, of overlooking the opponent's lesser threats and plans.
    pub misses_three: u32,
    /// The most priority that is added to a move at random.
    pub noise: i32,
}

#[derive(Clone, Copy)]
pub(super) struct SearchSettings {
    pub nodes: Option<u64>,
    pub depth: Option<u32>,
    /// The longest run of fours that it sees at the horizon.
    pub fours_seen: usize,
    /// The most score that is added to a move at random.
    pub noise: i32,
}

impl SearchSettings {
    pub const FULL: Self = Self {
        nodes: None,
        depth: None,
        fours_seen: 16,
        noise: 0,
    };
}

const fn greedy(misses_four: u32, misses_three: u32, noise: i32) -> Strategy {
    Strategy::Greedy(Greedy {
        misses_four,
        misses_three,
        noise,
    })
}

const fn search(nodes: u64, depth: u32, fours_seen: usize, noise: i32) -> Strategy {
    Strategy::Search(SearchSettings {
        nodes: Some(nodes),
        depth: Some(depth),
        fours_seen,
        noise,
    })
}

const LEVELS: [Strategy; 10] = [
    greedy(30, 70, 260),
    greedy(6, 27, 190),
    greedy(0, 4, 115),
    search(300, 1, 1, 220),
    search(500, 2, 1, 175),
    search(1_000, 3, 2, 120),
    search(1_700, 5, 3, 85),
    search(4_500, 60, 6, 50),
    search(15_000, 60, 16, 28),
    search(60_000, 60, 16, 14),
];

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

    pub(super) fn strategy(self) -> Strategy {
        match self {
            Self::CLASSIC => Strategy::Classic,
            Self::MAX => Strategy::Search(SearchSettings::FULL),
            Self(number) => LEVELS[usize::from(number) - 1],
        }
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
