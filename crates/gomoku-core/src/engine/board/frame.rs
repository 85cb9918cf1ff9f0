//! What the board keeps up for each point and in total, and what it saves to undo a move.

use super::cell::{Cell, CellSet};
use super::code::{self, Code};
use super::threat::Threat;

/// A move changes at most ten other points on each of four lines.
const MAX_CHANGES: usize = 40;

/// What each colour would make on a point. All dead once the point is taken.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(16))]
pub(super) struct Spot {
    /// A nibble for each direction: Black's in the low half, White's in the high one.
    pub shapes: u32,
    pub threats: [Threat; 2],
    pub codes: [Code; 4],
}

impl Spot {
    /// Takes in one direction's code and both colours' shapes there, but leaves the threats.
    #[inline(always)]
    pub fn set_line(&mut self, direction: usize, code: Code, pair: u32) {
        let nibbles = 0x000F_000F << (4 * direction);
        self.shapes = self.shapes & !nibbles | (pair | pair << 12) << (4 * direction) & nibbles;
        self.codes[direction] = code | code::axis_bits(direction);
    }
}

/// Totals over all points, by colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Totals {
    /// The number of points with each threat, `Threat::None` left out.
    pub threats: [[u16; 8]; 2],
    /// Points that make a four or better.
    pub fours: [CellSet; 2],
}

/// A cell's new code in one direction.
#[derive(Clone, Copy, Default)]
pub(super) struct Change {
    pub cell: Cell,
    pub direction: u16,
    pub code: Code,
}

/// A move, and what stood before it.
#[derive(Clone)]
pub(super) struct Frame {
    pub played: Cell,
    pub key: u64,
    pub totals: Totals,
    pub taken: Spot,
    pub changed: usize,
    pub changes: [Change; MAX_CHANGES],
    pub spots: [Spot; MAX_CHANGES],
}

impl Default for Frame {
    fn default() -> Self {
        Self {
            played: Cell::NONE,
            key: 0,
            totals: Totals::default(),
            taken: Spot::default(),
            changed: 0,
            changes: [Change::default(); MAX_CHANGES],
            spots: [Spot::default(); MAX_CHANGES],
        }
    }
}

impl Frame {
    /// Each change with its cell as it was before.
    #[inline(always)]
    pub fn changes(&self) -> impl Iterator<Item = (&Change, &Spot)> {
        self.changes[..self.changed].iter().zip(&self.spots)
    }
}
