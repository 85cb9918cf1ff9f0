//! Wins by continuous fours for the side to move, depth first.

use super::graph::{ANY, Moves};
use super::run::Run;
use crate::engine::board::{Cell, Threat};

/// The longest win that the quick search follows.
const QUICK_WIN: Moves = 13;
/// Up to this length, trying every four is cheap.
const SHORT_WIN: Moves = 6;

/// A win by fours against its longest defence.
pub struct Line {
    pub cells: Vec<Cell>,
    /// The five counts, even where a forbidden block ends the line before it.
    pub moves: Moves,
}

/// Which fours are tried.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Scope {
    Every,
    /// Those that lead somewhere and build on this stone, or on any if it is `Cell::NONE`.
    Following(Cell),
}

impl Scope {
    /// Sets apart the failures of each scope.
    fn key(self) -> u64 {
        match self {
            Self::Every => 0,
            Self::Following(last) => {
                0x5bd1_e995_7f4a_7c15_u64.wrapping_mul(last.index() as u64 + 1)
            }
        }
    }
}

impl Run<'_> {
    /// A win by fours, if there is any.
    pub(super) fn any_fours(&mut self) -> Option<Line> {
        self.quick_fours()
            .or_else(|| self.fours_within(Scope::Every, ANY))
    }

    /// A win by any fours that so many nodes find. To give up here is no reason to come back.
    pub(super) fn some_fours(&mut self, nodes: u64) -> Option<Line> {
        let cuts = self.cuts;
        let line = self.within_nodes(nodes, |run| run.fours_within(Scope::Every, ANY));
        self.cuts = cuts;
        line
    }

    /// The win with the fewest fours that the run has time for, given one win.
    pub(super) fn shortest_fours(&mut self, mut known: Line) -> Line {
        // From below, short wins come at once. From above, a long one improves step by step.
        for moves in 1..known.moves.min(SHORT_WIN) {
            if let Some(line) = self.fours_within(Scope::Every, moves - 1) {
                return line;
            }
        }
        while known.moves > SHORT_WIN
            && let Some(line) = self.fours_within(Scope::Every, known.moves - 2)
        {
            known = line;
        }
        known
    }

    /// A win found among the likely fours. It may miss one, but what it finds is sound.
    pub(super) fn quick_fours(&mut self) -> Option<Line> {
        self.quick_fours_in(QUICK_WIN)
    }

    pub(super) fn quick_fours_in(&mut self, moves: Moves) -> Option<Line> {
        self.fours_within(Scope::Following(Cell::NONE), moves - 1)
    }

    /// A win in at most so many moves. It misses none that is short.
    pub(super) fn fours_in(&mut self, moves: Moves) -> Option<Line> {
        match moves <= SHORT_WIN {
            true => self.fours_within(Scope::Every, moves - 1),
            false => self.quick_fours_in(moves.min(QUICK_WIN)),
        }
    }

    /// Finds again a win in at most so many moves.
    pub(super) fn found_fours(&mut self, moves: Moves) -> Option<Vec<Cell>> {
        let line = (1..=moves.min(QUICK_WIN))
            .find_map(|moves| self.fours_in(moves))
            .or_else(|| self.quick_fours().filter(|line| line.moves <= moves))
            .or_else(|| {
                self.fours_within(Scope::Every, ANY)
                    .filter(|line| line.moves <= moves)
            })
            .or_else(|| self.fours_within(Scope::Every, moves - 1));
        line.map(|line| line.cells)
    }

    /// A win with at most `fours` fours.
    fn fours_within(&mut self, scope: Scope, fours: u8) -> Option<Line> {
        let mut line = self.attack(scope, fours)?;
        line.cells.reverse();
        Some(line)
    }

    /// The line comes last move first.
    fn attack(&mut self, scope: Scope, fours: u8) -> Option<Line> {
        let mover = self.board.to_move();
        if !self.board.has_fours(mover) {
            return None;
        } else if let Some(five) = self.board.find(mover, Threat::Five) {
            let cells = vec![five];
            return Some(Line { cells, moves: 1 });
        } else if self.stopped {
            return None;
        } else if fours == 0 {
            self.horizon_hits += 1;
            return None;
        }
        let key = self.board.key() ^ scope.key();
        let failed_at = self.vcf_cache.fours(key);
        if failed_at >= fours {
            self.horizon_hits += u64::from(failed_at != ANY);
            return None;
        }
        let (hits, nodes) = (self.horizon_hits, self.nodes);
        let line = self.try_fours(scope, fours);
        if line.is_none() && !self.stopped && self.nodes > nodes {
            let is_exhausted = self.horizon_hits == hits;
            (self.vcf_cache).record(key, if is_exhausted { ANY } else { fours });
        }
        line
    }

    fn try_fours(&mut self, scope: Scope, fours: u8) -> Option<Line> {
        let (mover, opponent) = (self.board.to_move(), self.board.to_move().opponent());
        if self.board.has(opponent, Threat::Five) {
            return self.board.blocks().as_slice().iter().find_map(|&cell| {
                let is_four = self.board.threat(cell, mover) >= Threat::Four;
                is_four.then(|| self.four(cell, scope, fours))?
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
                    && let Some(line) = self.four(cell, scope, fours)
                {
                    return Some(line);
                }
            }
        }
        None
    }

    /// Plays a four, and wins if every block loses.
    fn four(&mut self, cell: Cell, scope: Scope, fours: u8) -> Option<Line> {
        let scope = if scope == Scope::Every {
            scope
        } else {
            Scope::Following(cell)
        };
        let mut line = self.after(cell, |run| {
            let blocks = run.board.blocks();
            let mut longest: Option<Line> = None;
            for &block in blocks.as_slice() {
                let mut line = run.after(block, |run| run.attack(scope, fours - 1))?;
                line.cells.push(block);
                longest = longest.filter(|old| old.moves >= line.moves).or(Some(line));
            }
            longest.or_else(|| run.last_moves().map(|cells| Line { cells, moves: 1 }))
        })?;
        line.cells.push(cell);
        line.moves += 1;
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
