//! The levels as opponents.

use std::collections::HashSet;

use gomoku_core::engine::{Engine, Level, Limits};
use gomoku_core::{Color, Outcome, Position, Rule};

use crate::{NEVER, after};

fn level(name: &str) -> Level {
    name.parse().unwrap()
}

fn play(mut position: Position, levels: [Level; 2], seed: u64, most_stones: usize) -> Position {
    let mut engines = [Engine::new(2 * seed), Engine::new(2 * seed + 1)];
    while position.stone_count() < most_stones {
        let side = position.to_move() as usize;
        match engines[side].choose(&position, levels[side], Limits::nodes(3000), &NEVER, |_| {}) {
            Some(point) => position.play(point).unwrap(),
            None => break,
        }
    }
    position
}

#[test]
fn levels_are_named_as_on_the_command_line() {
    let names: Vec<_> = Level::all().map(|level| level.to_string()).collect();
    assert_eq!(names.join(" "), "classic 1 2 3 4 5 6 7 8 9 10 max");
    assert!(Level::all().all(|each| level(&each.to_string().to_uppercase()) == each));
    assert!(
        ["0", "11", "", "best"]
            .iter()
            .all(|name| name.parse::<Level>().is_err())
    );
}

#[test]
fn a_much_higher_level_wins_as_white_under_every_rule() {
    for &rule in Rule::ALL {
        for (weak, strong) in [("1", "5"), ("3", "max")] {
            let winner = |seed| {
                play(after(rule, 15, ""), [level(weak), level(strong)], seed, 225)
                    .outcome()
                    .and_then(Outcome::winner)
            };
            let wins = (0..5)
                .filter(|&seed| winner(seed) == Some(Color::White))
                .count();
            assert!(wins >= 4, "{rule}: {strong} won {wins} of 5 against {weak}");
        }
    }
}

#[test]
fn every_level_varies_its_play() {
    for each in Level::all() {
        let games = (0..8).map(|seed| {
            play(after(Rule::Freestyle, 19, "j10k11k9"), [each; 2], seed, 14)
                .moves()
                .to_vec()
        });
        assert!(games.collect::<HashSet<_>>().len() >= 3, "level {each}");
    }
}

#[test]
fn the_first_level_stays_near_the_stones() {
    for seed in 0..30 {
        let game = play(after(Rule::Freestyle, 19, "j10"), [level("1"); 2], seed, 60);
        let points: Vec<_> = game
            .moves()
            .iter()
            .filter_map(|played| played.point())
            .collect();
        for (count, point) in points.iter().enumerate().skip(1) {
            assert!(
                points[..count]
                    .iter()
                    .any(|earlier| earlier.distance(*point) <= 2),
                "{points:?}"
            );
        }
    }
}
