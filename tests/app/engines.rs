//! Outside engines in a seat, played by the mock.

use gomoku::files::AddEngine;
use gomoku::game::{GameClocks, GameCommand};
use gomoku_rules::Level;
use gomoku_store::Player;

use crate::rig::Rig;

/// A game in which the person has played h8 against a mock that behaves as it is named.
fn against(behaviour: &str) -> Rig {
    let mut rig = Rig::new("--play human --size 15");
    rig.send(AddEngine(gomoku_mock::install(&rig.path(""), behaviour)));
    rig.settings().thinking_seconds = 1;
    let engine = Player::Outside(rig.settings().engines[0].clone());
    rig.send(GameCommand::PlayFromHere([Player::Person, engine]));
    rig.click("h8");
    rig.let_computer_act();
    rig
}

#[test]
fn an_added_engine_takes_a_seat_and_moves() {
    let mut rig = against("good");
    assert_eq!((rig.stone_count(), rig.problems()), (2, String::new()));
}

#[test]
fn a_failing_engine_is_named_and_the_game_waits_intact_for_another_player() {
    for (behaviour, words) in [
        ("hang", "did not answer in time"),
        ("crash", "quit unexpectedly"),
        ("occupied", "played an illegal move"),
        ("offboard", "played an illegal move"),
    ] {
        let mut rig = against(behaviour);
        assert!(rig.problems().contains(words), "{}", rig.problems());
        assert!(rig.get::<GameClocks>().is_paused());
        assert_eq!((rig.moves().as_str(), rig.result()), ("h8", None));
        let computer = Player::Computer(Level::CLASSIC);
        rig.send(GameCommand::PlayFromHere([Player::Person, computer]));
        rig.let_computer_act();
        assert_eq!(rig.stone_count(), 2);
    }
}

#[test]
fn a_path_that_is_no_program_is_not_added() {
    let mut rig = Rig::new("");
    rig.send(AddEngine(rig.path("pbrain-absent")));
    assert!(
        rig.problems()
            .starts_with("The engine absent could not be started")
    );
    assert_eq!(rig.settings().engines, []);
}
