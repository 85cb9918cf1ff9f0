//! What one thread has worked out about positions without searching them.

use crate::engine::score::Score;

/// Small enough to stay in a core's own cache.
const MOST_NOTES: u64 = 1 << 16;
const FEWEST_NOTES: u64 = 1 << 10;

/// Only a position that `verdict` leaves open, and in which the mover faces no four, has one.
#[derive(Clone, Copy, Default)]
pub struct Note {
    check: u32,
    value: i16,
    pub is_threatened: bool,
    /// The mover is known to have no win by fours.
    pub is_quiet: bool,
}

impl Note {
    pub fn new(key: u64, value: Score, is_threatened: bool, is_quiet: bool) -> Self {
        Self {
            check: check(key),
            value: value.points() as i16,
            is_threatened,
            is_quiet,
        }
    }

    /// The network's value.
    pub fn value(self) -> Score {
        Score::from_points(self.value.into())
    }
}

/// Never 0, which an unused slot holds.
fn check(key: u64) -> u32 {
    (key >> 32) as u32 | 1
}

pub struct Notes(Vec<Note>);

impl Notes {
    /// A short search would spend longer clearing many than it gained by them.
    pub fn new(nodes: Option<u64>) -> Self {
        let length = nodes.map_or(MOST_NOTES, |nodes| nodes.clamp(FEWEST_NOTES, MOST_NOTES));
        Self(vec![Note::default(); length.next_power_of_two() as usize])
    }

    fn index(&self, key: u64) -> usize {
        key as usize & (self.0.len() - 1)
    }

    #[inline(always)]
    pub fn get(&self, key: u64) -> Option<Note> {
        Some(self.0[self.index(key)]).filter(|note| note.check == check(key))
    }

    #[inline(always)]
    pub fn put(&mut self, key: u64, note: Note) {
        let index = self.index(key);
        self.0[index] = note;
    }
}
