//! The computer's turn.

use std::time::Duration;

use gomoku::ai::Thinking;
use gomoku::board::Shown;
use gomoku::game::{GameClocks, GameCommand};
use gomoku_core::classic;
use gomoku_rules::Color;
use gomoku_rules::game::{Action, Seat};
use gomoku_rules::record::Cause;

use crate::rig::{PACE, Rig, at};

fn is_thinking(rig: &Rig) -> bool {
    rig.get::<Thinking>().since().is_some()
}

#[test]
fn classic_plays_a_best_scoring_point_until_it_wins_and_then_stops() {
    let mut rig = Rig::new("--play ai --level classic");
    for point in ["a1", "a19", "s1", "s19", "a10", "s10", "j1", "j19"] {
        rig.click(point);
        let scores = classic::scores(&rig.get::<Shown>().position);
        rig.let_computer_act();
        if let Some(best) = scores.iter().map(|&(_, score)| score).max() {
            assert!(scores.contains(&(rig.last_move_markers()[0], best)));
        }
    }
    assert_eq!(rig.result(), Some((Some(Color::White), Cause::Five)));
    let moves = rig.moves();
    rig.pass(10 * PACE);
    assert!(!is_thinking(&rig));
    assert_eq!(rig.moves(), moves);
}

#[test]
fn the_answer_waits_half_a_second_and_a_click_meanwhile_places_nothing() {
    let mut rig = Rig::new("--play ai --level classic");
    rig.click("j10 a1");
    assert_eq!(rig.cursor_markers(), []);
    rig.await_answer();
    rig.pass(PACE - Duration::from_millis(1));
    assert_eq!(rig.moves(), "j10");
    rig.pass(Duration::from_millis(1));
    assert_eq!(rig.stone_count(), 2);
    assert_eq!(rig.cursor_markers(), [at("a1")]);
}

#[test]
fn an_answer_to_an_old_position_never_lands() {
    for interrupt in [GameCommand::Undo, GameCommand::Act(Action::Resign)] {
        let mut rig = Rig::new("--play ai");
        rig.click("j10");
        rig.await_answer();
        rig.send(interrupt);
        let moves = rig.moves();
        rig.pass(10 * PACE);
        assert_eq!(rig.moves(), moves);
    }
}

#[test]
fn an_answer_that_is_already_queued_does_not_land_in_the_next_game() {
    let mut rig = Rig::new("--play ai");
    rig.click("j10");
    let revision = rig.session().revision();
    rig.press("ctrl+n 1");
    rig.click("k10");
    let (seat, action) = (Seat::Two, Action::Stone(at("a1")));
    rig.send(GameCommand::Answer {
        revision,
        seat,
        action,
    });
    assert_eq!(rig.moves(), "k10");
}

#[test]
fn undo_goes_back_to_the_persons_turn_also_when_the_computer_moved_first() {
    let mut rig = Rig::new("--play ai --color white");
    rig.let_computer_act();
    assert!(!rig.session().can_undo());
    rig.click("a1");
    rig.let_computer_act();
    let three_moves = rig.moves();
    rig.press("ctrl+z ctrl+z");
    assert_eq!(rig.moves(), "j10");
    assert!(!is_thinking(&rig));
    rig.press("ctrl+y");
    assert_eq!(rig.moves(), three_moves);
}

#[test]
fn a_random_colour_is_sometimes_each_and_a_seed_repeats_the_game() {
    let play = || {
        let mut rig = Rig::new("--color random");
        let mut games = Vec::new();
        for _ in 0..8 {
            rig.press("ctrl+n 1");
            rig.let_computer_act();
            rig.click("k11");
            rig.let_computer_act();
            games.push((rig.session().game.color_of(Seat::One), rig.moves()));
        }
        games
    };
    let games = play();
    assert!(
        Color::BOTH
            .iter()
            .all(|color| games.iter().any(|game| game.0 == *color))
    );
    assert_eq!(games, play());
}

#[test]
fn move_now_ends_a_long_thought() {
    let mut rig = Rig::new("--play ai --level max");
    rig.settings().thinking_seconds = 600;
    rig.click("j10");
    rig.pass(PACE);
    assert_eq!(rig.moves(), "j10");
    rig.send(GameCommand::MoveNow);
    rig.wait_until(|rig| !is_thinking(rig));
    assert_eq!(rig.stone_count(), 2);
}

#[test]
fn the_computer_plays_itself_to_the_end_under_every_rule() {
    for rule in ["freestyle", "standard", "renju", "caro", "exact-caro"] {
        let mut rig = Rig::new(&format!("--play watch --level 2 --size 9 --rule {rule}"));
        rig.let_computer_act();
        let (_, cause) = rig.result().expect("the game has ended");
        assert!(
            matches!(cause, Cause::Five | Cause::FullBoard),
            "{rule}: {cause:?}"
        );
        rig.press("ctrl+z");
        assert!(rig.get::<GameClocks>().is_paused() && !is_thinking(&rig));
    }
}

#[test]
fn the_computer_waits_while_the_menu_is_open_and_browsing_does_not_start_it() {
    let mut rig = Rig::new("--play ai");
    rig.click("j10");
    rig.press("Esc");
    rig.pass(10 * PACE);
    assert_eq!(rig.moves(), "j10");
    rig.press("Esc");
    rig.let_computer_act();
    rig.press("PageUp");
    assert!(!is_thinking(&rig));
    rig.send(GameCommand::PlayFromHere(rig.session().players.clone()));
    rig.let_computer_act();
    assert_eq!(rig.stone_count(), 2);
}

#[test]
fn a_person_can_place_the_computers_stone_and_hand_back() {
    let mut rig = Rig::new("--play ai");
    rig.click("j10");
    rig.send(GameCommand::StandIn(true));
    assert!(!is_thinking(&rig));
    rig.click("a1 k10");
    assert_eq!(rig.moves(), "j10a1k10");
    rig.send(GameCommand::StandIn(false));
    rig.let_computer_act();
    assert_eq!(rig.stone_count(), 4);
}

#[test]
fn the_computer_answers_an_offer_of_a_draw() {
    let mut rig = Rig::new("--play ai --level classic");
    for point in ["a1", "a19", "s1"] {
        rig.click(point);
        rig.let_computer_act();
    }
    rig.send(GameCommand::Act(Action::OfferDraw));
    rig.let_computer_act();
    assert_eq!(rig.remark(), "The draw was declined.");
    assert_eq!(rig.result(), None);
}
