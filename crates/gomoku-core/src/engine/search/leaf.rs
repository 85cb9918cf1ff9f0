//! The score at the horizon: a win by fours, and otherwise the evaluation.

use super::Worker;
use crate::engine::horizon;
use crate::engine::score::Score;

/// Remembers positions without a win by fours. Small enough to stay in a core's own cache.
pub struct VcfCache(Box<[u32; 1 << 15]>);

impl VcfCache {
    pub fn new() -> Self {
        Self(Box::new([0; 1 << 15]))
    }

    fn slot(&mut self, key: u64) -> (&mut u32, u32) {
        let index = key as usize % self.0.len();
        (&mut self.0[index], (key >> 32) as u32)
    }
}

impl Worker<'_> {
    /// Scores a position that `verdict` left open and in which the mover faces no four.
    pub(super) fn leaf(&mut self, beta: Score, ply: usize) -> Score {
        let value = self.evaluator.value(&self.board);
        let estimate = self.corrected(value);
        if estimate >= beta {
            return estimate;
        }
        self.unless_fours_win(estimate, ply)
    }

    /// The evaluation, less the error that it has shown after the same last moves.
    #[inline(always)]
    pub(super) fn corrected(&self, value: Score) -> Score {
        value + self.experience.error(&self.board) * self.tuning.correction / 16
    }

    /// A win by fours if the mover has one, and otherwise the estimate.
    pub(super) fn unless_fours_win(&mut self, estimate: Score, ply: usize) -> Score {
        if estimate.points() < -self.tuning.hopeless_fours {
            return estimate;
        }
        self.win_by_fours(ply).unwrap_or(estimate)
    }

    pub(super) fn win_by_fours(&mut self, ply: usize) -> Option<Score> {
        if !self.board.has_fours(self.board.to_move()) {
            return None;
        }
        let key = self.board.key();
        let (slot, check) = self.vcf_cache.slot(key);
        if *slot == check {
            return None;
        }
        let win = horizon::win_by_fours(&mut self.board, &mut self.counter, ply, self.fours_seen);
        if win.is_none() {
            *self.vcf_cache.slot(key).0 = check;
        }
        win
    }
}
