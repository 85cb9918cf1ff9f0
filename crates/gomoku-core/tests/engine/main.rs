//! The rules, the computer players and the solver, through the crate's interface.

mod api;
mod checker;
mod coach;
mod exact_caro;
mod levels;
mod openings;
mod rules;
mod scanner;
mod search;
mod solver;
mod vectors;

use std::sync::atomic::AtomicBool;

use gomoku_core::record::move_text;
use gomoku_core::{Point, Position, Rule, Size};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;

static NEVER: AtomicBool = AtomicBool::new(false);

fn at(name: &str) -> Point {
    name.parse().unwrap()
}

fn rng(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

fn after(rule: Rule, lines: i32, moves: &str) -> Position {
    let mut position = Position::new(Size::new(lines).unwrap(), rule);
    for played in move_text::parse(moves).unwrap() {
        position.replay(played).unwrap();
    }
    position
}

/// The fields of a table's rows, without its comment and its heading.
fn rows(table: &str) -> Vec<Vec<&str>> {
    table
        .lines()
        .skip(2)
        .map(|line| line.split('\t').collect())
        .collect()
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
