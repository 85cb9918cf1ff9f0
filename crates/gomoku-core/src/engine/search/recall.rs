//! What a node takes from earlier searches of its position, and what it leaves for later ones.

use super::Worker;
use super::node::Node;
use super::table::{Bound, Entry};
use super::tuning::PLY;
use crate::engine::board::Cell;
use crate::engine::score::Score;

impl Worker<'_> {
    /// A stored score that settles the node. A five is as good at any depth.
    pub(super) fn table_cut(&self, entry: Entry, node: Node) -> Option<Score> {
        let is_deep = entry.depth + self.tuning.table_slack >= node.depth;
        let cuts = if entry.score >= node.beta {
            entry.is_lower_bound() && (is_deep || entry.score.is_win())
        } else {
            entry.is_upper_bound() && (is_deep || entry.score.is_loss())
        };
        cuts.then_some(entry.score)
    }

    /// Stores a node's outcome, and notes how far off the network's `value` was.
    pub(super) fn remember(&mut self, node: Node, value: Score, score: Score, best: Cell) {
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
            self.experience.add_error(&self.board, error, PLY + depth);
        }
        self.shared.table.store(self.board.key(), node.ply, entry);
    }
}
