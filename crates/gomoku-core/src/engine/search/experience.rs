//! What one thread has learned about moves and about the evaluation's errors.

use gomoku_rules::Color;

use crate::engine::board::{Board, CELLS, Cell};

/// The greatest merit of a move.
pub const MERIT_LIMIT: i32 = 1 << 12;
/// Errors are kept in sixteenths of a point.
const ERROR_SCALE: i32 = 16;
/// One search cannot claim a greater error than this.
const GREATEST_ERROR: i32 = 250;

/// Each table is by the mover, then a cell.
#[derive(Clone)]
pub struct Experience {
    /// How often a move has been the best of late.
    merits: [[i16; CELLS]; 2],
    /// The last move that refuted the opponent's move here.
    replies: [[Cell; CELLS]; 2],
    /// How far searches came out above the evaluation, after the last move or the one before was here.
    errors: [[[i16; 2]; CELLS]; 2],
}

impl Experience {
    pub fn new() -> Box<Self> {
        Box::new(Self {
            merits: [[0; CELLS]; 2],
            replies: [[Cell::NONE; CELLS]; 2],
            errors: [[[0; 2]; CELLS]; 2],
        })
    }

    /// Half is kept for the next search, whose position is another.
    pub fn fade(&mut self) {
        let errors = self.errors.as_flattened_mut().as_flattened_mut();
        for number in self.merits.as_flattened_mut().iter_mut().chain(errors) {
            *number /= 2;
        }
    }

    pub fn merits(&self, board: &Board) -> &[i16; CELLS] {
        &self.merits[board.to_move() as usize]
    }

    pub fn add_merit(&mut self, board: &Board, cell: Cell, bonus: i32) {
        let bonus = bonus.clamp(-MERIT_LIMIT / 4, MERIT_LIMIT / 4);
        let merit = &mut self.merits[board.to_move() as usize][cell.index()];
        *merit += (bonus - i32::from(*merit) * bonus.abs() / MERIT_LIMIT) as i16;
    }

    pub fn reply(&self, board: &Board) -> Cell {
        self.replies[board.to_move() as usize][board.recent(0).index()]
    }

    pub fn set_reply(&mut self, board: &Board, cell: Cell) {
        self.replies[board.to_move() as usize][board.recent(0).index()] = cell;
    }

    /// The points that the evaluation is expected to fall short by.
    #[inline(always)]
    pub fn error(&self, board: &Board) -> i32 {
        self.expected(board.to_move(), [board.recent(0), board.recent(1)])
    }

    /// The same once the mover has played `cell`.
    #[inline(always)]
    pub fn error_after(&self, board: &Board, cell: Cell) -> i32 {
        self.expected(board.to_move().opponent(), [cell, board.recent(0)])
    }

    #[inline(always)]
    fn expected(&self, mover: Color, recent: [Cell; 2]) -> i32 {
        let errors = &self.errors[mover as usize];
        let after = |back: usize| i32::from(errors[recent[back].index()][back]);
        (after(0) + after(1)) / (2 * ERROR_SCALE)
    }

    /// Moves the expected error toward this one, by `share` in 1,024.
    pub fn add_error(&mut self, board: &Board, error: i32, share: i32) {
        let error = error.clamp(-GREATEST_ERROR, GREATEST_ERROR) * ERROR_SCALE;
        for back in 0..2 {
            let kept = &mut self.errors[board.to_move() as usize][board.recent(back).index()][back];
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
    fn an_error_is_bounded_and_shared_by_the_positions_with_the_same_last_moves() {
        let (mut experience, board) = (Experience::new(), after(["h8", "i9", "j8"]));
        for _ in 0..100 {
            experience.add_error(&board, 30_000, 1_000);
        }
        let others = [["a1", "i9", "j8"], ["h8", "a1", "j8"], ["h8", "j8", "i9"]];
        let errors = others.map(|moves| experience.error(&after(moves)));
        assert_eq!(errors, [249, 124, 0]);
        experience.fade();
        assert_eq!(experience.error(&board), 124);
    }
}
