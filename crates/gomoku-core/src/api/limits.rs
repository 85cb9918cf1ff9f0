//! When a search ends.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use crate::engine;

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
#[derive(Clone, Debug)]
#[must_use]
pub struct Limits {
    pub(super) bounds: engine::Limits,
    pub(super) stop: Arc<AtomicBool>,
}

impl Limits {
    /// No bounds. Classic and levels 1 to 10 have their own; any other search may never end.
    pub fn none() -> Self {
        Self {
            bounds: engine::Limits::default(),
            stop: Arc::default(),
        }
    }

    /// Only this much time.
    pub fn time(time: Duration) -> Self {
        Self::none().with_time(time)
    }

    /// Only this many nodes. A node is a stone placed in the search.
    pub fn nodes(nodes: u64) -> Self {
        Self::none().with_nodes(nodes)
    }

    /// Sets the bound on time.
    pub fn with_time(mut self, time: Duration) -> Self {
        self.bounds.time = Some(time);
        self
    }

    /// Sets the bound on nodes.
    pub fn with_nodes(mut self, nodes: u64) -> Self {
        self.bounds.nodes = Some(nodes);
        self
    }

    /// Lets another thread end the search by setting this flag. Searches never clear it.
    pub fn with_stop(mut self, stop: Arc<AtomicBool>) -> Self {
        self.stop = stop;
        self
    }
}
