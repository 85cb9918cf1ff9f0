//! What a move's distance from an earlier stone adds to its priority.

use std::array::from_fn;

use crate::engine::board::{CELLS, Cell};
use crate::engine::priorities::kind_of_step;
use crate::engine::weights::OFFSETS;

/// By the step from the stone to the move, so that a move takes one look-up.
pub struct Nearness(Box<[i16; 2 * CELLS]>);

impl Nearness {
    pub fn new(by_kind: [i16; OFFSETS]) -> Self {
        Self(Box::new(from_fn(|step| by_kind[kind_of_step(step)])))
    }

    /// By the move's cell.
    #[inline(always)]
    pub fn around(&self, stone: Cell) -> &[i16; CELLS] {
        let window = self.0[CELLS - stone.index()..].first_chunk();
        window.expect("a cell's index is below `CELLS`")
    }
}
