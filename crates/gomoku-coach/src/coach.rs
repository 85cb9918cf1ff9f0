//! The coach's engine, solver and budget. What it does with them is in a file for each job.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use gomoku_core::{Engine, Limits, Solver};

use crate::effort::{Budget, Effort, RESERVE, Share, UNITS_A_MOVE};

/// A coach, with what it has found out so far: related positions get cheaper.
///
/// The same questions to a new coach get the same answers.
pub struct Coach {
    pub(crate) engine: Engine,
    pub(crate) solver: Solver,
    pub(crate) budget: Budget,
    /// The engine's nodes so far.
    pub(crate) searched: u64,
    pub(crate) stop: Arc<AtomicBool>,
}

impl Coach {
    pub fn new(effort: Effort) -> Self {
        Self {
            engine: Engine::new(),
            solver: Solver::new(),
            budget: Budget::of_effort(effort),
            searched: 0,
            stop: Arc::default(),
        }
    }

    /// A coach whose review takes about this long a move, and so does not repeat exactly.
    pub fn timed(time: Duration) -> Self {
        Self {
            budget: Budget::of_time(time),
            ..Self::new(Effort::NORMAL)
        }
    }

    /// Once `stop` is set the coach soon returns, with answers that are not to be trusted.
    #[must_use]
    pub fn with_stop(self, stop: Arc<AtomicBool>) -> Self {
        Self { stop, ..self }
    }

    /// Another coach with the same effort, for a second thread.
    pub(crate) fn partner(&self) -> Self {
        Self {
            budget: self.budget.clone(),
            ..Self::new(Effort::NORMAL).with_stop(self.stop.clone())
        }
    }

    /// Ends the pace of a review's first look. Returns [`Budget::for_deepening`].
    pub(crate) fn turn_to_deepening(&mut self, positions: usize) -> [u32; 2] {
        self.budget.allowance = Limits::none();
        let spent = self.nodes() - self.budget.nodes_at_start;
        self.budget.for_deepening(spent, positions)
    }

    /// The nodes of all its searches and proofs so far.
    pub fn nodes(&self) -> u64 {
        self.searched + self.solver.nodes()
    }

    pub(crate) fn limits(&self, share: Share) -> Limits {
        let budget = &self.budget;
        let spent = self.nodes() - budget.nodes_at_start;
        let share = match budget.allowance.is_reached(spent, budget.started) {
            true => share.min(Share::Usual),
            false => share,
        };
        Limits {
            time: (budget.time).map(|time| (time / 8).saturating_mul(share as u32)),
            ..Limits::nodes(budget.nodes(share)).with_stop(self.stop.clone())
        }
    }

    /// Keeps a review's whole work in bounds, when `done` of its `total` moves are done.
    pub(crate) fn pace(&mut self, done: usize, total: usize) {
        if done == 0 {
            (self.budget.started, self.budget.nodes_at_start) = (Instant::now(), self.nodes());
        }
        let (budget, done, total) = (&mut self.budget, done as u32, total as u32);
        let units = RESERVE + UNITS_A_MOVE * done;
        budget.allowance = Limits {
            time: (budget.time).map(|time| time.saturating_mul(UNITS_A_MOVE * (total + done))),
            ..Limits::nodes(budget.nodes(Share::Usual) * u64::from(units))
        };
    }
}
