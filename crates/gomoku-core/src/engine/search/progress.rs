//! How many nodes the threads have searched, and whether they must stop.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use crate::engine::horizon::Meter;
use crate::engine::limits::Limits;

/// The clock and the stop flag are read this often: about once a millisecond.
const NODES_PER_POLL: u64 = 1024;

/// What all threads share.
pub struct Progress<'a> {
    limits: &'a Limits,
    started: Instant,
    nodes: AtomicU64,
    finished: AtomicBool,
}

impl<'a> Progress<'a> {
    pub fn new(limits: &'a Limits, started: Instant) -> Self {
        Self {
            limits,
            started,
            nodes: AtomicU64::new(0),
            finished: AtomicBool::new(false),
        }
    }

    pub fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    pub fn elapsed(&self) -> Duration {
        self.started.elapsed()
    }

    /// Stops the threads that are still searching.
    pub fn finish(&self) {
        self.finished.store(true, Relaxed);
    }
}

/// One thread's count.
pub struct NodeCounter<'a> {
    progress: &'a Progress<'a>,
    /// Moves made on the board since the count was last added to the shared one.
    unpublished: u64,
    until_poll: u64,
    /// Set by the last poll.
    pub stopped: bool,
}

impl<'a> NodeCounter<'a> {
    pub fn new(progress: &'a Progress<'a>) -> Self {
        let limit = progress.limits.nodes.unwrap_or(u64::MAX);
        Self {
            progress,
            unpublished: 0,
            // Even with no time at all, the first few nodes catch a short win.
            until_poll: limit.min(NODES_PER_POLL),
            stopped: false,
        }
    }

    #[cold]
    fn poll(&mut self) {
        let (nodes, progress) = (self.publish(), self.progress);
        self.stopped |=
            progress.limits.is_reached(nodes, progress.started) || progress.finished.load(Relaxed);
        let limit = progress.limits.nodes.unwrap_or(u64::MAX);
        self.until_poll = limit.saturating_sub(nodes).min(NODES_PER_POLL);
    }

    /// Returns the count of all threads.
    pub fn publish(&mut self) -> u64 {
        let own = std::mem::take(&mut self.unpublished);
        // Every iteration publishes, and a run of short ones must not put the poll off.
        self.until_poll = self.until_poll.saturating_sub(own);
        self.progress.nodes.fetch_add(own, Relaxed) + own
    }
}

impl Meter for NodeCounter<'_> {
    #[inline(always)]
    fn count(&mut self) {
        self.unpublished += 1;
    }

    #[inline(always)]
    fn is_stopped(&mut self) -> bool {
        if self.unpublished >= self.until_poll {
            self.poll();
        }
        self.stopped
    }
}
