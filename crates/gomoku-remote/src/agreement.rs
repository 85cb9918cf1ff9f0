//! Keeps two boards alike. Each side has a log of its own entries and a copy of the other's, and
//! both put them into the same order.

use std::time::Duration;

use gomoku_rules::game::{Action, Seat};
use serde::{Deserialize, Serialize};

use crate::message::{Entry, Greeting, Message, Saying, Step, Violation, plain_name};
use crate::table::{Table, is_move, thought};
use crate::terms::Terms;

/// A player may claim the game once the other has been away for so long.
pub const CLAIM_AFTER: Duration = Duration::from_secs(60);
/// The most delay that a move is not charged for. A longer one breaks the connection.
pub const DELAY_BOUND: Duration = Duration::from_secs(12);
/// A connection that is silent for so long is lost. Twice this is within the bound on delay.
pub const SILENCE: Duration = Duration::from_secs(5);
/// A side that has nothing else to say repeats what it has, this often.
const HEARTBEAT: Duration = Duration::from_secs(1);
/// Of each player, in all their games together.
const MAX_ENTRIES: usize = 5_000;
/// So many messages may come at once, and one more for each interval.
const BURST: u32 = 100;
const INTERVAL: Duration = Duration::from_millis(20);
/// What a player says more often than this is not sent.
const SAYING_INTERVAL: Duration = Duration::from_secs(1);

/// All that must outlive a restart. It has to be stored before the messages that follow from it are sent.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Logs {
    terms: Terms,
    is_host: bool,
    /// By seat, as are the entries.
    names: [String; 2],
    entries: [Vec<Entry>; 2],
    /// How many of this side's entries the other has stored.
    delivered: usize,
    /// How long the clock has run in this turn, by this side's count.
    waited: Duration,
}

impl Logs {
    /// How many entries each seat has made.
    pub fn lengths(&self) -> [usize; 2] {
        self.entries.each_ref().map(Vec::len)
    }
}

pub struct Agreement {
    logs: Logs,
    table: Table,
    is_connected: bool,
    /// The time since the connection came or went.
    since: Duration,
    /// Whether the other player may have claimed the game with some right.
    has_been_away: bool,
    /// Whether they have said that they leave.
    has_left: bool,
    /// What is left of the allowance for messages, as time.
    allowance: Duration,
    since_saying: Duration,
    since_sending: Duration,
    since_hearing: Duration,
    /// Who has said what last, and how many sayings there have been.
    said: Option<(Seat, Saying, u32)>,
    outgoing: Vec<Message>,
}

impl Agreement {
    /// `None` if no game can be played on these terms.
    pub fn new(terms: Terms, seat: Seat, name: &str) -> Option<Self> {
        let mut logs = Logs {
            terms,
            is_host: seat == Seat::One,
            names: Default::default(),
            entries: Default::default(),
            delivered: 0,
            waited: Duration::ZERO,
        };
        logs.names[seat.index()] = plain_name(name);
        let mut agreement = Self::resume(logs)?;
        agreement.has_been_away = false;
        Some(agreement)
    }

    /// `None` if the logs do not fit together.
    pub fn resume(logs: Logs) -> Option<Self> {
        Some(Self {
            table: Table::of_logs(logs.terms, logs.entries.each_ref().map(Vec::as_slice))?,
            logs,
            is_connected: false,
            since: Duration::ZERO,
            has_been_away: true,
            has_left: false,
            allowance: BURST * INTERVAL,
            since_saying: SAYING_INTERVAL,
            since_sending: Duration::ZERO,
            since_hearing: Duration::ZERO,
            said: None,
            outgoing: Vec::new(),
        })
    }

