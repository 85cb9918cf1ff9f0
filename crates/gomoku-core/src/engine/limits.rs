//! When a search must end, and how a clock is shared out among moves.

use std::time::{Duration, Instant};

/// Kept back from every deadline, for the answer to travel and for a busy machine.
const SAFETY_MARGIN: Duration = Duration::from_millis(20);
/// A move aims at this fraction of the time left, and may take this many times its aim.
const MOVES_TO_PLAN_FOR: u32 = 22;
const GREATEST_OVERRUN: u32 = 3;

/// Bounds on a search. The default has none: it runs until it is stopped or sees the end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Limits {
    /// Stop when this much time has passed.
    pub time: Option<Duration>,
    /// Start no new iteration after about this much time.
    pub aim: Option<Duration>,
    /// Stop after this many nodes.
    pub nodes: Option<u64>,
    /// Stop after this depth, in plies.
    pub depth: Option<u32>,
}

impl Limits {
    /// Think for this long.
    pub fn time(time: Duration) -> Self {
        let time = Some(time);
        Self {
            time,
            ..Self::default()
        }
    }

    /// Search this many nodes.
    pub fn nodes(nodes: u64) -> Self {
        let nodes = Some(nodes);
        Self {
            nodes,
            ..Self::default()
        }
    }

    /// Search to this depth.
    pub fn depth(depth: u32) -> Self {
        let depth = Some(depth);
        Self {
            depth,
            ..Self::default()
        }
    }

    /// One move's share under a limit for the move, a limit for the rest of the game, or both.
    pub fn for_clock(
        per_move: Option<Duration>,
        left: Option<Duration>,
        increment: Duration,
    ) -> Self {
        let safely =
            |time: Duration| time.saturating_sub((SAFETY_MARGIN + time / 50).min(time / 2));
        let share = left.map(|left| {
            // Every move costs a little even without thinking, so the last moments are not spent.
            let left = left.saturating_sub(10 * SAFETY_MARGIN);
            let aim = (left / MOVES_TO_PLAN_FOR).saturating_add(increment / 2);
            (aim, aim.saturating_mul(GREATEST_OVERRUN).min(left / 2))
        });
        Self {
            time: least(per_move.map(safely), share.map(|(_, most)| most)),
            aim: share.map(|(aim, _)| aim),
            ..Self::default()
        }
    }

    /// The tighter of each bound.
    #[must_use]
    pub fn and(self, other: Self) -> Self {
        Self {
            time: least(self.time, other.time),
            aim: least(self.aim, other.aim),
            nodes: least(self.nodes, other.nodes),
            depth: least(self.depth, other.depth),
        }
    }

    /// The share of one among several searches that together keep to these limits.
    #[must_use]
    pub fn divided(self, searches: u32) -> Self {
        Self {
            time: self.time.map(|time| time / searches),
            aim: self.aim.map(|aim| aim / searches),
            nodes: self.nodes.map(|nodes| nodes / u64::from(searches)),
            depth: self.depth,
        }
    }

    pub fn is_reached(&self, nodes: u64, started: Instant) -> bool {
        self.nodes.is_some_and(|limit| nodes >= limit)
            || self.time.is_some_and(|limit| started.elapsed() >= limit)
    }
}

fn least<T: Ord>(a: Option<T>, b: Option<T>) -> Option<T> {
    a.into_iter().chain(b).min()
}
