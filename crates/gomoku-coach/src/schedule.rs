//! When something that is being learnt comes back.

use gomoku_store::Day;
use serde::{Deserialize, Serialize};

/// The days to wait after each right answer in a row. One more, and it is learnt.
const INTERVALS: [Day; 5] = [1, 3, 7, 14, 30];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Schedule {
    pub due: Day,
    /// Right answers since the last wrong one.
    streak: usize,
    /// How often it has been answered or come up again, which tells the newer of two copies.
    changes: u32,
}

impl Schedule {
    pub(crate) fn new(due: Day) -> Self {
        Self {
            due,
            streak: 0,
            changes: 0,
        }
    }

    pub fn is_learnt(&self) -> bool {
        self.streak > INTERVALS.len()
    }

    pub(crate) fn is_older_than(&self, other: &Self) -> bool {
        self.changes < other.changes
    }

    pub(crate) fn start_again(&mut self, due: Day) {
        self.set(0, due);
    }

    /// It stays in the file, or another window would bring it back.
    pub(crate) fn retire(&mut self) {
        self.set(INTERVALS.len() + 1, self.due);
    }

    /// Notes the first answer since it fell due. A wrong one brings it back tomorrow.
    pub(crate) fn record(&mut self, is_right: bool, today: Day) {
        let (streak, wait) = match is_right {
            _ if self.due > today => return,
            true => (self.streak.saturating_add(1), INTERVALS.get(self.streak)),
            false => (0, INTERVALS.first()),
        };
        self.set(streak, today.saturating_add(*wait.unwrap_or(&1)));
    }

    fn set(&mut self, streak: usize, due: Day) {
        (self.streak, self.due) = (streak, due);
        self.changes = self.changes.saturating_add(1);
    }
}
