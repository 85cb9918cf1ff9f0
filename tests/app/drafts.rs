//! Edits that are not saved are kept as a draft, which a later run brings back.

use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use gomoku::files::{Library, LibraryCommand, OpenCommand, SaveDialog, UnsavedDialog};
use gomoku::game::{Edit, GameCommand};
use gomoku_store::{GameStore, Player};

use crate::clocks::seconds_left;
use crate::coach::LOST_BY_WHITE;
use crate::editing::studying;
use crate::files::write;
use crate::panel_rig::Window;
use crate::review::open_table;
use crate::rig::Rig;
use crate::storing::{library, with_games};

const GAME: &str = "(;GM[4]SZ[15]RU[Renju];B[hh];W[ig])";

fn say(rig: &mut Rig, comment: &str) {
    rig.send(GameCommand::Edit(Edit::Comment(comment.into())));
}

fn comment(rig: &Rig) -> &str {
    let game = &rig.session().game;
    &game.record().notes(game.cursor()).comment
}

fn edited(content: &str) -> (Rig, PathBuf) {
    let mut rig = Rig::new("");
    let path = write(&rig, "evening.sgf", content);
    rig.send(OpenCommand::File(path.clone(), None));
    rig.click("a1");
    say(&mut rig, "mine");
    (rig, path)
}

fn assert_nothing_is_left(rig: Rig) {
    let mut rig = rig.restart("");
    assert!(rig.get::<Library>().waiting.newest().is_none());
    assert_eq!(library(&mut rig), []);
}

#[test]
fn continue_brings_back_the_edits_of_a_file_and_only_save_touches_it() {
    let (rig, path) = edited(GAME);
    let mut rig = rig.restart("--continue").restart("--continue");
    assert_eq!((rig.moves().as_str(), comment(&rig)), ("h8i9a1", "mine"));
    assert!(rig.has_unsaved_edits());
    assert_eq!(fs::read_to_string(&path).unwrap(), GAME);
    rig.press("ctrl+s");
    assert!(fs::read_to_string(&path).unwrap().contains("B[ao]C[mine]"));
    assert_nothing_is_left(rig);
}

#[test]
fn a_draft_stays_in_the_menu_through_other_games_and_its_file_points_to_it() {
    let (rig, path) = edited(GAME);
    let mut rig = rig.restart("--play human");
    rig.click("j10");
    let mut window = Window::on(rig.restart(""));
    assert!(window.says("Continue the game: move 2"));
    window.rig().send(OpenCommand::File(path, None));
    assert!(window.says("This file has unsaved edits"));
    window.click(&["Menu", "Continue: Unsaved edits of evening.sgf"]);
    assert_eq!(comment(window.rig()), "mine");
    assert_eq!(window.rig().problems(), "");
}

#[test]
fn a_draft_never_goes_over_a_file_that_has_changed_or_was_not_read_whole() {
    let cut = GAME.replace("W[ig]", "W[ig];B[hh]");
    for (opened, later) in [(GAME, GAME.replace("ig", "aa")), (&cut, cut.clone())] {
        let (rig, path) = edited(opened);
        fs::write(&path, &later).unwrap();
        let mut rig = rig.restart("--continue");
        rig.press("ctrl+s");
        assert!(rig.dialog::<SaveDialog>().is_some());
        assert_eq!(fs::read_to_string(&path).unwrap(), later);
    }
}

#[test]
fn a_draft_goes_when_its_edits_are_undone_or_given_up() {
    let (mut rig, _) = edited(GAME);
    rig.press("ctrl+z ctrl+z");
    assert_nothing_is_left(rig);
    for command in [GameCommand::Quit, GameCommand::NewRecord] {
        let mut rig = edited(GAME).0.restart("--continue");
        rig.send(GameCommand::Discarding(Box::new(command)));
        assert_nothing_is_left(rig);
    }
}

