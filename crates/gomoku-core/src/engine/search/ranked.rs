//! A move and its priority in one integer.

use crate::engine::board::{CELLS, Cell};

/// A move under its priority, so that plain integer order is move order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ranked(pub i32);

impl Ranked {
    pub fn new(cell: Cell, priority: i32) -> Self {
        Self(priority * CELLS as i32 + cell.index() as i32)
    }

    pub fn cell(self) -> Cell {
        Cell::from_index(self.0 as usize)
    }

    pub fn priority(self) -> i32 {
        self.0.div_euclid(CELLS as i32)
    }

    pub fn raise(&mut self, bonus: i32) {
        *self = Self::new(self.cell(), self.priority() + bonus);
    }
}
