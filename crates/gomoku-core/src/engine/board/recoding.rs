//! What each move on the board changed, so that the network can follow it later.

use super::{Board, Cell, Code};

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
