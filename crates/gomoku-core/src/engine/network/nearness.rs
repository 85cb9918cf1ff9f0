//! What a move's distance from an earlier stone adds to its priority.

use crate::engine::board::{CELLS, Cell};

/// The kinds of offset between two cells: both distances capped at five, the greater first.
const OFFSETS: usize = 36;

/// By the step from the stone to the move, so that a move takes one look-up.
pub struct Nearness(Box<[i16; 2 * CELLS]>);

impl Nearness {
    pub fn new(by_kind: [i16; OFFSETS]) -> Self {
        let mut by_step = Box::new([by_kind[OFFSETS - 1]; 2 * CELLS]);
        for dy in -31..=31_i32 {
            // A step further sideways may have wrapped into another row, so it counts as farthest.
            for dx in -10..=10_i32 {
                let [x, y] = [dx, dy].map(|steps| steps.unsigned_abs().min(5) as usize);
                by_step[(CELLS as i32 + 32 * dy + dx) as usize] = by_kind[6 * x.max(y) + x.min(y)];
            }
        }
        Self(by_step)
    }

    /// By the move's cell.
    #[inline(always)]
    pub fn around(&self, stone: Cell) -> &[i16; CELLS] {
        let window = self.0[CELLS - stone.index()..].first_chunk();
        window.expect("a cell's index is below `CELLS`")
    }
}
