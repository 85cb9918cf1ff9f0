//! The engine's board: every empty point's patterns and their sums, kept up on make and unmake.

mod cell;
mod defence;
mod fouls;
mod lines;
mod pattern;
mod shape;
#[cfg(test)]
mod tests;

pub use cell::{CELLS, Cell, CellSet};
pub use pattern::{PATTERN_SLOTS, PATTERNS, Pattern, Threat, pattern_shapes};
pub use shape::Shape;

use lines::Lines;
use pattern::PatternTable;

use super::weights::{Lanes, SideWeights, Weights};
use crate::{Color, Position, Rule};

/// A move changes its own point and at most ten on each of four lines.
const MOST_CHANGES: usize = 41;

/// What each colour would make on a point. All dead once the point is taken.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(8))]
struct Spot {
    /// A nibble for each direction: Black's in the low half, White's in the high one.
    shapes: u32,
    patterns: [Pattern; 2],
}

/// Totals over all points, by colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Totals {
    values: [Lanes; 2],
    /// The number of points with each threat, `Threat::None` left out.
    threats: [[u16; 8]; 2],
    /// Points that make a four or better.
    fours: [CellSet; 2],
}

/// What it takes to undo a move.
#[derive(Clone)]
struct Frame {
    totals: Totals,
    played: Cell,
    changed: usize,
    cells: [Cell; MOST_CHANGES],
    spots: [Spot; MOST_CHANGES],
}

