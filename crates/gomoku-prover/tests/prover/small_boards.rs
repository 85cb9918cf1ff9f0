//! Never a false win: boards that are drawn, and positions that brute force can settle.

use std::collections::HashMap;

use gomoku_rules::record::{Hashes, Key};
use gomoku_rules::{Color, Move, Position, Rule, Size};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use crate::{after, checked, prove};

#[test]
fn no_win_is_proved_on_the_boards_that_are_drawn() {
    for (size, &rule) in (5..=7).flat_map(|size| Rule::ALL.iter().map(move |it| (size, it))) {
        let (standing, record) = prove(&after(rule, size, ""), 500_000);
        assert!(
            standing.proved.is_none() && record.is_none(),
            "{rule} {size}"
        );
    }
}

/// Whether `attacker` wins against every move, and against a pass.
fn wins(position: &Position, attacker: Color, known: &mut HashMap<Key, bool>) -> bool {
    let key = Hashes::of(position).key();
    if let Some(outcome) = position.outcome() {
        return outcome.winner() == Some(attacker);
    } else if let Some(&is_won) = known.get(&key) {
        return is_won;
    }
    let mut moves = position.legal_points().map(Move::Stone);
    let mut wins_after = |played| wins(&position.after(played), attacker, known);
    let is_won = match position.to_move() == attacker {
        true => moves.any(wins_after),
        false => wins_after(Move::Pass) && moves.all(wins_after),
    };
    known.insert(key, is_won);
    is_won
}

/// Nine empty points near one another, and nobody about to make five.
fn nearly_full(rule: Rule, rng: &mut Xoshiro256PlusPlus) -> Option<Position> {
    let size = Size::new(rng.random_range(6..=7)).unwrap();
    let mut points = Vec::from_iter(size.points());
    points.shuffle(rng);
    points.sort_by_cached_key(|it| it.distance(size.centre()) + rng.random_range(0..3));
    let stones = points[9..]
        .iter()
        .map(|&it| (it, Color::BOTH[rng.random_range(0..2)]));
    let position = Position::set_up(size, rule, Vec::from_iter(stones), Color::Black).ok()?;
    let is_calm = |it: &Position| it.legal_points().all(|at| it.after(at).outcome().is_none());
    (position.outcome().is_none() && is_calm(&position) && is_calm(&position.after(Move::Pass)))
        .then_some(position)
}

#[test]
fn on_small_positions_it_agrees_with_brute_force() {
    let (mut rng, mut won) = (Xoshiro256PlusPlus::seed_from_u64(1), 0);
    for &rule in Rule::ALL {
        let positions = std::iter::repeat_with(|| nearly_full(rule, &mut rng));
        for position in positions.flatten().take(40) {
            let is_winner = |&color: &Color| wins(&position, color, &mut HashMap::new());
            let winner = Color::BOTH.into_iter().find(is_winner);
            let (standing, record) =
                prove(&position, if winner.is_some() { 5_000_000 } else { 30_000 });
            assert_eq!(
                standing.proved.map(|_| standing.attacker),
                winner,
                "{position:?}"
            );
            assert!(record.is_none_or(|record| checked(&record).gap.is_none()));
            won += usize::from(winner.is_some());
        }
    }
    assert!((20..180).contains(&won), "{won}");
}
