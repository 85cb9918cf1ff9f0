//! A game in the list of those that have a step.

use crate::Tally;
use crate::steps::Ending;

/// Games are indexed in segments of so many ids. An import then only ever writes to the last, small
/// part of the index, and a lookup asks each part.
pub const SEGMENT: u32 = 1 << 15;
/// What an entry has room for.
pub const LAST_ID: u32 = u32::MAX >> 3;

/// The game's id, whether this is its first step in the position, and how the step's line ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Entry(u32);

impl Entry {
    pub fn new(id: u32, is_first: bool, ending: Ending) -> Self {
        Self(id << 3 | u32::from(is_first) << 2 | ending as u32)
    }

    pub fn id(self) -> u32 {
        self.0 >> 3
    }

    pub fn segment(self) -> u32 {
        self.id() / SEGMENT
    }

    pub fn is_first(self) -> bool {
        self.0 & 4 != 0
    }

    pub fn ending(self) -> Ending {
        Ending::ALL[self.0 as usize & 3]
    }

    pub fn bytes(self) -> [u8; 4] {
        self.0.to_le_bytes()
    }

    pub fn all_in(bytes: &[u8]) -> impl Iterator<Item = Self> {
        let entries = bytes.as_chunks().0.iter();
        entries.map(|&entry| Self(u32::from_le_bytes(entry)))
    }

    /// How many are their game's first, and the results of all.
    pub fn sum(entries: impl Iterator<Item = Self>) -> (u32, Tally) {
        let (mut firsts, mut tally) = (0, Tally::default());
        for entry in entries {
            firsts += u32::from(entry.is_first());
            tally.count(entry.ending());
        }
        (firsts, tally)
    }
}
