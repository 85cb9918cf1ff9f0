//! Finds a position in a record, in any move order and orientation, and what is known of it there.

use super::{Hashes, Key, Mark, NodeId, Record, Symmetry};
use crate::{Move, Point, Position};

/// No game is longer. Deeper nodes are left out, since finding a node's position walks its line.
const DEEPEST: usize = 1_000;
/// A position that a record has more often is read from its first so many nodes.
const MAX_TRANSPOSITIONS: usize = 500;

/// Every node of one record, by its key. Deleting nodes or turning the record leaves it valid.
#[derive(Clone, Debug, Default)]
pub struct PositionIndex {
    sorted: Vec<(Key, NodeId)>,
    /// How many nodes the record had ever had when it was last looked at.
    seen: usize,
}

/// What a record says of a position, turned to the position as it stands.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Known {
    /// The moves that follow it, and then those that lead to a position of the record. Of mirror
    /// images there is one, unless the node asked about has several.
    pub moves: Vec<Move>,
    pub labels: Vec<(Point, String)>,
    pub marks: Vec<(Point, Mark)>,
    /// The other nodes that have this position, by another line or in another orientation.
    pub twins: Vec<NodeId>,
}

impl PositionIndex {
    pub fn new(record: &Record) -> Self {
        let mut sorted = Vec::with_capacity(record.nodes_ever());
        record.each_place(&mut |place| {
            sorted.extend((place.depth <= DEEPEST).then(|| (place.hashes.key(), place.node)));
        });
        sorted.sort_unstable();
        let seen = record.nodes_ever();
        Self { sorted, seen }
    }

    /// Takes in the nodes that have been added to the record since.
    pub fn catch_up(&mut self, record: &Record) {
        let seen = std::mem::replace(&mut self.seen, record.nodes_ever());
        for node in (seen..self.seen).map(NodeId::at) {
            let entry = (Hashes::of(&record.position_at(node)).key(), node);
            let place = self.sorted.partition_point(|known| *known < entry);
            self.sorted.insert(place, entry);
        }
    }

    /// The nodes that have this position, the oldest first.
    pub fn nodes(&self, record: &Record, key: Key) -> impl Iterator<Item = NodeId> {
        let rest = &self.sorted[self.sorted.partition_point(|&(known, _)| known < key)..];
        let found = rest.iter().take_while(move |&&(known, _)| known == key);
        let found = found.take(MAX_TRANSPOSITIONS).map(|&(_, node)| node);
        found.filter(|&node| record.contains(node))
    }

    /// `own` is the node that is being looked at, if any. What it says comes first, and wins.
    pub fn known(&self, record: &Record, position: &Position, own: Option<NodeId>) -> Known {
        let here = Hashes::of(position);
        let others = self.nodes(record, here.key());
        let mut known = Known {
            twins: others.filter(|&node| Some(node) != own).collect(),
            ..Known::default()
        };
        for node in own.into_iter().chain(known.twins.clone()) {
            let there = Hashes::of(&record.position_at(node));
            let turn = there.turns_to(&here).next().unwrap_or(Symmetry::Identity);
            let turned = |point| turn.apply(record.size(), point);
            let is_plain = |&child: &NodeId| record.notes(child).setup.is_none();
            let children = record.children(node).filter(is_plain);
            for played in children.filter_map(|child| record.move_at(child)) {
                let played = played.map(turned);
                if Some(node) == own && !known.moves.contains(&played) {
                    known.moves.push(played);
                } else {
                    known.add_move(&here, played);
                }
            }
            let notes = record.notes(node);
            merge(&mut known.labels, &notes.labels, turned);
            merge(&mut known.marks, &notes.marks, turned);
        }
        for point in position.empty_points() {
            if self.nodes(record, here.key_after(point)).next().is_some() {
                known.add_move(&here, here.own_move(here.standard_move(Move::Stone(point))));
            }
        }
        known
    }
}

impl Known {
    fn add_move(&mut self, here: &Hashes, played: Move) {
        let standard = here.standard_move(played);
        if (self.moves.iter()).all(|&known| here.standard_move(known) != standard) {
            self.moves.push(played);
        }
    }
}

/// Adds what is said of the points that nothing is said of yet.
fn merge<T: Clone>(
    all: &mut Vec<(Point, T)>,
    more: &[(Point, T)],
    turned: impl Fn(Point) -> Point,
) {
    for (point, value) in more {
        if all.iter().all(|&(known, _)| known != turned(*point)) {
            all.push((turned(*point), value.clone()));
        }
    }
}
