//! The evaluation cache: what one thread has worked out about positions without searching them.

use crate::engine::value::Value;

/// Small enough to stay in a core's own cache.
const MAX_ENTRIES: u64 = 1 << 16;
const MIN_ENTRIES: u64 = 1 << 10;

/// Only a position that `decided_value` leaves open, and in which the mover faces no four, has one.
#[derive(Clone, Copy, Default)]
pub struct CachedEval {
    check: u32,
    value: i16,
    pub is_threatened: bool,
    /// The mover is known to have no win by fours.
    pub is_quiet: bool,
}

impl CachedEval {
    pub fn new(key: u64, value: Value, is_threatened: bool, is_quiet: bool) -> Self {
        Self {
            check: check(key),
            value: value.points() as i16,
            is_threatened,
            is_quiet,
        }
    }

    /// The network's value.
    pub fn value(self) -> Value {
        Value::from_points(self.value.into())
    }
}

/// Never 0, which an unused slot holds.
fn check(key: u64) -> u32 {
    (key >> 32) as u32 | 1
}

pub struct EvalCache(Vec<CachedEval>);

impl EvalCache {
    /// A short search would spend longer clearing many than it gained by them.
    pub fn new(nodes: Option<u64>) -> Self {
        let length = nodes.map_or(MAX_ENTRIES, |nodes| nodes.clamp(MIN_ENTRIES, MAX_ENTRIES));
        Self(vec![
            CachedEval::default();
            length.next_power_of_two() as usize
        ])
    }

    fn index(&self, key: u64) -> usize {
        key as usize & (self.0.len() - 1)
    }

    #[inline(always)]
    pub fn get(&self, key: u64) -> Option<CachedEval> {
        Some(self.0[self.index(key)]).filter(|eval| eval.check == check(key))
    }

    #[inline(always)]
    pub fn put(&mut self, key: u64, eval: CachedEval) {
        let index = self.index(key);
        self.0[index] = eval;
    }
}
