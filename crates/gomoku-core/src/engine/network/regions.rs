//! The board cut in three each way, so that the network can tell which points lie together.

use gomoku_rules::Size;

use crate::engine::board::{CELLS, Cell};

pub const REGIONS: usize = 9;

/// Each cell's region.
#[derive(Clone)]
pub struct Regions(Box<[u8; CELLS]>);

impl Regions {
    pub fn new(size: Size) -> Self {
        // The outer thirds are equal, which keeps the symmetries.
        let edge = (size.lines() + 1) / 3;
        let third = |at: i32| u8::from(at >= edge) + u8::from(at >= size.lines() - edge);
        let mut regions = Box::new([0; CELLS]);
        for point in size.points() {
            regions[Cell::from(point).index()] = 3 * third(point.row()) + third(point.column());
        }
        Self(regions)
    }

    #[inline(always)]
    pub fn of(&self, cell: Cell) -> usize {
        self.0[cell.index()].into()
    }
}
