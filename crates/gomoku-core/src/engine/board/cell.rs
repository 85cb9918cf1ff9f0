//! Points as indices into a 32×32 grid, whose margin lets lines be read without range checks.

use std::ops::{BitAndAssign, BitOrAssign};

use gomoku_rules::Point;

pub const CELLS: usize = 1024;
const STRIDE: usize = 32;
const MARGIN: i32 = 5;
/// Index steps along a row, a column and the two diagonals.
pub const STEPS: [i32; 4] = [1, 32, 33, -31];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cell(u16);

impl Cell {
    /// A corner of the margin, standing for "no move".
    pub const NONE: Self = Self(0);

    pub fn from_index(index: usize) -> Self {
        Self((index % CELLS) as u16)
    }

    pub fn index(self) -> usize {
        usize::from(self.0) % CELLS
    }

    pub fn x(self) -> usize {
        self.index() % STRIDE
    }

    pub fn y(self) -> usize {
        self.index() / STRIDE
    }

    pub fn step(self, direction: usize, steps: i32) -> Self {
        Self::from_index((i32::from(self.0) + STEPS[direction] * steps) as usize)
    }

    /// Whether a five could hold both cells.
    pub fn in_line_with(self, other: Self) -> bool {
        let (dx, dy) = (self.x().abs_diff(other.x()), self.y().abs_diff(other.y()));
        dx.max(dy) <= 4 && (dx == 0 || dy == 0 || dx == dy)
    }

    pub fn point(self) -> Point {
        Point::new(self.x() as i32 - MARGIN, self.y() as i32 - MARGIN)
            .expect("only cells of the board become moves")
    }

    /// The steps between two cells, straight or diagonal.
    pub fn distance(self, other: Self) -> usize {
        (self.x().abs_diff(other.x())).max(self.y().abs_diff(other.y()))
    }
}

impl From<Point> for Cell {
    fn from(point: Point) -> Self {
        Self(((point.row() + MARGIN) * STRIDE as i32 + point.column() + MARGIN) as u16)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellSet([u64; CELLS / 64]);

impl CellSet {
    pub fn contains(&self, cell: Cell) -> bool {
        self.0[cell.index() / 64] >> (cell.index() % 64) & 1 == 1
    }

    pub fn insert(&mut self, cell: Cell) {
        self.0[cell.index() / 64] |= 1 << (cell.index() % 64);
    }

    pub fn toggle(&mut self, cell: Cell) {
        self.toggle_if(true, cell);
    }

    pub fn toggle_if(&mut self, condition: bool, cell: Cell) {
        self.0[cell.index() / 64] ^= u64::from(condition) << (cell.index() % 64);
    }

    pub fn iter(&self) -> Cells {
        let occupied = (0..self.0.len()).fold(0, |bits, i| bits | u32::from(self.0[i] != 0) << i);
        Cells {
            words: self.0,
            occupied,
        }
    }

    /// Everything within two steps of a member, or three in a straight line.
    pub fn surroundings(&self) -> Self {
        let rows: [u32; STRIDE] = std::array::from_fn(|y| (self.0[y / 2] >> (y % 2 * 32)) as u32);
        let mut near = [0; STRIDE];
        for y in 3..STRIDE - 3 {
            let close = rows[y - 2] | rows[y - 1] | rows[y] | rows[y + 1] | rows[y + 2];
            let far = rows[y - 3] | rows[y + 3];
            let wide = far | rows[y];
            near[y] = close | close << 1 | close >> 1 | close << 2 | close >> 2;
            near[y] |= far | wide << 3 | wide >> 3;
        }
        Self(std::array::from_fn(|i| {
            u64::from(near[2 * i]) | u64::from(near[2 * i + 1]) << 32
        }))
    }
}

impl BitOrAssign<&Self> for CellSet {
    fn bitor_assign(&mut self, other: &Self) {
        self.0.iter_mut().zip(other.0).for_each(|(a, b)| *a |= b);
    }
}

impl BitAndAssign<&Self> for CellSet {
    fn bitand_assign(&mut self, other: &Self) {
        self.0.iter_mut().zip(other.0).for_each(|(a, b)| *a &= b);
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::default();
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}

/// A snapshot of a set, so the board may change while it is walked.
pub struct Cells {
    words: [u64; CELLS / 64],
    /// A bit for each word that still has members.
    occupied: u32,
}

impl Iterator for Cells {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        if self.occupied == 0 {
            return None;
        }
        let at = self.occupied.trailing_zeros() as usize % self.words.len();
        let word = self.words[at];
        self.words[at] = word & (word - 1);
        self.occupied ^= u32::from(self.words[at] == 0) << at;
        Some(Cell::from_index(at * 64 + word.trailing_zeros() as usize))
    }
}
