//! Goes through a defender's moves one by one, to find those that the attack does not beat.

use gomoku_rules::Point;

use super::graph::{ANY, Moves};
use super::run::Run;
use crate::engine::board::Cell;

/// The attack on a side that passes gets this many times the nodes of any other, since its proof
/// shows the way to theirs.
const PASS_FACTOR: u64 = 8;

/// What is left of a defender's moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Resistance {
    /// Some that are not proved to lose, the likeliest first.
    Survivors(Vec<Point>),
    /// All of them lose, in at most so many of the winner's moves.
    Beaten { moves: usize },
}

impl Run<'_> {
    /// Gives each defence but the `skipped` ones `each` nodes, until `most` have survived.
    pub(super) fn resistance(&mut self, skipped: &[Cell], most: usize, each: u64) -> Resistance {
        let Some(index) = self.node() else {
            return Resistance::Survivors(Vec::new());
        };
        let node = &self.graph.nodes[index];
        if node.by_fours == ANY && !node.is_complete {
            self.within_nodes(each * PASS_FACTOR, |run| run.beats(index, Cell::NONE));
            self.complete(index);
        }
        let mut edges: Vec<_> = self.graph.nodes[index].edges.clone().collect();
        edges.sort_by_key(|&at| self.graph.edges[at].guess[1]);
        let (mut survivors, mut longest) = (Vec::new(), 0);
        for at in edges {
            let cell = self.graph.edges[at].cell;
            if cell == Cell::NONE || skipped.contains(&cell) || survivors.len() == most {
                continue;
            } else if self.graph.edges[at].wins_in == ANY && !self.stopped {
                self.graph.edges[at].wins_in =
                    self.within_nodes(each, |run| run.beats(index, cell));
                self.graph.nodes[index].limit = 0;
            }
            match self.graph.edges[at].wins_in {
                ANY => survivors.push(cell.point()),
                moves => longest = longest.max(moves),
            }
        }
        let node = &self.graph.nodes[index];
        match if node.is_complete {
            longest
        } else {
            longest.max(node.by_fours)
        } {
            moves if moves != ANY && survivors.is_empty() => Resistance::Beaten {
                moves: moves.into(),
            },
            _ => Resistance::Survivors(survivors),
        }
    }

    /// The length of the win that is proved after one defence.
    pub(super) fn beats(&mut self, index: usize, cell: Cell) -> Moves {
        self.after_defence(index, cell, |run| run.proved_length(ANY))
    }
}
