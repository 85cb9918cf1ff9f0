//! Wins by continuous fours for the side to move, depth first.

use super::Run;
use crate::engine::board::{Cell, Threat};

/// More fours than any board holds.
const ANY_LENGTH: u8 = u8::MAX;
/// The longest run of fours that the quick search follows.
const QUICK_LENGTH: u8 = 12;
const QUICK_KEY: u64 = 0x5bd1_e995_7f4a_7c15;

/// Positions with no win: the key's high bits over the number of fours that were allowed.
pub struct Failures(Vec<u64>);

impl Default for Failures {
    fn default() -> Self {
        Self(vec![0; 1 << 19])
    }
}

impl Failures {
    fn slot(&mut self, key: u64) -> &mut u64 {
        let index = key as usize % self.0.len();
        &mut self.0[index]
    }

    fn length(&mut self, key: u64) -> u8 {
        let slot = *self.slot(key);
        if slot >> 8 == key >> 8 { slot as u8 } else { 0 }
    }

    fn record(&mut self, key: u64, length: u8) {
        *self.slot(key) = key & !0xff | u64::from(length);
    }
}

/// Which fours are tried.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Scope {
    Every,
    /// Those that lead somewhere and build on this stone, or on any if it is `Cell::NONE`.
    Following(Cell),
}

impl Run<'_> {
    /// The win with the fewest fours, if there is any.
    pub(super) fn shortest_fours(&mut self) -> Option<Vec<Cell>> {
        for length in 1..ANY_LENGTH {
            let hits = self.horizon_hits;
            if let Some(line) = self.fours_within(Scope::Every, length) {
                return Some(line);
            } else if self.stopped || self.horizon_hits == hits {
                break;
            }
        }
        None
    }

    /// A win found among the likely fours. It may miss one, but what it finds is sound.
    pub(super) fn quick_fours(&mut self) -> Option<Vec<Cell>> {
        let key = self.board.key() ^ QUICK_KEY;
        if !self.board.has_fours(self.board.to_move()) || self.failures.length(key) > 0 {
            return None;
        }
        let line = self.fours_within(Scope::Following(Cell::NONE), QUICK_LENGTH);
        if line.is_none() && !self.stopped {
            self.failures.record(key, ANY_LENGTH);
        }
        line
    }

    /// A win with at most so many fours, if there is any.
    pub(super) fn fours_up_to(&mut self, length: u8) -> Option<Vec<Cell>> {
        self.fours_within(Scope::Every, length)
    }

    fn fours_within(&mut self, scope: Scope, length: u8) -> Option<Vec<Cell>> {
        let mut line = self.attack(scope, length)?;
        line.reverse();
        Some(line)
    }

    /// The line comes last move first.
    fn attack(&mut self, scope: Scope, length: u8) -> Option<Vec<Cell>> {
        let (mover, key) = (self.board.to_move(), self.board.key());
        if let Some(five) = self.board.find(mover, Threat::Five) {
            return Some(vec![five]);
        } else if self.stopped || !self.board.has_fours(mover) {
            return None;
        }
        let failed_at = if scope == Scope::Every {
            self.failures.length(key)
        } else {
            0
        };
        if failed_at >= length {
            self.horizon_hits += u64::from(failed_at != ANY_LENGTH);
            return None;
        }
        let hits = self.horizon_hits;
        let line = self.try_fours(scope, length);
        if scope == Scope::Every && line.is_none() && !self.stopped {
            self.failures.record(
                key,
                if self.horizon_hits == hits {
                    ANY_LENGTH
                } else {
                    length
                },
            );
        }
        line
    }

    fn try_fours(&mut self, scope: Scope, length: u8) -> Option<Vec<Cell>> {
        let (mover, opponent) = (self.board.to_move(), self.board.to_move().opponent());
        if self.board.has(opponent, Threat::Five) {
            return self.board.blocks().as_slice().iter().find_map(|&cell| {
                let is_four = self.board.threat(cell, mover) >= Threat::Four;
                is_four.then(|| self.four(cell, scope, length))?
            });
        }
        // Against Black in Renju any four may win, as its block may be forbidden.
        let is_picky = scope != Scope::Every && !self.board.has_possible_fouls(opponent);
        let kinds = [
            Threat::OpenFour,
            Threat::FourThree,
            Threat::LeadingFour,
            Threat::Four,
        ];
        for threat in kinds.into_iter().take(kinds.len() - usize::from(is_picky)) {
            if !self.board.has(mover, threat) {
                continue;
            }
            for cell in self.board.fours(mover).iter() {
                let follows = match scope {
                    Scope::Every | Scope::Following(Cell::NONE) => true,
                    Scope::Following(last) => {
                        threat >= Threat::FourThree || cell.in_line_with(last)
                    }
                };
                if follows
                    && self.board.threat(cell, mover) == threat
                    && !self.board.is_forbidden(cell, mover)
                    && let Some(line) = self.four(cell, scope, length)
                {
                    return Some(line);
                }
            }
        }
        None
    }

    /// Plays a four, and wins if every block loses.
    fn four(&mut self, cell: Cell, scope: Scope, length: u8) -> Option<Vec<Cell>> {
        let scope = if scope == Scope::Every {
            scope
        } else {
            Scope::Following(cell)
        };
        let mut line = self.after(cell, |run| {
            let blocks = run.board.blocks();
            if blocks.as_slice().is_empty() {
                return run.last_moves();
            }
            blocks
                .as_slice()
                .iter()
                .try_fold(Vec::new(), |longest, &block| {
                    let mut line = run.after(block, |run| run.attack(scope, length - 1))?;
                    line.push(block);
                    Some(if line.len() > longest.len() {
                        line
                    } else {
                        longest
                    })
                })
        })?;
        line.push(cell);
        Some(line)
    }

    /// The five and the vain block before it, for a mover who cannot stop a four. If even the
    /// block is forbidden there are no more moves.
    pub(super) fn last_moves(&mut self) -> Option<Vec<Cell>> {
        let (loser, winner) = (self.board.to_move(), self.board.to_move().opponent());
        let block = self.board.find(winner, Threat::Five)?;
        if self.board.is_forbidden(block, loser) {
            return Some(Vec::new());
        }
        let five = self.after(block, |run| run.board.find(winner, Threat::Five))?;
        Some(vec![five, block])
    }
}
