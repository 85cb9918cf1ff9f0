//! The engine's board: every empty point's codes, shapes and threats, kept up on make and unmake.

mod cell;
mod code;
mod defence;
mod fouls;
mod frame;
mod lines;
mod recoding;
mod shape;
mod suspects;
#[cfg(test)]
pub mod tests;
mod threat;

pub use cell::{CELLS, Cell, CellSet};
pub use code::{Code, CodeTable};
pub use recoding::{Coded, Recoding};
pub use shape::{Shape, reach as shape_reach};
pub use threat::Threat;

use gomoku_rules::{Color, Position, Rule, Size};

use frame::{Change, Frame, Spot, Totals};
use lines::Lines;
use suspects::Suspects;
use threat::ThreatTable;

#[derive(Clone)]
pub struct Board {
    rule: Rule,
    size: Size,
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
    threat_tables: [&'static ThreatTable; 2],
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
    pub fn new(position: &Position) -> Self {
        let (size, rule) = (position.size(), position.rule());
        let mut recent = position.moves().iter().rev().map(|played| played.point());
        let mut board = Self {
            rule,
            size,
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
            threat_tables: Color::BOTH.map(|color| ThreatTable::of(rule.restricts(color))),
        };
        if board.to_move == Color::White {
            board.key ^= TURN_KEY;
        }
        for (point, color) in position.stones() {
            board.lines.toggle(point.into(), color);
            board.key ^= stone_key(point.into(), color);
        }
        for cell in board.empty.iter() {
            for direction in 0..4 {
                let (code, pair) = board.lines.read(cell, direction);
                board.spots[cell.index()].set_line(direction, code, pair);
            }
            board.update_threats(cell);
        }
        board
    }

    pub fn rule(&self) -> Rule {
        self.rule
    }

    pub fn size(&self) -> Size {
        self.size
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

    pub fn key_after_pass(&self) -> u64 {
        self.key ^ TURN_KEY
    }

    pub fn is_full(&self) -> bool {
        self.empty_count == 0
    }

    pub fn stones(&self) -> &CellSet {
        &self.stones
    }

    pub fn holds(&self, cell: Cell, color: Color) -> bool {
        self.lines.holds(cell, color)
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

    pub fn threat(&self, cell: Cell, color: Color) -> Threat {
        self.spots[cell.index()].threats[color as usize]
    }

    fn packed_shapes(&self, cell: Cell, color: Color) -> u16 {
        (self.spots[cell.index()].shapes >> (16 * color as u32)) as u16
    }

    pub fn shapes(&self, cell: Cell, color: Color) -> [Shape; 4] {
        Shape::unpack(self.packed_shapes(cell, color))
    }

    pub fn has(&self, color: Color, threat: Threat) -> bool {
        self.totals.threats[color as usize][threat as usize] > 0
    }

    /// Whether the opponent threatens an open four or a four-three.
    pub fn is_threatened(&self) -> bool {
        let opponent = self.to_move.opponent();
        self.has(opponent, Threat::OpenFour) | self.has(opponent, Threat::FourThree)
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

    /// A cell's code in each direction.
    pub fn codes(&self, cell: Cell) -> [Code; 4] {
        self.spots[cell.index()].codes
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
            self.spots[played.index()] = frame.taken;
            for (change, spot) in frame.changes() {
                self.spots[change.cell.index()] = *spot;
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
        frame.key = self.key;
    }

    #[cold]
    fn add_frame(&mut self) {
        self.frames.push(Frame::default());
    }

    #[inline(always)]
    fn reshape_around<const REACH: u32>(&mut self, centre: Cell) {
        // Held apart from `self` so that it stays in a register through the loop.
        let mut frames = std::mem::take(&mut self.frames);
        let frame = &mut frames[self.depth];
        let spot = &mut self.spots[centre.index()];
        frame.taken = *spot;
        (spot.shapes, spot.codes) = (0, [code::TAKEN; 4]);
        let mut suspects = Suspects::starting_with(centre);
        // Spelt out, so that each direction's steps and shifts are constants.
        let changed = self.reshape_line::<REACH, 0>(centre, frame, 0, &mut suspects);
        let changed = self.reshape_line::<REACH, 1>(centre, frame, changed, &mut suspects);
        let changed = self.reshape_line::<REACH, 2>(centre, frame, changed, &mut suspects);
        frame.changed = self.reshape_line::<REACH, 3>(centre, frame, changed, &mut suspects);
        self.frames = frames;
        for &cell in suspects.as_slice() {
            self.update_threats(cell);
        }
    }

    /// Notes its changes in `frame` after the first `changed`, and returns the new count.
    #[inline(always)]
    fn reshape_line<const REACH: u32, const DIRECTION: usize>(
        &mut self,
        centre: Cell,
        frame: &mut Frame,
        mut changed: usize,
        suspects: &mut Suspects,
    ) -> usize {
        let spots = &mut *self.spots;
        for (cell, code, pair) in self.lines.neighbours(centre, DIRECTION, REACH) {
            let spot = &mut spots[cell.index()];
            let old_code = spot.codes[DIRECTION];
            frame.spots[changed] = *spot;
            spot.set_line(DIRECTION, code, pair);
            frame.changes[changed] = Change {
                cell,
                direction: DIRECTION as u16,
                code: spot.codes[DIRECTION],
            };
            // A point that the stone is hidden from needs no undoing, and no following.
            changed += usize::from(spot.codes[DIRECTION] != old_code);
            suspects.consider(cell, spot.threats, pair);
        }
        changed
    }

    /// Brings a cell's threats, and the totals, in line with its shapes.
    #[inline(always)]
    fn update_threats(&mut self, cell: Cell) {
        let spot = &mut self.spots[cell.index()];
        let threats = [
            self.threat_tables[0].get(spot.shapes as u16),
            self.threat_tables[1].get((spot.shapes >> 16) as u16),
        ];
        let old = std::mem::replace(&mut spot.threats, threats);
        for side in 0..2 {
            let (before, after) = (old[side], threats[side]);
            let counts = &mut self.totals.threats[side];
            counts[before as usize] -= u16::from(before != Threat::None);
            counts[after as usize] += u16::from(after != Threat::None);
            let is_flipped = (before >= Threat::Four) != (after >= Threat::Four);
            self.totals.fours[side].toggle_if(is_flipped, cell);
        }
    }
}
