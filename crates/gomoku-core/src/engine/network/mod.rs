//! The network that judges positions and ranks moves for the search. `docs/network.md` describes it.

mod evaluator;
mod file;
mod inputs;
mod kernels;
mod nearness;
mod regions;
mod sampler;
#[cfg(test)]
mod tests;

use std::sync::OnceLock;

use gomoku_rules::{Color, Rule};

use super::board::{Board, CodeTable};
use nearness::Nearness;
use regions::REGIONS;

pub use evaluator::{Evaluator, PRIORITY_SCALE};
pub use inputs::{RowMeaning, rows_by_line};
pub use kernels::Kernels;
pub use sampler::{Prediction, Sample, Sampler};

/// The numbers that describe one point.
const CHANNELS: usize = 64;
/// Within a region each channel is multiplied by the one this much further on.
const PARTNER: usize = 16;
/// The whole board's sums, and then the regions' products.
const INPUTS: usize = 2 * CHANNELS;
/// The bits that the sums lose to fit a layer's inputs.
const SUM_SHIFT: i32 = 2;
/// A factor is held to twelve bits, and moved up to fifteen for a fixed-point product.
const MAX_FACTOR: u16 = 4095;
const FACTOR_SHIFT: i32 = 3;
/// The outputs that are computed at once. A wider layer is several side by side.
const WIDTH: usize = 32;
/// The outputs of the first layer.
const HIDDEN: usize = 64;
/// The rules that have rows in the network's file. Exact Caro borrows Caro's.
const STORED_RULES: [Rule; 4] = [Rule::Freestyle, Rule::Standard, Rule::Renju, Rule::Caro];
/// The kinds of game that have weights of their own.
const CONTEXTS: usize = 4;
/// The mover is either free or has a threat to answer.
const STANCES: usize = 2;
const SITUATIONS: usize = CONTEXTS * STANCES;
/// The bits that a layer's sums lose on the way out.
const LAYER_SHIFT: i32 = 12;

/// What one line adds to a point. Weights lie in -64..64, so that two add up within a byte.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct WeightRow([i8; CHANNELS]);

/// More than any rule has codes. A power of two, so that a look-up needs no range check.
const ROW_SLOTS: usize = 1 << 13;

/// One rule's rows by line code, and zeros after them.
#[derive(Clone)]
struct RowTable {
    slots: Box<[WeightRow; ROW_SLOTS]>,
    count: usize,
}

impl FromIterator<WeightRow> for RowTable {
    fn from_iter<I: IntoIterator<Item = WeightRow>>(rows: I) -> Self {
        let mut rows: Vec<_> = rows.into_iter().collect();
        let count = rows.len();
        rows.resize(ROW_SLOTS, WeightRow([0; CHANNELS]));
        let slots = rows.try_into().ok().expect("it was given this length");
        Self { slots, count }
    }
}

/// For each region, the sum of its empty points' channels. A channel is at most 127, so even the
/// whole of any board's sum fits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
struct Sums([[u16; CHANNELS]; REGIONS]);

impl Sums {
    const ZERO: Self = Self([[0; CHANNELS]; REGIONS]);
}

/// For each output of a layer, the weights of two neighbouring inputs.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct PairWeights([[i16; 2]; WIDTH]);

struct Layer {
    weights: Vec<PairWeights>,
    biases: [[i32; WIDTH]; SITUATIONS],
}

/// The network's weights.
pub struct Network {
    /// By rule, then line code.
    rows: [RowTable; STORED_RULES.len()],
    exact_caro_rows: OnceLock<RowTable>,
    first: [Layer; HIDDEN / WIDTH],
    second: Layer,
    value_weights: [i16; WIDTH],
    value_biases: [i32; SITUATIONS],
    /// Their outputs, end to end, say what each channel is worth in a move.
    policy_head: [Layer; CHANNELS / WIDTH],
    /// By stance, then the mover's last stone or the opponent's.
    nearness: [[Nearness; 2]; STANCES],
}

impl Network {
    fn rows(&self, rule: Rule) -> &RowTable {
        match rule {
            Rule::Freestyle | Rule::Standard | Rule::Renju | Rule::Caro => {
                &self.rows[rule as usize]
            }
            Rule::ExactCaro => self.exact_caro_rows.get_or_init(|| {
                let codes = CodeTable::of(Rule::ExactCaro).caro_codes().iter();
                let caro = &self.rows[Rule::Caro as usize].slots;
                codes.map(|&code| caro[usize::from(code)]).collect()
            }),
        }
    }
}

fn context(rule: Rule, mover: Color) -> usize {
    match (rule, mover) {
        // The standard rule plays better with freestyle's weights than with its own.
        (Rule::Freestyle | Rule::Standard, _) => 0,
        (Rule::Renju, Color::Black) => 1,
        (Rule::Caro | Rule::ExactCaro, _) => 2,
        (Rule::Renju, Color::White) => 3,
    }
}

/// Which of a layer's biases a position uses.
fn situation(board: &Board) -> usize {
    context(board.rule(), board.to_move()) * STANCES + usize::from(board.is_threatened())
}
