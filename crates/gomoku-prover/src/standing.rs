//! How far a proof has come.

use std::collections::HashSet;

use gomoku_rules::{Color, Move, Point};

use crate::graph::{Graph, Place};

#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    /// The side whose win is proved, or is being tried.
    pub attacker: Color,
    pub proved: Option<Proved>,
    /// The attacker's move that the replies are to, if the attacker is to move.
    pub first_move: Option<Point>,
    /// The defences that the solver alone does not beat, without mirror images and the pass. Those
    /// that hold out come first, the hardest ahead.
    pub replies: Vec<Reply>,
    /// The positions of the proof, or else all that have been met.
    pub positions: usize,
    /// The nodes of all searches, earlier runs included.
    pub nodes: u64,
    /// Whether it has stopped because the work no longer fits into its memory.
    pub is_out_of_memory: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proved {
    /// The most moves that the winner needs, the five included.
    pub moves: usize,
    /// The proof's moves against its longest defence, as far as it lists them.
    pub line: Vec<Point>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reply {
    pub point: Point,
    /// The attacker's win after it.
    pub proved: Option<Proved>,
}

impl Graph {
    pub fn standing(&self, root: &Place) -> Standing {
        let first_move = self.best_attack(root).filter(|_| root.is_attacking());
        let defended = first_move.map_or_else(|| root.clone(), |point| root.after(point.into()));
        let node = self.get(defended.id()).filter(|_| !defended.is_attacking());
        let mut edges = Vec::from_iter(node.into_iter().flat_map(|node| &node.edges));
        edges.sort_by(|a, b| self.cost(b).total_cmp(&self.cost(a)));
        let replies = edges.into_iter().filter_map(|edge| {
            let point = defended.move_of(edge).point()?;
            let proved = self.win(&defended.after(point.into()));
            Some(Reply { point, proved })
        });
        let proved = self.win(root);
        Standing {
            attacker: root.attacker,
            positions: match proved {
                Some(_) => self.positions_of_proof(root),
                None => self.nodes.len(),
            },
            proved,
            first_move,
            replies: replies.collect(),
            nodes: self.searched,
            is_out_of_memory: false,
        }
    }

    /// The move that has had most work, which is the only one once it is proved.
    fn best_attack(&self, place: &Place) -> Option<Point> {
        let edges = self.get(place.id())?.edges.iter().rev();
        let spent = edges.map(|edge| (edge, self.get(edge.next).map_or(0.0, |next| next.spent)));
        let (edge, _) = spent.max_by(|a, b| a.1.total_cmp(&b.1))?;
        place.move_of(edge).point()
    }

    /// The moves of a proved position, those that take longest first, and the pass last.
    pub fn listed(&self, place: &Place) -> Vec<Move> {
        let mut edges = Vec::from_iter(self.proved(place.id()).iter().flat_map(|it| &it.edges));
        edges.sort_by_key(|edge| {
            let moves = self.get(edge.next).map_or(0, |next| next.moves);
            (edge.played() == Move::Pass, std::cmp::Reverse(moves))
        });
        edges.into_iter().map(|edge| place.move_of(edge)).collect()
    }

    pub fn win(&self, start: &Place) -> Option<Proved> {
        let moves = self.proved(start.id())?.moves.into();
        let (mut place, mut line) = (start.clone(), Vec::new());
        while let Some(&Move::Stone(point)) = self.listed(&place).first() {
            line.push(point);
            place = place.after(point.into());
        }
        Some(Proved { moves, line })
    }

    fn positions_of_proof(&self, root: &Place) -> usize {
        let (mut seen, mut positions) = (HashSet::new(), 0);
        let mut waiting = vec![(root.id(), root.is_attacking())];
        while let Some((id, is_attacking)) = waiting.pop() {
            if let Some(node) = self.get(id).filter(|_| seen.insert(id)) {
                positions += usize::from(is_attacking);
                waiting.extend(node.edges.iter().map(|edge| (edge.next, !is_attacking)));
            }
        }
        positions
    }
}
