//! Lets a caller take a file's games as they are read, so that they need not all be in memory.

use std::ops::ControlFlow;

use super::builder::push_tightly;
use crate::budget::Budget;
use crate::{Game, ReadError};

/// Without a taker, the games are kept.
#[derive(Default)]
pub struct GameSink<'a> {
    pub take: Option<&'a mut dyn FnMut(Game) -> ControlFlow<()>>,
    /// Those that have not been handed over.
    pub games: Vec<Game>,
    pub has_given: bool,
    /// The memory that the file's bytes and text take.
    pub held: usize,
}

impl GameSink<'_> {
    pub fn budget(&self) -> Budget {
        Budget::new(self.held, self.take.is_some())
    }

    /// Adds a game and hands over the one before. What follows a game can still add to its warnings.
    pub fn push(&mut self, game: Game) -> Result<(), ReadError> {
        if let Some(take) = &mut self.take
            && let Some(earlier) = self.games.pop()
        {
            self.has_given = true;
            if take(earlier).is_break() {
                return Err(ReadError::Stopped);
            }
        }
        push_tightly(&mut self.games, game);
        Ok(())
    }
}
