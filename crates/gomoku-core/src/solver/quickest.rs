//! Makes a proved win quicker, and reads out its line against the longest defence.

use std::cmp::Reverse;

use super::graph::{ANY, Moves};
use super::run::Run;
use crate::engine::board::{Cell, Threat};
use crate::engine::candidates;

/// What one try at a quicker win may spend in the first round. Each round allows this much more.
const FIRST_ROUND_NODES: u64 = 1_000;
const GROWTH: u64 = 4;

impl Run<'_> {
    /// Shortens the proved win until none is quicker or the run stops. Easy gains come first.
    pub(super) fn shorten(&mut self) {
        let mut nodes = FIRST_ROUND_NODES;
        loop {
            let cuts = self.cuts;
            self.graph.rounds += 1;
            self.shorten_line(nodes);
            if self.stopped || self.cuts == cuts {
                break;
            }
            nodes = nodes.saturating_mul(GROWTH);
        }
    }

    /// One round over the main line from here, the end first. Returns the win's length.
    fn shorten_line(&mut self, nodes: u64) -> Moves {
        let Some(index) = self.node() else {
            return ANY;
        };
        while !self.stopped && self.graph.nodes[index].round != self.graph.rounds {
            if let Some(at) = self.main_edge(index) {
                let cell = self.graph.edges[at].cell;
                let wins_in = self.after(cell, |run| run.shorten_line(nodes));
                if wins_in < self.graph.edges[at].wins_in {
                    self.graph.edges[at].wins_in = wins_in;
                    // The edges' work no longer agrees with their lengths.
                    self.graph.nodes[index].limit = 0;
                    continue;
                }
            }
            let moves = self.wins_in(index);
            let is_tried = moves > 1 && (self.is_attacking() || self.board.depth() == 0);
            if !(is_tried && self.within_nodes(nodes, |run| run.prove(moves - 1))) {
                self.graph.nodes[index].round = self.graph.rounds;
            }
        }
        self.wins_in(index)
    }

    /// The quickest attack or the longest defence, unless the win is by fours alone. Of equally
    /// long defences, the one that the network likes best, and no four if another will do.
    pub(super) fn main_edge(&self, index: usize) -> Option<usize> {
        let node = &self.graph.nodes[index];
        let (edges, moves) = (&self.graph.edges, self.wins_in(index));
        let mut all = node.edges.clone();
        if self.is_attacking() {
            let is_quickest = |&at: &usize| edges[at].wins_in.saturating_add(1) == moves;
            return all.find(is_quickest).filter(|_| moves < node.by_fours);
        }
        let is_four = |cell| self.board.threat(cell, self.board.to_move()) >= Threat::Four;
        all.filter(|&at| edges[at].cell != Cell::NONE && edges[at].wins_in == moves)
            .min_by_key(|&at| {
                let cell = edges[at].cell;
                let blocked = self.board.threat(cell, self.attacker);
                (is_four(cell), edges[at].guess[1], Reverse(blocked))
            })
    }

    /// The attack that is proved from here, against its longest defence.
    pub(super) fn proved_line(&mut self, most: Moves) -> Option<Vec<Cell>> {
        let known = self.graph.find(self.graph_key());
        let Some(index) = known.filter(|&index| self.wins_in(index) <= most.min(ANY - 1)) else {
            return self.is_attacking().then(|| self.found_fours(most))?;
        };
        let moves = self.wins_in(index);
        let (cell, left) = match self.main_edge(index) {
            Some(at) => (self.graph.edges[at].cell, self.graph.edges[at].wins_in),
            None if self.is_attacking() => return self.found_fours(moves),
            None if self.board.has(self.attacker, Threat::Five) => {
                return Some(self.last_moves()?.into_iter().rev().collect());
            }
            None => match self.idle_defence(index) {
                Some(cell) => (cell, moves),
                None => return Some(Vec::new()),
            },
        };
        let rest = self.after(cell, |run| run.proved_line(left))?;
        Some([cell].into_iter().chain(rest).collect())
    }

    /// A defence that has no edge, since to ignore a threat can last longest; or else any.
    fn idle_defence(&mut self, index: usize) -> Option<Cell> {
        let cells = candidates::unforced(&mut self.board);
        let edges = self.graph.edges_of(index);
        let has_edge = |&cell: &Cell| edges.iter().any(|edge| edge.cell == cell);
        cells.into_iter().min_by_key(has_edge)
    }
}
