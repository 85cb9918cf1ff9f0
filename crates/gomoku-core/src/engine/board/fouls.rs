//! Renju's forbidden moves, from shapes instead of scanning.

use gomoku_rules::Color;

use super::Board;
use super::cell::{Cell, CellSet};
use super::lines::Lines;
use super::shape::Shape;
use super::threat::Threat;

impl Board {
    /// Whether `color` may not play this empty cell.
    #[inline]
    pub fn is_forbidden(&mut self, cell: Cell, color: Color) -> bool {
        self.may_be_forbidden(cell, color) && forbidden(&mut self.lines, cell)
    }

    /// Whether `color` has a cell that may be forbidden to it.
    #[inline]
    pub fn has_possible_fouls(&self, color: Color) -> bool {
        self.rule.restricts(color)
            && (self.has(color, Threat::Foul) || self.has(color, Threat::DoubleThree))
    }

    /// Whether shapes alone cannot clear this cell, so that stones far away may decide.
    #[inline]
    pub fn may_be_forbidden(&self, cell: Cell, color: Color) -> bool {
        self.rule.restricts(color)
            && match self.threat(cell, color) {
                Threat::Foul | Threat::DoubleThree => true,
                Threat::FourThree | Threat::OpenFour => open_threes(self.shapes(cell, color)) >= 2,
                _ => false,
            }
    }

    /// The empty cells where a stone of `color` would change whether Black may play `cell`.
    pub fn foul_deciders(&mut self, cell: Cell, color: Color) -> CellSet {
        let (lines, others) = (&mut self.lines, self.empty.iter());
        let before = forbidden(lines, cell);
        let decides = |&other: &Cell| {
            lines.toggle(other, color);
            let after = forbidden(lines, cell);
            lines.toggle(other, color);
            after != before
        };
        others
            .filter(|&other| other != cell)
            .filter(decides)
            .collect()
    }
}

fn open_threes(shapes: [Shape; 4]) -> usize {
    shapes.iter().filter(|shape| shape.is_open_three()).count()
}

fn black_shapes(lines: &Lines, cell: Cell) -> [Shape; 4] {
    [0, 1, 2, 3].map(|direction| lines.shape(cell, direction, Color::Black))
}

fn forbidden(lines: &mut Lines, cell: Cell) -> bool {
    let shapes = black_shapes(lines, cell);
    match Threat::of(shapes, true) {
        Threat::Foul => return true,
        Threat::Five => return false,
        _ if open_threes(shapes) < 2 => return false,
        _ => {}
    }
    lines.toggle(cell, Color::Black);
    let real = (0..4).filter(|&d| shapes[d].is_open_three() && is_real_three(lines, cell, d));
    let double = real.take(2).count() == 2;
    lines.toggle(cell, Color::Black);
    double
}

fn is_real_three(lines: &mut Lines, stone: Cell, direction: usize) -> bool {
    [-1, 1].into_iter().any(|sign| {
        let mut end = stone;
        while lines.holds(end, Color::Black) {
            end = end.step(direction, sign);
        }
        lines.is_empty(end)
            && lines.shape(end, direction, Color::Black) == Shape::OpenFour
            && !black_shapes(lines, end).contains(&Shape::Five)
            && !forbidden(lines, end)
    })
}
