//! Game clocks. The caller says how much time has passed.

use std::time::Duration;

use super::{Action, Game, Seat};
use crate::record::NodeId;

/// What a seat gets back when its loss on time is undone, if nobody knows what it had.
const GRACE: Duration = Duration::from_secs(30);

/// Both seats' times at one moment.
pub type ClockReading = [Duration; 2];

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
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Clocks {
    control: TimeControl,
    left: ClockReading,
    paused: bool,
    /// At the start and after each action, undone ones included.
    readings: Vec<ClockReading>,
    /// Where the game's play began and how many actions it had, when it was last followed.
    followed: Option<(NodeId, usize)>,
}

impl Clocks {
    /// Full clocks.
    pub fn new(control: TimeControl) -> Self {
        let full = match control {
            TimeControl::Unlimited => Duration::ZERO,
            TimeControl::PerMove(time) | TimeControl::Increment { main: time, .. } => time,
        };
        Self::resume(control, [full; 2], Vec::new())
    }

    /// Clocks that show these times, with their [`readings`](Self::readings) if those are known.
    pub fn resume(control: TimeControl, left: ClockReading, readings: Vec<ClockReading>) -> Self {
        Self {
            control,
            left,
            readings,
            ..Self::default()
        }
    }

    /// What undo and redo bring back.
    pub fn readings(&self) -> &[ClockReading] {
        &self.readings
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
        match self.control {
            TimeControl::PerMove(time) if action.takes_turn() => *left = time,
            TimeControl::Increment { increment, .. } if earns_increment(action) => {
                *left = left.saturating_add(increment);
            }
            _ => {}
        }
        if let Some((_, actions)) = &mut self.followed {
            *actions += 1;
            self.readings.truncate(*actions);
            self.readings.push(self.left);
        }
    }

    /// Keeps up with a game that may have stepped back or forward without acting. Going back gives
    /// the times with which that turn began, and going forward those that were left behind.
    pub fn follow(&mut self, game: &Game) {
        if self.control == TimeControl::Unlimited {
            return;
        }
        let (start, actions) = (game.start, game.history.len());
        match self.followed.replace((start, actions)) {
            None if self.readings.len() > actions => {}
            Some(before) if before == (start, actions) => {}
            Some((known, before)) if known == start => {
                if actions < before {
                    self.readings[before] = self.left;
                }
                let length = self.readings.len().max(actions + 1);
                self.readings.resize(length, self.left);
                self.left = self.readings[actions];
            }
            _ => self.readings = self.likely_readings(game),
        }
    }

    /// For a game whose earlier times are not known. What was added goes back, and what was spent
    /// stays spent.
    fn likely_readings(&self, game: &Game) -> Vec<ClockReading> {
        let mut readings = vec![self.left];
        let mut left = self.left;
        for played in game.played().rev() {
            let own = &mut left[played.seat.index()];
            match self.control {
                TimeControl::PerMove(time) => left = [time; 2],
                TimeControl::Increment { main, .. } if own.is_zero() => *own = GRACE.min(main),
                TimeControl::Increment { increment, .. }
                    if earns_increment(played.action) && *own > increment =>
                {
                    *own -= increment;
                }
                _ => {}
            }
            readings.push(left);
        }
        readings.reverse();
        readings
    }
}

fn earns_increment(action: Action) -> bool {
    matches!(action, Action::Stone(_) | Action::Pass)
}
