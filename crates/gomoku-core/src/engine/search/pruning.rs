//! What the search leaves out: reverse futility pruning, razoring, null-move and late-move pruning.

use super::eval_cache::CachedEval;
use super::node::{Node, NodeKind};
use super::tuning::PLY;
use super::worker::Worker;
use crate::engine::board::Cell;
use crate::engine::value::Value;

/// Why a node needs no look at its moves.
pub enum StaticCutoff {
    /// The depth left is unlikely to undo the lead.
    ReverseFutility(Value),
    /// So far behind that only a win by fours would help.
    Razoring,
}

impl Worker<'_> {
    #[inline(always)]
    pub(super) fn static_cutoff(
        &self,
        node: Node,
        estimate: Value,
        eval: CachedEval,
    ) -> Option<StaticCutoff> {
        let tuning = &self.tuning;
        let margin = tuning.reverse_futility_base
            + tuning.reverse_futility_per_ply * node.depth / PLY
            + i32::from(eval.is_threatened) * tuning.reverse_futility_threatened;
        let margin = margin.max(0);
        if estimate - margin >= node.beta {
            return Some(StaticCutoff::ReverseFutility(estimate - margin / 2));
        }
        let margin = tuning.razoring_base + tuning.razoring_per_ply * node.depth / PLY;
        (estimate + margin <= node.alpha).then_some(StaticCutoff::Razoring)
    }

    /// Cut-offs that look at no move.
    pub(super) fn prune(&mut self, node: Node, estimate: Value, eval: CachedEval) -> Option<Value> {
        let tuning = &self.tuning;
        if node.beta.is_decided() {
            return None;
        }
        match self.static_cutoff(node, estimate, eval) {
            Some(StaticCutoff::ReverseFutility(score)) => return Some(score),
            Some(StaticCutoff::Razoring) => {
                return Some(self.unless_fours_win(estimate, eval, node.ply));
            }
            None => {}
        }

        // Null-move pruning: a stone never hurts, so if passing holds, some move does.
        if node.depth >= tuning.null_move_depth
            && estimate >= node.beta
            && !eval.is_threatened
            && self.board.recent(0) != Cell::NONE
        {
            let depth = node.depth * 3 / 4 - tuning.null_move_reduction;
            self.board.pass();
            let score = -self.search(node.scout(NodeKind::All, depth));
            self.board.unmake();
            if score >= node.beta {
                return Some(if score.is_win() { node.beta } else { score });
            }
        }
        None
    }

    /// Whether to skip the rest: so many moves were tried, or the policy thinks so little of them.
    pub(super) fn late_move_pruning(&self, node: Node, tried: usize, gap: i32) -> bool {
        let tuning = &self.tuning;
        let depth = node.depth
            + if node.kind == NodeKind::Pv {
                2 * PLY
            } else {
                0
            };
        16 * tried as i32
            >= tuning.late_move_pruning_base + tuning.late_move_pruning_per_ply * depth / PLY
            || gap > tuning.policy_pruning_base + tuning.policy_pruning_per_ply * depth / PLY
    }
}
