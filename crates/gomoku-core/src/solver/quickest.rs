//! The quickest win against the longest defence, by allowing one more move at a time.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::Run;
use super::threats::Pass;
use crate::engine::board::{Cell, Threat};

const MOST_POSITIONS: usize = 400_000;

/// A line of play, and how many moves the attacker needs in it, the five included.
#[derive(Clone)]
pub struct Timed {
    pub line: Vec<Cell>,
    pub moves: u8,
}

/// For positions with the attacker to move: the quickest win, or how many moves are too few.
#[derive(Default)]
pub struct Distances(HashMap<u64, Result<Timed, u8>>);

impl Distances {
    pub fn make_room(&mut self) {
        if self.0.len() > MOST_POSITIONS {
            self.0.clear();
        }
    }
}

impl Timed {
    fn after(mut self, cell: Cell, cost: u8) -> Self {
        self.line.insert(0, cell);
        self.moves += cost;
        self
    }
}

impl Run<'_> {
    /// The attacker, who is to move, wins in at most `most` moves.
    pub(super) fn win_within(&mut self, most: u8) -> Option<Timed> {
        let key = self.board.key();
        let too_few = match self.distances.0.get(&key) {
            Some(Ok(win)) => return (win.moves <= most).then(|| win.clone()),
            Some(Err(moves)) => *moves,
            None => 0,
        };
        for moves in too_few + 1..=most {
            let win = self.win_in(moves);
            if self.stopped {
                return None;
            }
            self.distances.0.insert(key, win.clone().ok_or(moves));
            if win.is_some() {
                return win;
            }
        }
        None
    }

    fn win_in(&mut self, moves: u8) -> Option<Timed> {
        if let Some(line) = self.fours_up_to(moves - 1) {
            return Some(Timed { line, moves });
        } else if moves < 3 {
            return None;
        }
        let cells = if self.board.has(self.attacker.opponent(), Threat::Five) {
            self.board.blocks().as_slice().to_vec()
        } else {
            let mut edges = self.threats(Pass::Likely);
            edges.sort_by_key(|edge| edge.work.to_succeed());
            edges.iter().map(|edge| edge.cell).collect()
        };
        cells.into_iter().find_map(|cell| {
            let loss = (!self.stopped).then(|| self.after(cell, |run| run.loss_within(moves - 1)));
            Some(loss??.after(cell, 1))
        })
    }

    /// The defender, who is to move, loses to at most `most` more moves.
    pub(super) fn loss_within(&mut self, most: u8) -> Option<Timed> {
        if self.board.has(self.attacker.opponent(), Threat::Five) {
            return None;
        }
        let mut defences = if self.board.has(self.attacker, Threat::Five) {
            let blocks = self.board.blocks();
            if blocks.as_slice().is_empty() {
                let line = self.last_moves()?.into_iter().rev().collect();
                return Some(Timed { line, moves: 1 });
            }
            blocks.as_slice().iter().map(|&cell| (cell, 0)).collect()
        } else {
            let zone = self.after_pass(|run| {
                let line = (1..most).find_map(|fours| run.fours_up_to(fours))?;
                Some(run.zone(&line))
            })?;
            self.legal_with_gaps(&zone)
        };
        defences.sort_by_key(|&(_, gap)| gap);
        let lines = defences.into_iter().map(|(cell, _)| {
            let win = self.after(cell, |run| run.win_within(most))?;
            Some(win.after(cell, 0))
        });
        // Of equally long defences, the first is the most natural.
        let lines = lines.collect::<Option<Vec<_>>>()?;
        lines.into_iter().min_by_key(|loss| Reverse(loss.moves))
    }
}
