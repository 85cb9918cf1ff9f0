//! What the search looks at less deeply.

use super::node::{Node, NodeKind};
use super::tuning::PLY;
use super::worker::Worker;
use crate::engine::board::{Cell, Threat};
use crate::engine::value::Value;

/// Sixteen times the base-2 logarithm, linear between powers of two. Integers keep node counts
/// the same on every machine.
fn log2_x16(n: i32) -> i32 {
    let n = n.max(1);
    let whole = n.ilog2() as i32;
    16 * whole + ((n << 4) >> whole) - 16
}

impl Worker<'_> {
    /// The depth that a node saves by being behind: the further, the less it takes to confirm.
    pub(super) fn lag(&self, node: Node, estimate: Value) -> i32 {
        if node.beta.is_decided() {
            return 0;
        }
        let behind = (node.beta.points() - estimate.points()).max(0);
        (behind * self.tuning.lag_reduction / 256).min(node.depth - 1)
    }

    /// The depth that a move uses up.
    pub(super) fn cost(&self, node: Node, cell: Cell, is_defending: bool) -> i32 {
        let shapes = self.board.shapes(cell, self.board.to_move());
        let counter = i32::from(node.beta < Value::EVEN) * self.tuning.counter_cost;
        if self.board.threat(cell, self.board.to_move()) >= Threat::Four {
            self.tuning.four_cost + counter
        } else if is_defending {
            self.tuning.defence_cost
        } else if shapes.iter().any(|shape| shape.is_open_three()) {
            self.tuning.three_cost + counter
        } else {
            self.tuning.quiet_cost
        }
    }

    /// Late-move reduction: by the moves tried, and by the `gap` to the best priority.
    pub(super) fn late_move_reduction(
        &self,
        node: Node,
        tried: usize,
        gap: i32,
        delays: bool,
    ) -> i32 {
        let tuning = &self.tuning;
        let lateness = log2_x16(node.depth / PLY + 1) * log2_x16(tried as i32 + 1);
        let by_kind = match node.kind {
            NodeKind::Pv => -tuning.pv_relief,
            NodeKind::Cut => tuning.cut_node_reduction,
            NodeKind::All => 0,
        };
        let reduction = lateness * tuning.late_move_reduction / 4096
            + gap * tuning.policy_reduction / 256
            + i32::from(delays) * tuning.delay_reduction
            + by_kind;
        if reduction < PLY / 2 { 0 } else { reduction }
    }
}
