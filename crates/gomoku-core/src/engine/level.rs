//! The computer's levels. They are limited by nodes and by what they notice, never by time, so a
//! level is the same opponent on every machine.

use std::fmt;
use std::str::FromStr;

use super::horizon::MOST_FOURS;
use super::oversight::Misses;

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
    pub fours: Misses,
    pub threes: Misses,
    /// The chance, in percent, of thinking only of its own stones while nothing threatens it.
    pub absorbed: u8,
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
    /// A search of one move cannot tell a deep idea from an idle move, so it is offered neither.
    pub fn is_shallow(self) -> bool {
        self.depth == Some(1)
    }

    /// A search of a few moves cannot tell what a stone far from the others is worth.
    pub fn stays_close(self) -> bool {
        self.depth.is_some_and(|depth| depth <= 3)
    }

    pub const FULL: Self = Self {
        nodes: None,
        depth: None,
        fours_seen: MOST_FOURS,
        noise: 0,
    };
}

const fn misses([plain, diagonal, broken, far]: [u8; 4]) -> Misses {
    Misses {
        plain,
        diagonal,
        broken,
        far,
    }
}

/// `fours` and `threes` are the chances to miss any, a diagonal, a broken and a far one.
const fn greedy(fours: [u8; 4], threes: [u8; 4], absorbed: u8, noise: i32) -> Strategy {
    Strategy::Greedy(Greedy {
        fours: misses(fours),
        threes: misses(threes),
        absorbed,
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
    greedy([15, 50, 65, 75], [50, 70, 80, 85], 100, 220),
    greedy([0, 0, 25, 40], [0, 35, 50, 60], 60, 160),
    greedy([0, 0, 0, 0], [0, 0, 12, 25], 10, 110),
    search(300, 1, 1, 270),
    search(500, 2, 1, 195),
    search(1_000, 3, 2, 120),
    search(1_700, 5, 3, 85),
    search(3_200, 60, 6, 50),
    search(10_000, 60, MOST_FOURS, 28),
    search(36_000, 60, MOST_FOURS, 14),
];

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
    #[doc(hidden)]
    pub fn rating(self) -> Option<i32> {
        RATINGS.get(usize::from(self.0)).copied()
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
