//! Editing a record's tree, and never losing the edits.

use bevy::prelude::*;
use bevy::window::WindowCloseRequested;
use gomoku::board::Shown;
use gomoku::files::{OpenCommand, UnsavedDialog};
use gomoku::game::{Edit, GameCommand, Mode};
use gomoku::screens::LabelDialog;
use gomoku_rules::record::{Symmetry, move_text};
use gomoku_rules::{Color, Level};
use gomoku_store::Player;

use crate::rig::{Rig, at};

pub fn studying(moves: &str) -> Rig {
    let mut rig = Rig::new("--size 15");
    rig.send(OpenCommand::Text(moves.to_owned()));
    rig
}

fn main_line(rig: &Rig) -> String {
    move_text::write(&rig.session().game.record().main_line())
}

#[test]
fn a_variation_can_be_added_promoted_deleted_and_brought_back() {
    let mut rig = studying("h8i9g7");
    rig.press("PageUp");
    rig.click("a1 b2");
    assert_eq!(main_line(&rig), "h8i9g7");
    assert!(!rig.get::<Shown>().is_on_main_line);
    rig.send(GameCommand::Edit(Edit::Promote));
    assert_eq!(main_line(&rig), "h8i9a1b2");
    rig.press("PageUp");
    rig.send(GameCommand::Edit(Edit::Delete));
    assert_eq!(
        (rig.moves(), main_line(&rig)),
        ("h8i9".into(), "h8i9g7".into())
    );
    rig.press("ctrl+z");
    assert_eq!(main_line(&rig), "h8i9a1b2");
    rig.press("ctrl+z ctrl+z ctrl+z");
    assert!(!rig.has_unsaved_edits());
    rig.press("ctrl+y");
    assert_eq!(rig.moves(), "h8i9a1");
}

#[test]
fn following_a_known_move_is_no_edit() {
    let mut rig = studying("h8i9g7");
    rig.press("Home");
    rig.click("h8 i9 i9");
    assert_eq!(rig.moves(), "h8i9");
    assert!(!rig.has_unsaved_edits());
}

#[test]
fn turning_the_board_takes_stones_and_labels_along() {
    let mut rig = studying("a1b1");
    rig.send(GameCommand::Labelling(true));
    rig.click("c1");
    assert_eq!(rig.dialog::<LabelDialog>().unwrap().text, "A");
    rig.press("Esc");
    rig.send(GameCommand::Edit(Edit::Label(at("c1"), "A".into())));
    rig.send(GameCommand::Edit(Edit::Transform(Symmetry::RotateRight)));
    assert_eq!(rig.moves(), "a15a14");
    let game = &rig.session().game;
    assert_eq!(
        game.record().notes(game.cursor()).label(at("a13")),
        Some("A")
    );
}

#[test]
fn a_position_that_is_set_up_can_be_played_from_in_any_seat() {
    let mut rig = studying("h8");
    rig.send(GameCommand::BeginSetUp);
    rig.click("h8 a1");
    rig.send(GameCommand::Brush(Some(Color::White)));
    rig.click("a1 b1 c1 d1");
    rig.send(GameCommand::SetToMove(Color::White));
    rig.send(GameCommand::FinishSetUp);
    assert_eq!(rig.stone_count(), 4);
    let computer = Player::Computer(Level::CLASSIC);
    rig.send(GameCommand::PlayFromHere([Player::Person, computer]));
    rig.let_computer_act();
    assert_eq!(rig.moves(), "e1");
    assert_eq!(rig.result().unwrap().0, Some(Color::White));
}

#[test]
fn editing_a_live_game_suspends_it_and_leaves_it_as_it_stood() {
    let mut rig = Rig::new("--play ai");
    rig.click("j10");
    rig.send(GameCommand::Study);
    rig.click("a1 a2 a3");
    rig.send(GameCommand::BackToGame);
    assert_eq!(
        (rig.moves(), &rig.session().mode),
        ("j10".into(), &Mode::Play)
    );
    rig.let_computer_act();
    assert_eq!(rig.stone_count(), 2);
}

#[test]
fn nothing_drops_unsaved_edits_without_asking() {
    let ways_out: [fn(&mut Rig); 2] = [
        |rig| rig.press("ctrl+n 2"),
        |rig| rig.event(WindowCloseRequested { window: rig.window }),
    ];
    let ways_aside: [fn(&mut Rig); 2] = [
        |rig| rig.send(OpenCommand::Text("a1".into())),
        |rig| {
            rig.send(GameCommand::BeginSetUp);
            rig.send(GameCommand::FinishSetUp);
        },
    ];
    for set_aside in ways_aside {
        let mut rig = studying("h8i9");
        rig.send(GameCommand::Edit(Edit::Comment("mine".into())));
        let (tab, edited) = (rig.session().tab(), rig.session().game.record().clone());
        set_aside(&mut rig);
        assert_ne!(rig.session().tab(), tab);
        rig.send(GameCommand::CloseOther(tab));
        assert!(rig.dialog::<UnsavedDialog>().is_some() && *rig.session().game.record() == edited);
    }
    for leave in ways_out {
        let mut rig = studying("h8i9");
        rig.send(GameCommand::Edit(Edit::Comment("mine".into())));
        leave(&mut rig);
        rig.settle();
        assert!(rig.dialog::<UnsavedDialog>().is_some());
        assert_eq!(
            (main_line(&rig).as_str(), rig.app.should_exit()),
            ("h8i9", None)
        );
    }
    let mut rig = studying("h8i9");
    rig.send(GameCommand::Quit);
    assert_eq!(rig.app.should_exit(), Some(AppExit::Success));
}
