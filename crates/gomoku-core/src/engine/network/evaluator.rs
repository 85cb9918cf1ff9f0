//! Runs the network on a board as it changes, following only the moves that lead to a question.

use std::array::from_fn;
use std::borrow::Cow;

use gomoku_rules::Color;

use super::kernels::{Kernels, Rows, scalar};
use super::regions::Regions;
use super::{HIDDEN, LAYER_SHIFT, Layer, Network, RowTable, Sums, WIDTH, situation};
use crate::engine::board::{Board, Cell, CellSet};
use crate::engine::value::Value;

/// The value that stands for odds of `e` to 1.
const VALUE_SCALE: i32 = 256;
/// A move with this much more priority is `e` times as likely to be best.
pub const PRIORITY_SCALE: i32 = 64;
/// The bits that a point's weighed channels lose to become a priority.
const PRIORITY_SHIFT: u32 = 5;

/// The sums of the position with this key.
#[derive(Clone, Copy)]
struct CachedSums {
    key: Option<u64>,
    sums: Sums,
}

const UNKNOWN: CachedSums = CachedSums {
    key: None,
    sums: Sums::ZERO,
};

/// It need not be told of moves: it finds the latest position on the board's line that it knows.
#[derive(Clone)]
pub struct Evaluator {
    network: &'static Network,
    /// Those of the board's rule.
    rows: Cow<'static, RowTable>,
    kernels: Kernels,
    regions: Regions,
    /// By the board's depth, then by the colour whose view it is.
    cached: Vec<[CachedSums; 2]>,
    /// The last position's key and first layer: a node's value and its moves both start there.
    latest: Option<u64>,
    hidden: [i16; HIDDEN],
}

impl Evaluator {
    /// For one board, which was just set up.
    pub fn new(network: &'static Network, kernels: Kernels, board: &Board) -> Self {
        let (rows, regions) = (network.rows(board.rule()), Regions::new(board.size()));
        let afresh = |viewer| CachedSums {
            key: Some(board.key()),
            sums: {
                let points = board
                    .empty_cells()
                    .iter()
                    .map(|cell| (cell, board.codes(cell)));
                scalar::sum(Rows::new(&rows.slots, viewer), &regions, points)
            },
        };
        Self {
            network,
            rows: Cow::Borrowed(rows),
            kernels,
            cached: vec![Color::BOTH.map(afresh)],
            regions,
            latest: None,
            hidden: [0; HIDDEN],
        }
    }

    /// A copy with rows of its own, since two cores are slower when they read the same ones.
    pub fn for_another_thread(&self) -> Self {
        Self {
            rows: Cow::Owned(RowTable::clone(&self.rows)),
            ..self.clone()
        }
    }

    /// What the position is worth to the mover.
    pub fn value(&mut self, board: &Board) -> Value {
        let (network, situation) = (self.network, situation(board));
        self.update_hidden(board, situation);
        let second = self.layer(&network.second, situation, &self.hidden);
        let terms = second.iter().zip(network.value_weights);
        let sum = terms.fold(network.value_biases[situation], |sum, (&output, weight)| {
            sum.wrapping_add(i32::from(output.max(0)) * i32::from(weight))
        });
        Value::estimate((sum >> LAYER_SHIFT) * Value::SCALE / VALUE_SCALE)
    }

    /// Gives each of `cells` its priority: the log of its odds of being the best move.
    #[inline(always)]
    pub fn rank(&mut self, board: &Board, cells: &CellSet, mut each: impl FnMut(Cell, i32)) {
        let (network, situation) = (self.network, situation(board));
        self.update_hidden(board, situation);
        let parts = network.policy_head.each_ref();
        let parts = parts.map(|layer| self.layer(layer, situation, &self.hidden));
        let policy = from_fn(|channel| parts.as_flattened()[channel].clamp(-127, 127) as i8);
        let [own, other] = &network.nearness[usize::from(board.is_threatened())];
        let (own, other) = (own.around(board.recent(1)), other.around(board.recent(0)));
        let rows = Rows::new(&self.rows.slots, board.to_move());
        let points = cells.iter().map(|cell| (cell, board.codes(cell)));
        self.kernels
            .weigh(rows, &policy, points, move |cell, weight| {
                let nearness = i32::from(own[cell.index()]) + i32::from(other[cell.index()]);
                each(cell, (weight >> PRIORITY_SHIFT) + nearness);
            });
    }

    fn update_hidden(&mut self, board: &Board, situation: usize) {
        if self.latest.replace(board.key()) == Some(board.key()) {
            return;
        }
        let (kernels, network) = (self.kernels, self.network);
        let inputs = kernels.pool(self.sums(board));
        for (layer, hidden) in network
            .first
            .iter()
            .zip(self.hidden.as_chunks_mut::<WIDTH>().0)
        {
            let outputs = kernels.layer(&layer.weights, &layer.biases[situation], &inputs);
            for (hidden, output) in hidden.iter_mut().zip(outputs) {
                *hidden = output.max(0);
            }
        }
    }

    #[inline(always)]
    fn layer(&self, layer: &Layer, situation: usize, inputs: &[i16]) -> [i16; WIDTH] {
        let biases = &layer.biases[situation];
        self.kernels.layer(&layer.weights, biases, inputs)
    }

    /// The sums as the mover sees them.
    pub(super) fn sums(&mut self, board: &Board) -> &Sums {
        let (depth, viewer) = (board.depth(), board.to_move() as usize);
        if self.cached.len() <= depth {
            self.cached.resize(depth + 1, [UNKNOWN; 2]);
        }
        let is_known = |&at: &usize| self.cached[at][viewer].key == Some(board.key_at(at));
        let latest = (1..depth + 1).rfind(is_known).unwrap_or(0);
        let rows = Rows::new(&self.rows.slots, board.to_move());
        for at in latest..depth {
            let (earlier, later) = self.cached.split_at_mut(at + 1);
            let (before, after) = (&earlier[at][viewer].sums, &mut later[0][viewer]);
            after.key = Some(board.key_at(at + 1));
            match board.recodings(at) {
                Some(change) => {
                    let (regions, sums) = (&self.regions, &mut after.sums);
                    self.kernels.follow(rows, regions, before, change, sums);
                }
                None => after.sums = *before,
            }
        }
        &self.cached[depth][viewer].sums
    }
}
