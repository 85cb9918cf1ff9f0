//! Playing and walking by keys.

use bevy::input::mouse::{MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase;
use gomoku::base::{Focus, KeyBindings, Screen, Texts, UiFocus};
use gomoku::game::GameCommand;
use gomoku::screens::HelpDialog;
use gomoku_store::Player;

use crate::rig::{Rig, at};

#[test]
fn arrows_move_the_marker_and_enter_or_space_places() {
    let mut rig = Rig::new("--play human --size 5");
    rig.press("Right");
    assert_eq!(rig.cursor_markers(), [at("c3")]);
    rig.press("Enter Enter Up Space Right Right Right Right Enter");
    assert_eq!(rig.moves(), "c3c4e4");
    rig.hover("a1");
    assert_eq!(rig.cursor_markers(), [at("a1")]);
}

#[test]
fn ctrl_z_and_ctrl_y_undo_and_redo() {
    let mut rig = Rig::new("--play human");
    rig.click("a1 b2 c3");
    rig.press("ctrl+z ctrl+z z");
    assert_eq!(rig.moves(), "a1");
    rig.press("ctrl+y");
    assert_eq!(rig.moves(), "a1b2");
    rig.click("d4");
    rig.press("ctrl+y");
    assert_eq!(rig.moves(), "a1b2d4");
}

#[test]
fn escape_closes_a_dialog_and_otherwise_opens_the_menu() {
    let mut rig = Rig::new("--play human");
    rig.press("F1");
    assert!(rig.dialog::<HelpDialog>().is_some());
    rig.press("Up Enter 1 Esc");
    assert!(rig.get::<UiFocus>().shows_board());
    assert_eq!(rig.moves(), "");
    rig.press("Esc");
    assert_eq!(rig.screen(), Screen::Menu);
    rig.press("Esc 1");
    assert_eq!(rig.session().players[1], Player::Person);
    rig.press("ctrl+n 1");
    assert!(matches!(rig.session().players[1], Player::Computer(_)));
}

#[test]
fn a_focused_field_or_button_keeps_its_keys_from_the_board() {
    let mut rig = Rig::new("--play human");
    rig.click("a1");
    rig.hover("b2");
    for (focus, keys) in [
        (Focus::Text, "Up Enter ctrl+z Home"),
        (Focus::Control, "Enter Space"),
    ] {
        rig.get_mut::<UiFocus>().owner = focus;
        rig.press(keys);
        assert_eq!(rig.moves(), "a1");
    }
    rig.press("Up Enter");
    assert_eq!(rig.moves(), "a1b3");
}

#[test]
fn walking_through_a_live_game_changes_nothing_in_it() {
    let mut rig = Rig::new("--play human");
    rig.click("a1 b2 c3");
    let revision = rig.session().revision();
    rig.press("Home PageDown");
    assert_eq!(rig.moves(), "a1");
    rig.click("k10");
    rig.press("End PageUp");
    assert_eq!(rig.moves(), "a1b2");
    rig.event(MouseWheel {
        unit: MouseScrollUnit::Line,
        x: 0.0,
        y: 1.0,
        window: rig.window,
        phase: TouchPhase::Moved,
    });
    rig.settle();
    assert_eq!(rig.moves(), "a1");
    rig.send(GameCommand::BackToGame);
    assert_eq!(rig.moves(), "a1b2c3");
    assert_eq!(rig.session().revision(), revision);
}

#[test]
fn enter_in_the_menu_continues_the_unfinished_game_or_else_starts_one() {
    let mut rig = Rig::new("");
    rig.press("Enter");
    assert!(matches!(rig.session().players[1], Player::Computer(_)));
    rig.press("ctrl+n 2");
    rig.click("a1");
    rig.press("Esc Enter");
    assert_eq!((rig.screen(), rig.moves().as_str()), (Screen::Game, "a1"));
    let mut rig = rig.restart("");
    rig.press("Enter");
    assert_eq!((rig.screen(), rig.moves().as_str()), (Screen::Game, "a1"));
}

#[test]
fn keys_that_share_a_frame_each_meet_the_screen_that_the_one_before_left() {
    let mut rig = Rig::new("--play human");
    rig.click("a1");
    for chord in ["F1", "ctrl+z", "Esc", "Esc", "ctrl+z"] {
        rig.queue_keys(chord);
    }
    rig.settle();
    assert_eq!((rig.screen(), rig.moves().as_str()), (Screen::Menu, "a1"));
}

#[test]
fn the_manual_lists_just_the_keys_that_are_bound() {
    let rig = Rig::new("");
    let help = rig.get::<KeyBindings>().help(rig.get::<Texts>());
    let row = |row: &gomoku::base::KeyHelp| {
        let keys: Vec<_> = row
            .keys
            .iter()
            .map(|key| format!("`{}`", key.replace("Cmd", "Ctrl")))
            .collect();
        format!("| {} | {} |", keys.join(" "), row.meaning)
    };
    let bound: Vec<_> = help.iter().map(row).collect();
    let manual = include_str!("../../docs/manual.md");
    let section = manual
        .split("\n## ")
        .find(|section| section.starts_with("Keys"))
        .unwrap();
    let listed: Vec<_> = section
        .lines()
        .filter(|line| line.starts_with("| `"))
        .collect();
    assert_eq!(listed, bound, "the table should be:\n{}", bound.join("\n"));
    for key in ["F", "[", "]", "Ctrl+Shift+S"] {
        assert!(bound.concat().contains(&format!("`{key}`")), "{key}");
    }
}
