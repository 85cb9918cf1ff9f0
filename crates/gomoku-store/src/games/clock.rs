//! The clocks, as a stored game holds them.

use std::time::Duration;

use gomoku_rules::game::{Clocks, Seat, TimeControl};
use serde::{Deserialize, Serialize};

/// In milliseconds. With neither `per_move` nor `main` there is no clock.
#[derive(Serialize, Deserialize)]
pub struct StoredClock {
    per_move: Option<u64>,
    main: Option<u64>,
    increment: u64,
    left: [u64; 2],
    paused: bool,
    /// What `left` was at the start and after each action, for undo and redo.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    readings: Vec<[u64; 2]>,
}

impl StoredClock {
    pub fn of(clocks: &Clocks) -> Self {
        let millis = |time: Duration| time.as_millis() as u64;
        let (per_move, main, increment) = match clocks.control() {
            TimeControl::Unlimited => (None, None, Duration::ZERO),
            TimeControl::PerMove(time) => (Some(time), None, Duration::ZERO),
            TimeControl::Increment { main, increment } => (None, Some(main), increment),
        };
        Self {
            per_move: per_move.map(millis),
            main: main.map(millis),
            increment: millis(increment),
            left: Seat::BOTH.map(|seat| clocks.left(seat).map_or(0, millis)),
            paused: clocks.is_paused(),
            readings: Vec::from_iter(clocks.readings().iter().map(|left| left.map(millis))),
        }
    }

    pub fn clocks(&self) -> Clocks {
        let time = Duration::from_millis;
        let control = match (self.per_move, self.main) {
            (Some(per_move), _) => TimeControl::PerMove(time(per_move)),
            (None, Some(main)) => TimeControl::Increment {
                main: time(main),
                increment: time(self.increment),
            },
            (None, None) => TimeControl::Unlimited,
        };
        let readings = self.readings.iter().map(|left| left.map(time)).collect();
        let mut clocks = Clocks::resume(control, self.left.map(time), readings);
        clocks.set_paused(self.paused);
        clocks
    }
}
