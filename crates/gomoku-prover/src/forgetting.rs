//! Keeps the graph within its memory.

use std::collections::HashSet;

use crate::costs::UNSEEN;
use crate::graph::{Edge, Graph, Id, Node, Place};

/// What the allocator keeps beside each block.
const BLOCK_BYTES: usize = 16;

impl Graph {
    /// An upper bound: a table that grows holds its old and its new room at once, and the graph is
    /// copied to be saved.
    pub fn bytes(&self) -> usize {
        let edges: usize = self.nodes.values().map(|node| node.edges.len()).sum();
        self.nodes.len() * (5 * size_of::<(Id, Node)>() + BLOCK_BYTES)
            + 2 * edges * size_of::<Edge>()
    }

    /// Forgets all but the positions that a proof from these roots may need. With `only_best`, that
    /// leaves each open position its cheapest attack, and the others keep only their cost.
    pub fn forget(&mut self, roots: &[Place], only_best: bool) {
        let mut kept = HashSet::new();
        let mut waiting = Vec::from_iter(roots.iter().map(|it| (it.id(), it.is_attacking())));
        while let Some((id, is_attacking)) = waiting.pop() {
            let Some(mut edges) = self.get(id).map(|node| node.edges.clone()) else {
                continue;
            };
            if !kept.insert(id) {
                continue;
            }
            let mut followed = edges.len();
            if is_attacking && only_best {
                edges.sort_by(|a, b| self.cost(a).total_cmp(&self.cost(b)));
                followed = followed.min(1);
                for edge in &mut edges[followed..] {
                    edge.guess = self.cost(edge).max(UNSEEN);
                }
            }
            waiting.extend(edges[..followed].iter().map(|it| (it.next, !is_attacking)));
            self.nodes.entry(id).and_modify(|node| node.edges = edges);
        }
        self.nodes.retain(|id, _| kept.contains(id));
        self.nodes.shrink_to_fit();
    }
}
