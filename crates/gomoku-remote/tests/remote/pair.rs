//! Two agreements whose messages a test carries.

use std::time::Duration;

use gomoku_remote::{Agreement, Clock, Step, Table, Terms};
use gomoku_rules::game::{Action, Opening, Seat};
use gomoku_rules::{Rule, Size};

pub const HOST: usize = 0;
pub const GUEST: usize = 1;
pub const TERMS: Terms = Terms {
    size: Size::TOURNAMENT,
    rule: Rule::Freestyle,
    opening: Opening::Free,
    clock: Clock::PerGame {
        main: 60,
        increment: 0,
    },
    host_opens: true,
    variety: 1,
};

pub fn stone(point: &str) -> Step {
    Step::Act(Action::Stone(point.parse().unwrap()))
}

/// All that the two sides must see alike.
pub fn sight(table: &Table) -> String {
    let played = Vec::from_iter(table.game.played().map(|it| (it.seat, it.action)));
    let clocks = (
        Seat::BOTH.map(|it| table.clocks.left(it)),
        table.clocks.is_paused(),
    );
    let agreed = (
        table.round,
        table.wins,
        table.turn,
        table.request,
        table.allows_help,
    );
    format!("{played:?} {:?} {clocks:?} {agreed:?}", table.game.result())
}

pub struct Pair(pub [Agreement; 2]);

impl Pair {
    pub fn new(terms: Terms) -> Self {
        let side = |seat, name| Agreement::new(terms, seat, name).unwrap();
        let mut pair = Self([side(Seat::One, "Ada"), side(Seat::Two, "小明")]);
        pair.connect();
        pair
    }

    pub fn connect(&mut self) {
        let [host, guest] = &mut self.0;
        host.connect(&guest.greeting()).unwrap();
        guest.connect(&host.greeting()).unwrap();
        self.exchange();
    }

    pub fn cut(&mut self) {
        self.0.iter_mut().for_each(Agreement::disconnect);
    }

    /// Carries every message, and checks that the sides then agree.
    pub fn exchange(&mut self) {
        for from in [HOST, GUEST, HOST, GUEST] {
            for message in self.0[from].take_outgoing() {
                self.0[1 - from].receive(&message.bytes()).unwrap();
            }
        }
        assert_eq!(sight(self.0[HOST].table()), sight(self.0[GUEST].table()));
    }

    pub fn take(&mut self, side: usize, step: Step) {
        assert!(self.0[side].take(step), "{step:?}");
        self.exchange();
    }

    pub fn play(&mut self, points: &str) {
        for point in points.split_whitespace() {
            self.take(
                self.table().game.seat_to_act().unwrap().index(),
                stone(point),
            );
        }
    }

    pub fn wait(&mut self, seconds: u64) {
        for side in &mut self.0 {
            side.pass_time(Duration::from_secs(seconds)).unwrap();
        }
    }

    pub fn table(&self) -> &Table {
        self.0[HOST].table()
    }

    pub fn stones(&self) -> usize {
        self.table().game.position().stone_count()
    }

    pub fn seconds_left(&self) -> [u64; 2] {
        Seat::BOTH.map(|seat| self.table().clocks.left(seat).unwrap().as_secs())
    }
}
