//! What a node takes from its probe of the transposition table, and what it stores there.

use super::node::Node;
use super::table::{Bound, Entry};
use super::tuning::PLY;
use super::worker::Worker;
use crate::engine::board::Cell;
use crate::engine::value::Value;

impl Worker<'_> {
    /// A stored score that settles the node. A five is as good at any depth.
    pub(super) fn table_cutoff(&self, entry: Entry, node: Node) -> Option<Value> {
        let is_deep = entry.depth + self.tuning.table_slack >= node.depth;
        let cuts = if entry.score >= node.beta {
            entry.is_lower_bound() && (is_deep || entry.score.is_win())
        } else {
            entry.is_upper_bound() && (is_deep || entry.score.is_loss())
        };
        cuts.then_some(entry.score)
    }

    /// The `estimate`, unless an earlier search knows better.
    pub(super) fn refined_by_table(estimate: Value, entry: Option<Entry>) -> Value {
        let better = entry.filter(|entry| !entry.score.is_decided() && entry.overrules(estimate));
        better.map_or(estimate, |entry| entry.score)
    }

    /// Stores a node's outcome, and tells the correction history how far off `value` was.
    pub(super) fn store(&mut self, node: Node, value: Value, score: Value, best: Cell) {
        let bound = match score {
            _ if score >= node.beta => Bound::Lower,
            _ if score > node.alpha => Bound::Exact,
            _ => Bound::Upper,
        };
        let depth = node.depth;
        let entry = Entry {
            best,
            score,
            depth,
            bound,
        };
        if entry.overrules(value) {
            let error = score.points() - value.points();
            self.histories
                .update_correction(&self.board, error, PLY + depth);
        }
        self.shared.table.store(self.board.key(), node.ply, entry);
    }
}
