//! The wins that a person sees at a glance, and the moves that parry them.

use gomoku_core::engine::board::{Board, Threat};
use gomoku_core::engine::{Limits, candidates};
use gomoku_core::solver::ForcedWin;
use gomoku_rules::{Move, Point, Position};

use crate::effort::Share;
use crate::rows::{RowKind, rows};
use crate::{Coach, after, moved};

/// The ranks of blows, by the moves that they take if the defender has no fours to spend.
pub const FIVE: usize = 1;
/// An open four, two fours, or a four whose block is forbidden.
pub const UNSTOPPABLE_FOUR: usize = 2;
/// A four-three, or two open threes.
pub const DOUBLE_THREAT: usize = 3;

/// A double threat that takes longer to win is no longer plain to see.
const LONGEST_DOUBLE_THREAT: usize = 6;
/// Enough for any win so short. It is fixed, so that every effort sees the same blows.
const BLOW_NODES: u64 = 20_000;

/// A move of the side to move that plainly wins.
#[derive(Clone, Copy)]
pub struct Blow {
    pub point: Point,
    pub rank: usize,
}

impl Coach<'_> {
    /// The mover's heaviest blow.
    pub(crate) fn blow(&mut self, position: &Position) -> Option<Blow> {
        let (mover, mut board) = (position.to_move(), Board::new(position));
        if position.outcome().is_some() {
            return None;
        } else if let Some(cell) = board.find(mover, Threat::Five) {
            let (point, rank) = (cell.point(), FIVE);
            return Some(Blow { point, rank });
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
            let (next, limits) = (after(position, point), Limits::nodes(BLOW_NODES));
            let left = Some(longest(rank) - 1);
            (rank < DOUBLE_THREAT || makes_two_threats(&next, point))
                && self.solver.proves(&next, mover, left, limits, self.stop)
        })?;
        Some(Blow { point, rank })
    }

    /// The win that a blow starts.
    pub(crate) fn win_by(&mut self, position: &Position, blow: Blow) -> Option<ForcedWin> {
        let rest = match blow.rank {
            FIVE => ForcedWin::default(),
            rank => {
                let (next, left) = (after(position, blow.point), Some(longest(rank) - 1));
                self.win_of(position.to_move(), &next, left, Share::Usual)?
            }
        };
        Some(rest.after_own(blow.point))
    }

    /// Whether the opponent has no blow of this rank or a heavier one after a move. A four only
    /// puts a blow off, so it counts if none is threatened once it is blocked.
    pub(crate) fn parries(&mut self, position: &Position, point: Point, rank: usize) -> bool {
        let next = after(position, point);
        let mut is_safe = |at: &Position| self.blow(at).is_none_or(|blow| blow.rank > rank);
        is_safe(&next)
            && forced_block(&next).is_none_or(|at| is_safe(&moved(&after(&next, at), Move::Pass)))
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

/// Shapes count threes that Renju's fouls spoil, and rows do not.
fn makes_two_threats(next: &Position, point: Point) -> bool {
    let made = rows(next, next.to_move().opponent()).into_iter();
    made.filter(|row| row.stones.contains(&point)).count() > 1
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
