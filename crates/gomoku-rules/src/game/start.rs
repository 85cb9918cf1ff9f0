//! The start of a game. An even start is a few stones near the centre that favour neither side:
//! `gomoku-lab even-starts` finds them, and `docs/levels.md` has the method.

use super::{Game, Opening, Seat, UnsuitableOpening};
use crate::record::{NodeId, Record, Symmetry, move_text};
use crate::{Move, Rule, Size};

/// A line is a rule and its stones, as they stand on 15×15.
const STARTS: &str = include_str!("../../../../assets/even-starts.txt");

/// The stones of one of the even starts, in one of its orientations, as `variety` chooses.
fn stones(size: Size, rule: Rule, variety: u64) -> Vec<Move> {
    let of_rule = |line: &'static str| line.strip_prefix(rule.name())?.strip_prefix(' ');
    let starts = Vec::from_iter(STARTS.lines().filter_map(of_rule));
    let (which, turn) = (variety / 8 % starts.len() as u64, variety % 8);
    let (from, to) = (Size::TOURNAMENT.centre(), size.centre());
    let moves = move_text::parse(starts[which as usize]).expect("the built-in starts are valid");
    let placed = moves
        .into_iter()
        .filter_map(Move::point)
        .filter_map(|point| {
            let offset = (point.column() - from.column(), point.row() - from.row());
            let (right, up) = Symmetry::ALL[turn as usize].turn(offset);
            size.point(to.column() + right, to.row() + up)
        });
    placed.map(Move::Stone).collect()
}

impl Game {
    /// A new game. `opener` holds Black until a swap.
    ///
    /// # Errors
    /// Fails if the opening rule does not suit the board or the rule.
    pub fn new(
        size: Size,
        rule: Rule,
        opening: Opening,
        opener: Seat,
    ) -> Result<Self, UnsuitableOpening> {
        Self::varied(size, rule, opening, opener, 0)
    }

    /// As [`new`](Self::new). Under [`Opening::Even`], each `variety` gives another start.
    ///
    /// # Errors
    /// Fails if the opening rule does not suit the board or the rule.
    pub fn varied(
        size: Size,
        rule: Rule,
        opening: Opening,
        opener: Seat,
        variety: u64,
    ) -> Result<Self, UnsuitableOpening> {
        opening.suits(size, rule)?;
        let (mut record, mut start) = (Record::new(size, rule), NodeId::ROOT);
        record.info.opening = opening;
        if opening == Opening::Even {
            for played in stones(size, rule, variety) {
                start = record.append(start, Some(played));
            }
        }
        Ok(Self::begin(record, start, opening, opener))
    }
}
