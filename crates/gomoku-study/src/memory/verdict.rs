//! What a position or a move is worth, and how sure that is.

use std::cmp::Reverse;

use gomoku_coach::Assessment;
use gomoku_record::yixin_db::UNKNOWN_PLIES;
use gomoku_rules::{Point, Score};

/// From the least sure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Basis {
    /// An imported Yixin database says so.
    Claim,
    Search,
    /// Our solver has proved it.
    Proof,
}

impl Basis {
    pub(super) fn of_own_work(is_proved: bool) -> Self {
        if is_proved { Self::Proof } else { Self::Search }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StudyVerdict {
    /// For the side to move.
    pub score: Score,
    /// In plies.
    pub depth: u32,
    pub basis: Basis,
    /// The play that is expected. A move's starts with that move.
    pub line: Vec<Point>,
}

impl From<Assessment> for StudyVerdict {
    fn from(found: Assessment) -> Self {
        Self {
            score: found.score,
            depth: found.depth,
            basis: Basis::of_own_work(found.is_proved),
            line: found.line,
        }
    }
}

impl StudyVerdict {
    pub fn is_proved(&self) -> bool {
        self.basis == Basis::Proof
    }

    /// The winner's moves up to the five, if the game is decided and that is known.
    pub fn moves_to_five(&self) -> Option<usize> {
        let plies = self.score.plies_to_five();
        Some(plies.filter(|&plies| plies < UNKNOWN_PLIES)?.div_ceil(2))
    }

    /// Whether it should take the place of an earlier one: it is surer, quicker or at least as deep.
    pub(super) fn beats(&self, earlier: &Self) -> bool {
        let rank = |verdict: &Self| {
            let settled =
                (verdict.basis > Basis::Search).then(|| Reverse(verdict.score.plies_to_five()));
            (
                verdict.basis,
                settled,
                verdict.score.is_decided(),
                verdict.depth,
            )
        };
        match self.basis {
            Basis::Search => rank(self) >= rank(earlier),
            _ => rank(self) > rank(earlier),
        }
    }

    /// Whether an imported verdict on a move promises a win, or an escape, that this position does
    /// not have by our proof or by our deeper search.
    pub(super) fn refutes(&self, move_: &Self) -> bool {
        let outcome = |score: Score| i8::from(score.is_win()) - i8::from(score.is_loss());
        move_.basis == Basis::Claim
            && (self.is_proved() || self.depth > move_.depth)
            && outcome(move_.score) > outcome(self.score)
    }

    /// The verdict on the move that leads to this position.
    pub(super) fn of_move(mut self, point: Point) -> Self {
        self.line.insert(0, point);
        self.depth += u32::from(self.basis == Basis::Search || !self.score.is_decided());
        self.score = self.score.one_ply_earlier();
        self
    }

    /// The inverse of [`of_move`](Self::of_move).
    pub(super) fn after_move(mut self) -> Self {
        self.line.drain(..self.line.len().min(1));
        self.depth = self.depth.saturating_sub(1);
        self.score = match self.score {
            Score::WinIn(plies) => Score::LossIn(plies.saturating_sub(1)),
            Score::LossIn(plies) => Score::WinIn(plies.saturating_sub(1)),
            estimate => -estimate,
        };
        self
    }
}
