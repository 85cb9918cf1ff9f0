//! What a hosted engine is told: its resources once a game, and its time before each move.

use std::path::PathBuf;
use std::time::Duration;

/// What an engine is told at the start of each game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Options {
    /// Search threads.
    pub threads: u32,
    /// Bytes of memory that it may use.
    pub max_memory: u64,
    /// How long it may take to start, or to clear its board.
    pub start_time: Duration,
    /// Where it may keep lasting files, made if it is missing. `None` is the program's own folder.
    pub folder: Option<PathBuf>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            threads: 1,
            max_memory: 350 << 20,
            start_time: Duration::from_secs(10),
            folder: None,
        }
    }
}

/// The engine's clock for the whole game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameClock {
    /// What it began the game with.
    pub total: Duration,
    /// What it has now.
    pub left: Duration,
    /// What each move adds.
    pub increment: Duration,
}

/// The time that an engine has for one answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeLimit {
    /// The most for this move.
    pub turn: Duration,
    /// Its clock, if the game has one.
    pub clock: Option<GameClock>,
    /// How late it may be before it counts as hung. The engine is not told of this.
    pub grace: Duration,
}

impl TimeLimit {
    /// `turn` for the move, no clock, and two seconds' grace.
    pub fn per_move(turn: Duration) -> Self {
        Self {
            turn,
            clock: None,
            grace: Duration::from_secs(2),
        }
    }

    /// The same limit for the move, in a game with a clock.
    #[must_use]
    pub fn with_clock(self, clock: GameClock) -> Self {
        Self {
            clock: Some(clock),
            ..self
        }
    }

    /// The limit once the clock has run for `time`.
    pub(super) fn after(mut self, time: Duration) -> Self {
        if let Some(clock) = &mut self.clock {
            clock.left = clock.left.saturating_sub(time);
        }
        self
    }

    /// How long to wait for the answer.
    pub(super) fn timeout(self) -> Duration {
        let left = self.clock.map_or(Duration::MAX, |clock| clock.left);
        self.turn.min(left).saturating_add(self.grace)
    }
}
