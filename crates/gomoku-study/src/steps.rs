//! The positions that a record reaches, and the moves that it has there.

use gomoku_rules::record::{Key, Record};
use gomoku_rules::{Color, Move};

/// How the line of a move ended. Only the main line has the record's result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ending {
    Unknown,
    Black,
    White,
    Draw,
}

impl Ending {
    pub const ALL: [Self; 4] = [Self::Unknown, Self::Black, Self::White, Self::Draw];

    pub fn of(record: &Record) -> Self {
        match record.result().map(|result| result.winner) {
            None => Self::Unknown,
            Some(Some(Color::Black)) => Self::Black,
            Some(Some(Color::White)) => Self::White,
            Some(None) => Self::Draw,
        }
    }
}

/// A move in the standard orientation, or the end of a line, as a number that is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Next(pub u16);

impl Next {
    const PASS: Self = Self(1022);
    const END: Self = Self(1023);

    pub fn of(played: Move) -> Self {
        let point = played.point();
        point.map_or(Self::PASS, |p| Self((p.column() * 32 + p.row()) as u16))
    }

    pub fn played(self) -> Option<Move> {
        let point = gomoku_rules::Point::new((self.0 / 32).into(), (self.0 % 32).into());
        point
            .map(Move::Stone)
            .or((self == Self::PASS).then_some(Move::Pass))
    }
}

pub struct RecordStep {
    pub key: Key,
    pub next: Next,
    pub is_on_main_line: bool,
    /// One step of each position is the first, so that a record counts once there.
    pub is_first: bool,
}

/// Each step once, however many lines have it.
pub fn steps(record: &Record, with_variations: bool) -> Vec<RecordStep> {
    let mut steps = Vec::new();
    record.each_place(&mut |place| {
        if !with_variations && !place.is_on_main_line {
            return;
        }
        let mut add = |key, next| {
            steps.push(RecordStep {
                key,
                next,
                is_on_main_line: place.is_on_main_line,
                is_first: false,
            });
        };
        if let Some(played) = record.move_at(place.node) {
            add(
                place.before.key(),
                Next::of(place.before.standard_move(played)),
            );
        }
        let goes_on = record.first_child(place.node).is_some_and(|child| {
            record.move_at(child).is_some() && record.notes(child).setup.is_none()
        });
        if !goes_on {
            add(place.hashes.key(), Next::END);
        }
    });
    steps.sort_unstable_by_key(|step| (step.key, step.next, !step.is_on_main_line));
    steps.dedup_by_key(|step| (step.key, step.next));
    for position in steps.chunk_by_mut(|a, b| a.key == b.key) {
        position[0].is_first = true;
    }
    steps
}