#[test]
fn pasted_and_set_up_records_have_drafts_too() {
    let mut rig = studying("h8i9");
    say(&mut rig, "mine");
    let mut rig = rig.restart("--continue");
    assert_eq!(comment(&rig), "mine");
    rig.send(GameCommand::Quit);
    assert!(rig.dialog::<UnsavedDialog>().is_some());

    let mut rig = studying("h8i9");
    rig.send(GameCommand::BeginSetUp);
    rig.click("a1");
    rig.send(GameCommand::FinishSetUp);
    assert_eq!(rig.restart("--continue").stone_count(), 3);
}

#[test]
fn edits_after_a_review_are_offered_and_giving_them_up_keeps_the_review() {
    let mut rig = Rig::new("");
    let path = write(&rig, "lost.txt", LOST_BY_WHITE);
    rig.send(OpenCommand::File(path, None));
    say(&mut rig, "before");
    open_table(&mut rig);
    say(&mut rig, "after");
    let mut rig = rig.restart("--continue");
    assert_eq!(comment(&rig), "after");
    rig.send(GameCommand::Discarding(Box::new(GameCommand::NewRecord)));
    let mut rig = rig.restart("");
    assert!(rig.get::<Library>().waiting.newest().is_none());
    let games = library(&mut rig);
    assert_eq!(games.len(), 1);
    rig.send(LibraryCommand::Open(games[0].0.clone()));
    assert!(rig.session().review.is_some());
}

#[test]
fn playing_on_from_an_edited_record_keeps_the_edits_in_one_game() {
    let (mut rig, _) = edited(GAME);
    rig.send(GameCommand::PlayFromHere([Player::Person, Player::Person]));
    let mut rig = rig.restart("--continue");
    assert_eq!(comment(&rig), "mine");
    rig.click("b1");
    let mut rig = rig.restart("--continue");
    assert_eq!(rig.moves(), "h8i9a1b1");
    assert_eq!(library(&mut rig).len(), 1);
}

#[test]
fn another_window_is_not_offered_the_edits_that_are_on_screen() {
    let (rig, _) = edited(GAME);
    assert!(rig.beside("").get::<Library>().waiting.newest().is_none());
}

#[test]
fn a_large_record_is_stored_once_a_second_and_at_the_end() {
    let wide = format!("(;GM[4]SZ[15];B[hh]{})", "(;W[ig];B[aa])".repeat(15_000));
    let mut rig = Rig::new("");
    let path = write(&rig, "large.sgf", &wide);
    rig.send(OpenCommand::File(path, None));
    let store = GameStore::at(&rig.path(""));
    let stored = || {
        let (id, _) = store.list().unwrap().games.remove(0);
        let game = store.load(&id).unwrap().stored.game;
        game.record().notes(game.cursor()).comment.clone()
    };
    say(&mut rig, "a");
    say(&mut rig, "ab");
    assert_eq!(stored(), "a");
    rig.pass(Duration::from_secs(1));
    assert_eq!(stored(), "ab");
    say(&mut rig, "abc");
    rig.send(bevy::app::AppExit::Success);
    assert_eq!(stored(), "abc");
}

#[test]
fn a_draft_that_cannot_be_kept_is_reported() {
    let mut rig = Rig::prepared("", |home| fs::write(home.join("games"), "").unwrap());
    rig.send(OpenCommand::Text("h8".into()));
    say(&mut rig, "mine");
    assert!(rig.problems().starts_with("No draft of your edits"));
}

#[test]
fn a_version_2_game_opens_whole() {
    let game = include_str!("../fixtures/game-2.game");
    let mut window = Window::on(with_games(&[("second", game)], ""));
    window.click(&["Continue the game: move 3"]);
    let rig = window.rig();
    assert_eq!((rig.moves().as_str(), &*rig.problems()), ("h8h9", ""));
    let path = rig.get::<gomoku::files::RecordFile>().path().unwrap();
    assert!(path.ends_with("club.sgf") && rig.has_unsaved_edits());
    assert_eq!(seconds_left(rig), [125, 124]);
    rig.send(GameCommand::Redo);
    assert_eq!(seconds_left(rig), [134, 121]);
    rig.press("ctrl+z ctrl+z");
    assert_eq!(seconds_left(rig), [126, 120]);
    assert_eq!(comment(rig), "Not yet in the file");
}
