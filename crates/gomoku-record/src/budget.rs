//! Holds a file to the limits while it is read.

use crate::limits::{BYTES, GAMES, IN_A_ROW, ITEMS, MEMORY, NESTING};
use crate::{Limit, ReadError};

/// What a file has used of its limits so far. Memory is reckoned, a little above what is taken.
#[derive(Default)]
pub(crate) struct Budget {
    items: usize,
    games: usize,
    /// Bytes that stay in use until the file is read.
    lasting: usize,
    /// Those of the game before this one, and of this one.
    recent: [usize; 2],
    /// Whether a game is handed over, and so freed, once the next is read.
    frees_games: bool,
}

impl Budget {
    pub fn new(lasting: usize, frees_games: bool) -> Self {
        Self {
            lasting,
            frees_games,
            ..Self::default()
        }
    }

    pub fn add_items(&mut self, count: usize) -> Result<(), ReadError> {
        self.items += count;
        check(self.items, Limit::Items)
    }

    pub fn add_game(&mut self) -> Result<(), ReadError> {
        let [older, newer] = self.recent;
        self.lasting += if self.frees_games { 0 } else { older };
        self.recent = [newer, 0];
        self.games += 1;
        check(self.games, Limit::Games)
    }

    /// Counts memory that the current game takes.
    pub fn add_bytes(&mut self, bytes: usize) -> Result<(), ReadError> {
        self.recent[1] += bytes;
        self.check_room(0)
    }

    /// Counts memory that outlasts the current game.
    pub fn add_lasting(&mut self, bytes: usize) -> Result<(), ReadError> {
        self.lasting += bytes;
        self.check_room(0)
    }

    pub fn free_lasting(&mut self, bytes: usize) {
        self.lasting = self.lasting.saturating_sub(bytes);
    }

    /// Checks that this much more could be taken for a moment.
    pub fn check_room(&self, bytes: usize) -> Result<(), ReadError> {
        check(
            self.lasting + self.recent[0] + self.recent[1] + bytes,
            Limit::Memory,
        )
    }

    /// Starts a second pass over the file, with the memory that the first one keeps.
    pub fn recount(&mut self) {
        (self.items, self.games) = (0, 0);
    }
}

/// The memory that a text or a list of this many bytes takes.
pub(crate) fn allocated(bytes: usize) -> usize {
    if bytes == 0 { 0 } else { bytes + 32 }
}

pub(crate) fn check(amount: usize, limit: Limit) -> Result<(), ReadError> {
    let most = match limit {
        Limit::Bytes => BYTES,
        Limit::Items => ITEMS,
        Limit::Nesting => NESTING,
        Limit::Games => GAMES,
        Limit::InARow => IN_A_ROW,
        Limit::Memory => MEMORY,
    };
    if amount > most {
        return Err(ReadError::OverLimit(limit));
    }
    Ok(())
}
