//! Move ordering: the network's priorities, adjusted by what has worked in this search.

use super::Worker;
use super::experience::MERIT_LIMIT;
use crate::engine::board::{CELLS, Cell, CellSet};

/// A move under its priority, so that plain integer order is move order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ranked(i32);

impl Ranked {
    pub fn new(cell: Cell, priority: i32) -> Self {
        Self(priority * CELLS as i32 + cell.index() as i32)
    }

    pub fn cell(self) -> Cell {
        Cell::from_index(self.0 as usize)
    }

    pub fn priority(self) -> i32 {
        self.0.div_euclid(CELLS as i32)
    }
}

impl Worker<'_> {
    /// Pushes the ranked `cells` onto the move stack and returns the best priority.
    pub(super) fn push_moves(&mut self, cells: &CellSet, ply: usize) -> i32 {
        let merits = self.experience.merits(&self.board);
        let reply = self.experience.reply(&self.board);
        let (board, tuning, killer) = (&self.board, &self.tuning, self.stack[ply].killer);
        let mut best = i32::MIN / 2;
        self.evaluator.rank(board, cells, |cell, learned| {
            let priority = learned
                + ((i32::from(merits[cell.index()]) * tuning.history_weight)
                    >> MERIT_LIMIT.ilog2())
                + i32::from(cell == killer) * tuning.killer_bonus
                + i32::from(cell == reply) * tuning.reply_bonus;
            best = best.max(priority);
            self.moves.push(Ranked::new(cell, priority));
        });
        best
    }

    /// Takes the best move above `floor` off the move stack. Most nodes want only a few.
    pub(super) fn pop_move(&mut self, floor: usize) -> Option<Ranked> {
        let moves = &self.moves[floor..];
        let best = moves
            .iter()
            .fold(i32::MIN, |best, ranked| best.max(ranked.0));
        let at = moves.iter().position(|ranked| ranked.0 == best)?;
        Some(self.moves.swap_remove(floor + at))
    }
}
