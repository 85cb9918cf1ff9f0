//! Quiescence search at the horizon: it stands pat on the evaluation, unless fours win.

use super::eval_cache::CachedEval;
use super::worker::Worker;
use crate::engine::horizon;
use crate::engine::value::Value;

impl Worker<'_> {
    /// Scores a position that `decided_value` left open and in which the mover faces no four.
    pub(super) fn quiescence(&mut self, beta: Value, ply: usize) -> Value {
        let eval = self.static_eval();
        let estimate = self.corrected(eval.value(), self.histories.correction(&self.board));
        if estimate >= beta {
            return estimate;
        }
        self.unless_fours_win(estimate, eval, ply)
    }

    /// The position's entry in the evaluation cache, which is made now if there is none.
    #[inline(always)]
    pub(super) fn static_eval(&mut self) -> CachedEval {
        let (board, key) = (&self.board, self.board.key());
        self.eval_cache.get(key).unwrap_or_else(|| {
            let (value, is_quiet) = (
                self.evaluator.value(board),
                !board.has_fours(board.to_move()),
            );
            let eval = CachedEval::new(key, value, board.is_threatened(), is_quiet);
            self.eval_cache.put(key, eval);
            eval
        })
    }

    /// The evaluation, adjusted by the correction history's entry.
    #[inline(always)]
    pub(super) fn corrected(&self, value: Value, correction: i32) -> Value {
        value + correction * self.tuning.correction_history_weight / 16
    }

    /// A win by fours if the mover has one, and otherwise the estimate.
    pub(super) fn unless_fours_win(
        &mut self,
        estimate: Value,
        eval: CachedEval,
        ply: usize,
    ) -> Value {
        if !self.may_win_by_fours(estimate, eval) {
            return estimate;
        }
        self.win_by_fours(eval, ply).unwrap_or(estimate)
    }

    pub(super) fn may_win_by_fours(&self, estimate: Value, eval: CachedEval) -> bool {
        !eval.is_quiet && estimate.points() >= -self.tuning.vcf_margin
    }

    pub(super) fn win_by_fours(&mut self, mut eval: CachedEval, ply: usize) -> Option<Value> {
        if eval.is_quiet {
            return None;
        }
        let win = horizon::win_by_fours(&mut self.board, &mut self.counter, ply, self.fours_seen);
        eval.is_quiet = win.is_none();
        self.eval_cache.put(self.board.key(), eval);
        win
    }
}
