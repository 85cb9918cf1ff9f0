//! Several records at once, and a game that waits beside them.

use std::time::Duration;

use gomoku::base::Screen;
use gomoku::files::{LibraryCommand, OpenCommand, SaveCommand, UnsavedDialog};
use gomoku::game::{Edit, GameClocks, GameCommand, Tabs};
use gomoku::ladder::ConcedeDialog;
use gomoku::progress::PlayerProgress;
use gomoku_record::Format;
use gomoku_rules::game::Seat;
use gomoku_rules::record::{Symmetry, move_text};
use gomoku_store::{ClockKind, Pairing};

use crate::files::write;
use crate::panel_rig::Window;
use crate::rating::at_stake;
use crate::rig::Rig;
use crate::storing::library;

pub fn open(rig: &mut Rig, name: &str, content: &str) {
    let path = write(rig, name, content);
    rig.send(OpenCommand::File(path, None));
}

fn waiting(rig: &Rig) -> usize {
    rig.get::<Tabs>().waiting().len()
}

#[test]
fn each_record_keeps_its_place_its_undo_and_its_file() {
    let mut window = Window::new("");
    open(window.rig(), "first.sgf", "(;SZ[15];B[hh];W[ig])");
    assert!(!window.says("Close first.sgf"));
    window.rig().click("a1");
    open(window.rig(), "second.sgf", "(;SZ[19];B[jj])");
    window.rig().click("b2");
    window.click(&["● first.sgf"]);
    assert_eq!(window.rig().moves(), "h8i9a1");
    window.rig().press("ctrl+z");
    window.rig().click("c3");
    window.rig().press("ctrl+s ctrl+PageDown");
    assert_eq!(window.rig().moves(), "j10b2");
    let [first, second] = ["first.sgf", "second.sgf"]
        .map(|name| std::fs::read_to_string(window.rig().path(name)).unwrap());
    assert!(first.contains("B[cm]") && !first.contains("B[ao]") && second == "(;SZ[19];B[jj])");

    let path = window.rig().path("first.sgf");
    window.rig().send(OpenCommand::File(path, None));
    assert_eq!(
        (window.rig().moves().as_str(), waiting(window.rig())),
        ("h8i9c3", 1)
    );
    window.click(&["Close second.sgf", "Cancel"]);
    assert_eq!(window.rig().moves(), "j10b2");
    window.click(&["Close second.sgf", "Don’t save"]);
    assert_eq!(
        (window.rig().moves().as_str(), waiting(window.rig())),
        ("h8i9c3", 0)
    );
    assert_eq!(library(window.rig()).len(), 0);
}

#[test]
fn the_edits_in_every_tab_survive_a_kill_and_are_asked_about_on_leaving() {
    let mut rig = Rig::new("");
    for name in ["a.sgf", "b.sgf", "c.sgf"] {
        open(&mut rig, name, "(;SZ[15];B[hh])");
        if name != "c.sgf" {
            rig.send(GameCommand::Edit(Edit::Comment(name.into())));
        }
    }
    assert_eq!(library(&mut rig.beside("")).len(), 2);
    let mut window = Window::on(rig);
    window.rig().send(GameCommand::Quit);
    for (name, left) in [("b.sgf", 2), ("a.sgf", 1)] {
        assert!(
            window.rig().dialog::<UnsavedDialog>().is_some()
                && window.rig().app.should_exit().is_none()
        );
        let game = &window.rig().session().game;
        assert_eq!(game.record().notes(game.cursor()).comment, name);
        assert_eq!(library(&mut window.rig().beside("")).len(), left);
        window.click(&["Don’t save"]);
    }
    assert_eq!(library(&mut window.rig().beside("")).len(), 0);
}

