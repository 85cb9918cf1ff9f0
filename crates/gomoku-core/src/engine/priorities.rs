//! Priorities of moves from their patterns alone: for the solver and the lower levels.
//! Unlike the network's, they tell building from blocking.

use gomoku_rules::Color;

use super::board::{Board, CELLS, Cell, Threat};
use super::weights::{OFFSETS, SideWeights, Weights};

/// 1 if the opponent threatens an open four or a four-three, else 0.
pub fn stance(board: &Board) -> usize {
    let opponent = board.to_move().opponent();
    usize::from(board.has(opponent, Threat::OpenFour) | board.has(opponent, Threat::FourThree))
}

/// The kind of offset between two cells: both distances capped at five, the greater first.
pub fn offset_kind(cell: Cell, from: Cell) -> usize {
    kind_of_step(CELLS + cell.index() - from.index())
}

/// `step` is the difference of two cells' indices, plus `CELLS`.
pub fn kind_of_step(step: usize) -> usize {
    static KINDS: [u8; 2 * CELLS] = {
        let mut kinds = [OFFSETS as u8 - 1; 2 * CELLS];
        let mut i = 0;
        while i < 21 * 63 {
            let (dx, dy) = (i % 21 - 10_i32, i / 21 - 31);
            let x = if dx.abs() < 5 { dx.abs() } else { 5 };
            let y = if dy.abs() < 5 { dy.abs() } else { 5 };
            let kind = if x > y { 6 * x + y } else { 6 * y + x };
            kinds[(CELLS as i32 + 32 * dy + dx) as usize] = kind as u8;
            i += 1;
        }
        kinds
    };
    usize::from(KINDS[step]).min(OFFSETS - 1)
}

/// Rates the moves of one position: a priority is the log of a move's odds of being the best.
pub struct Priorities {
    mover: Color,
    lane: usize,
    own: &'static SideWeights,
    other: &'static SideWeights,
    own_last: Cell,
    other_last: Cell,
}

impl Priorities {
    pub fn new(board: &Board, weights: &'static Weights) -> Self {
        let mover = board.to_move();
        Self {
            mover,
            lane: 2 * stance(board),
            own: weights.side(board.rule(), mover),
            other: weights.side(board.rule(), mover.opponent()),
            own_last: board.recent(1),
            other_last: board.recent(0),
        }
    }

    /// As if the mover had no threat to answer.
    pub fn unthreatened(board: &Board, weights: &'static Weights) -> Self {
        Self {
            lane: 0,
            ..Self::new(board, weights)
        }
    }

    /// The part of a priority that comes from the mover's own stones.
    #[inline(always)]
    pub fn building(&self, board: &Board, cell: Cell) -> i32 {
        let lane = self.lane & 2;
        i32::from(self.own.priorities[board.pattern(cell, self.mover)][lane])
            + i32::from(self.own.nearness[lane][offset_kind(cell, self.own_last)])
    }

    /// The part of a priority that comes from the opponent's stones.
    #[inline(always)]
    pub fn blocking(&self, board: &Board, cell: Cell) -> i32 {
        let lane = self.lane & 2 | 1;
        let pattern = board.pattern(cell, self.mover.opponent());
        i32::from(self.other.priorities[pattern][lane])
            + i32::from(self.other.nearness[lane][offset_kind(cell, self.other_last)])
    }
}
