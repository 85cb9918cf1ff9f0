//! The rules, the live game and the record: opening rules, undo, clocks, the tree and move text.

mod history;
mod merging;
mod move_text;
mod openings;
mod positions;
mod rules;
mod scanner;
mod tree;

use gomoku_rules::game::{Action, Game, Opening, Seat};
use gomoku_rules::{Point, Position, Rule, Size};
use proptest::test_runner::{Config, RngSeed};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

fn at(name: &str) -> Point {
    name.parse().unwrap()
}

fn rng(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

fn after(rule: Rule, lines: i32, moves: &str) -> Position {
    let mut position = Position::new(Size::new(lines).unwrap(), rule);
    for played in gomoku_rules::record::move_text::parse(moves).unwrap() {
        position.replay(played).unwrap();
    }
    position
}

fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

fn begin(rule: Rule, opening: Opening) -> Game {
    Game::new(Size::TOURNAMENT, rule, opening, Seat::One).unwrap()
}

/// The seat picks each of the points.
fn pick(game: &mut Game, seat: Seat, points: &str) {
    for point in points.split(' ') {
        game.act(seat, game.action_at(at(point))).unwrap();
    }
}

/// Whoever is to act places each of the stones.
fn play(game: &mut Game, points: &str) {
    for point in points.split(' ') {
        game.act(game.seat_to_act().unwrap(), Action::Stone(at(point)))
            .unwrap();
    }
}
