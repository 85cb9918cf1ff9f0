//! When a search must end, and how a clock is shared out among moves.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// Kept back from every deadline, for the answer to travel and for a busy machine.
const SAFETY_MARGIN: Duration = Duration::from_millis(20);
/// A move's soft limit is this fraction of the time left, and its hard limit this many times that.
const MOVES_TO_PLAN_FOR: u32 = 22;
const MAX_OVERRUN: u32 = 3;

/// When a search ends: at the first of its bounds that is reached.
///
/// Bounds are looked at about once a millisecond, so a search may pass them by that much. Without
/// a time or a stop flag, a search on one thread gives the same answer on every machine.
///
/// ```
/// use std::sync::{Arc, atomic::AtomicBool};
/// use std::time::Duration;
///
/// use gomoku_core::Limits;
///
/// let stop = Arc::new(AtomicBool::new(false));
/// let limits = Limits::time(Duration::from_secs(2)).with_nodes(1_000_000).with_stop(stop);
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Limits {
    /// The hard time limit: stop when this much time has passed.
    pub time: Option<Duration>,
    /// The soft time limit: start no new iteration after about this much time.
    pub soft_time: Option<Duration>,
    /// Stop after this many nodes.
    pub nodes: Option<u64>,
    /// Stop after this depth, in plies.
    pub depth: Option<u32>,
    /// Stop once this is set.
    pub stop: Option<Arc<AtomicBool>>,
}

impl Limits {
    /// No bounds. Classic and levels 1 to 10 have their own; any other search may never end.
    pub fn none() -> Self {
        Self::default()
    }

    /// Only this much time.
    pub fn time(time: Duration) -> Self {
        Self::none().with_time(time)
    }

    /// Only this many nodes. A node is a stone placed in the search.
    pub fn nodes(nodes: u64) -> Self {
        Self::none().with_nodes(nodes)
    }

    /// Only this depth, in plies.
    pub fn depth(depth: u32) -> Self {
        Self {
            depth: Some(depth),
            ..Self::none()
        }
    }

    /// Sets the bound on time.
    pub fn with_time(mut self, time: Duration) -> Self {
        self.time = Some(time);
        self
    }

    /// Sets the bound on nodes.
    pub fn with_nodes(mut self, nodes: u64) -> Self {
        self.nodes = Some(nodes);
        self
    }

    /// Lets another thread end the search by setting this flag. Searches never clear it.
    pub fn with_stop(mut self, stop: Arc<AtomicBool>) -> Self {
        self.stop = Some(stop);
        self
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
            let soft = (left / MOVES_TO_PLAN_FOR).saturating_add(increment / 2);
            (soft, soft.saturating_mul(MAX_OVERRUN).min(left / 2))
        });
        Self {
            time: least(per_move.map(safely), share.map(|(_, hard)| hard)),
            soft_time: share.map(|(soft, _)| soft),
            ..Self::default()
        }
    }

    /// The tighter of each bound, and this stop flag or else the other.
    pub fn and(&self, other: Self) -> Self {
        Self {
            time: least(self.time, other.time),
            soft_time: least(self.soft_time, other.soft_time),
            nodes: least(self.nodes, other.nodes),
            depth: least(self.depth, other.depth),
            stop: self.stop.clone().or(other.stop),
        }
    }

    /// The share of one among several searches that together keep to these limits.
    pub fn divided(&self, searches: u32) -> Self {
        Self {
            time: self.time.map(|time| time / searches),
            soft_time: self.soft_time.map(|time| time / searches),
            nodes: self.nodes.map(|nodes| nodes / u64::from(searches)),
            ..self.clone()
        }
    }

    /// Whether work that began at `started` and has taken so many nodes must end.
    pub fn is_reached(&self, nodes: u64, started: Instant) -> bool {
        self.nodes.is_some_and(|limit| nodes >= limit)
            || self.time.is_some_and(|limit| started.elapsed() >= limit)
            || self.stop.as_ref().is_some_and(|stop| stop.load(Relaxed))
    }
}

fn least<T: Ord>(a: Option<T>, b: Option<T>) -> Option<T> {
    a.into_iter().chain(b).min()
}
