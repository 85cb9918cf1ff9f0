//! What each move on the board changed: enough to undo it, or to follow it later.

use super::{Board, Cell, Code, Spot, Totals};

/// A move changes at most ten other points on each of four lines.
const MOST_CHANGES: usize = 40;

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
    pub changes: [Change; MOST_CHANGES],
    pub spots: [Spot; MOST_CHANGES],
}

impl Default for Frame {
    fn default() -> Self {
        Self {
            played: Cell::NONE,
            key: 0,
            totals: Totals::default(),
            taken: Spot::default(),
            changed: 0,
            changes: [Change::default(); MOST_CHANGES],
            spots: [Spot::default(); MOST_CHANGES],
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

/// A cell and its code in each direction.
pub type Coded = (Cell, [Code; 4]);

/// One of an empty cell's four codes giving way to another.
#[derive(Clone, Copy, Debug)]
pub struct Recoding {
    pub cell: Cell,
    pub old: Code,
    pub new: Code,
    pub kept: [Code; 3],
}

impl Board {
    /// The moves and passes made since the board was set up.
    pub fn depth(&self) -> usize {
        self.depth
    }

    /// The key that the position had at this depth.
    pub fn key_at(&self, depth: usize) -> u64 {
        if depth < self.depth {
            self.frames[depth].key
        } else {
            self.key
        }
    }

    /// The move made at `depth`: its point with its codes, and what it did to the other points'.
    /// `None` for a pass.
    #[inline(always)]
    pub fn recodings(&self, depth: usize) -> Option<(Coded, impl Iterator<Item = Recoding>)> {
        let frame = &self.frames[depth];
        let recodings = frame.changes().map(|(change, before)| {
            let code = |other: usize| before.codes[usize::from(change.direction & 3) ^ other];
            Recoding {
                cell: change.cell,
                old: code(0),
                new: change.code,
                kept: [code(1), code(2), code(3)],
            }
        });
        let taken = (frame.played, frame.taken.codes);
        (frame.played != Cell::NONE).then_some((taken, recodings))
    }
}
