//! The most that a file may hold.

use crate::{Limit, ReadError};

/// The size of a file.
pub const BYTES: usize = 256 << 20;
/// Nodes, comments, labels, marks, set-up stones and other values, in all games together.
pub const ITEMS: usize = 20_000_000;
/// Variations inside variations, or XML elements inside elements.
pub const NESTING: usize = 10_000;
/// Games in a file.
pub const GAMES: usize = 1_000_000;

/// What a file has used of its limits so far.
#[derive(Default)]
pub(crate) struct Budget {
    items: usize,
    games: usize,
}

impl Budget {
    pub fn add_items(&mut self, count: usize) -> Result<(), ReadError> {
        self.items += count;
        check(self.items, Limit::Items)
    }

    pub fn add_game(&mut self) -> Result<(), ReadError> {
        self.games += 1;
        check(self.games, Limit::Games)
    }
}

pub(crate) fn check(amount: usize, limit: Limit) -> Result<(), ReadError> {
    let most = match limit {
        Limit::Bytes => BYTES,
        Limit::Items => ITEMS,
        Limit::Nesting => NESTING,
        Limit::Games => GAMES,
    };
    if amount > most {
        return Err(ReadError::OverLimit(limit));
    }
    Ok(())
}
