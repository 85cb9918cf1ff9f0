//! A name for a position that is the same in any move order and any orientation.
//!
//! Databases store these names, so the numbers here must never change.

use super::Symmetry;
use crate::{Color, Move, Point, Position, Size};

const WHITE_TO_MOVE: u64 = scrambled(1 << 32);

/// The stones, the board's size and the side to move, up to symmetry. The rule is not part of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Key(pub u64);

/// A position's hash in each of the eight orientations, which a move updates in constant time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hashes {
    size: Size,
    to_move: Color,
    /// In the order of [`Symmetry::ALL`].
    turned: [u64; 8],
}

impl Hashes {
    pub fn new(
        size: Size,
        stones: impl IntoIterator<Item = (Point, Color)>,
        to_move: Color,
    ) -> Self {
        let mut hashes = Self {
            size,
            to_move: Color::Black,
            turned: [scrambled(1 << 16 | size.lines() as u64); 8],
        };
        for (point, color) in stones {
            hashes.toggle(point, color);
        }
        hashes.give_turn_to(to_move);
        hashes
    }

    pub fn of(position: &Position) -> Self {
        Self::new(position.size(), position.stones(), position.to_move())
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn key(&self) -> Key {
        Key(self.turned.into_iter().fold(u64::MAX, u64::min))
    }

    /// The hashes after a pass, or a stone on an empty point.
    #[must_use]
    pub fn after(mut self, played: Move) -> Self {
        if let Move::Stone(point) = played {
            self.toggle(point, self.to_move);
        }
        self.give_turn_to(self.to_move.opponent());
        self
    }

    /// The key after a stone on an empty point.
    pub fn key_after(&self, point: Point) -> Key {
        self.after(Move::Stone(point)).key()
    }

    /// A turn that brings the position into the orientation that its key stands for.
    pub fn to_standard(&self) -> Symmetry {
        self.standard_turns().next().unwrap_or(Symmetry::Identity)
    }

    /// A move in the standard orientation. Moves that are mirror images of each other give the same.
    pub fn standard_move(&self, played: Move) -> Move {
        let images = |point| {
            self.standard_turns()
                .map(move |s| s.apply(self.size, point))
        };
        let least = played.point().and_then(|point| images(point).min());
        least.map_or(Move::Pass, Move::Stone)
    }

    /// Every point here that a point of the standard orientation stands for, perhaps repeated.
    pub fn images(&self, standard: Point) -> impl Iterator<Item = Point> {
        let back = move |turn: Symmetry| turn.inverse().apply(self.size, standard);
        self.standard_turns().map(back)
    }

    /// The inverse of [`standard_move`](Self::standard_move). Of mirror images it gives the one
    /// that books would: the highest, and then the furthest right.
    pub fn own_move(&self, standard: Move) -> Move {
        let usual = |point| self.images(point).max_by_key(|p| (p.row(), p.column()));
        standard.map(|point| usual(point).unwrap_or(point))
    }

    /// The turns that make this position the other one. No turn comes first, if that will do.
    pub fn turns_to(&self, other: &Self) -> impl Iterator<Item = Symmetry> {
        self.turns_giving(other.turned[0])
    }

    pub(super) fn toggle(&mut self, point: Point, color: Color) {
        for (hash, symmetry) in self.turned.iter_mut().zip(Symmetry::ALL) {
            let image = symmetry.apply(self.size, point);
            *hash ^= scrambled((image.column() << 6 | image.row() << 1) as u64 | color as u64);
        }
    }

    pub fn to_move(self) -> Color {
        self.to_move
    }

    pub(super) fn give_turn_to(&mut self, color: Color) {
        if std::mem::replace(&mut self.to_move, color) != color {
            self.turned = self.turned.map(|hash| hash ^ WHITE_TO_MOVE);
        }
    }

    fn standard_turns(&self) -> impl Iterator<Item = Symmetry> {
        self.turns_giving(self.key().0)
    }

    fn turns_giving(&self, wanted: u64) -> impl Iterator<Item = Symmetry> {
        let turns = Symmetry::ALL.into_iter().zip(self.turned);
        turns.filter_map(move |(turn, hash)| (hash == wanted).then_some(turn))
    }
}

/// SplitMix64's step, which gives every number a random-looking one of its own.
pub const fn scrambled(number: u64) -> u64 {
    let mixed = number.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let mixed = (mixed ^ mixed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ mixed >> 31
}
