//! The transposition table. An entry is one atomic word, so threads share it without locks.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::engine::board::Cell;
use crate::engine::value::Value;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    Upper = 1,
    Lower = 2,
    Exact = 3,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub best: Cell,
    pub score: Value,
    pub depth: i32,
    pub bound: Bound,
}

impl Entry {
    /// Whether the true score is known to be at least the stored one.
    pub fn is_lower_bound(self) -> bool {
        self.bound != Bound::Upper
    }

    /// Whether the true score is known to be at most the stored one.
    pub fn is_upper_bound(self) -> bool {
        self.bound != Bound::Lower
    }

    /// Whether the true score is known to lie on the stored one's side of `estimate`.
    pub fn overrules(self, estimate: Value) -> bool {
        if self.score > estimate {
            self.is_lower_bound()
        } else {
            self.is_upper_bound()
        }
    }
}

// From the low end: score 16 bits, cell 10, depth 10, bound 2, age 4, key 22.
const CELL_SHIFT: u32 = 16;
const DEPTH_SHIFT: u32 = 26;
const BOUND_SHIFT: u32 = 36;
const AGE_SHIFT: u32 = 38;
const KEY_SHIFT: u32 = 42;
const DEEPEST: i32 = 1023;
const AGES: u64 = 16;
/// An entry loses this much depth for each search that has passed, when one must make room.
const DEPTH_PER_AGE: i32 = 64;

#[derive(Default)]
#[repr(align(32))]
struct Bucket([AtomicU64; 4]);

pub struct Table {
    buckets: Vec<Bucket>,
    age: u64,
}

impl Table {
    /// A table of about this size, or smaller if the memory cannot be had.
    pub fn new(bytes: usize) -> Self {
        let mut length = (bytes / size_of::<Bucket>()).max(1);
        let mut buckets = Vec::new();
        while length > 1 && buckets.try_reserve_exact(length).is_err() {
            length /= 2;
        }
        buckets.resize_with(length, Bucket::default);
        Self { buckets, age: 0 }
    }

    pub fn begin_search(&mut self) {
        self.age = (self.age + 1) % AGES;
    }

    fn index(&self, key: u64) -> usize {
        ((u128::from(key) * self.buckets.len() as u128) >> 64) as usize
    }

    fn bucket(&self, key: u64) -> &[AtomicU64; 4] {
        &self.buckets[self.index(key)].0
    }

    /// Starts bringing a bucket into the cache, while the board is being updated.
    pub fn prefetch(&self, key: u64) {
        prefetch_index::prefetch_index(&self.buckets, self.index(key));
    }

    pub fn probe(&self, key: u64, ply: usize) -> Option<Entry> {
        let mut words = self.bucket(key).iter().map(|slot| slot.load(Relaxed));
        let word = words.find(|&word| matches(word, key))?;
        Some(Entry {
            best: cell_of(word),
            score: Value::from_points((word as i16).into()).closer_by(-(ply as i32)),
            depth: depth_of(word),
            bound: match word >> BOUND_SHIFT & 3 {
                1 => Bound::Upper,
                2 => Bound::Lower,
                _ => Bound::Exact,
            },
        })
    }

    pub fn store(&self, key: u64, ply: usize, mut entry: Entry) {
        let worth = |word: u64| {
            let age = (self.age + AGES - (word >> AGE_SHIFT) % AGES) % AGES;
            match word {
                0 => i32::MIN + 1,
                _ if matches(word, key) => i32::MIN,
                _ => depth_of(word) - DEPTH_PER_AGE * age as i32,
            }
        };
        let [first, others @ ..] = self.bucket(key).each_ref().map(|s| (s, s.load(Relaxed)));
        let cheaper = |a: (_, u64), b: (_, u64)| if worth(b.1) < worth(a.1) { b } else { a };
        let (slot, old) = others.into_iter().fold(first, cheaper);
        if matches(old, key) {
            let is_news = entry.bound == Bound::Exact || entry.score.is_decided();
            if !is_news && depth_of(old) > entry.depth + DEPTH_PER_AGE {
                return;
            }
            if entry.best == Cell::NONE {
                entry.best = cell_of(old);
            }
        }
        let word = u64::from(entry.score.closer_by(ply as i32).points() as u16)
            | (entry.best.index() as u64) << CELL_SHIFT
            | (entry.depth.clamp(0, DEEPEST) as u64) << DEPTH_SHIFT
            | (entry.bound as u64) << BOUND_SHIFT
            | self.age << AGE_SHIFT
            | key << KEY_SHIFT;
        slot.store(word, Relaxed);
    }
}

fn matches(word: u64, key: u64) -> bool {
    word != 0 && (word ^ key << KEY_SHIFT) >> KEY_SHIFT == 0
}

fn cell_of(word: u64) -> Cell {
    Cell::from_index((word >> CELL_SHIFT) as usize)
}

fn depth_of(word: u64) -> i32 {
    (word >> DEPTH_SHIFT) as i32 & DEEPEST
}
