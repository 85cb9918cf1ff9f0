//! Which weights a position uses, for the tuner. Indices run over all sets, one after another.

use super::board::{Board, Threat, pattern_shapes};
use super::evaluation::{self, offset_kind};
use super::weights::{LANES, OFFSETS, Weights, layout, set_of};
use crate::{Point, Position};

/// The number of weights in a move's priority.
pub const MOVE_FEATURES: usize = 4;

/// What a weight adds to.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Part {
    Value,
    Priority,
    Nearness,
    Tempo,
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
        let by_pattern = |part, at| (part, at % LANES, pattern_shapes(at / LANES).to_vec());
        let (part, lane, traits) = match index {
            layout::TEMPO.. => (Part::Tempo, 2 * (index - layout::TEMPO), Vec::new()),
            layout::NEARNESS.. => {
                let at = index - layout::NEARNESS;
                (Part::Nearness, at / OFFSETS, vec![at % OFFSETS])
            }
            layout::PRIORITIES.. => by_pattern(Part::Priority, index - layout::PRIORITIES),
            _ => by_pattern(Part::Value, index - layout::VALUES),
        };
        Self {
            part,
            set,
            lane,
            traits,
        }
    }
}

/// The weights that sum to a position's evaluation and to its moves' priorities.
pub struct Features {
    /// A weight appears once for each time it is added.
    pub value: Vec<usize>,
    /// The moves that the search would try, each with its weights.
    pub moves: Vec<(Point, [usize; MOVE_FEATURES])>,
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::evaluation::{Priorities, evaluate};
    use crate::engine::weights::{VALUE_GRAIN, WEIGHT_COUNT};
    use crate::record::move_text;
    use crate::{Rule, Size};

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
                let board = Board::new(&position, weights);
                assert_eq!(
                    evaluate(&board).points(),
                    sum(&features.value) / VALUE_GRAIN
                );
                for (point, indices) in features.moves {
                    assert_eq!(
                        Priorities::new(&board).of(&board, point.into()),
                        sum(&indices)
                    );
                }
            }
        }
    }
}
