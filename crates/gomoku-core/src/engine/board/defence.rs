//! The few moves that can answer a threat.

use gomoku_rules::Color;

use super::Board;
use super::cell::{Cell, CellSet};
use super::shape::Shape;
use super::threat::Threat;

/// The answers to a four: its completing point and, in Caro, an end that encloses the five.
#[derive(Clone, Copy, Default)]
pub struct Blocks {
    cells: [Cell; 3],
    count: usize,
}

impl Blocks {
    pub fn as_slice(&self) -> &[Cell] {
        &self.cells[..self.count]
    }

    fn push(&mut self, cell: Cell) {
        self.cells[self.count] = cell;
        self.count += 1;
    }
}

impl Board {
    /// The legal moves that stop every five of the opponent, who must have one.
    pub fn blocks(&mut self) -> Blocks {
        let (defender, attacker) = (self.to_move, self.to_move.opponent());
        let mut blocks = Blocks::default();
        if self.rule.five_can_be_enclosed() {
            let stops = self.spoilers_of_all(attacker, Threat::Five);
            stops
                .iter()
                .flat_map(CellSet::iter)
                .for_each(|cell| blocks.push(cell));
        } else if self.totals.threats[attacker as usize][Threat::Five as usize] == 1
            && let Some(cell) = self.find(attacker, Threat::Five)
            && !self.is_forbidden(cell, defender)
        {
            blocks.push(cell);
        }
        blocks
    }

    /// If the opponent threatens an open four or a winning four-three: the moves that stop it,
    /// and the mover's own fours, which put it off.
    pub fn defences(&mut self) -> Option<CellSet> {
        let attacker = self.to_move.opponent();
        let mut defences = self
            .spoilers_of_all(attacker, Threat::OpenFour)
            .or_else(|| self.four_three_defences(attacker))?;
        defences |= self.fours(self.to_move);
        Some(defences)
    }

    /// Whether an open three that `color` makes is sure to become an open four if left alone.
    pub fn threes_are_sure(&self, color: Color) -> bool {
        !self.rule.five_can_be_enclosed() && !self.rule.restricts(color)
    }

    /// The cells that alone spoil every legal move with this threat; `None` if there is no such move.
    fn spoilers_of_all(&mut self, attacker: Color, threat: Threat) -> Option<CellSet> {
        if !self.has(attacker, threat) {
            return None;
        }
        let mut common = None;
        for cell in self.fours(attacker).iter() {
            if self.threat(cell, attacker) == threat && !self.is_forbidden(cell, attacker) {
                narrow(&mut common, self.spoilers(cell, attacker));
            }
        }
        common
    }

    /// The cells where a defender's stone weakens the attacker's threat on `target`.
    fn spoilers(&self, target: Cell, attacker: Color) -> CellSet {
        let threat = self.threat(target, attacker);
        let packed = self.packed_shapes(target, attacker);
        let mut spoilers = CellSet::default();
        spoilers.insert(target);
        for (direction, shape) in self.shapes(target, attacker).into_iter().enumerate() {
            if shape < Shape::Three {
                continue;
            }
            let trials = self
                .lines
                .what_if(target, direction, attacker, attacker.opponent());
            for (cell, left) in trials {
                let shapes = packed & !(15 << (4 * direction)) | (left as u16) << (4 * direction);
                if self.threat_tables[attacker as usize].get(shapes) < threat {
                    spoilers.insert(cell);
                }
            }
        }
        spoilers
    }

    /// A four-three wins unless it is spoilt, or the forced block of its four is a four itself.
    fn four_three_defences(&self, attacker: Color) -> Option<CellSet> {
        if !self.has(attacker, Threat::FourThree) || self.rule.five_can_be_enclosed() {
            return None;
        }
        let defender = attacker.opponent();
        let mut common = None;
        for cell in self.fours(attacker).iter() {
            let Some(block) = self.winning_four_three_block(cell, attacker) else {
                continue;
            };
            let mut defences = self.spoilers(cell, attacker);
            for (direction, shape) in self.shapes(block, defender).into_iter().enumerate() {
                if shape >= Shape::ClosedThree {
                    let trials = self.lines.what_if(block, direction, defender, defender);
                    let counters = trials.filter(|&(_, shape)| shape >= Shape::Four);
                    counters.for_each(|(counter, _)| defences.insert(counter));
                }
            }
            narrow(&mut common, defences);
        }
        common
    }

    /// Whether the first of the attacker's four-threes wins as things stand.
    pub fn first_four_three_wins(&self, attacker: Color) -> bool {
        let is_one = |&cell: &Cell| self.threat(cell, attacker) == Threat::FourThree;
        self.has(attacker, Threat::FourThree)
            && (self.fours(attacker).iter().find(is_one))
                .is_some_and(|cell| self.winning_four_three_block(cell, attacker).is_some())
    }

    /// If `cell` is a four-three that wins as things stand, the point where its four is blocked.
    fn winning_four_three_block(&self, cell: Cell, attacker: Color) -> Option<Cell> {
        if self.threat(cell, attacker) != Threat::FourThree || self.may_be_forbidden(cell, attacker)
        {
            return None;
        }
        let shapes = self.shapes(cell, attacker);
        let direction = shapes.iter().position(|&shape| shape == Shape::Four)?;
        let mut trials = self.lines.what_if(cell, direction, attacker, attacker);
        let (block, _) = trials.find(|&(_, shape)| shape == Shape::Five)?;
        (self.threat(block, attacker.opponent()) < Threat::Four).then_some(block)
    }
}

fn narrow(common: &mut Option<CellSet>, cells: CellSet) {
    *common.get_or_insert(cells) &= &cells;
}
