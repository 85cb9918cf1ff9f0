//! The computer's levels. They are limited by nodes and by what they notice, never by time, so a
//! level is the same opponent on every machine.

use gomoku_rules::Level;

use super::horizon::MAX_FOURS;
use super::missed_threats::Misses;

/// How a level finds its move.
#[derive(Clone, Copy)]
pub(super) enum Strategy {
    Classic,
    Greedy(Greedy),
    Search(SearchSettings),
}

/// Plays by a table of shapes, without searching.
#[derive(Clone, Copy)]
pub(super) struct Greedy {
    pub fours: Misses,
    pub threes: Misses,
    /// The chance, in percent, of thinking only of its own stones while nothing threatens it.
    pub absorbed: u8,
    /// The most that is added to a move's worth at random.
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
        fours_seen: MAX_FOURS,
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
    greedy([15, 50, 65, 75], [50, 70, 80, 85], 100, 260),
    greedy([0, 0, 25, 40], [0, 35, 50, 60], 60, 240),
    greedy([0, 0, 0, 0], [0, 0, 12, 25], 10, 110),
    search(300, 1, 1, 270),
    search(500, 2, 1, 195),
    search(1_000, 3, 2, 120),
    search(1_700, 5, 3, 85),
    search(3_200, 60, 6, 50),
    search(10_000, 60, MAX_FOURS, 28),
    search(36_000, 60, MAX_FOURS, 14),
];

impl Strategy {
    pub fn of(level: Level) -> Self {
        match level.number() {
            Some(number) => LEVELS[usize::from(number) - 1],
            None if level == Level::CLASSIC => Self::Classic,
            None => Self::Search(SearchSettings::FULL),
        }
    }
}
