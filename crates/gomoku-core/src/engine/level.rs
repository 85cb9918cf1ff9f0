//! The computer's levels. They are limited by nodes and by what they notice, never by time, so a
//! level is the same opponent on every machine.

use gomoku_rules::Level;
use rand::{Rng, RngExt};

use super::horizon::MAX_FOURS;
use super::missed_threats::Misses;
use super::style::{Leaning, Style};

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
    pub leaning: Leaning,
}

#[derive(Clone, Copy)]
pub(super) struct SearchSettings {
    pub nodes: Option<u64>,
    pub depth: Option<u32>,
    /// The longest run of fours that it sees at the horizon.
    pub fours_seen: usize,
    pub leaning: Leaning,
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
        leaning: leaning([0, 0]),
    };
}

const fn leaning([noise, bonus]: [i32; 2]) -> Leaning {
    let style = None;
    Leaning {
        noise,
        bonus,
        style,
    }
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
const fn greedy(fours: [u8; 4], threes: [u8; 4], absorbed: u8, strays: [i32; 2]) -> Strategy {
    Strategy::Greedy(Greedy {
        fours: misses(fours),
        threes: misses(threes),
        absorbed,
        leaning: leaning(strays),
    })
}

const fn search(nodes: u64, depth: u32, fours_seen: usize, strays: [i32; 2]) -> Strategy {
    Strategy::Search(SearchSettings {
        nodes: Some(nodes),
        depth: Some(depth),
        fours_seen,
        leaning: leaning(strays),
    })
}

/// Each ends with its noise, and its bonus for a move in its style.
const LEVELS: [Strategy; 10] = [
    greedy([15, 50, 65, 75], [50, 70, 80, 85], 100, [260, 150]),
    greedy([0, 0, 25, 40], [0, 35, 50, 60], 60, [230, 110]),
    greedy([0, 0, 0, 0], [0, 0, 12, 25], 10, [60, 90]),
    search(300, 1, 1, [340, 520]),
    search(500, 2, 1, [190, 220]),
    search(1_000, 3, 2, [100, 200]),
    search(1_700, 5, 3, [70, 170]),
    search(3_200, 60, 6, [45, 150]),
    search(14_000, 60, MAX_FOURS, [25, 200]),
    search(60_000, 60, MAX_FOURS, [12, 200]),
];

impl Strategy {
    /// The strategy of a level's rung.
    pub fn of(level: Level) -> Self {
        Self::of_rung(level, 0)
    }

    /// The strategy for one move. A level with a decimal makes about that many tenths of its moves as
    /// the level above, and all of them once it has seen a win.
    pub fn for_move(level: Level, sees_win: bool, rng: &mut impl Rng) -> Self {
        let tenths = u32::from(level.decimal());
        // A weak move costs more than a strong one gains, so a half step takes more than half.
        let percent = 10 * tenths + tenths * (10 - tenths) / 3;
        Self::of_rung(
            level,
            usize::from(tenths > 0 && (sees_win || rng.random_ratio(percent, 100))),
        )
    }

    fn of_rung(level: Level, above: usize) -> Self {
        let own_bonus = match level.rung().number().map(|it| LEVELS[usize::from(it) - 1]) {
            Some(Self::Greedy(own)) => own.leaning.bonus,
            Some(Self::Search(own)) => own.leaning.bonus,
            _ => 0,
        };
        let mut strategy = match level.rung().number() {
            Some(number) => LEVELS[usize::from(number) - 1 + above],
            None if level == Level::CLASSIC => Self::Classic,
            None => Self::Search(SearchSettings::FULL),
        };
        if let Self::Greedy(Greedy { leaning, .. }) | Self::Search(SearchSettings { leaning, .. }) =
            &mut strategy
        {
            leaning.style = Style::of(level);
            // A larger bonus was tuned for another style, and would cost more with this one.
            leaning.bonus = leaning.bonus.min(own_bonus);
        }
        strategy
    }
}
