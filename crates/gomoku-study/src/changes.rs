//! A record as the changes to its board, two bytes each, which a search reads far faster than SGF.
//!
//! The game database stores these, so the numbers here must never change.

use gomoku_rules::record::{NodeId, Record};
use gomoku_rules::{Color, Point};

/// The low bits are a point or a count, and the rest say what is done with it.
const SHIFT: u16 = 10;
const LOW_BITS: u16 = (1 << SHIFT) - 1;

#[derive(Clone, Copy)]
pub enum Change {
    /// On an empty point.
    Move(Point, Color),
    /// Part of a set-up, whose position counts only at its end.
    Put(Point, Option<Color>),
    EndOfSetup,
    /// Takes back so many moves and puts, for a variation.
    Back(usize),
}

impl Change {
    fn bytes(self) -> [u8; 2] {
        let at = |point: Point| (point.column() * 32 + point.row()) as u16;
        let (kind, low) = match self {
            Self::Move(point, color) => (color as u16, at(point)),
            Self::Put(point, stone) => (2 + stone.map_or(2, |color| color as u16), at(point)),
            Self::EndOfSetup => (5, 0),
            Self::Back(count) => (6, count as u16),
        };
        (kind << SHIFT | low).to_le_bytes()
    }

    /// It ends at damage.
    pub fn all_in(bytes: &[u8]) -> impl Iterator<Item = Self> {
        bytes.as_chunks().0.iter().map_while(|&two| {
            let code = u16::from_le_bytes(two);
            let (kind, low) = (usize::from(code >> SHIFT), code & LOW_BITS);
            let point = || Point::new((low / 32).into(), (low % 32).into());
            Some(match kind {
                0 | 1 => Self::Move(point()?, Color::BOTH[kind]),
                2..=4 => Self::Put(point()?, Color::BOTH.get(kind - 2).copied()),
                5 => Self::EndOfSetup,
                _ => Self::Back(low.into()),
            })
        })
    }
}

/// The changes, and for each its node.
pub fn changes(record: &Record, with_variations: bool) -> (Vec<u8>, Vec<NodeId>) {
    // For each node of the line, the stones moved and put up to it.
    let (mut bytes, mut nodes, mut line) = (Vec::new(), Vec::new(), Vec::<usize>::new());
    record.each_place(&mut |place| {
        if !with_variations && !place.is_on_main_line {
            return;
        }
        let mut add = |change: Change| {
            bytes.extend(change.bytes());
            nodes.push(place.node);
        };
        let mut made = line.last().copied().unwrap_or(0);
        line.truncate(place.depth);
        while let surplus @ 1.. = made - line.last().unwrap_or(&0) {
            add(Change::Back(surplus.min(LOW_BITS.into())));
            made -= surplus.min(LOW_BITS.into());
        }
        if let Some(setup) = &record.notes(place.node).setup {
            (setup.stones.iter()).for_each(|&(point, stone)| add(Change::Put(point, stone)));
            add(Change::EndOfSetup);
            made += setup.stones.len();
        }
        if let Some(point) = record.move_at(place.node).and_then(|played| played.point()) {
            add(Change::Move(point, place.before.to_move()));
            made += 1;
        }
        line.push(made);
    });
    (bytes, nodes)
}
