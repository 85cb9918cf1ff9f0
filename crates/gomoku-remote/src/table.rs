//! What the players' entries add up to: the game, its clocks, and what has been asked and agreed.

use std::time::Duration;

use gomoku_rules::game::{Action, Clocks, Game, Seat};

use crate::message::{Entry, Request, Step, Violation};
use crate::terms::Terms;

#[derive(Clone, Debug)]
pub struct Table {
    pub terms: Terms,
    /// How many games came before this one.
    pub round: u32,
    /// Each seat's wins in those.
    pub wins: [u32; 2],
    pub game: Game,
    /// As they stood when this turn began.
    pub clocks: Clocks,
    /// How often the turn has changed, by a move, a take-back or a new game.
    pub turn: u32,
    /// The request that stands, and whose it is. It lapses with the turn.
    pub request: Option<(Seat, Request)>,
    /// The last request, if it was declined and nothing has happened since.
    pub declined: Option<(Seat, Request)>,
    pub allows_help: bool,
}

impl Table {
    pub fn new(terms: Terms) -> Option<Self> {
        Self::of_round(terms, 0)
    }

    fn of_round(terms: Terms, round: u32) -> Option<Self> {
        let (game, mut clocks) = (terms.game(round)?, Clocks::new(terms.time_control()));
        clocks.follow(&game);
        Some(Self {
            terms,
            round,
            wins: [0; 2],
            game,
            clocks,
            turn: 0,
            request: None,
            declined: None,
            allows_help: false,
        })
    }

    /// Puts two logs into one order. Where neither player knew of the other's entry, the host's is first.
    pub(crate) fn of_logs(terms: Terms, [host, guest]: [&[Entry]; 2]) -> Option<Self> {
        let (mut table, mut done) = (Self::new(terms)?, [0; 2]);
        loop {
            let ready = host.get(done[0]).filter(|entry| entry.seen <= done[1]);
            let next = ready.map(|entry| (Seat::One, entry));
            let Some((seat, entry)) = next.or(guest.get(done[1]).map(|it| (Seat::Two, it))) else {
                return (done[0] == host.len()).then_some(table);
            };
            table.apply(seat, entry);
            done[seat.index()] += 1;
        }
    }

    pub fn is_over(&self) -> bool {
        self.game.result().is_some()
    }

    /// Whether a player who sees this table may do this.
    pub fn allows(&self, seat: Seat, step: Step) -> bool {
        match step {
            Step::Act(action) if action.takes_turn() && self.clocks.is_paused() => false,
            Step::Act(Action::Forfeit) => false,
            Step::Act(Action::Flag) if self.clocks.left(seat).is_none() => false,
            Step::Ask(_) if self.request.is_some() => false,
            _ => self.is_possible(seat, step),
        }
    }

    fn is_possible(&self, seat: Seat, step: Step) -> bool {
        match step {
            Step::Act(action) => self.game.check(seat, action).is_ok(),
            Step::Ask(Request::Rematch) => self.is_over(),
            Step::Accept(it) | Step::Decline(it) => self.request == Some((seat.other(), it)),
            _ if self.is_over() => false,
            Step::Ask(Request::Undo) => self.game.can_undo_for(seat),
            Step::Ask(Request::Pause) => !self.clocks.is_paused(),
            Step::Ask(Request::Help) => !self.allows_help,
            Step::Resume => self.clocks.is_paused(),
            Step::Claim => true,
        }
    }

    /// Whether an entry is one that its player could have made at this table.
    pub(crate) fn check(&self, seat: Seat, entry: &Entry) -> Result<(), Violation> {
        let left = self.clocks.left(seat);
        if entry.turn != self.turn {
            Err(Violation::OutOfOrder)
        } else if !self.allows(seat, entry.step) {
            Err(Violation::Illegal)
        } else if is_move(entry.step) && left.is_some_and(|left| thought(entry) >= left) {
            Err(Violation::Late)
        } else {
            Ok(())
        }
    }

    /// Does nothing with an entry that the other player's has overtaken.
    pub(crate) fn apply(&mut self, seat: Seat, entry: &Entry) {
        let is_final = matches!(entry.step, Step::Act(Action::Resign) | Step::Claim);
        if entry.turn != self.turn && !is_final || !self.is_possible(seat, entry.step) {
            return;
        }
        self.declined = None;
        match entry.step {
            Step::Act(action) => self.act(seat, action, thought(entry)),
            Step::Claim => self.act(seat.other(), Action::Forfeit, Duration::ZERO),
            // Two players who ask for the same at once have agreed.
            Step::Ask(it) if self.request == Some((seat.other(), it)) && it != Request::Undo => {
                self.grant(seat.other(), it)
            }
            Step::Ask(request) => _ = self.request.get_or_insert((seat, request)),
            Step::Accept(request) => self.grant(seat.other(), request),
            Step::Decline(_) => self.declined = self.request.take(),
            Step::Resume => self.clocks.set_paused(false),
        }
    }

    fn act(&mut self, seat: Seat, action: Action, thought: Duration) {
        if action.takes_turn() || action == Action::Flag {
            self.clocks.tick(seat, thought);
        }
        self.game.act(seat, action).expect("the action is possible");
        self.clocks.acted(seat, action);
        self.turn += u32::from(action.takes_turn());
        if action.takes_turn() || self.is_over() {
            self.request = None;
        }
    }

    fn grant(&mut self, asker: Seat, request: Request) {
        self.request = None;
        match request {
            Request::Undo => {
                self.game.undo_for(asker);
                self.clocks.follow(&self.game);
                self.turn += 1;
            }
            Request::Pause => self.clocks.set_paused(true),
            Request::Help => self.allows_help = true,
            Request::Rematch => {
                let mut next = Self::of_round(self.terms, self.round + 1).expect("the terms suit");
                (next.wins, next.turn) = (self.wins, self.turn + 1);
                (self.game.winner().into_iter()).for_each(|seat| next.wins[seat.index()] += 1);
                *self = next;
            }
        }
    }
}

pub(crate) fn is_move(step: Step) -> bool {
    matches!(step, Step::Act(action) if action.takes_turn())
}

pub(crate) fn thought(entry: &Entry) -> Duration {
    Duration::from_millis(entry.thought.into())
}
