//! The coach's reasons are true, its review finds the losing move, and its judge is fair.

mod drills;
mod faults;
mod hints;
mod judge;
mod puzzles;
mod review;
mod truth;
mod walk;

use std::sync::LazyLock;

use gomoku_core::coach::{Coach, Effort, GameLine, Review};
use gomoku_core::engine::{Engine, Level, Limits};
use gomoku_core::record::Record;
use gomoku_core::{Move, Point, Position, Rule};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use crate::{NEVER, after};

/// White leaves the open three with move 6, and then blocks in vain.
const LEFT_THREE: &str = "h8 h9 i8 i10 j8 g9 k8 l8 g8";

/// Reviews of games between weak levels, which are full of threats and oversights.
static CARELESS_GAMES: LazyLock<Vec<(GameLine, Review)>> = LazyLock::new(|| {
    let seeds = 0..4 * Rule::ALL.len() as u64;
    let games = seeds.zip(Rule::ALL.iter().cycle());
    games
        .map(|(seed, &rule)| review(&careless_game(rule, seed)))
        .collect()
});

fn coach() -> Coach<'static> {
    Coach::new(Effort::QUICK, &NEVER)
}

fn record_of(position: &Position) -> Record {
    Record::from_moves(position.size(), position.rule(), position.moves()).unwrap()
}

fn review(position: &Position) -> (GameLine, Review) {
    let line = GameLine::main(&record_of(position));
    let review = coach().review(&line, |_| {}).unwrap();
    (line, review)
}

fn freestyle(moves: &str) -> Position {
    after(Rule::Freestyle, 15, moves)
}

fn moved(position: &Position, played: Move) -> Position {
    let mut next = position.clone();
    next.replay(played).unwrap();
    next
}

fn careless_game(rule: Rule, seed: u64) -> Position {
    let (mut position, mut engine) = (after(rule, 11, ""), Engine::new(seed));
    let level = Level::numbered(1 + seed as u8 % 4).unwrap();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    while let Some(chosen) = engine.choose(&position, level, Limits::default(), &NEVER, |_| {}) {
        // No level misses a win of its own, but people do.
        let is_beside =
            |&point: &Point| point.distance(chosen) == 1 && position.check(point).is_ok();
        let slip = position.empty_points().filter(is_beside).choose(&mut rng);
        position
            .play(slip.filter(|_| rng.random_ratio(1, 8)).unwrap_or(chosen))
            .unwrap();
    }
    position
}
