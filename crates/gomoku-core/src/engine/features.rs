//! Which weights a position uses, for the tuner. Indices run over all sets, one after another.

use super::board::{Board, Threat};
use super::evaluation::{self, offset_kind};
use super::weights::{LANES, OFFSETS, Weights, layout, set_of};
use crate::{Point, Position};

/// The weights that sum to a position's evaluation and to its moves' priorities.
pub struct Features {
    /// A weight appears once for each time it is added.
    pub value: Vec<usize>,
    /// The moves that the search would try, each with its four weights.
    pub moves: Vec<(Point, [usize; 4])>,
}

impl Features {
    /// `None` where the search needs no judgement: a five or an open four decides the move.
    pub fn of(position: &Position) -> Option<Self> {
        let mut board = Board::new(position, Weights::built_in());
        let sides = [position.to_move(), position.to_move().opponent()];
        if sides.iter().any(|&side| board.has(side, Threat::Five))
            || board.find(sides[0], Threat::OpenFour).is_some()
        {
            return None;
        }
        let candidates = board.defences().unwrap_or_else(|| board.nearby_cells());
        let stance = evaluation::stance(&board);
        let start = sides.map(|side| set_of(position.rule(), side) * layout::LENGTH);
        let pattern = |cell, role: usize| board.pattern(cell, sides[role]).index();
        let by_pattern = |part, cell, role: usize| {
            start[role] + part + pattern(cell, role) * LANES + 2 * stance + role
        };
        let by_offset = |cell, role: usize| {
            let offset = offset_kind(cell, board.recent(1 - role));
            start[role] + layout::NEARNESS + (2 * stance + role) * OFFSETS + offset
        };
        let mut value = vec![start[0] + layout::TEMPO + stance];
        for cell in board.empty_cells().iter() {
            let live = (0..2).filter(|&role| pattern(cell, role) > 0);
            value.extend(live.map(|role| by_pattern(layout::VALUES, cell, role)));
        }
        let moves = candidates.iter().map(|cell| {
            let [own, other] = [0, 1].map(|role| by_pattern(layout::PRIORITIES, cell, role));
            (
                cell.point(),
                [own, other, by_offset(cell, 0), by_offset(cell, 1)],
            )
        });
        let moves = moves.collect();
        Some(Self { value, moves })
    }
}
