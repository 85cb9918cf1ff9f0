//! Drills a line of a record, as Black or as White.
//!
//! Up to a given position only the line to it is played. From there the other side takes any of
//! the record's moves, and any of the record's answers is right.

use gomoku_rules::record::{Hashes, Key, PositionIndex, Record};
use gomoku_rules::{Color, Move, Position};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

use super::{Answer, Attempt, Grade, Problem, Ruling};
use crate::LineDrill;

struct Drilled {
    record: Record,
    index: PositionIndex,
    /// The moves to the given position, each with the key that it leads to.
    lead: Vec<(Move, Key)>,
    player: Color,
    seed: u64,
}

impl Problem {
    /// Just one line, which needs no record.
    pub fn due_line(line: &LineDrill) -> Self {
        let end = line.end();
        let empty = (
            Record::new(end.size(), end.rule()),
            PositionIndex::default(),
        );
        Self::line_drill(empty, end, line.player, 0)
    }

    /// `index` is the record's, and `seed` chooses among the other side's moves.
    pub fn line_drill(
        (record, index): (Record, PositionIndex),
        mut through: Position,
        player: Color,
        seed: u64,
    ) -> Self {
        let mut lead = Vec::new();
        while let (key, Some(played)) = (Hashes::of(&through).key(), through.undo()) {
            lead.push((played, key));
        }
        lead.reverse();
        let drill = Drilled {
            record,
            index,
            lead,
            player,
            seed,
        };
        let prompt = phrase!("line-ask").into();
        Self {
            player: Some(player),
            opening: drill.go_along(through.clone(), 0),
            ..Self::new(through, prompt, move |attempt, _| drill.rule(attempt))
        }
    }
}

impl Drilled {
    fn rule(&self, attempt: &Attempt) -> Ruling {
        let (here, known) = (Hashes::of(&attempt.position), self.moves(&attempt.position));
        let is_known = |key| known.iter().any(|&played| here.after(played).key() == key);
        match attempt.answer {
            Answer::Point(point) if is_known(here.key_after(point)) => {
                self.go_along(attempt.position.after(point), attempt.missed)
            }
            _ => Ruling::new(Grade::Wrong, Some(phrase!("line-wrong").into())),
        }
    }

    /// Follows the record until the player has a stone to place, or the line ends.
    fn go_along(&self, mut position: Position, missed: usize) -> Ruling {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(self.seed ^ position.moves().len() as u64);
        let mut ruling = Ruling::default();
        loop {
            let moves = self.moves(&position);
            match moves.choose(&mut rng) {
                None => {
                    ruling.grade = Grade::Right;
                    ruling.feedback = Some(phrase!("line-done", missed).into());
                    return ruling;
                }
                Some(Move::Stone(_)) if position.to_move() == self.player => {
                    let points = moves.iter().filter_map(|played| played.point());
                    ruling.hints = points.map(Answer::Point).collect();
                    return ruling;
                }
                Some(&played) => {
                    position = position.after(played);
                    ruling.replies.push(played);
                }
            }
        }
    }

    /// The lead's next move comes as the record has it, unless the player has mirrored the line.
    fn moves(&self, position: &Position) -> Vec<Move> {
        let here = Hashes::of(position);
        let is_legal = |played: &Move| played.point().is_none_or(|p| position.check(p).is_ok());
        let Some(&(played, key)) = self.lead.get(position.moves().len()) else {
            let known = self.index.known(&self.record, position, None).moves;
            let stones = known.into_iter().filter(|played| played.point().is_some());
            return stones.filter(is_legal).collect();
        };
        let all = std::iter::once(played).chain(position.empty_points().map(Move::Stone));
        let mut legal = all.filter(is_legal);
        Vec::from_iter(legal.find(|&played| here.after(played).key() == key))
    }
}
