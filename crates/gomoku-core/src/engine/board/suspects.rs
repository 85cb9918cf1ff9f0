//! The few cells whose threats a move may have changed.

use super::{Cell, Shape, Threat};

/// Listing a cell takes no branch, which a processor would often guess wrong.
pub struct Suspects {
    cells: [Cell; 64],
    count: usize,
}

impl Suspects {
    pub fn starting_with(cell: Cell) -> Self {
        let mut cells = [Cell::NONE; 64];
        cells[0] = cell;
        Self { cells, count: 1 }
    }

    /// A cell had these `threats`, and one of its lines now has this `pair` of shapes.
    #[inline(always)]
    pub fn consider(&mut self, cell: Cell, threats: [Threat; 2], pair: u32) {
        // Only a three or better makes a threat where there was none.
        const THREE: u32 = Shape::Three as u32;
        let had_threat = threats.map(|threat| threat as u8) != [Threat::None as u8; 2];
        let is_suspect = had_threat | (pair & 15 >= THREE) | (pair >= THREE << 4);
        self.cells[self.count % self.cells.len()] = cell;
        self.count += usize::from(is_suspect);
    }

    pub fn as_slice(&self) -> &[Cell] {
        &self.cells[..self.count]
    }
}
