//! What one thread has learned: the history heuristic, countermoves and correction history.

use gomoku_rules::Color;

use crate::engine::board::{Board, CELLS, Cell};

/// The greatest history of a move.
pub const MAX_HISTORY: i32 = 1 << 12;
/// Corrections are kept in sixteenths of a point.
const CORRECTION_SCALE: i32 = 16;
/// One search cannot claim a greater error than this.
const MAX_ERROR: i32 = 250;

/// Each table is by the mover, then a cell.
#[derive(Clone)]
pub struct Histories {
    /// How often a move has been the best of late.
    history: [[i16; CELLS]; 2],
    /// The last move that refuted the opponent's move here.
    countermoves: [[Cell; CELLS]; 2],
    /// How far searches came out above the evaluation, after the last move or the one before was here.
    correction_history: [[[i16; 2]; CELLS]; 2],
}

impl Histories {
    pub fn new() -> Box<Self> {
        Box::new(Self {
            history: [[0; CELLS]; 2],
            countermoves: [[Cell::NONE; CELLS]; 2],
            correction_history: [[[0; 2]; CELLS]; 2],
        })
    }

    /// Half is kept for the next search, whose position is another.
    pub fn fade(&mut self) {
        let corrections = self
            .correction_history
            .as_flattened_mut()
            .as_flattened_mut();
        for number in self
            .history
            .as_flattened_mut()
            .iter_mut()
            .chain(corrections)
        {
            *number /= 2;
        }
    }

    pub fn history(&self, board: &Board) -> &[i16; CELLS] {
        &self.history[board.to_move() as usize]
    }

    pub fn update_history(&mut self, board: &Board, cell: Cell, bonus: i32) {
        let bonus = bonus.clamp(-MAX_HISTORY / 4, MAX_HISTORY / 4);
        let entry = &mut self.history[board.to_move() as usize][cell.index()];
        *entry += (bonus - i32::from(*entry) * bonus.abs() / MAX_HISTORY) as i16;
    }

    pub fn countermove(&self, board: &Board) -> Cell {
        self.countermoves[board.to_move() as usize][board.recent(0).index()]
    }

    pub fn set_countermove(&mut self, board: &Board, cell: Cell) {
        self.countermoves[board.to_move() as usize][board.recent(0).index()] = cell;
    }

    /// The points that the evaluation is expected to fall short by.
    #[inline(always)]
    pub fn correction(&self, board: &Board) -> i32 {
        self.look_up(board.to_move(), [board.recent(0), board.recent(1)])
    }

    /// The same once the mover has played `cell`.
    #[inline(always)]
    pub fn correction_after(&self, board: &Board, cell: Cell) -> i32 {
        self.look_up(board.to_move().opponent(), [cell, board.recent(0)])
    }

    #[inline(always)]
    fn look_up(&self, mover: Color, recent: [Cell; 2]) -> i32 {
        let corrections = &self.correction_history[mover as usize];
        let after = |back: usize| i32::from(corrections[recent[back].index()][back]);
        (after(0) + after(1)) / (2 * CORRECTION_SCALE)
    }

    /// Moves the correction toward this error, by `share` in 1,024.
    pub fn update_correction(&mut self, board: &Board, error: i32, share: i32) {
        let error = error.clamp(-MAX_ERROR, MAX_ERROR) * CORRECTION_SCALE;
        for back in 0..2 {
            let kept = &mut self.correction_history[board.to_move() as usize]
                [board.recent(back).index()][back];
            *kept += ((error - i32::from(*kept)) * share.clamp(0, 256) / 1024) as i16;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Position, Rule, Size};

    fn after(moves: [&str; 3]) -> Board {
        let mut position = Position::new(Size::TOURNAMENT, Rule::Freestyle);
        for name in moves {
            position.play(name.parse().unwrap()).unwrap();
        }
        Board::new(&position)
    }

    #[test]
    fn a_correction_is_bounded_and_shared_by_the_positions_with_the_same_last_moves() {
        let (mut histories, board) = (Histories::new(), after(["h8", "i9", "j8"]));
        for _ in 0..100 {
            histories.update_correction(&board, 30_000, 1_000);
        }
        let others = [["a1", "i9", "j8"], ["h8", "a1", "j8"], ["h8", "j8", "i9"]];
        let corrections = others.map(|moves| histories.correction(&after(moves)));
        assert_eq!(corrections, [249, 124, 0]);
        histories.fade();
        assert_eq!(histories.correction(&board), 124);
    }
}