#[derive(Clone)]
pub struct Board {
    rule: Rule,
    lines: Lines,
    spots: Box<[Spot; CELLS]>,
    totals: Totals,
    stones: CellSet,
    empty: CellSet,
    empty_count: usize,
    to_move: Color,
    key: u64,
    /// Grows to the greatest depth reached and is then reused.
    frames: Vec<Frame>,
    depth: usize,
    /// The two moves before the first frame, the later one first.
    earlier: [Cell; 2],
    pattern_tables: [&'static PatternTable; 2],
    weights: [&'static SideWeights; 2],
}

/// A well-mixed 64-bit number for each input (the SplitMix64 finaliser).
const fn scramble(n: u64) -> u64 {
    let n = (n + 1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    let n = (n ^ n >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let n = (n ^ n >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    n ^ n >> 31
}

const TURN_KEY: u64 = scramble(2 * CELLS as u64);

fn stone_key(cell: Cell, color: Color) -> u64 {
    scramble(2 * cell.index() as u64 + color as u64)
}

impl Board {
    pub fn new(position: &Position, weights: &'static Weights) -> Self {
        let (size, rule) = (position.size(), position.rule());
        let mut recent = position.moves().iter().rev().map(|played| played.point());
        let mut board = Self {
            rule,
            lines: Lines::new(size, rule),
            spots: Box::new([Spot::default(); CELLS]),
            totals: Totals::default(),
            stones: position.stones().map(|(point, _)| point.into()).collect(),
            empty: position.empty_points().map(Cell::from).collect(),
            empty_count: size.area() - position.stone_count(),
            to_move: position.to_move(),
            // Games of every kind share one transposition table.
            key: scramble((size.area() as u64) << 16 | rule as u64),
            frames: Vec::new(),
            depth: 0,
            earlier: [(); 2].map(|()| recent.next().flatten().map_or(Cell::NONE, Cell::from)),
            pattern_tables: Color::BOTH.map(|color| PatternTable::of(rule.restricts(color))),
            weights: Color::BOTH.map(|color| weights.side(rule, color)),
        };
        if board.to_move == Color::White {
            board.key ^= TURN_KEY;
        }
        for (point, color) in position.stones() {
            board.lines.toggle(point.into(), color);
            board.key ^= stone_key(point.into(), color);
        }
        for cell in board.empty.iter() {
            let nibble = |color, d| (board.lines.shape(cell, d, color) as u32) << (4 * d);
            let shapes = |color| (0..4).map(|d| nibble(color, d)).sum::<u32>();
            let shapes = shapes(Color::Black) | shapes(Color::White) << 16;
            let mut values = board.totals.values;
            board.reshape(cell, shapes, &mut values);
            board.totals.values = values;
        }
        board
    }

    pub fn rule(&self) -> Rule {
        self.rule
    }

    pub fn to_move(&self) -> Color {
        self.to_move
    }

    pub fn key(&self) -> u64 {
        self.key
    }

    /// The key that the position will have after the mover plays `cell`.
    pub fn key_after(&self, cell: Cell) -> u64 {
        self.key ^ TURN_KEY ^ stone_key(cell, self.to_move)
    }

    pub fn is_full(&self) -> bool {
        self.empty_count == 0
    }

    pub fn empty_cells(&self) -> &CellSet {
        &self.empty
    }

    /// The empty cells close enough to a stone to be worth searching.
    pub fn nearby_cells(&self) -> CellSet {
        let mut near = self.stones.surroundings();
        near &= &self.empty;
        near
    }

    /// The move made `back` plies before the last one (0 or 1); `Cell::NONE` for a pass.
    pub fn recent(&self, back: usize) -> Cell {
        match self.depth.checked_sub(back + 1) {
            Some(depth) => self.frames[depth].played,
            None => self.earlier[back - self.depth],
        }
    }

    pub fn pattern(&self, cell: Cell, color: Color) -> Pattern {
        self.spots[cell.index()].patterns[color as usize]
    }

    pub fn threat(&self, cell: Cell, color: Color) -> Threat {
        self.pattern(cell, color).threat()
    }

    fn packed_shapes(&self, cell: Cell, color: Color) -> u16 {
        (self.spots[cell.index()].shapes >> (16 * color as u32)) as u16
    }

    pub fn shapes(&self, cell: Cell, color: Color) -> [Shape; 4] {
        let packed = u32::from(self.packed_shapes(cell, color));
        [0, 4, 8, 12].map(|shift| Shape::from_nibble(packed >> shift))
    }

    pub fn has(&self, color: Color, threat: Threat) -> bool {
        self.totals.threats[color as usize][threat as usize] > 0
    }

    /// The cells where `color` makes a four or better.
    pub fn fours(&self, color: Color) -> &CellSet {
        &self.totals.fours[color as usize]
    }

    pub fn has_fours(&self, color: Color) -> bool {
        let counts = &self.totals.threats[color as usize][Threat::Four as usize..];
        counts.iter().fold(0, |any, count| any | count) > 0
    }

    /// A cell where `color` may play and make this threat, which is a four or better.
    pub fn find(&mut self, color: Color, threat: Threat) -> Option<Cell> {
        if !self.has(color, threat) {
            return None;
        }
        let mut cells = self.fours(color).iter();
        cells.find(|&cell| self.threat(cell, color) == threat && !self.is_forbidden(cell, color))
    }

    pub fn values(&self, color: Color) -> &Lanes {
        &self.totals.values[color as usize]
    }

    pub fn weights(&self, color: Color) -> &'static SideWeights {
        self.weights[color as usize]
    }

    /// Plays an empty cell for the side to move.
    pub fn make(&mut self, cell: Cell) {
        self.open_frame(cell);
        self.toggle_stone(cell);
        self.empty_count -= 1;
        match self.lines.reach() {
            4 => self.reshape_around::<4>(cell),
            _ => self.reshape_around::<5>(cell),
        }
        self.depth += 1;
        self.switch_sides();
    }

    pub fn pass(&mut self) {
        self.open_frame(Cell::NONE);
        self.depth += 1;
        self.switch_sides();
    }

    /// Takes back the last move or pass.
    pub fn unmake(&mut self) {
        self.switch_sides();
        self.depth -= 1;
        let frame = &self.frames[self.depth];
        let played = frame.played;
        if played != Cell::NONE {
            for (cell, spot) in frame.cells[..frame.changed].iter().zip(&frame.spots) {
                self.spots[cell.index()] = *spot;
            }
            self.totals = frame.totals;
            self.empty_count += 1;
            self.toggle_stone(played);
        }
    }

    fn switch_sides(&mut self) {
        self.to_move = self.to_move.opponent();
        self.key ^= TURN_KEY;
    }

    #[inline(always)]
    fn toggle_stone(&mut self, cell: Cell) {
        self.lines.toggle(cell, self.to_move);
        self.stones.toggle(cell);
        self.empty.toggle(cell);
        self.key ^= stone_key(cell, self.to_move);
    }

    #[inline(always)]
    fn open_frame(&mut self, played: Cell) {
        if self.depth == self.frames.len() {
            self.add_frame();
        }
        let frame = &mut self.frames[self.depth];
        frame.totals = self.totals;
        frame.played = played;
    }

    #[cold]
    fn add_frame(&mut self) {
        self.frames.push(Frame {
            totals: Totals::default(),
            played: Cell::NONE,
            changed: 0,
            cells: [Cell::NONE; MOST_CHANGES],
            spots: [Spot::default(); MOST_CHANGES],
        });
    }

    #[inline(always)]
    fn reshape_around<const REACH: u32>(&mut self, centre: Cell) {
        // Held apart from `self` so that they stay in registers through the loop.
        let mut frames = std::mem::take(&mut self.frames);
        let mut values = self.totals.values;
        let frame = &mut frames[self.depth];
        frame.cells[0] = centre;
        frame.spots[0] = self.spots[centre.index()];
        self.reshape(centre, 0, &mut values);
        let mut changed = 1;
        for direction in 0..4 {
            for (cell, pair) in self.lines.neighbours(centre, direction, REACH) {
                let old = self.spots[cell.index()];
                frame.cells[changed] = cell;
                frame.spots[changed] = old;
                changed += 1;
                let nibbles = 0x000F_000F << (4 * direction);
                let spread = (pair | pair << 12) << (4 * direction);
                self.reshape(cell, old.shapes & !nibbles | spread & nibbles, &mut values);
            }
        }
        frame.changed = changed;
        self.totals.values = values;
        self.frames = frames;
    }

    #[inline(always)]
    fn reshape(&mut self, cell: Cell, shapes: u32, values: &mut [Lanes; 2]) {
        let old = self.spots[cell.index()].patterns;
        let patterns = [
            self.pattern_tables[0].get(shapes as u16),
            self.pattern_tables[1].get((shapes >> 16) as u16),
        ];
        self.spots[cell.index()] = Spot { shapes, patterns };
        for side in 0..2 {
            let table = &self.weights[side].values;
            values[side].exchange(&table[old[side].index()], &table[patterns[side].index()]);
            let (before, after) = (old[side].threat(), patterns[side].threat());
            if before != after {
                let counts = &mut self.totals.threats[side];
                counts[before as usize] -= u16::from(before != Threat::None);
                counts[after as usize] += u16::from(after != Threat::None);
                if (before >= Threat::Four) != (after >= Threat::Four) {
                    self.totals.fours[side].toggle(cell);
                }
            }
        }
    }
}
