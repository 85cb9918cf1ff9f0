//! How a link and its game stand.

use std::time::{Duration, Instant};

use gomoku_rules::game::{Clocks, Seat};

use crate::{Agreement, Saying, Table, Violation};

#[derive(Clone, Debug)]
pub struct View {
    pub status: Status,
    /// Once the friend has come.
    pub game: Option<Match>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Status {
    Starting,
    /// With the invitation, and whether it works only on this network.
    Inviting(String, bool),
    Joining,
    Connected {
        is_relayed: bool,
    },
    /// The connection is down, and is being mended.
    Away {
        has_left: bool,
    },
    /// Every socket is closed.
    Stopped(Failure),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Failure {
    /// The match was settled or has gone on to another game, or its file is gone.
    Ended,
    /// Another window has the match.
    Elsewhere,
    Network(String),
    Storage(String),
    /// Nobody answers at the invitation's addresses.
    Unreachable,
    /// The invitation has admitted somebody else.
    Used,
    /// The other program speaks another version.
    Version(u32),
    Violation(Violation),
}

#[derive(Clone, Debug)]
pub struct Match {
    pub table: Table,
    /// This side's.
    pub seat: Seat,
    pub friends_name: String,
    /// Who has said what last, and how many sayings there have been.
    pub said: Option<(Seat, Saying, u32)>,
    pub running: Option<Seat>,
    away: Option<Duration>,
    waited: Duration,
    taken: Instant,
}

impl Match {
    pub(super) fn of(agreement: &Agreement) -> Self {
        Self {
            table: agreement.table().clone(),
            seat: agreement.seat(),
            friends_name: agreement.name(agreement.seat().other()).to_owned(),
            said: agreement.said(),
            running: agreement.running(),
            away: agreement.away(),
            waited: agreement.waited(),
            taken: Instant::now(),
        }
    }

    /// How long the friend has been away by now, if they are.
    pub fn away(&self) -> Option<Duration> {
        self.away.map(|away| away + self.taken.elapsed())
    }

    /// The clocks as they stand by now.
    pub fn clocks(&self) -> Clocks {
        let mut clocks = self.table.clocks.clone();
        let since = self
            .running
            .map_or(Duration::ZERO, |_| self.taken.elapsed());
        if let Some(seat) = self.table.game.seat_to_act() {
            clocks.set_paused(false);
            clocks.tick(seat, self.waited + since);
            clocks.set_paused(self.table.clocks.is_paused());
        }
        clocks
    }
}
