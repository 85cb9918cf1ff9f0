//! Time controls and the pause.

use std::time::Duration;

use gomoku::base::Sleep;
use gomoku::game::{Edit, GameClocks, GameCommand};
use gomoku::settings::NextGame;
use gomoku_rules::Color;
use gomoku_rules::game::Seat;
use gomoku_rules::record::Cause;
use gomoku_store::{ClockKind, Player};

use crate::rig::{Rig, at};

/// A game at the menu's own times: 30 s a move, or 10 minutes and 5 s.
pub fn on_clock(kind: ClockKind, flags: &str, start_key: &str) -> Rig {
    let mut rig = Rig::new(flags);
    rig.get_mut::<NextGame>().clock.kind = kind;
    rig.press(start_key);
    rig
}

pub fn seconds_left(rig: &Rig) -> [u64; 2] {
    Seat::BOTH.map(|seat| rig.get::<GameClocks>().left(seat).unwrap().as_secs())
}

#[test]
fn only_the_seat_to_act_is_charged_and_a_move_earns_the_increment() {
    let mut rig = on_clock(ClockKind::PerGame, "", "2");
    rig.pass(Duration::from_secs(20));
    rig.click("j10");
    rig.pass(Duration::from_secs(7));
    assert_eq!(seconds_left(&rig), [585, 593]);
}

#[test]
fn a_flag_loses_even_if_a_click_comes_in_the_same_frame() {
    let mut rig = on_clock(ClockKind::PerMove, "", "2");
    rig.pass(Duration::from_secs(29));
    rig.click("j10");
    assert_eq!(seconds_left(&rig), [30, 30]);
    rig.pass(Duration::from_secs(29));
    rig.queue_click(rig.place_of(at("k10")));
    rig.pass(Duration::from_secs(1));
    assert_eq!(rig.result(), Some((Some(Color::Black), Cause::Time)));
    assert_eq!(rig.moves(), "j10");
    rig.send(GameCommand::Undo);
    assert_eq!((rig.result(), seconds_left(&rig)), (None, [30, 30]));
}

#[test]
fn the_pause_the_menu_and_a_dialog_stop_the_clock_and_the_board() {
    let mut rig = on_clock(ClockKind::PerMove, "", "2");
    for (stop, resume) in [("p", "p"), ("Esc", "Esc"), ("F1", "Esc")] {
        rig.press(stop);
        rig.click("j10");
        rig.pass(Duration::from_secs(100));
        rig.press(resume);
        assert_eq!(seconds_left(&rig), [30, 30]);
        assert_eq!(rig.moves(), "");
    }
}

#[test]
fn the_computer_keeps_to_a_clock_that_is_shorter_than_its_thinking_time() {
    let mut rig = on_clock(ClockKind::PerMove, "--level max", "1");
    rig.settings().thinking_seconds = 600;
    rig.get_mut::<NextGame>().clock.move_seconds = 1;
    rig.press("ctrl+n 1");
    rig.click("j10");
    rig.await_answer();
    rig.frames([Duration::from_secs(5)]);
    assert_eq!((rig.stone_count(), rig.result()), (2, None));
}

/// Two minutes each and ten seconds a move.
fn on_short_clock() -> Rig {
    let settings = include_str!("../inputs/undo-clock-two-people.toml");
    Rig::prepared("--play human", |home| {
        std::fs::write(home.join("settings.toml"), settings).unwrap()
    })
}

/// Black thinks for 4 s, White for 6 s and Black for 2 s, and White has then thought for 3 s.
fn three_moves() -> Rig {
    let mut rig = on_short_clock();
    for (seconds, point) in [(4, "h8"), (6, "h9"), (2, "i8"), (3, "")] {
        rig.pass(Duration::from_secs(seconds));
        rig.click(point);
    }
    assert_eq!(seconds_left(&rig), [134, 121]);
    rig
}

#[test]
fn moving_and_undoing_gains_no_time() {
    let mut rig = on_short_clock();
    for _ in 0..5 {
        rig.pass(Duration::from_secs(2));
        rig.click("h8");
        rig.send(GameCommand::Undo);
        assert_eq!(seconds_left(&rig), [120, 120]);
    }
}

#[test]
fn undo_and_redo_restore_both_clocks_also_after_a_restart() {
    let mut rig = three_moves();
    for expected in [[126, 124], [126, 120], [120, 120]] {
        rig.send(GameCommand::Undo);
        assert_eq!(seconds_left(&rig), expected);
        rig = rig.restart("--continue");
    }
    for expected in [[126, 120], [126, 124], [134, 121]] {
        rig.send(GameCommand::Redo);
        assert_eq!(seconds_left(&rig), expected);
        rig = rig.restart("--continue");
    }
}

#[test]
fn the_other_ways_back_restore_the_clocks_too() {
    let mut rig = three_moves();
    rig.send(GameCommand::Study);
    rig.send(GameCommand::Edit(Edit::Delete));
    rig.send(GameCommand::BackToGame);
    assert_eq!(seconds_left(&rig), [126, 124]);
    rig.press("Home");
    rig.send(GameCommand::PlayFromHere([Player::Person, Player::Person]));
    assert_eq!(seconds_left(&rig), [120, 120]);
}

#[test]
fn undoing_a_loss_on_time_gives_the_turn_its_time_again() {
    let mut rig = three_moves();
    rig.pass(Duration::from_secs(121));
    assert_eq!(rig.result(), Some((Some(Color::Black), Cause::Time)));
    rig.send(GameCommand::Undo);
    assert_eq!((rig.result(), seconds_left(&rig)), (None, [134, 124]));
}

#[test]
fn sleep_pauses_the_game_whichever_clock_sees_it() {
    const NIGHT: Duration = Duration::from_secs(8 * 3600);
    let steady_clock_runs_on = |rig: &mut Rig| rig.frames([NIGHT]);
    let steady_clock_stands = |rig: &mut Rig| {
        rig.get_mut::<Sleep>().last_frame.as_mut().unwrap().1 -= NIGHT;
        rig.settle();
    };
    for sleep in [steady_clock_runs_on, steady_clock_stands] {
        let mut rig = three_moves();
        sleep(&mut rig);
        rig.pass(Duration::from_secs(200));
        assert_eq!((rig.result(), seconds_left(&rig)), (None, [134, 121]));
        assert!(rig.remark().contains("asleep"), "{}", rig.remark());
        rig.press("p");
        rig.pass(Duration::from_secs(1));
        assert_eq!(seconds_left(&rig), [134, 120]);
    }
}
