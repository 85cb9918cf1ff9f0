//! The rules against a naive scan of the whole board.

use gomoku_rules::{Color, Move, Outcome, Position, Rule};
use rand::RngExt;
use rand::seq::IteratorRandom;

use crate::{after, rng};

fn scanned_winner(position: &Position) -> Option<Color> {
    position.stones().find_map(|(start, color)| {
        let wins = [(1, 0), (0, 1), (1, 1), (1, -1)]
            .into_iter()
            .any(|(right, up)| {
                let stone = |steps| {
                    let point = position
                        .size()
                        .point(start.column() + steps * right, start.row() + steps * up);
                    position.stone_at(point?)
                };
                let length = (0..)
                    .take_while(|&steps| stone(steps) == Some(color))
                    .count() as i32;
                let is_enclosed = [-1, length]
                    .iter()
                    .all(|&end| stone(end) == Some(color.opponent()));
                stone(-1) != Some(color)
                    && match (position.rule(), color) {
                        (Rule::Standard, _) | (Rule::Renju, Color::Black) => length == 5,
                        (Rule::Caro, _) => length > 5 || length == 5 && !is_enclosed,
                        (Rule::ExactCaro, _) => length == 5 && !is_enclosed,
                        _ => length >= 5,
                    }
            });
        wins.then_some(color)
    })
}

#[test]
fn random_games_with_undos_end_exactly_when_the_scan_says() {
    let (mut fives, mut overlines, mut draws) = (0, 0, 0);
    for seed in 0..750 {
        let mut rng = rng(seed);
        let rule = Rule::ALL[seed as usize % Rule::ALL.len()];
        let lines = if seed < 90 {
            5 + seed as i32 / 5
        } else {
            rng.random_range(5..=9)
        };
        let mut position = after(rule, lines, "");
        while position.outcome().is_none() {
            if rng.random_ratio(1, 8) {
                position.undo();
            } else if position
                .play(position.empty_points().choose(&mut rng).unwrap())
                .is_err()
            {
                position.replay(Move::Pass).unwrap();
            }
            let winner = scanned_winner(&position);
            assert_eq!(
                position.outcome().and_then(Outcome::winner),
                winner,
                "seed {seed}"
            );
            let is_full = position.stones().count() == position.size().area();
            assert_eq!(
                position.outcome().is_some(),
                winner.is_some() || is_full,
                "seed {seed}"
            );
        }
        match position.outcome() {
            Some(Outcome::Five { row, .. }) if row.len() > 5 => overlines += 1,
            Some(Outcome::Five { .. }) => fives += 1,
            _ => draws += 1,
        }
    }
    assert!(
        fives > 20 && overlines > 20 && draws > 20,
        "{fives} {overlines} {draws}"
    );
}
