//! The score at the horizon: a win by fours, and otherwise the evaluation.

use super::Worker;
use super::notes::Note;
use crate::engine::horizon;
use crate::engine::priorities::stance;
use crate::engine::score::Score;

impl Worker<'_> {
    /// Scores a position that `verdict` left open and in which the mover faces no four.
    pub(super) fn leaf(&mut self, beta: Score, ply: usize) -> Score {
        let note = self.note();
        let estimate = self.corrected(note.value(), self.experience.error(&self.board));
        if estimate >= beta {
            return estimate;
        }
        self.unless_fours_win(estimate, note, ply)
    }

    /// The position's note, which is made now if there is none.
    #[inline(always)]
    pub(super) fn note(&mut self) -> Note {
        let (board, key) = (&self.board, self.board.key());
        self.notes.get(key).unwrap_or_else(|| {
            let (value, is_quiet) = (
                self.evaluator.value(board),
                !board.has_fours(board.to_move()),
            );
            let note = Note::new(key, value, stance(board) == 1, is_quiet);
            self.notes.put(key, note);
            note
        })
    }

    /// The evaluation, less the error that it has shown after the same last moves.
    #[inline(always)]
    pub(super) fn corrected(&self, value: Score, error: i32) -> Score {
        value + error * self.tuning.correction / 16
    }

    /// A win by fours if the mover has one, and otherwise the estimate.
    pub(super) fn unless_fours_win(&mut self, estimate: Score, note: Note, ply: usize) -> Score {
        if !self.may_win_by_fours(estimate, note) {
            return estimate;
        }
        self.win_by_fours(note, ply).unwrap_or(estimate)
    }

    pub(super) fn may_win_by_fours(&self, estimate: Score, note: Note) -> bool {
        !note.is_quiet && estimate.points() >= -self.tuning.hopeless_fours
    }

    pub(super) fn win_by_fours(&mut self, mut note: Note, ply: usize) -> Option<Score> {
        if note.is_quiet {
            return None;
        }
        let win = horizon::win_by_fours(&mut self.board, &mut self.counter, ply, self.fours_seen);
        note.is_quiet = win.is_none();
        self.notes.put(self.board.key(), note);
        win
    }
}
