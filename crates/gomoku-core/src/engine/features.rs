//! Which pattern weights a move uses, for the tuner. Indices run over all sets, one after another.

use gomoku_rules::{Point, Position};

use super::board::{Board, pattern_shapes};
use super::candidates;
use super::priorities::{offset_kind, stance};
use super::weights::{LANES, OFFSETS, layout, set_of};

/// The number of weights in a move's priority.
pub const MOVE_FEATURES: usize = 4;

/// What a weight adds to.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Part {
    Priority,
    Nearness,
}

/// What a weight stands for, so that the tuner can tell which weights are alike.
pub struct Meaning {
    pub part: Part,
    pub set: usize,
    /// Twice the stance, plus one if it concerns the opponent.
    pub lane: usize,
    /// A pattern's four shapes, weakest first, or a kind of offset.
    pub traits: Vec<usize>,
}

impl Meaning {
    pub fn of(index: usize) -> Self {
        let (set, index) = (index / layout::LENGTH, index % layout::LENGTH);
        let (part, lane, traits) = match index {
            layout::NEARNESS.. => {
                let at = index - layout::NEARNESS;
                (Part::Nearness, at / OFFSETS, vec![at % OFFSETS])
            }
            _ => {
                let at = index - layout::PRIORITIES;
                (
                    Part::Priority,
                    at % LANES,
                    pattern_shapes(at / LANES).to_vec(),
                )
            }
        };
        Self {
            part,
            set,
            lane,
            traits,
        }
    }
}

/// The weights that sum to the priorities of a position's moves.
pub struct Features {
    /// The moves that the search would try, each with its weights.
    pub moves: Vec<(Point, [usize; MOVE_FEATURES])>,
}

impl Features {
    /// `None` where the search needs no judgement: a five or an open four decides the move.
    pub fn of(position: &Position) -> Option<Self> {
        let mut board = Board::new(position);
        let candidates = candidates::to_rank(&mut board)?;
        let sides = [position.to_move(), position.to_move().opponent()];
        let stance = stance(&board);
        let start = sides.map(|side| set_of(position.rule(), side) * layout::LENGTH);
        let pattern = |cell, role: usize| board.pattern(cell, sides[role]);
        let by_pattern = |cell, role: usize| {
            start[role] + layout::PRIORITIES + pattern(cell, role) * LANES + 2 * stance + role
        };
        let by_offset = |cell, role: usize| {
            let offset = offset_kind(cell, board.recent(1 - role));
            start[role] + layout::NEARNESS + (2 * stance + role) * OFFSETS + offset
        };
        let moves = candidates.iter().map(|cell| {
            let [own, other] = [0, 1].map(|role| by_pattern(cell, role));
            (
                cell.point(),
                [own, other, by_offset(cell, 0), by_offset(cell, 1)],
            )
        });
        let moves = moves.collect();
        Some(Self { moves })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::priorities::Priorities;
    use crate::engine::weights::{WEIGHT_COUNT, Weights};
    use crate::{Rule, Size};
    use gomoku_rules::record::move_text;

    #[test]
    fn the_tuner_sums_the_same_weights_as_the_engine() {
        let flat: Vec<_> = (0..WEIGHT_COUNT)
            .map(|index| (index * 7919 % 201) as i16 - 100)
            .collect();
        let weights = Box::leak(Box::new(Weights::decode(&Weights::encode(&flat)).unwrap()));
        let sum = |indices: &[usize]| {
            indices
                .iter()
                .map(|&index| i32::from(flat[index]))
                .sum::<i32>()
        };
        for &rule in Rule::ALL {
            let mut position = Position::new(Size::TOURNAMENT, rule);
            for played in move_text::parse("k7h6i3k5j5j6i7h7h8g6i6").unwrap() {
                position.replay(played).unwrap();
                let Some(features) = Features::of(&position) else {
                    continue;
                };
                let board = Board::new(&position);
                let priorities = Priorities::new(&board, weights);
                for (point, indices) in features.moves {
                    let cell = point.into();
                    assert_eq!(
                        priorities.building(&board, cell) + priorities.blocking(&board, cell),
                        sum(&indices)
                    );
                }
            }
        }
    }
}
