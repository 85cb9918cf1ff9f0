use gomoku_rules::record::move_text;
use gomoku_rules::{Move, Outcome, Size};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use super::*;

/// Visits the positions of random games with undos and passes, kept in step on both boards.
pub fn random_walk(mut visit: impl FnMut(&mut Position, &mut Board)) {
    for seed in 0..6 * 4 * Rule::ALL.len() {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed as u64);
        let size = Size::new([5, 7, 8, 9, 10, 22][seed / Rule::ALL.len() % 6]).unwrap();
        let mut position = Position::new(size, Rule::ALL[seed % Rule::ALL.len()]);
        let mut board = Board::new(&position);
        visit(&mut position, &mut board);
        for _ in 0..100 {
            let point = position.empty_points().choose(&mut rng).unwrap();
            if rng.random_ratio(1, 6) && position.undo().is_some() {
                board.unmake();
            } else if position.play(point).is_err() {
                position.replay(Move::Pass).unwrap();
                board.pass();
            } else if position.outcome().is_some() {
                position.undo();
            } else {
                board.make(point.into());
            }
            visit(&mut position, &mut board);
        }
    }
}

#[test]
fn updating_gives_the_same_as_starting_afresh() {
    random_walk(|position, board| {
        let fresh = Board::new(position);
        assert!(board.spots == fresh.spots, "{:?}", position.moves());
        assert_eq!(
            (board.totals, board.key, board.empty),
            (fresh.totals, fresh.key, fresh.empty)
        );
    });
}

#[test]
fn fives_and_fouls_are_where_the_rules_say() {
    random_walk(|position, board| {
        for cell in board.empty.iter() {
            let mover = position.to_move();
            position.replay(Move::Stone(cell.point())).unwrap();
            let is_five = matches!(position.outcome(), Some(Outcome::Five { .. }));
            let is_foul = matches!(position.outcome(), Some(Outcome::Foul { .. }));
            let found = (
                board.threat(cell, mover) == Threat::Five,
                board.is_forbidden(cell, mover),
            );
            assert_eq!(found, (is_five, is_foul), "{:?}", position.moves());
            position.undo();
        }
    });
}

#[test]
fn the_hard_fouls_are_found_too() {
    for row in include_str!("../../../../gomoku-rules/tests/rules/renju-forbidden.tsv")
        .lines()
        .skip(2)
    {
        let mut position = Position::new(Size::TOURNAMENT, Rule::Renju);
        for played in move_text::parse(row.split('\t').nth(1).unwrap()).unwrap() {
            position.replay(played).unwrap();
        }
        let mut board = Board::new(&position);
        for point in position.empty_points() {
            let expected = position.forbidden(point).is_some();
            assert_eq!(
                board.is_forbidden(point.into(), Color::Black),
                expected,
                "{point} in {row}"
            );
        }
    }
}