    pub fn logs(&self) -> &Logs {
        &self.logs
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn seat(&self) -> Seat {
        if self.logs.is_host {
            Seat::One
        } else {
            Seat::Two
        }
    }

    pub fn name(&self, seat: Seat) -> &str {
        &self.logs.names[seat.index()]
    }

    pub fn said(&self) -> Option<(Seat, Saying, u32)> {
        self.said
    }

    pub fn has_left(&self) -> bool {
        self.has_left
    }

    /// How long the other player has been away, if they are.
    pub fn away(&self) -> Option<Duration> {
        (!self.is_connected).then_some(self.since)
    }

    /// Whether nothing gets through. The transport may not know, if it has a spare path that is alive.
    pub fn is_silent(&self) -> bool {
        self.is_connected && self.since_hearing > SILENCE
    }

    pub fn waited(&self) -> Duration {
        self.logs.waited
    }

    /// The seat whose clock is running. None does while the connection is down.
    pub fn running(&self) -> Option<Seat> {
        let counts = self.is_connected && self.table.clocks.is_running();
        self.table.game.seat_to_act().filter(|_| counts)
    }

    /// Whether the game is over, and the other side is known to have all of it.
    pub fn is_settled(&self) -> bool {
        self.table.is_over() && self.logs.delivered == self.own().len()
    }

    fn own(&self) -> &[Entry] {
        &self.logs.entries[self.seat().index()]
    }

    fn theirs(&self) -> &[Entry] {
        &self.logs.entries[self.seat().other().index()]
    }

    fn waited_millis(&self) -> u32 {
        self.logs.waited.as_millis().try_into().unwrap_or(u32::MAX)
    }

    pub fn greeting(&self) -> Greeting {
        Greeting {
            name: self.name(self.seat()).to_owned(),
            have: self.theirs().len(),
            thought: match self.table.game.seat_to_act() == Some(self.seat()) {
                true => self.waited_millis(),
                false => 0,
            },
        }
    }

    /// Takes the other side's greeting, and sends what it lacks.
    pub fn connect(&mut self, greeting: &Greeting) -> Result<(), Violation> {
        let lacking = self
            .own()
            .get(greeting.have..)
            .ok_or(Violation::OutOfOrder)?;
        let lacking = (greeting.have..).zip(lacking);
        self.outgoing = Vec::from_iter(lacking.map(|(index, &entry)| Message::Entry(index, entry)));
        let other = self.seat().other();
        self.logs.names[other.index()] = plain_name(&greeting.name);
        self.logs.delivered = greeting.have;
        // Each side notices a break at its own time, so the mover's count stands.
        if self.table.game.seat_to_act() == Some(other) {
            let theirs = Duration::from_millis(greeting.thought.into());
            self.logs.waited = if self.outgoing.is_empty() {
                theirs
            } else {
                Duration::ZERO
            };
        }
        (self.is_connected, self.has_left, self.since) = (true, false, Duration::ZERO);
        (self.allowance, self.since_hearing) = (BURST * INTERVAL, Duration::ZERO);
        Ok(())
    }

    pub fn disconnect(&mut self) {
        if std::mem::take(&mut self.is_connected) {
            self.since = Duration::ZERO;
        }
        self.outgoing.clear();
    }

    /// The messages to send, once the [`logs`](Self::logs) are stored.
    pub fn take_outgoing(&mut self) -> Vec<Message> {
        std::mem::take(&mut self.outgoing)
    }

    fn send(&mut self, message: Message) {
        self.since_sending = Duration::ZERO;
        self.outgoing.extend(self.is_connected.then_some(message));
    }

    /// Whether this side's player may do something now.
    pub fn allows(&self, step: Step) -> bool {
        let is_due = match step {
            Step::Claim => self.away() >= Some(CLAIM_AFTER),
            Step::Act(Action::Flag) => false,
            Step::Act(action) if action.takes_turn() || action == Action::Resign => true,
            _ => self.is_connected,
        };
        is_due && self.own().len() < MAX_ENTRIES && self.table.allows(self.seat(), step)
    }

    /// Does something for this side's player, and returns whether that was allowed. To ask for what
    /// the other has asked for is to grant it.
    pub fn take(&mut self, step: Step) -> bool {
        let step = match (step, self.table.request) {
            (Step::Ask(it), Some((asker, asked))) if asker != self.seat() && it == asked => {
                Step::Accept(it)
            }
            _ => step,
        };
        self.allows(step).then(|| self.add_own(step)).is_some()
    }

    fn add_own(&mut self, step: Step) {
        let entry = Entry {
            seen: self.theirs().len(),
            turn: self.table.turn,
            step,
            thought: self.waited_millis(),
        };
        self.send(Message::Entry(self.own().len(), entry));
        self.add(self.seat(), entry);
    }

    fn add(&mut self, seat: Seat, entry: Entry) {
        let turn = (self.table.turn, self.table.game.seat_to_act());
        self.logs.entries[seat.index()].push(entry);
        if entry.seen == self.logs.entries[seat.other().index()].len() {
            self.table.apply(seat, &entry);
        } else {
            let logs = self.logs.entries.each_ref().map(Vec::as_slice);
            self.table = Table::of_logs(self.logs.terms, logs).expect("each entry was checked");
        }
        if turn != (self.table.turn, self.table.game.seat_to_act()) {
            self.logs.waited = Duration::ZERO;
        }
    }

    pub fn say(&mut self, saying: Saying) {
        if self.is_connected && self.since_saying >= SAYING_INTERVAL {
            self.since_saying = Duration::ZERO;
            self.note_saying(self.seat(), saying);
            self.send(Message::Say(saying));
        }
    }

    fn note_saying(&mut self, seat: Seat, saying: Saying) {
        let count = self.said.map_or(0, |(.., count)| count).wrapping_add(1);
        self.said = Some((seat, saying, count));
    }

    /// Takes a message of the other side's. One that is refused changes nothing of the game.
    pub fn receive(&mut self, bytes: &[u8]) -> Result<(), Violation> {
        self.allowance = (self.allowance.checked_sub(INTERVAL)).ok_or(Violation::Flood)?;
        self.since_hearing = Duration::ZERO;
        match Message::read(bytes)? {
            Message::Entry(index, entry) => {
                self.check(index, &entry)?;
                self.add(self.seat().other(), entry);
                self.send(Message::Have(index + 1));
            }
            Message::Have(count) if count > self.own().len() => return Err(Violation::OutOfOrder),
            Message::Have(count) => self.logs.delivered = self.logs.delivered.max(count),
            Message::Say(saying) => self.note_saying(self.seat().other(), saying),
            Message::Bye => self.has_left = true,
        }
        Ok(())
    }

    /// An entry is judged by what its player knew, so that one which crossed ours is no fault.
    fn check(&self, index: usize, entry: &Entry) -> Result<(), Violation> {
        let (other, least_seen) = (
            self.seat().other(),
            self.theirs().last().map_or(0, |it| it.seen),
        );
        let is_known = |own: &Entry| own.seen <= index;
        let known = self
            .own()
            .get(..entry.seen)
            .filter(|own| own.iter().all(is_known));
        let known = known.filter(|_| index == self.theirs().len() && entry.seen >= least_seen);
        let known = known.ok_or(Violation::OutOfOrder)?;
        if index >= MAX_ENTRIES {
            return Err(Violation::Flood);
        } else if entry.step == Step::Claim && !self.has_been_away {
            return Err(Violation::Illegal);
        } else if known.len() == self.own().len() {
            self.table.check(other, entry)?;
        } else {
            let mut logs = [known, self.theirs()];
            logs.rotate_left(self.seat().index());
            let table = Table::of_logs(self.logs.terms, logs).ok_or(Violation::OutOfOrder)?;
            table.check(other, entry)?;
        }
        let is_awaited = is_move(entry.step) && entry.turn == self.table.turn;
        match is_awaited && self.logs.waited > thought(entry) + DELAY_BOUND {
            true => Err(Violation::Late),
            false => Ok(()),
        }
    }

    /// This side flags itself. The other's time is up once its own word of that is overdue.
    pub fn pass_time(&mut self, time: Duration) -> Result<(), Violation> {
        self.allowance = (self.allowance + time).min(BURST * INTERVAL);
        self.since_saying += time;
        self.since += time;
        self.since_hearing += time;
        self.since_sending += time;
        if self.since_sending >= HEARTBEAT {
            self.send(Message::Have(self.theirs().len()));
        }
        match self.is_connected {
            true => self.has_been_away &= self.since < DELAY_BOUND,
            false => self.has_been_away |= self.since >= CLAIM_AFTER / 2,
        }
        let Some((seat, left)) =
            (self.running()).and_then(|it| Some((it, self.table.clocks.left(it)?)))
        else {
            return Ok(());
        };
        self.logs.waited += time;
        if seat != self.seat() && self.logs.waited > left + DELAY_BOUND {
            return Err(Violation::Late);
        } else if seat == self.seat() && self.logs.waited >= left {
            self.add_own(Step::Act(Action::Flag));
        }
        Ok(())
    }
}
