//! The board as packed lines in four directions, from which codes and shapes are looked up.

use gomoku_rules::{Color, Rule, Size};

use super::cell::Cell;
use super::code::{Code, CodeTable};
use super::shape::{self, Shape, WALL, stone_bits};

/// The low bit of every point of a line.
const POINT_BITS: u64 = 0x5555_5555_5555_5555;

#[derive(Clone)]
pub struct Lines {
    words: [[u64; 64]; 4],
    table: &'static CodeTable,
    reach: u32,
}

/// The line through a cell in one direction, and the bit at which the cell lies in it.
#[inline(always)]
fn locate(cell: Cell, direction: usize) -> (usize, u32) {
    let (x, y) = (cell.x(), cell.y());
    let (line, along) = match direction {
        0 => (y, x),
        1 => (x, y),
        2 => (x + 31 - y, x),
        _ => (x + y, x),
    };
    (line % 64, 2 * along as u32)
}

impl Lines {
    pub fn new(size: Size, rule: Rule) -> Self {
        let mut lines = Self {
            words: [[u64::MAX; 64]; 4],
            table: CodeTable::of(rule),
            reach: shape::reach(rule),
        };
        size.points()
            .for_each(|point| lines.flip(point.into(), WALL));
        lines
    }

    pub fn reach(&self) -> u32 {
        self.reach
    }

    /// Places a stone on an empty cell, or lifts it again.
    #[inline(always)]
    pub fn toggle(&mut self, cell: Cell, color: Color) {
        self.flip(cell, stone_bits(color));
    }

    #[inline(always)]
    fn flip(&mut self, cell: Cell, bits: u64) {
        for direction in 0..4 {
            let (line, bit) = locate(cell, direction);
            self.words[direction][line] ^= bits << bit;
        }
    }

    pub fn holds(&self, cell: Cell, color: Color) -> bool {
        self.bits(cell) == stone_bits(color)
    }

    pub fn is_empty(&self, cell: Cell) -> bool {
        self.bits(cell) == shape::EMPTY
    }

    fn bits(&self, cell: Cell) -> u64 {
        let (line, bit) = locate(cell, 0);
        self.words[0][line] >> bit & 3
    }

    /// A cell's code in one direction, and both colours' shapes there.
    pub fn read(&self, cell: Cell, direction: usize) -> (Code, u32) {
        let (line, bit) = locate(cell, direction);
        let code = self
            .table
            .code(self.words[direction][line], bit, self.reach);
        (code, self.table.shapes(code))
    }

    pub fn shape(&self, cell: Cell, direction: usize, color: Color) -> Shape {
        let (line, bit) = locate(cell, direction);
        self.shape_in(self.words[direction][line], bit, color)
    }

    fn shape_in(&self, word: u64, bit: u32, color: Color) -> Shape {
        let shapes = self.table.shapes(self.table.code(word, bit, self.reach));
        Shape::from_nibble(shapes >> (4 * color as u32))
    }

    /// Each empty cell within `reach` of `cell` in one direction, with its code and its shapes.
    #[inline(always)]
    pub fn neighbours(
        &self,
        cell: Cell,
        direction: usize,
        reach: u32,
    ) -> impl Iterator<Item = (Cell, Code, u32)> + use<> {
        let (line, bit) = locate(cell, direction);
        let (word, table) = (self.words[direction][line], self.table);
        empty_bits(word, bit, reach).map(move |at| {
            let neighbour = cell.step(direction, (at as i32 - bit as i32) >> 1);
            let code = table.code(word, at, reach);
            (neighbour, code, table.shapes(code))
        })
    }

    /// Each empty cell near `cell` in one direction, with the shape that `color` would have on
    /// `cell` if `added` had a stone there.
    pub fn what_if(
        &self,
        cell: Cell,
        direction: usize,
        color: Color,
        added: Color,
    ) -> impl Iterator<Item = (Cell, Shape)> {
        let (line, bit) = locate(cell, direction);
        let word = self.words[direction][line];
        empty_bits(word, bit, self.reach).map(move |at| {
            let neighbour = cell.step(direction, (at as i32 - bit as i32) >> 1);
            let changed = word | stone_bits(added) << at;
            (neighbour, self.shape_in(changed, bit, color))
        })
    }
}

#[inline(always)]
fn empty_bits(word: u64, centre: u32, reach: u32) -> impl Iterator<Item = u32> {
    let window = (POINT_BITS >> (62 - 4 * reach)) ^ 1 << (2 * reach);
    let mut empty = !(word | word >> 1) & window << (centre - 2 * reach);
    std::iter::from_fn(move || {
        let at = (empty != 0).then(|| empty.trailing_zeros())?;
        empty &= empty - 1;
        Some(at)
    })
}