#[test]
fn a_game_waits_with_its_clock_and_is_found_again_after_a_kill() {
    let mut rig = Rig::new("--size 15");
    let mut choices = rig.settings().game.clone();
    choices.clock.kind = ClockKind::PerGame;
    rig.send(GameCommand::Start(choices.setup(Pairing::Human)));
    rig.click("h8 i9");
    let left = |rig: &Rig| rig.get::<GameClocks>().left(Seat::One).unwrap();
    let before = left(&rig);
    open(&mut rig, "a.sgf", "(;SZ[15];B[aa])");
    rig.pass(Duration::from_secs(20));
    let (id, _) = library(&mut rig).remove(0);
    rig.send(LibraryCommand::Open(id));
    assert_eq!(
        (rig.moves().as_str(), left(&rig), waiting(&rig)),
        ("h8i9", before, 1)
    );
    rig.click("j8");
    rig.press("ctrl+PageDown Esc Enter");
    assert_eq!(
        (rig.screen(), rig.moves().as_str()),
        (Screen::Game, "h8i9j8")
    );
    rig.press("ctrl+PageDown");
    assert_eq!(rig.restart("--continue").moves(), "h8i9j8");
}

#[test]
fn a_rated_game_stays_rated_beside_a_record_unless_that_shows_its_position() {
    let mut window = Window::new("--play ai --level 1 --size 13 --color black");
    at_stake(window.rig());
    let (played, rating) = (
        window.rig().moves(),
        window.rig().get::<PlayerProgress>().ladder.current(),
    );
    open(window.rig(), "other.txt", "h8 i9 j8 i7 i8 k8 g8 f8 h9");
    window.rig().press("x");
    window.click(&["Your game"]);
    assert!(window.rig().session().is_at_stake() && window.rig().moves() == played);

    let size = window.rig().session().game.record().size();
    let turned = move_text::parse(&played)
        .unwrap()
        .into_iter()
        .map(|it| it.map(|at| Symmetry::RotateLeft.apply(size, at)));
    let turned = move_text::write(&Vec::from_iter(turned));
    window.rig().send(OpenCommand::Text(turned.clone()));
    assert!(window.rig().dialog::<ConcedeDialog>().is_some() && window.rig().moves() == played);
    window.click(&["Cancel"]);
    assert!(window.rig().session().is_at_stake());
    window.click(&["Untitled", "Take"]);
    assert_eq!(window.rig().moves(), turned);
    assert!(window.rig().get::<PlayerProgress>().ladder.current() < rating);
    assert!(window.rig().get::<Tabs>().game().unwrap().help.hints);
}

#[test]
fn an_empty_board_gives_way_unless_something_was_made_of_it() {
    let mut rig = Rig::new("");
    rig.send(GameCommand::NewRecord);
    open(&mut rig, "a.sgf", "(;SZ[15];B[hh])");
    assert_eq!(waiting(&rig), 0);
    rig.send(GameCommand::NewRecord);
    rig.click("a1");
    rig.send(SaveCommand::As(rig.path("mine.sgf"), Format::Sgf, None));
    open(&mut rig, "b.sgf", "(;SZ[15];B[hh])");
    assert_eq!(waiting(&rig), 2);
}

#[test]
fn a_rated_game_is_guarded_in_another_game_and_after_a_restart() {
    let mut rig = Rig::new("--play ai --level 1 --size 13 --color black");
    at_stake(&mut rig);
    let moves = Vec::from_iter(
        rig.session()
            .game
            .position()
            .moves()
            .iter()
            .map(ToString::to_string),
    );
    open(&mut rig, "other.txt", "h8");
    rig.press("Esc 2");
    rig.click(&moves.join(" "));
    assert!(rig.dialog::<ConcedeDialog>().is_some() && rig.session().is_at_stake());
    assert!(rig.remark().contains("position of your rated game"));

    let mut rig = rig.restart("");
    open(&mut rig, "same.txt", &moves.join(" "));
    rig.settle();
    assert!(rig.session().is_at_stake());
    rig.press("ctrl+PageDown");
    assert!(rig.dialog::<ConcedeDialog>().is_some() && rig.session().is_at_stake());
}
