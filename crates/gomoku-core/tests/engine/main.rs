//! The computer players and the solver, through the crate's interface.

mod api;
mod checker;
mod exact_caro;
mod levels;
mod openings;
mod positions;
mod search;
mod solver;
mod vectors;

use gomoku_rules::{Position, Rule};
use positions::{after, at, rows};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;

fn rng(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

/// A game of random legal moves, none of which ends it.
fn random_position(rule: Rule, lines: i32, stones: usize, seed: u64) -> Position {
    let (mut position, mut rng) = (after(rule, lines, ""), rng(seed));
    for _ in 0..stones {
        let point = position.empty_points().choose(&mut rng).unwrap();
        if position.play(point).is_ok() && position.outcome().is_some() {
            position.undo();
        }
    }
    position
}
