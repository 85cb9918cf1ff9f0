//! Time controls and the pause.

use std::time::Duration;

use gomoku::game::{GameClocks, GameCommand};
use gomoku::settings::NextGame;
use gomoku_core::Color;
use gomoku_core::game::Seat;
use gomoku_core::record::Cause;
use gomoku_store::ClockKind;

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
    rig.queue_click(rig.place_of(at("k10")));
    rig.pass(Duration::from_secs(30));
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
    rig.pass(Duration::from_secs(5));
    assert_eq!((rig.stone_count(), rig.result()), (2, None));
}
