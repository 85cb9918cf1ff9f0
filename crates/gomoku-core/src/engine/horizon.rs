//! What settles a position without a search: its patterns alone, or a quick win by fours.

use super::board::{Board, Cell, Threat};
use super::value::Value;

/// Counts the stones that are placed, and says when to give up.
pub trait Meter {
    fn count(&mut self);
    fn is_stopped(&mut self) -> bool;
}

/// The stones that may still be placed.
impl Meter for u32 {
    fn count(&mut self) {
        *self = self.saturating_sub(1);
    }

    fn is_stopped(&mut self) -> bool {
        *self == 0
    }
}

/// No line is followed further than this.
pub const MAX_PLY: usize = 160;
/// The longest run of fours that full strength looks through at the horizon.
pub const MAX_FOURS: usize = 16;

/// The score of a position whose patterns alone decide it.
#[inline]
pub fn decided_value(board: &mut Board, ply: usize) -> Option<Value> {
    let (mover, opponent) = (board.to_move(), board.to_move().opponent());
    if board.has(mover, Threat::Five) {
        return Some(Value::win_in(ply + 1));
    }
    if board.is_full() || ply >= MAX_PLY {
        return Some(Value::EVEN);
    }
    if board.has(opponent, Threat::Five) {
        return None;
    }
    if board.find(mover, Threat::OpenFour).is_some() {
        return Some(Value::win_in(ply + 3));
    }
    let forks = board.has(mover, Threat::FourThree) || board.has(mover, Threat::DoubleThree);
    (forks && board.threes_are_sure(mover) && !board.has_fours(opponent))
        .then(|| Value::win_in(ply + 5))
}

/// A quick look for a VCF, a win with at most so many fours. It may miss one; the solver does not.
#[inline]
pub fn win_by_fours(
    board: &mut Board,
    meter: &mut impl Meter,
    ply: usize,
    fours: usize,
) -> Option<Value> {
    Attack { board, meter }.go_on(ply, Cell::NONE, fours)
}

struct Attack<'a, M> {
    board: &'a mut Board,
    meter: &'a mut M,
}

impl<M: Meter> Attack<'_, M> {
    /// Tries the fours that build on `previous`, or at the start all that lead somewhere.
    fn go_on(&mut self, ply: usize, previous: Cell, fours_left: usize) -> Option<Value> {
        if fours_left == 0 {
            return None;
        }
        let (attacker, defender) = (self.board.to_move(), self.board.to_move().opponent());
        if self.board.has(defender, Threat::Five) {
            let blocks = self.board.blocks();
            let mut blocks = blocks.as_slice().iter();
            return blocks.find_map(|&cell| {
                let is_four = self.board.threat(cell, attacker) >= Threat::Four;
                is_four.then(|| self.four(cell, ply, fours_left))?
            });
        }
        // Against Black in Renju any four may win, as its block may be forbidden.
        let traps = self.board.has_possible_fouls(defender);
        let weakest = if traps {
            Threat::Four
        } else {
            Threat::LeadingFour
        };
        if let Some(cell) = self.board.find(attacker, Threat::FourThree)
            && let Some(win) = self.four(cell, ply, fours_left)
        {
            return Some(win);
        }
        self.board.fours(attacker).iter().find_map(|cell| {
            let threat = self.board.threat(cell, attacker);
            let is_promising = (weakest..Threat::FourThree).contains(&threat)
                && (previous == Cell::NONE || cell.in_line_with(previous));
            is_promising.then(|| self.four(cell, ply, fours_left))?
        })
    }

    /// Plays a four, and wins if every block loses.
    fn four(&mut self, cell: Cell, ply: usize, fours_left: usize) -> Option<Value> {
        if self.meter.is_stopped() {
            return None;
        }
        self.make(cell);
        let blocks = self.board.blocks();
        let mut blocks = blocks.as_slice().iter();
        let slowest = blocks.try_fold(Value::win_in(ply + 3), |slowest, &block| {
            self.make(block);
            let win = match decided_value(self.board, ply + 2) {
                Some(score) => score.is_win().then_some(score),
                None => self.go_on(ply + 2, cell, fours_left - 1),
            };
            self.board.unmake();
            Some(slowest.min(win?))
        });
        self.board.unmake();
        slowest
    }

    #[inline(always)]
    fn make(&mut self, cell: Cell) {
        self.meter.count();
        self.board.make(cell);
    }
}
