//! What a position is worth, and whether that is proved.

use gomoku_core::{ForcedWin, Line};
use gomoku_rules::{Point, Position, Score};

use crate::Coach;
use crate::effort::{LOST, Share};

/// A search's or the solver's word on a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Assessment {
    /// For the side to move.
    pub score: Score,
    /// In plies; 0 for a proof.
    pub depth: u32,
    pub line: Vec<Point>,
    pub is_proved: bool,
}

impl Assessment {
    fn proved(win: ForcedWin, mover_wins: bool) -> Self {
        Self {
            score: match mover_wins {
                true => Score::win_in(2 * win.moves - 1),
                false => Score::loss_in(2 * win.moves),
            },
            depth: 0,
            line: win.line,
            is_proved: true,
        }
    }
}

impl Coach {
    /// `None` if the game is over or no move is legal.
    pub fn assess(&mut self, position: &Position) -> Option<Assessment> {
        // Most moves of a sharp position lose at once, which is cheaper to prove than to search.
        if let Some(win) = self.win_of(position.to_move(), position, None, Share::Glance) {
            return Some(Assessment::proved(win, true));
        }
        let limits = self.limits(Share::Usual);
        let mut report = (self.engine).analyse(position, &limits).ok()?;
        let seen = report.lines.swap_remove(0);
        self.prove(position, &seen).or(Some(Assessment {
            score: seen.score,
            depth: report.depth,
            line: seen.moves,
            is_proved: false,
        }))
    }

    /// Tries to prove the win or the loss that the search's line points to.
    pub fn prove(&mut self, position: &Position, seen: &Line) -> Option<Assessment> {
        match seen.score.win_rate() {
            ..LOST => {
                let winner = position.to_move().opponent();
                let mut win = self.win_of(winner, position, None, Share::Deep)?;
                // The count is then only a bound, and the line starts with whichever idle move
                // was last to be shortened. The search's defence is one that a player would try.
                if win.line.len().div_ceil(2) < win.moves
                    && let Some(&defence) = seen.moves.first()
                    && let next = position.after(defence)
                    && let Some(rest) = self.win_of(winner, &next, Some(win.moves), Share::Usual)
                {
                    win.line = [vec![defence], rest.line].concat();
                }
                Some(Assessment::proved(win, false))
            }
            rate if rate > 1.0 - LOST => {
                Some(Assessment::proved(self.forced_win(position, seen)?, true))
            }
            _ => None,
        }
    }
}
