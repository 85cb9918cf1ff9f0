//! How a game ends.

use std::num::NonZero;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use gomoku_match::{Adjudication, Ending, PlayedGame, Points};
use gomoku_rules::{Color, Move, Position, Rule, Size};

use crate::Scripted::{self, Idle, Row, Stubborn};
use crate::after;

/// Player A has Black.
fn play(opening: &Position, mut players: [Scripted; 2], draw_after: usize) -> PlayedGame<()> {
    let draw_after = NonZero::new(draw_after);
    let (terms, stop) = (
        Adjudication { draw_after },
        Arc::new(AtomicBool::new(false)),
    );
    let game = gomoku_match::play(opening, &mut players, Color::Black, 0, terms, &stop);
    game.unwrap().unwrap()
}

#[test]
fn an_open_four_wins_only_if_the_five_is_made() {
    let open_four = after("b1 h8 c1 h9 d1 j8 e1 j10");
    assert_eq!(
        play(&open_four, [Row(0), Idle], 0).points_of_a(),
        Points::Win
    );
    let missed = play(&open_four, [Idle, Row(3)], 0);
    assert_eq!(missed.points_of_a(), Points::Loss);
    assert_eq!((missed.ending, missed.notes.len()), (Ending::OnBoard, 10));
}

#[test]
fn a_five_with_the_last_stone_allowed_is_a_win_and_no_draw() {
    let ended = |stones| {
        let game = play(&after(""), [Row(0), Idle], stones);
        (game.winner(), game.ending, game.position.stone_count())
    };
    assert_eq!(ended(8), (None, Ending::AdjudicatedDraw, 8));
    assert_eq!(ended(9), (Some(Color::Black), Ending::OnBoard, 9));
}

#[test]
fn an_illegal_move_forfeits() {
    let game = play(&after(""), [Stubborn, Idle], 0);
    assert_eq!(game.winner(), Some(Color::White));
    assert!(matches!(game.ending, Ending::Forfeit { cause, .. } if cause.contains("a1")));
}

#[test]
fn black_with_only_fouls_left_passes_without_being_asked() {
    let size = Size::new(6).unwrap();
    let overline = size.point(2, 0).unwrap();
    let others = size.points().filter(|&point| point != overline);
    let stones = others.map(|point| {
        let is_black = point.row() == 0 || (point.column() + 2 * point.row()) % 4 < 2;
        (point, Color::BOTH[usize::from(!is_black)])
    });
    let position = Position::set_up(size, Rule::Renju, stones, Color::Black).unwrap();
    assert!(position.outcome().is_none() && position.forbidden(overline).is_some());
    let game = play(&position, [Scripted::Broken, Row(0)], 0);
    assert_eq!(game.position.moves(), [Move::Pass, Move::Stone(overline)]);
    assert_eq!((game.winner(), game.ending), (None, Ending::OnBoard));
}
