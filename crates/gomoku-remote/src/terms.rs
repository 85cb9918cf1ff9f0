//! What the host has chosen for the game.

use std::time::Duration;

use gomoku_rules::game::{Game, Opening, Seat, TimeControl};
use gomoku_rules::record::scrambled;
use gomoku_rules::{Rule, Size};
use serde::{Deserialize, Serialize};

/// The host has seat one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    pub size: Size,
    pub rule: Rule,
    pub opening: Opening,
    pub clock: Clock,
    /// Whether the host has Black at the start of the first game.
    pub host_opens: bool,
    /// Chooses the even starts.
    pub variety: u32,
}

/// In seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Clock {
    None,
    PerMove(u16),
    PerGame { main: u16, increment: u16 },
}

impl From<TimeControl> for Clock {
    fn from(control: TimeControl) -> Self {
        let seconds = |time: Duration| time.as_secs().try_into().unwrap_or(u16::MAX);
        match control {
            TimeControl::Unlimited => Self::None,
            TimeControl::PerMove(time) => Self::PerMove(seconds(time)),
            TimeControl::Increment { main, increment } => Self::PerGame {
                main: seconds(main),
                increment: seconds(increment),
            },
        }
    }
}

impl Terms {
    pub fn time_control(self) -> TimeControl {
        let time = |seconds: u16| Duration::from_secs(seconds.into());
        match self.clock {
            Clock::None => TimeControl::Unlimited,
            Clock::PerMove(seconds) => TimeControl::PerMove(time(seconds.max(1))),
            Clock::PerGame { main, increment } => TimeControl::Increment {
                main: time(main.max(1)),
                increment: time(increment),
            },
        }
    }

    /// The game of a round, counted from 0, unless the opening rule does not suit the board.
    pub fn game(self, round: u32) -> Option<Game> {
        let opener = Seat::BOTH[usize::from(self.host_opens != round.is_multiple_of(2))];
        let variety = scrambled(u64::from(self.variety) << 32 | u64::from(round));
        Game::varied(self.size, self.rule, self.opening, opener, variety).ok()
    }
}
