//! Move ordering: the network's policy, adjusted by history, the killer move and the countermove.

use super::history::MAX_HISTORY;
use super::ranked::Ranked;
use super::worker::Worker;
use crate::engine::board::{CELLS, Cell, CellSet};

/// The priority of a move that has been handed out.
const TAKEN: i32 = i32::MIN / CELLS as i32;

/// A node's moves stay in the order of their cells.
#[inline(always)]
fn find(moves: &mut [Ranked], cell: Cell) -> Option<&mut Ranked> {
    let at = moves.binary_search_by_key(&cell.index(), |ranked| ranked.cell().index());
    moves.get_mut(at.ok()?)
}

impl Worker<'_> {
    /// Pushes the ranked `cells` onto the move stack.
    pub(super) fn push_moves(&mut self, cells: &CellSet, ply: usize) {
        let (history, weight) = (
            self.histories.history(&self.board),
            self.tuning.history_weight,
        );
        let (floor, moves) = (self.moves.len(), &mut self.moves);
        self.evaluator
            .rank(&self.board, cells, move |cell, policy| {
                let bonus = (i32::from(history[cell.index()]) * weight) >> MAX_HISTORY.ilog2();
                moves.push(Ranked::new(cell, policy + bonus));
            });
        for (cell, bonus) in [
            (self.stack[ply].killer, self.tuning.killer_bonus),
            (
                self.histories.countermove(&self.board),
                self.tuning.countermove_bonus,
            ),
        ] {
            if let Some(ranked) = find(&mut self.moves[floor..], cell) {
                ranked.raise(bonus);
            }
        }
    }

    /// Far ahead, the network takes any move for good enough, but only threats finish the game.
    pub(super) fn favour_threes(&mut self, floor: usize) {
        for ranked in &mut self.moves[floor..] {
            let shapes = self.board.shapes(ranked.cell(), self.board.to_move());
            let threes = shapes.iter().filter(|shape| shape.is_open_three()).count() as i32;
            ranked.raise(threes * self.tuning.three_bonus);
        }
    }

    /// Hands out the best move above `floor`. Most nodes want only a few, so none is sorted.
    pub(super) fn next_move(&mut self, floor: usize) -> Option<Ranked> {
        let moves = &mut self.moves[floor..];
        let best = moves.iter().map(|ranked| ranked.0).fold(i32::MIN, i32::max);
        let best = Some(Ranked(best)).filter(|best| best.priority() > TAKEN)?;
        *find(moves, best.cell())? = Ranked::new(best.cell(), TAKEN);
        Some(best)
    }
}
