//! Immediate wins, which a person sees at a glance, and the moves that parry them.

use gomoku_core::board::{Board, Threat};
use gomoku_core::{ForcedWin, Limits, candidates};
use gomoku_rules::{Move, Point, Position};

use crate::Coach;
use crate::effort::Share;
use crate::shapes::{RowKind, rows, rows_through};

/// The ranks of immediate wins, by the moves that they take if the defender has no fours to spend.
pub const FIVE: usize = 1;
/// An open four, two fours, or a four whose block is forbidden.
pub const UNSTOPPABLE_FOUR: usize = 2;
/// A four-three, or two open threes.
pub const DOUBLE_THREAT: usize = 3;

/// A double threat that takes longer to win is no longer plain to see.
const LONGEST_DOUBLE_THREAT: usize = 6;
/// Enough for any win so short. It is fixed, so that every effort sees the same ones.
const IMMEDIATE_NODES: u64 = 20_000;

/// A move of the side to move that plainly wins.
#[derive(Clone, Copy)]
pub struct ImmediateWin {
    pub point: Point,
    pub rank: usize,
}

impl Coach {
    /// The mover's strongest immediate win.
    pub(crate) fn immediate_win(&mut self, position: &Position) -> Option<ImmediateWin> {
        let (mover, mut board) = (position.to_move(), Board::new(position));
        if position.outcome().is_some() {
            return None;
        } else if let Some(cell) = board.find(mover, Threat::Five) {
            let (point, rank) = (cell.point(), FIVE);
            return Some(ImmediateWin { point, rank });
        }
        let weakest = match board.has_possible_fouls(mover.opponent()) {
            true => Threat::Four,
            false => Threat::OpenFour,
        };
        let mut cells: Vec<_> = board.empty_cells().iter().collect();
        cells.retain(|&cell| {
            board.threat(cell, mover) >= Threat::DoubleThree && !board.is_forbidden(cell, mover)
        });
        cells.sort_by_key(|&cell| std::cmp::Reverse(board.threat(cell, mover)));
        let threats = cells
            .into_iter()
            .map(|c| (c.point(), board.threat(c, mover)));
        let is_double = |threat| matches!(threat, Threat::FourThree | Threat::DoubleThree);
        let fours = threats.clone().filter(|&(_, threat)| threat >= weakest);
        let doubles = threats.filter(|&(_, threat)| is_double(threat));
        let mut tries = (fours.map(|(point, _)| (point, UNSTOPPABLE_FOUR)))
            .chain(doubles.map(|(point, _)| (point, DOUBLE_THREAT)));
        let (point, rank) = tries.find(|&(point, rank)| {
            let (next, limits) = (position.after(point), Limits::nodes(IMMEDIATE_NODES));
            let left = Some(longest(rank) - 1);
            // The engine's patterns count threes that Renju's fouls spoil, and rows do not.
            (rank < DOUBLE_THREAT || rows_through(&next, point).len() > 1)
                && self
                    .solver
                    .proves(&next, mover, left, &limits.with_stop(self.stop.clone()))
        })?;
        Some(ImmediateWin { point, rank })
    }

    /// An immediate win, played out to the five.
    pub(crate) fn win_by(
        &mut self,
        position: &Position,
        immediate: ImmediateWin,
    ) -> Option<ForcedWin> {
        let rest = match immediate.rank {
            FIVE => ForcedWin::default(),
            rank => {
                let (next, left) = (position.after(immediate.point), Some(longest(rank) - 1));
                self.win_of(position.to_move(), &next, left, Share::Usual)?
            }
        };
        Some(rest.after_own(immediate.point))
    }

    /// Whether the opponent has no immediate win of this rank or a heavier one after a move.
    /// A four only puts it off, so it counts if none is threatened once it is blocked.
    pub(crate) fn parries(&mut self, position: &Position, point: Point, rank: usize) -> bool {
        let next = position.after(point);
        let mut is_safe = |at: &Position| {
            self.immediate_win(at)
                .is_none_or(|immediate| immediate.rank > rank)
        };
        is_safe(&next)
            && forced_block(&next).is_none_or(|at| is_safe(&next.after(at).after(Move::Pass)))
    }

    pub(crate) fn all_parries(&mut self, position: &Position, rank: usize) -> Vec<Point> {
        let mut board = Board::new(position);
        let cells = match board.has(position.to_move().opponent(), Threat::Five) {
            true => candidates::sensible(&mut board),
            false => candidates::unforced(&mut board),
        };
        let points = cells.into_iter().map(|cell| cell.point());
        points
            .filter(|&point| self.parries(position, point, rank))
            .collect()
    }
}

fn longest(rank: usize) -> usize {
    match rank {
        DOUBLE_THREAT => LONGEST_DOUBLE_THREAT,
        _ => rank,
    }
}

/// Where the side to move stops the opponent's four, if there is one that can be stopped.
pub fn forced_block(position: &Position) -> Option<Point> {
    let mut board = Board::new(position);
    let is_forced = board.has(position.to_move().opponent(), Threat::Five);
    let blocks = (is_forced && position.outcome().is_none()).then(|| board.blocks())?;
    blocks.as_slice().first().map(|cell| cell.point())
}

/// The legal points that block one of the opponent's rows of this kind.
pub fn partial_blocks(position: &Position, kind: RowKind) -> Vec<Point> {
    let threats = rows(position, position.to_move().opponent()).into_iter();
    let gaps = threats
        .filter(|row| row.kind == kind)
        .flat_map(|row| row.gaps);
    gaps.filter(|&gap| position.check(gap).is_ok()).collect()
}
