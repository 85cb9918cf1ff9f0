//! Honest players on a bad line: seeded cuts, delays and kills, under every rule and opening.

use std::collections::VecDeque;
use std::time::Duration;

use gomoku_remote::{Agreement, Clock, Logs, Message, Request, Step, Terms};
use gomoku_rules::game::{Action, Opening};
use gomoku_rules::{Color, Rule};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::pair::{GUEST, HOST, Pair, TERMS, sight};

const TICK: Duration = Duration::from_millis(250);
/// In ticks: the longest that a message takes, and that a side takes to notice a cut.
const SILENCE: u32 = 20;

struct BadLine {
    pair: Pair,
    rng: Xoshiro256PlusPlus,
    now: u32,
    /// What each side has sent, and when it arrives.
    flying: [VecDeque<(u32, Message)>; 2],
    /// When each side notices that the line is cut.
    cut: Option<[u32; 2]>,
    stored: [Logs; 2],
    /// How many steps each side has been told that it took.
    taken: [usize; 2],
}

impl BadLine {
    fn new(seed: u64) -> Self {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let clocks = [
            Clock::None,
            Clock::PerMove(9),
            Clock::PerGame {
                main: 40,
                increment: 1,
            },
        ];
        let terms = loop {
            let terms = Terms {
                rule: *Rule::ALL.choose(&mut rng).unwrap(),
                opening: *Opening::ALL.choose(&mut rng).unwrap(),
                clock: *clocks.choose(&mut rng).unwrap(),
                host_opens: rng.random(),
                variety: rng.random(),
                ..TERMS
            };
            if terms.game(0).is_some() {
                break terms;
            }
        };
        let pair = Pair::new(terms);
        Self {
            stored: pair.0.each_ref().map(|it| it.logs().clone()),
            pair,
            rng,
            now: 0,
            flying: Default::default(),
            cut: None,
            taken: [0; 2],
        }
    }

    fn some_step(&mut self, side: usize) -> Step {
        let (game, rng) = (&self.pair.0[side].table().game, &mut self.rng);
        let request = [
            Request::Undo,
            Request::Pause,
            Request::Rematch,
            Request::Help,
        ];
        let request = *request.choose(rng).unwrap();
        let point = *Vec::from_iter(TERMS.size.points()).choose(rng).unwrap();
        let near = game
            .allowed_points()
            .filter(|it| it.distance(TERMS.size.centre()) <= 4);
        let near = *Vec::from_iter(near).choose(rng).unwrap_or(&point);
        let choices = [
            Action::Choose(Color::Black),
            Action::Choose(Color::White),
            Action::PlaceTwo,
            Action::OfferTen,
            Action::NameCount(2),
        ];
        match rng.random_range(0..100) {
            0 => Step::Act(Action::Resign),
            1 => Step::Act(Action::Pass),
            2..5 => Step::Act(
                *[Action::OfferDraw, Action::AcceptDraw, Action::DeclineDraw]
                    .choose(rng)
                    .unwrap(),
            ),
            5..12 => Step::Ask(request),
            12..27 => Step::Accept(request),
            27..32 => Step::Decline(request),
            32..40 => Step::Resume,
            40..45 => Step::Claim,
            45..60 => Step::Act(*choices.choose(rng).unwrap()),
            60..85 => Step::Act(game.action_at(near)),
            _ => Step::Act(game.action_at(point)),
        }
    }

    fn tick(&mut self, are_playing: bool) {
        self.now += 1;
        for side in [HOST, GUEST] {
            if self.cut.is_some_and(|at| at[side] <= self.now) {
                self.pair.0[side].disconnect();
            }
            self.pair.0[side].pass_time(TICK).unwrap();
            while let Some((_, message)) = self.flying[1 - side].pop_front_if(|it| it.0 <= self.now)
            {
                self.pair.0[side].receive(&message.bytes()).unwrap();
            }
            let step = self.some_step(side);
            self.taken[side] += usize::from(are_playing && self.pair.0[side].take(step));
            let logs = self.pair.0[side].logs();
            if logs.lengths() != self.stored[side].lengths() {
                self.stored[side] = logs.clone();
            }
            for message in self.pair.0[side]
                .take_outgoing()
                .into_iter()
                .filter(|_| self.cut.is_none())
            {
                let delay = if self.rng.random_ratio(1, 4) {
                    self.rng.random_range(0..SILENCE)
                } else {
                    0
                };
                self.flying[side].push_back((self.now + delay, message));
            }
        }
    }

    fn run(&mut self, most: u32) {
        (0..self.rng.random_range(1..most)).for_each(|_| self.tick(true));
    }

    /// Cuts the line or kills a side, lets the players go on, and mends it.
    fn disturb(&mut self) {
        self.flying = Default::default();
        self.cut = Some([HOST, GUEST].map(|_| self.now + self.rng.random_range(0..SILENCE)));
        for side in [HOST, GUEST] {
            if self.rng.random_ratio(1, 3) {
                let stored = serde_json::to_string(&self.stored[side]).unwrap();
                self.pair.0[side] =
                    Agreement::resume(serde_json::from_str(&stored).unwrap()).unwrap();
            }
        }
        let most = if self.rng.random_ratio(1, 8) { 400 } else { 40 };
        self.run(most);
        self.cut = None;
        self.pair.0[GUEST].disconnect();
        let [host, guest] = &mut self.pair.0;
        host.connect(&guest.greeting()).unwrap();
        guest.connect(&host.greeting()).unwrap();
    }

    fn settle(&mut self) {
        self.tick(false);
        let is_entry = |it: &(u32, Message)| matches!(it.1, Message::Entry(..));
        while self.flying.iter().flatten().any(is_entry) {
            self.tick(false);
        }
    }
}

#[test]
fn after_every_cut_delay_and_kill_both_boards_agree() {
    let (mut in_mid_game, mut rematches) = (0, 0);
    for seed in 0..100 {
        let mut line = BadLine::new(seed);
        for _ in 0..6 {
            line.run(80);
            in_mid_game += usize::from(line.pair.stones() > 0 && !line.pair.table().is_over());
            line.disturb();
            line.settle();
            let [host, guest] = &line.pair.0;
            assert_eq!(sight(host.table()), sight(guest.table()), "seed {seed}");
            assert_eq!(host.logs().lengths(), guest.logs().lengths(), "seed {seed}");
            let mut counts = host.logs().lengths().into_iter().zip(line.taken);
            assert!(counts.all(|(kept, taken)| kept >= taken), "seed {seed}");
        }
        rematches += line.pair.table().round;
    }
    assert!(
        in_mid_game >= 100 && rematches >= 20,
        "{in_mid_game} {rematches}"
    );
}
