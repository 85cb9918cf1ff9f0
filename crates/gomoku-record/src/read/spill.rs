//! Lets a caller take a file's games as they are read, so that they need not all be in memory.

use std::ops::ControlFlow;

use super::Loaded;
use crate::ReadError;

/// Without a taker, the games are kept.
#[derive(Default)]
pub struct Spill<'a> {
    pub take: Option<&'a mut dyn FnMut(Loaded) -> ControlFlow<()>>,
    pub has_given: bool,
}

impl Spill<'_> {
    /// Adds a game and hands over the one before. What follows a game can still add to its warnings.
    pub fn push(&mut self, games: &mut Vec<Loaded>, game: Loaded) -> Result<(), ReadError> {
        if let Some(take) = &mut self.take
            && let Some(earlier) = games.pop()
        {
            self.has_given = true;
            if take(earlier).is_break() {
                return Err(ReadError::Stopped);
            }
        }
        games.push(game);
        Ok(())
    }
}
