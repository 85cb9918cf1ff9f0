//! Undo, redo and resuming, through any opening.

use gomoku_rules::game::{Action, Game, Opening, Seat};
use gomoku_rules::record::{NodeId, Symmetry};
use gomoku_rules::{Color, Move, Rule};
use proptest::prelude::*;

use crate::{at, begin, play, seeded};

/// Takes one of the actions that answer the current step.
fn act(game: &mut Game, choice: usize) {
    let seat = game.seat_to_act().unwrap();
    let mut actions = vec![
        Action::PlaceTwo,
        Action::OfferTen,
        Action::NameCount(3),
        Action::Pass,
    ];
    actions.extend(Color::BOTH.map(Action::Choose));
    actions.retain(|&action| game.check(seat, action).is_ok());
    actions.extend(game.allowed_points().map(|point| game.action_at(point)));
    game.act(seat, actions[choice % actions.len()]).unwrap();
}

fn state(game: &Game) -> impl PartialEq + std::fmt::Debug + use<> {
    let seats = (
        game.step(),
        game.seat_of(Color::Black),
        game.offers().to_vec(),
    );
    (game.record().clone(), game.position().clone(), seats)
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn undo_and_redo_pass_through_the_same_states_and_each_can_be_resumed(
        opening in 0..Opening::ALL.len(),
        choices in prop::collection::vec(0..1000_usize, 1..24),
    ) {
        let mut game = begin(Rule::Renju, Opening::ALL[opening]);
        game.set_name(Seat::One, "Ada");
        let mut states = vec![state(&game)];
        for choice in choices {
            if game.result().is_none() {
                act(&mut game, choice);
                states.push(state(&game));
            }
        }
        for expected in states.iter().rev().skip(1) {
            prop_assert!(game.undo());
            prop_assert_eq!(&state(&game), expected);
        }
        prop_assert!(!game.undo());
        for expected in &states[1..] {
            game = Game::resume(game.record().clone(), game.progress()).unwrap();
            prop_assert!(game.redo());
            prop_assert_eq!(&state(&game), expected);
        }
    }
}

#[test]
fn undo_keeps_a_move_that_has_a_comment() {
    let mut game = begin(Rule::Freestyle, Opening::Free);
    play(&mut game, "h8 h9 h10");
    let second = game.record().parent(game.live()).unwrap();
    game.notes_mut(second).comment = "mine".into();
    assert!(game.undo() && game.undo());
    play(&mut game, "a1");
    assert_eq!(
        game.record().main_line(),
        [at("h8"), at("a1")].map(Move::Stone)
    );
    assert_eq!(game.record().nodes().count(), 4);
}

#[test]
fn looking_and_exploring_leave_play_where_it_stands() {
    let mut game = begin(Rule::Freestyle, Opening::Free);
    play(&mut game, "h8 h9");
    game.go_to(NodeId::ROOT);
    let tried = game.explore(Move::Stone(at("a1"))).unwrap();
    play(&mut game, "h10");
    assert_eq!((game.cursor(), game.position().stone_count()), (tried, 3));
    game.play_from(tried).unwrap();
    assert_eq!(game.record().main_line(), [Move::Stone(at("a1"))]);
    assert_eq!(game.record().nodes().count(), 5);
}

#[test]
fn turning_the_board_turns_what_is_left_to_redo() {
    let mut game = begin(Rule::Freestyle, Opening::Free);
    play(&mut game, "a1 b1");
    game.undo();
    game.transform(Symmetry::MirrorLeftRight);
    game.redo();
    assert_eq!(
        game.position().moves(),
        [at("o1"), at("n1")].map(Move::Stone)
    );
}
