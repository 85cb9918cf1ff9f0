//! Game clocks. The caller says how much time has passed.

use std::time::Duration;

use super::{Action, Seat};

/// What a seat gets back when its loss on time is undone.
const GRACE: Duration = Duration::from_secs(30);

/// How much time the players have.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum TimeControl {
    #[default]
    Unlimited,
    /// This long for every decision.
    PerMove(Duration),
    /// `main` for the game, and `increment` more after each move.
    Increment { main: Duration, increment: Duration },
}

/// Both seats' clocks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clocks {
    control: TimeControl,
    left: [Duration; 2],
    paused: bool,
}

impl Clocks {
    /// Full clocks.
    pub fn new(control: TimeControl) -> Self {
        let full = match control {
            TimeControl::Unlimited => Duration::ZERO,
            TimeControl::PerMove(time) | TimeControl::Increment { main: time, .. } => time,
        };
        Self::with_left(control, [full; 2])
    }

    /// Clocks that show these times, by seat.
    pub fn with_left(control: TimeControl, left: [Duration; 2]) -> Self {
        Self {
            control,
            left,
            paused: false,
        }
    }

    pub fn control(&self) -> TimeControl {
        self.control
    }

    /// A seat's time; `None` without a time control.
    pub fn left(&self, seat: Seat) -> Option<Duration> {
        (self.control != TimeControl::Unlimited).then_some(self.left[seat.index()])
    }

    pub fn is_paused(&self) -> bool {
        self.paused
    }

    pub fn set_paused(&mut self, paused: bool) {
        self.paused = paused;
    }

    /// Whether time counts: there is a time control, and no pause.
    pub fn is_running(&self) -> bool {
        self.control != TimeControl::Unlimited && !self.paused
    }

    /// Charges the seat to act, and returns whether its time has run out.
    pub fn tick(&mut self, seat: Seat, elapsed: Duration) -> bool {
        if !self.is_running() {
            return false;
        }
        let left = &mut self.left[seat.index()];
        *left = left.saturating_sub(elapsed);
        left.is_zero()
    }

    /// Credits a seat for an action that the game has accepted.
    pub fn acted(&mut self, seat: Seat, action: Action) {
        let left = &mut self.left[seat.index()];
        match (self.control, action) {
            (TimeControl::PerMove(time), _) if action.takes_turn() => *left = time,
            (TimeControl::Increment { increment, .. }, Action::Stone(_) | Action::Pass) => {
                *left = left.saturating_add(increment);
            }
            _ => {}
        }
    }

    /// Makes the clocks playable after an undo: a move's time starts again, and a fallen flag
    /// gets half a minute. Main time that was spent stays spent.
    pub fn rewound(&mut self) {
        for left in &mut self.left {
            match self.control {
                TimeControl::PerMove(time) => *left = time,
                TimeControl::Increment { main, .. } if left.is_zero() => *left = GRACE.min(main),
                _ => {}
            }
        }
    }
}
