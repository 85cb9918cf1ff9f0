//! A position to look for: where it stands, or anywhere on the board.

use std::collections::HashMap;

use gomoku_rules::record::{Hashes, Key, NodeId, Record, Symmetry};
use gomoku_rules::{Move, Point, Position, Size};

/// Columns and rows.
type Offset = (i32, i32);

/// The stones in one place on the board.
#[derive(Clone, Copy)]
pub(crate) struct Placement {
    pub hashes: Hashes,
    shift: Offset,
}

pub struct Sought {
    size: Size,
    /// Of two that are mirror images, one is enough.
    placements: HashMap<Key, Placement>,
    /// The turns, each followed by a shift, that leave the stones as they are.
    symmetries: Vec<(Symmetry, Offset)>,
}

fn offset(point: Point) -> Offset {
    (point.column(), point.row())
}

impl Sought {
    pub fn new(position: &Position, is_shifted: bool) -> Self {
        let (size, stones) = (position.size(), Vec::from_iter(position.stones()));
        let is_shifted = is_shifted && !stones.is_empty();
        let reach = if is_shifted { size.lines() } else { 0 };
        let shifts = (-reach..=reach).flat_map(|x| (-reach..=reach).map(move |y| (x, y)));
        let mut placements = HashMap::new();
        for (x, y) in [(0, 0)].into_iter().chain(shifts) {
            let moved = stones
                .iter()
                .map(|&(at, color)| Some((size.point(at.column() + x, at.row() + y)?, color)));
            if let Some(moved) = moved.collect::<Option<Vec<_>>>() {
                let (hashes, shift) = (Hashes::new(size, moved, position.to_move()), (x, y));
                placements
                    .entry(hashes.key())
                    .or_insert(Placement { hashes, shift });
            }
        }
        let corner = size.points().find(|&at| offset(at) == (0, 0));
        let symmetries = Symmetry::ALL.into_iter().filter_map(|turn| {
            let least = |turn: Symmetry| stones.iter().map(|it| turn.turn(offset(it.0))).min();
            let (right, up) = match least(Symmetry::Identity)
                .zip(least(turn))
                .filter(|_| is_shifted)
            {
                Some((own, turned)) => (own.0 - turned.0, own.1 - turned.1),
                None => offset(turn.apply(size, corner?)),
            };
            let is_kept = stones.iter().all(|&(at, color)| {
                let (x, y) = turn.turn(offset(at));
                size.point(x + right, y + up)
                    .and_then(|it| position.stone_at(it))
                    == Some(color)
            });
            is_kept.then_some((turn, (right, up)))
        });
        Self {
            size,
            placements,
            symmetries: symmetries.collect(),
        }
    }

    pub(crate) fn placements(&self) -> impl Iterator<Item = &Placement> {
        self.placements.values()
    }

    /// The placement that a position is, and the turn that brings it there.
    pub(crate) fn find(&self, hashes: &Hashes) -> Option<(&Placement, Symmetry)> {
        let placement = self.placements.get(&hashes.key())?;
        Some((placement, hashes.turns_to(&placement.hashes).next()?))
    }

    /// A move in a placement as it would be in the position that was asked: itself, and the one of
    /// its mirror images that books would give. `None` if the board has no room for any of them.
    pub(crate) fn moved_back(&self, placement: &Placement, played: Move) -> Option<[Move; 2]> {
        let Move::Stone(point) = played else {
            return Some([played; 2]);
        };
        let own = (
            point.column() - placement.shift.0,
            point.row() - placement.shift.1,
        );
        let images = self.symmetries.iter().filter_map(|&(turn, (right, up))| {
            let (x, y) = turn.turn(own);
            self.size.point(x + right, y + up)
        });
        let usual = images.max_by_key(|at| (at.row(), at.column()))?;
        Some([self.size.point(own.0, own.1).unwrap_or(usual), usual].map(Move::Stone))
    }

    /// The first node that has the stones, and the turn of the record that shows them as asked.
    pub fn find_in(&self, record: &Record) -> Option<(NodeId, Symmetry)> {
        let mut found = None;
        record.each_place(&mut |place| {
            found = found.or_else(|| Some((place.node, self.find(&place.hashes)?.1)));
        });
        found
    }
}
