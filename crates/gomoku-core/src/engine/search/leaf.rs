//! The horizon: wins that need no search, wins by fours, and otherwise the evaluation.

use super::{MAX_PLY, Worker};
use crate::engine::board::{Cell, Threat};
use crate::engine::score::Score;

/// Remembers positions without a win by fours. Small enough to stay in a core's own cache.
pub struct VcfCache(Box<[u32; 1 << 15]>);

impl VcfCache {
    pub fn new() -> Self {
        Self(Box::new([0; 1 << 15]))
    }

    fn slot(&mut self, key: u64) -> (&mut u32, u32) {
        let index = key as usize % self.0.len();
        (&mut self.0[index], (key >> 32) as u32)
    }
}

impl Worker<'_> {
    /// The score of a position whose patterns alone decide it.
    #[inline]
    pub(super) fn verdict(&mut self, ply: usize) -> Option<Score> {
        let board = &mut self.board;
        let (mover, opponent) = (board.to_move(), board.to_move().opponent());
        if board.has(mover, Threat::Five) {
            return Some(Score::win_in(ply + 1));
        }
        if board.is_full() || ply >= MAX_PLY {
            return Some(Score::EVEN);
        }
        if board.has(opponent, Threat::Five) {
            return None;
        }
        if board.find(mover, Threat::OpenFour).is_some() {
            return Some(Score::win_in(ply + 3));
        }
        let forks = board.has(mover, Threat::FourThree) || board.has(mover, Threat::DoubleThree);
        (forks && board.threes_are_sure(mover) && !board.has_fours(opponent))
            .then(|| Score::win_in(ply + 5))
    }

    /// Scores a position that `verdict` left open and in which the mover faces no four.
    pub(super) fn leaf(&mut self, beta: Score, ply: usize) -> Score {
        let value = self.evaluator.value(&self.board);
        let estimate = self.corrected(value);
        if estimate >= beta {
            return estimate;
        }
        self.unless_fours_win(estimate, ply)
    }

    /// The evaluation, less the error that it has shown after the same last moves.
    #[inline(always)]
    pub(super) fn corrected(&self, value: Score) -> Score {
        value + self.experience.error(&self.board) * self.tuning.correction / 16
    }

    /// A win by fours if the mover has one, and otherwise the estimate.
    pub(super) fn unless_fours_win(&mut self, estimate: Score, ply: usize) -> Score {
        if estimate.points() < -self.tuning.hopeless_fours {
            return estimate;
        }
        self.win_by_fours(ply).unwrap_or(estimate)
    }

    /// A quick look for a win by fours. It may miss one; the solver does not.
    pub(super) fn win_by_fours(&mut self, ply: usize) -> Option<Score> {
        if !self.board.has_fours(self.board.to_move()) {
            return None;
        }
        let key = self.board.key();
        let (slot, check) = self.vcf_cache.slot(key);
        if *slot == check {
            return None;
        }
        let win = self.attack(ply, Cell::NONE, self.fours_seen);
        if win.is_none() {
            *self.vcf_cache.slot(key).0 = check;
        }
        win
    }

    /// Tries the fours that build on `previous`, or at the start all that lead somewhere.
    fn attack(&mut self, ply: usize, previous: Cell, fours_left: usize) -> Option<Score> {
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
    fn four(&mut self, cell: Cell, ply: usize, fours_left: usize) -> Option<Score> {
        if self.is_stopped() {
            return None;
        }
        self.make(cell);
        let blocks = self.board.blocks();
        let mut blocks = blocks.as_slice().iter();
        let slowest = blocks.try_fold(Score::win_in(ply + 3), |slowest, &block| {
            self.make(block);
            let win = match self.verdict(ply + 2) {
                Some(score) => score.is_win().then_some(score),
                None => self.attack(ply + 2, cell, fours_left - 1),
            };
            self.board.unmake();
            Some(slowest.min(win?))
        });
        self.board.unmake();
        slowest
    }
}
