//! How many nodes the coach spends, and on what.

use std::time::{Duration, Instant};

use gomoku_core::Limits;
use serde::{Deserialize, Serialize};

/// With a win rate below this a side has no playable game, and a deeper look often proves it lost.
pub const PLAYABLE: f32 = 0.15;
/// With one below this it is as good as lost.
pub const LOST: f32 = 0.05;

/// More than any machine searches, so that under a limit of time it is the time that counts.
const NODES_PER_MILLISECOND: u64 = 5_000;
/// What a review may spend besides its moves' own shares, and what each of those is, in units.
pub const RESERVE: u32 = 200;
pub const UNITS_A_MOVE: u32 = 2;
/// What the partner spends on the first look at a game, in units.
const SURVEY: u32 = 70;
/// What each of the two coaches may have spent when a review ends, in units.
const REVIEW: u32 = 200;
/// The least of that which is left for deepening, and what the blamed move may take besides.
const LEAST_DEEPENING: u32 = 40;
const OVERTIME: u32 = 32;

/// How hard the coach looks: the nodes of one ordinary search. All its other work is in proportion.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Effort(u32);

impl Effort {
    /// For a lesson, whose wins are short. A test looks much deeper.
    pub(crate) const LESSON: Self = Self(2_500);
    /// For a check that a game waits for.
    pub const QUICK: Self = Self(8_000);
    pub const NORMAL: Self = Self(50_000);
    const DEEPEST: Self = Self::NORMAL.times(16);

    /// The effort of "Look deeper", until that would take too long.
    pub fn deeper(self) -> Option<Self> {
        Some(self.times(4)).filter(|&deeper| deeper <= Self::DEEPEST)
    }

    pub fn nodes(self) -> u64 {
        self.0.into()
    }

    #[must_use]
    pub const fn times(self, factor: u32) -> Self {
        Self(self.0.saturating_mul(factor))
    }

    pub(crate) fn divided(self, parts: usize) -> Self {
        Self((self.0 as usize / parts.max(1)) as u32)
    }
}

/// What one search or proof may spend, in eighths of the effort's unit.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Share {
    Glance = 2,
    Usual = 8,
    Close = 24,
    Deep = 64,
    /// For the positions around the move that a review blames.
    Far = 192,
    /// For the search and the proof against a move that is to be named as saving the game, and
    /// for the proof against one that a deep search has little hope for.
    Long = 320,
    /// For the proofs against all the moves of a position together.
    Vast = 640,
}

impl Share {
    /// The share of a proof that is likely to be found.
    pub fn closer(self) -> Self {
        match self {
            Self::Glance | Self::Usual | Self::Close => Self::Deep,
            Self::Deep | Self::Far | Self::Long | Self::Vast => Self::Long,
        }
    }
}

#[derive(Clone)]
pub struct Budget {
    pub effort: Effort,
    /// The time of one unit, if time limits the work.
    pub time: Option<Duration>,
    /// Once the work so far has reached this, nothing gets more than the usual share.
    pub allowance: Limits,
    pub started: Instant,
    pub nodes_at_start: u64,
}

impl Budget {
    pub fn of_effort(effort: Effort) -> Self {
        Self {
            effort,
            time: None,
            allowance: Limits::none(),
            started: Instant::now(),
            nodes_at_start: 0,
        }
    }

    pub fn of_time(a_move: Duration) -> Self {
        // Half of the time is kept back for the moves that decide the game.
        let time = a_move / (2 * UNITS_A_MOVE);
        let nodes = time.as_micros() * u128::from(NODES_PER_MILLISECOND) / 1000;
        Self {
            time: Some(time),
            ..Self::of_effort(Effort(nodes.try_into().unwrap_or(u32::MAX)))
        }
    }

    pub fn nodes(&self, share: Share) -> u64 {
        self.effort.nodes() * share as u64 / 8
    }

    /// What the partner may spend on its first look at so many positions, in eighths.
    pub fn for_survey(&self, positions: usize) -> u32 {
        8 * self
            .time
            .map_or(SURVEY, |_| SURVEY.min(UNITS_A_MOVE * positions as u32))
    }

    /// What deepening may spend after a first look of so many nodes, and the most that it may spend
    /// for the blamed move, in eighths.
    pub fn for_deepening(&self, nodes: u64, positions: usize) -> [u32; 2] {
        let Some(unit) = self.time else {
            let spent = (nodes / self.effort.nodes().max(1))
                .try_into()
                .unwrap_or(u32::MAX);
            let units = REVIEW
                .saturating_sub(spent.max(SURVEY))
                .max(LEAST_DEEPENING);
            return [8 * units, 8 * (units + OVERTIME)];
        };
        let whole = unit.saturating_mul(2 * UNITS_A_MOVE * positions as u32);
        let left = whole.saturating_sub(self.started.elapsed());
        [(8.0 * left.div_duration_f32(unit)) as u32; 2]
    }
}
