//! The network's rows as the trainer sees them, numbered through all rules.

use gomoku_rules::{Color, Rule};

use super::{STORED_RULES, context};
use crate::engine::board::{CodeTable, shape_reach};

/// The points on each side of a point that the trainer reads, under every rule.
const REACH: u32 = 5;

/// What a row stands for, so that the trainer can tell which rows are alike.
pub struct RowMeaning {
    pub rule: u8,
    /// Rules and colours with the same number share their weights.
    pub context: u8,
    pub is_diagonal: bool,
    /// The row may only lower a point's channels, so that open space adds nothing on any board.
    pub is_bare: bool,
    /// The mover's shape, then the opponent's.
    pub shapes: [u8; 2],
    /// The mover's stones on the two sides of the point, then the opponent's.
    pub rays: [[u8; 2]; 2],
}

impl RowMeaning {
    /// The meaning of every row, in order.
    pub fn all() -> Vec<Self> {
        let of_rule = |&rule: &Rule| {
            let views = CodeTable::of(rule).views().iter().enumerate();
            views.map(move |(code, view)| Self {
                rule: rule as u8,
                context: context(rule, view.mover) as u8,
                is_diagonal: code & 2 != 0,
                is_bare: view.is_bare(),
                shapes: view.shapes.map(|shape| shape as u8),
                rays: view.rays,
            })
        };
        STORED_RULES.iter().flat_map(of_rule).collect()
    }
}

/// The row of every straight line; a diagonal's is two further. A line's number has two bits for
/// each of the five points before and after the point: 1 for Black, 2 for White, 3 off the board.
pub fn rows_by_line(rule: Rule, mover: Color) -> impl Iterator<Item = u16> {
    let table = CodeTable::of(rule);
    let stored_rule = match rule {
        Rule::ExactCaro => Rule::Caro,
        Rule::Freestyle | Rule::Standard | Rule::Renju | Rule::Caro => rule,
    };
    let earlier_rules = STORED_RULES.iter().take_while(|&&rule| rule != stored_rule);
    let first_row: usize = earlier_rules
        .map(|&rule| CodeTable::of(rule).views().len())
        .sum();
    let side = 2 * REACH;
    (0..1_u64 << (2 * side)).map(move |line| {
        let with_point = line & ((1 << side) - 1) | line >> side << (side + 2);
        let code = table.code(with_point, side, shape_reach(rule)) ^ mover as u16;
        let stored = table.caro_codes().get(usize::from(code)).unwrap_or(&code);
        first_row as u16 + stored
    })
}
