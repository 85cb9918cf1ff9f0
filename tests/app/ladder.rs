//! Home, the ladder's stars and rating, and the result.

use std::fs;
use std::time::Duration;

use gomoku::base::Screen;
use gomoku::board::Spark;
use gomoku::game::GameCommand;
use gomoku::progress::PlayerProgress;
use gomoku_core::{Engine, Limits};
use gomoku_rules::Level;
use gomoku_rules::game::Action;
use gomoku_store::{Ladder, Player};

use crate::panel_rig::Window;
use crate::rig::{BLACK_WINS, Rig};

pub fn level(number: u8) -> Level {
    Level::numbered(number).unwrap()
}

pub fn ladder(rig: &Rig) -> &Ladder {
    &rig.get::<PlayerProgress>().ladder
}

/// Plays the person's moves as a strong player would, to the end.
pub fn win(rig: &mut Rig) {
    let mut engine = Engine::seeded(1);
    rig.let_computer_act();
    while rig.result().is_none() {
        let position = rig.session().game.position();
        let point = engine.choose_move(position, level(10), &Limits::none());
        rig.click(&point.unwrap().to_string());
        rig.let_computer_act();
    }
    assert_eq!(rig.session().game.winner(), rig.session().lone_person());
}

fn lose(rig: &mut Rig) {
    rig.let_computer_act();
    rig.click("a1");
    rig.send(GameCommand::Act(Action::Resign));
}

#[test]
fn wins_earn_stars_and_a_rating_and_lead_to_the_next_opponent() {
    let mut window = Window::new("");
    window.click(&["Human vs AI"]);
    win(window.rig());
    assert!(window.says("You won!") && window.says("Black wins"));
    assert!(window.says("New stars: a win; a win without help."));
    assert!(window.says("Next star: a win as White") && window.says("Your rating"));
    window.click(&["Rematch"]);
    win(window.rig());
    assert!(window.says("New star: a win as White"));
    window.click(&["Play Fox, level 3"]);
    assert_eq!(
        window.rig().session().players[1],
        Player::Computer(level(3))
    );

    window.rig().pass(Duration::from_secs(1));
    let mut later = window.rig().beside("");
    assert_eq!(ladder(&later).stars(level(2)), [true; 3]);
    assert_eq!(ladder(&later).ratings().len(), 3);
    assert_eq!(later.settings().game.level, level(3));
}

#[test]
fn help_costs_the_third_star_and_the_rating() {
    for keys in ["h", "t"] {
        let mut rig = Rig::new("--play ai --level 1");
        rig.press(keys);
        win(&mut rig);
        assert_eq!(
            (ladder(&rig).stars(level(1)), ladder(&rig).rating()),
            ([true, false, false], None)
        );
    }
}

#[test]
fn a_win_that_was_arranged_earns_nothing() {
    let mut by_hand = Rig::new("--play ai --level 10");
    by_hand.send(GameCommand::StandIn(true));
    by_hand.click(BLACK_WINS);

    let mut taken_over = Rig::new("--play human");
    let (before, last) = BLACK_WINS.rsplit_once(' ').unwrap();
    taken_over.click(before);
    taken_over.send(GameCommand::PlayFromHere([
        Player::Person,
        Player::Computer(level(10)),
    ]));
    taken_over.click(last);
    for rig in [by_hand, taken_over] {
        assert!(rig.result().is_some());
        assert_eq!(*ladder(&rig.restart("")), Ladder::default());
    }
}

#[test]
fn a_loss_leads_to_the_review_and_two_to_a_weaker_opponent() {
    let mut window = Window::new("--play ai");
    lose(window.rig());
    assert!(
        window.says("White wins") && window.says("see why you lost") && !window.says("Play Rabbit")
    );
    let rating = ladder(window.rig()).rating();
    window.rig().press("ctrl+z");
    window.rig().send(GameCommand::Act(Action::Resign));
    assert_eq!(ladder(window.rig()).rating(), rating, "a game counts once");
    window.click(&["Rematch"]);
    lose(window.rig());
    assert!(window.says("Play Rabbit") && ladder(window.rig()).rating() < rating);
    window.rig().press("g");
    assert_eq!(
        window.rig().session().players[1],
        Player::Computer(level(1))
    );
}

#[test]
fn games_from_before_the_ladder_earn_their_stars() {
    let mut rig = Rig::new("--play ai --level 3");
    win(&mut rig);
    let earned = ladder(&rig).clone();
    fs::remove_file(rig.path("progress.json")).unwrap();
    assert_eq!(*ladder(&rig.restart("")), earned);
    assert_eq!(earned.stars(level(3)), [true, false, true]);
}

#[test]
fn the_flourish_on_a_five_burns_out() {
    let mut rig = Rig::new("--play human");
    rig.click(BLACK_WINS);
    assert!(rig.each(|_: &Spark| ()).len() >= 5);
    rig.pass(Duration::from_millis(1_100));
    assert_eq!(rig.each(|_: &Spark| ()), []);
}

#[test]
fn home_is_used_by_keys_alone_and_offers_the_game_that_was_left() {
    let mut rig = Rig::new("");
    for (key, screen) in [
        ("3", Screen::Learn),
        ("4", Screen::Puzzles),
        ("5", Screen::Study),
    ] {
        rig.press(key);
        assert_eq!(rig.screen(), screen);
        rig.press("Esc");
    }
    rig.press("Left Left Right Right Enter Up Enter");
    rig.let_computer_act();
    assert_eq!(rig.session().players[1], Player::Computer(level(3)));
    let mut window = Window::on(rig.restart(""));
    assert!(window.says("Continue: you and Fox, move 3"));
    window.click(&["Classic", "Human vs AI"]);
    assert_eq!(
        window.rig().session().players[1],
        Player::Computer(Level::CLASSIC)
    );
}
