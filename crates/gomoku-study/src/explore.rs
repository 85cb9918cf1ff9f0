//! What was played in a position, and how those games ended.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use gomoku_rules::record::{Hashes, Record};
use gomoku_rules::{Move, Position};

use crate::sought::Sought;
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
    /// How often the same stones elsewhere went on with a move that here would be off the board.
    pub off_board: u32,
}

impl Explored {
    pub(crate) fn new(games: u32, next: impl Iterator<Item = Continuation>) -> Self {
        let mut next: Vec<_> = next.collect();
        next.sort_by_key(|move_| (Reverse(move_.tally.games), Next::of(move_.played)));
        Self {
            games,
            next,
            off_board: 0,
        }
    }
}

/// Explores one position in records that are in no database.
pub struct Explorer {
    sought: Sought,
    games: u32,
    off_board: u32,
    next: BTreeMap<Next, Continuation>,
    labels: BTreeMap<Next, String>,
}

impl Explorer {
    pub fn new(position: &Position) -> Self {
        Self::of(Sought::new(position, false))
    }

    pub fn of(sought: Sought) -> Self {
        Self {
            sought,
            games: 0,
            off_board: 0,
            next: BTreeMap::new(),
            labels: BTreeMap::new(),
        }
    }

    /// Of mirror images, the move is given as the first record with it has it.
    pub fn add(&mut self, record: &Record) {
        let (sought, mut is_reached, mut moves) = (&self.sought, false, BTreeMap::new());
        let as_asked = |hashes: &Hashes, played: Move| {
            let (placement, turn) = sought.find(hashes)?;
            Some(sought.moved_back(placement, played.map(|at| turn.apply(record.size(), at))))
        };
        record.each_place(&mut |place| {
            if sought.find(&place.hashes).is_some() {
                is_reached = true;
                for (point, label) in &record.notes(place.node).labels {
                    if let Some(Some([_, usual])) = as_asked(&place.hashes, Move::Stone(*point)) {
                        self.labels
                            .entry(Next::of(usual))
                            .or_insert_with(|| label.clone());
                    }
                }
            }
            let played = (record.move_at(place.node)).and_then(|it| as_asked(&place.before, it));
            is_reached |= played.is_some();
            match played {
                Some(Some([own, usual])) => {
                    moves.entry(Next::of(usual)).or_insert((own, false)).1 |= place.is_on_main_line;
                }
                Some(None) => self.off_board += 1,
                None => {}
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
        Explored {
            off_board: self.off_board,
            ..Explored::new(self.games, next)
        }
    }
}
