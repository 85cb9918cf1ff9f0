//! The names of Renju's 26 openings.

use crate::record::Symmetry;
use crate::{Move, Point, Position, Rule, Size};

type Offset = (i32, i32);

const DIRECT: Offset = (0, 1);
const INDIRECT: Offset = (1, 1);

/// One of the 26 ways, up to symmetry, to place Renju's first three stones.
#[derive(Debug, PartialEq, Eq)]
pub struct NamedOpening {
    /// `D1` to `D13` for direct openings, `I1` to `I13` for indirect ones.
    pub code: &'static str,
    pub english: &'static str,
    pub chinese: &'static str,
    /// The second and third stones, as columns and rows from the first.
    pub offsets: [Offset; 2],
}

impl NamedOpening {
    pub const ALL: &[Self] = &[
        Self::new("D1", "Cold Star", "寒星", DIRECT, (0, 2)),
        Self::new("D2", "Valley Moon", "溪月", DIRECT, (1, 2)),
        Self::new("D3", "Distant Star", "疏星", DIRECT, (2, 2)),
        Self::new("D4", "Flower Moon", "花月", DIRECT, (1, 1)),
        Self::new("D5", "Waning Moon", "残月", DIRECT, (2, 1)),
        Self::new("D6", "Rain Moon", "雨月", DIRECT, (1, 0)),
        Self::new("D7", "Gold Star", "金星", DIRECT, (2, 0)),
        Self::new("D8", "Pine Moon", "松月", DIRECT, (0, -1)),
        Self::new("D9", "Hill Moon", "丘月", DIRECT, (1, -1)),
        Self::new("D10", "New Moon", "新月", DIRECT, (2, -1)),
        Self::new("D11", "Lucky Star", "瑞星", DIRECT, (0, -2)),
        Self::new("D12", "Mountain Moon", "山月", DIRECT, (1, -2)),
        Self::new("D13", "Wandering Star", "游星", DIRECT, (2, -2)),
        Self::new("I1", "Long Star", "长星", INDIRECT, (2, 2)),
        Self::new("I2", "Gorge Moon", "峡月", INDIRECT, (2, 1)),
        Self::new("I3", "Constant Star", "恒星", INDIRECT, (2, 0)),
        Self::new("I4", "Water Moon", "水月", INDIRECT, (2, -1)),
        Self::new("I5", "Shooting Star", "流星", INDIRECT, (2, -2)),
        Self::new("I6", "Cloud Moon", "云月", INDIRECT, (1, 0)),
        Self::new("I7", "Bay Moon", "浦月", INDIRECT, (1, -1)),
        Self::new("I8", "Storm Moon", "岚月", INDIRECT, (1, -2)),
        Self::new("I9", "Silver Moon", "银月", INDIRECT, (0, -1)),
        Self::new("I10", "Bright Star", "明星", INDIRECT, (0, -2)),
        Self::new("I11", "Slanting Moon", "斜月", INDIRECT, (-1, -1)),
        Self::new("I12", "Famous Moon", "名月", INDIRECT, (-1, -2)),
        Self::new("I13", "Comet", "彗星", INDIRECT, (-2, -2)),
    ];

    const fn new(
        code: &'static str,
        english: &'static str,
        chinese: &'static str,
        second: Offset,
        third: Offset,
    ) -> Self {
        let offsets = [second, third];
        Self {
            code,
            english,
            chinese,
            offsets,
        }
    }

    /// Its three stones on 15×15.
    pub fn position(&self) -> Position {
        let (size, [second, third]) = (Size::TOURNAMENT, self.offsets);
        let (mut position, centre) = (Position::new(size, Rule::Renju), size.centre());
        for (right, up) in [(0, 0), second, third] {
            let point = size.point(centre.column() + right, centre.row() + up);
            let _ = position.replay(point.map_or(Move::Pass, Move::Stone));
        }
        position
    }

    /// The opening of a Renju game whose first stone is on the centre.
    pub fn of(position: &Position) -> Option<&'static Self> {
        let &[
            Move::Stone(first),
            Move::Stone(second),
            Move::Stone(third),
            ..,
        ] = position.moves()
        else {
            return None;
        };
        let size = position.size();
        let central = Symmetry::ALL.map(|symmetry| symmetry.apply(size, size.centre()));
        let played = position.moves().iter().filter_map(|m| m.point()).count();
        let from_empty_board = played == position.stone_count();
        let has_names = position.rule().description().has_renju_openings;
        if !has_names || !central.contains(&first) || !from_empty_board {
            return None;
        }
        let offset = |p: Point| (p.column() - first.column(), p.row() - first.row());
        let images = Symmetry::ALL.map(|s| [second, third].map(|p| s.turn(offset(p))));
        Self::ALL
            .iter()
            .find(|named| images.contains(&named.offsets))
    }
}
