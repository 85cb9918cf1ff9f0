//! What was played in a position, and how those games ended.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use gomoku_rules::record::{Hashes, Record, Symmetry};
use gomoku_rules::{Move, Position};

use crate::steps::{Ending, Next};

/// Games, and those of them with each result.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub games: u32,
    pub black: u32,
    pub white: u32,
    pub draws: u32,
}

impl Tally {
    pub(crate) fn count(&mut self, ending: Ending) {
        self.games += 1;
        self.black += u32::from(ending == Ending::Black);
        self.white += u32::from(ending == Ending::White);
        self.draws += u32::from(ending == Ending::Draw);
    }
}

/// A move, together with its mirror images.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Continuation {
    pub played: Move,
    pub tally: Tally,
    pub label: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Explored {
    /// The records that reach the position.
    pub games: u32,
    /// The most played first.
    pub next: Vec<Continuation>,
}

impl Explored {
    pub(crate) fn new(games: u32, next: impl Iterator<Item = Continuation>) -> Self {
        let mut next: Vec<_> = next.collect();
        next.sort_by_key(|move_| (Reverse(move_.tally.games), Next::of(move_.played)));
        Self { games, next }
    }
}

/// Explores one position in records that are in no database.
pub struct Explorer {
    here: Hashes,
    games: u32,
    next: BTreeMap<Next, Continuation>,
    labels: BTreeMap<Next, String>,
}

impl Explorer {
    pub fn new(position: &Position) -> Self {
        Self {
            here: Hashes::of(position),
            games: 0,
            next: BTreeMap::new(),
            labels: BTreeMap::new(),
        }
    }

    /// Of mirror images, the move is given as the first record with it has it.
    pub fn add(&mut self, record: &Record) {
        let (here, key) = (self.here, self.here.key());
        let (mut is_reached, mut moves) = (false, BTreeMap::new());
        record.each_place(&mut |place| {
            if place.hashes.key() == key {
                is_reached = true;
                for (point, label) in &record.notes(place.node).labels {
                    let next = Next::of(place.hashes.standard_move(Move::Stone(*point)));
                    self.labels.entry(next).or_insert_with(|| label.clone());
                }
            }
            if let Some(played) = record
                .move_at(place.node)
                .filter(|_| place.before.key() == key)
            {
                let turn = place
                    .before
                    .turns_to(&here)
                    .next()
                    .unwrap_or(Symmetry::Identity);
                let turned = played.map(|point| turn.apply(record.size(), point));
                let next = Next::of(here.standard_move(turned));
                moves.entry(next).or_insert((turned, false)).1 |= place.is_on_main_line;
                is_reached = true;
            }
        });
        self.games += u32::from(is_reached);
        for (next, (played, is_on_main_line)) in moves {
            let known = self.next.entry(next).or_insert(Continuation {
                played,
                tally: Tally::default(),
                label: None,
            });
            known.tally.count(match is_on_main_line {
                true => Ending::of(record),
                false => Ending::Unknown,
            });
        }
    }

    pub fn finish(mut self) -> Explored {
        let next = self.next.into_iter().map(|(next, known)| Continuation {
            label: self.labels.remove(&next),
            ..known
        });
        Explored::new(self.games, next)
    }
}
