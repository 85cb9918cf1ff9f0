//! Games that are stored after every action, continued, and kept in the library.

use std::fs;
use std::process::Command;
use std::time::Duration;

use gomoku::files::{Library, LibraryCommand, OpenCommand, UnsavedDialog};
use gomoku::game::{Edit, GameClocks, GameCommand};
use gomoku_rules::game::{Action, Opening, Seat, Task};
use gomoku_rules::{Color, Level, Rule};
use gomoku_store::{ClockKind, Ending, GameId, GameStore, Help, Player, Summary};

use crate::clocks::{on_clock, seconds_left};
use crate::panel_rig::Window;
use crate::rig::{BLACK_WINS, Rig, at};

const VERSION_1: &str = include_str!("../fixtures/game-1.game");

pub fn library(rig: &mut Rig) -> Vec<(GameId, Summary)> {
    rig.send(LibraryCommand::Show);
    rig.press("Esc");
    rig.get::<Library>().games.clone()
}

fn lengths(rig: &mut Rig) -> Vec<usize> {
    let mut lengths: Vec<_> = library(rig).iter().map(|(_, game)| game.moves).collect();
    lengths.sort();
    lengths
}

pub fn with_games(files: &[(&str, &str)], flags: &str) -> Rig {
    Rig::prepared(flags, |home| {
        for folder in ["games", "open"] {
            fs::create_dir(home.join(folder)).unwrap();
        }
        for (name, content) in files {
            fs::write(home.join(format!("games/{name}.game")), content).unwrap();
            fs::write(home.join("open").join(name), "").unwrap();
        }
    })
}

#[test]
fn continue_brings_back_the_seats_the_level_and_what_was_undone() {
    let mut rig = Rig::new("--play ai --level 2 --color white --size 13 --rule caro");
    for point in ["a1", "m13"] {
        rig.let_computer_act();
        rig.click(point);
    }
    let four_moves = rig.moves();
    rig.press("ctrl+z");
    let (record, players) = (
        rig.session().game.record().clone(),
        rig.session().players.clone(),
    );
    let mut rig = rig.restart("--continue");
    assert_eq!(
        (rig.session().game.record(), &rig.session().players),
        (&record, &players)
    );
    assert_eq!(rig.session().game.color_of(Seat::One), Color::White);
    assert!(rig.session().help.undo);
    rig.press("ctrl+y");
    assert_eq!(rig.moves(), four_moves);
}

#[test]
fn a_game_goes_on_from_every_step_of_an_opening_with_its_clocks() {
    let mut rig = on_clock(
        ClockKind::PerGame,
        "--size 15 --rule renju --opening soosyrv-8",
        "2",
    );
    let stone = |name| Action::Stone(at(name));
    let swap = Action::Choose(Color::Black);
    for action in [
        stone("h8"),
        stone("h9"),
        stone("i9"),
        swap,
        stone("g7"),
        Action::NameCount(2),
        Action::Choose(Color::White),
        Action::Offer(at("i8")),
        Action::Offer(at("i7")),
        Action::Keep(at("i7")),
        Action::OfferDraw,
    ] {
        rig.pass(Duration::from_secs(7));
        rig.send(GameCommand::Act(action));
        let state = |rig: &Rig| {
            let game = &rig.session().game;
            (
                game.step(),
                game.offers().to_vec(),
                game.draw_offer(),
                seconds_left(rig),
            )
        };
        let before = state(&rig);
        rig = rig.restart("--continue");
        assert_eq!(state(&rig), before, "after {action:?}");
    }
    assert_eq!(rig.moves(), "h8h9i9g7i7");
}

#[test]
fn closing_the_window_keeps_the_time_spent_on_a_move() {
    let mut rig = on_clock(ClockKind::PerMove, "", "2");
    rig.click("j10");
    rig.pass(Duration::from_secs(12));
    rig.send(GameCommand::Quit);
    assert_eq!(seconds_left(&rig.restart("--continue")), [30, 18]);
}

#[test]
fn finished_and_replaced_games_are_in_the_library_and_are_not_offered_again() {
    let mut rig = Rig::new("--play human");
    rig.click(BLACK_WINS);
    rig.send(GameCommand::Rematch);
    rig.click("a1 a2");
    rig.send(OpenCommand::Text("h8".into()));
    rig.press("ctrl+n 2");
    rig.click("b1");
    let rig = rig.restart("");
    assert_eq!(
        rig.get::<Library>().waiting.game.as_ref().unwrap().1.moves,
        1
    );

    let mut rig = rig.restart("--play human").restart("--continue");
    assert_eq!(rig.problems(), "There is no unfinished game to continue.");
    assert_eq!(lengths(&mut rig), [1, 2, 9]);
    let games = library(&mut rig);
    let (id, won) = games.iter().find(|(_, game)| game.moves == 9).unwrap();
    assert_eq!(
        (won.ending, won.black.as_str()),
        (Some(Ending::Black), "Player 1")
    );
    assert_eq!(won.date, jiff::ZonedDateTime::now().date().to_string());
    rig.send(LibraryCommand::Open(id.clone()));
    assert_eq!(rig.moves(), BLACK_WINS.replace(' ', ""));
    rig.send(LibraryCommand::Delete(id.clone()));
    assert_eq!(lengths(&mut rig), [1, 2]);
}

#[test]
fn a_game_from_an_earlier_window_stays_on_offer_while_records_are_studied() {
    let mut rig = Rig::new("--play human");
    rig.click("a1 a2");
    let mut rig = rig.restart("");
    rig.send(OpenCommand::Text("h8".into()));
    let mut rig = rig.restart("");
    rig.send(OpenCommand::Text("h9".into()));
    rig.press("ctrl+n Enter");
    assert_eq!(rig.moves(), "a1a2");
    assert!(rig.get::<Library>().waiting.game.is_none());
}

#[cfg(unix)]
#[test]
fn a_game_is_replaced_even_if_a_slow_disk_shows_it_only_afterwards() {
    let mut rig = Rig::new("--play human");
    rig.click("a1");
    let menu = rig.restart("");
    // Reading a pipe waits for its writer.
    let slow = menu.path("games/slow.game");
    let made = Command::new("mkfifo").arg(&slow).status();
    assert!(made.unwrap().success());
    fs::write(menu.path("open/slow"), "").unwrap();

    let mut rig = menu.about_to_start("--play human");
    for _ in 0..3 {
        rig.app.update();
    }
    fs::write(&slow, "").unwrap();
    rig.settle();
    assert!(rig.get::<Library>().waiting.game.is_none());
    let rig = rig.restart("--continue");
    assert_eq!(rig.problems(), "There is no unfinished game to continue.");
}

#[test]
fn a_game_is_free_at_once_even_while_an_engine_is_being_started() {
    let (home, id) = (tempfile::tempdir().unwrap(), GameId::fresh());
    std::thread::scope(|scope| {
        let starter = scope.spawn(|| {
            let mut engine = Command::new(gomoku_mock::install(home.path(), "good"));
            for _ in 0..50 {
                engine.current_dir(&home).output().unwrap();
            }
        });
        while !starter.is_finished() {
            assert!(GameStore::at(home.path()).claim(&id).unwrap());
        }
    });
}

/// Other systems have no names that are not text.
#[cfg(target_os = "linux")]
#[test]
fn a_stray_file_among_the_markers_hides_no_game() {
    use std::os::unix::ffi::OsStrExt;
    let mut rig = Rig::new("--play human");
    rig.click("a1");
    let not_text = std::ffi::OsStr::from_bytes(b"\xff");
    fs::write(rig.path("open").join(not_text), "").unwrap();
    assert_eq!(rig.restart("--continue").moves(), "a1");
}

#[test]
fn playing_on_from_inside_a_finished_game_leaves_that_game_as_it_was() {
    let mut rig = Rig::new("--play human");
    rig.click(BLACK_WINS);
    rig.press("PageUp PageUp");
    rig.send(GameCommand::PlayFromHere([Player::Person, Player::Person]));
    rig.click("g8");
    assert_eq!(lengths(&mut rig), [8, 9]);
}

#[test]
fn the_record_against_a_level_counts_either_colour() {
    let mut rig = Rig::new("--play ai --level classic");
    for _ in 0..2 {
        rig.let_computer_act();
        rig.click("a1");
        rig.send(GameCommand::Act(Action::Resign));
        rig.send(GameCommand::Rematch);
    }
    rig.send(GameCommand::StandIn(true));
    rig.click(BLACK_WINS);
    library(&mut rig);
    let standings = Vec::from_iter(rig.get::<Library>().standings.clone());
    assert_eq!(standings, [(Level::CLASSIC, [1, 2, 0])]);
}

#[test]
fn two_windows_never_write_one_game() {
    let mut first = Rig::new("--play human");
    first.click("a1");
    let mut second = first.beside("");
    assert!(second.get::<Library>().waiting.game.is_none());
    let (id, _) = library(&mut second).remove(0);
    second.send(LibraryCommand::Delete(id.clone()));
    assert!(
        second.problems().contains("another window"),
        "{}",
        second.problems()
    );
    second.send(LibraryCommand::Open(id));
    second.click("b1 b2 b3");
    first.click("c1");
    assert_eq!(lengths(&mut first), [2, 4]);
}

#[test]
fn a_folder_that_cannot_be_written_is_reported_once_and_play_goes_on() {
    let mut rig = Rig::prepared("--play human", |home| {
        fs::write(home.join("games"), "").unwrap()
    });
    rig.click("a1");
    assert!(
        rig.problems()
            .starts_with("The game could not be saved, but you can play on")
    );
    rig.send(GameCommand::Study);
    rig.send(GameCommand::Edit(Edit::Comment("mine".into())));
    assert!(rig.has_unsaved_edits());

    fs::remove_file(rig.path("games")).unwrap();
    rig.send(GameCommand::BackToGame);
    rig.click("a2");
    assert_eq!(
        (rig.problems(), rig.has_unsaved_edits()),
        (String::new(), false)
    );
    assert_eq!(rig.restart("--continue").moves(), "a1a2");
}

fn failing_to_store() -> Rig {
    let mut rig = Rig::prepared("--play human", |home| {
        fs::write(home.join("games"), "").unwrap()
    });
    rig.click("a1 a2");
    rig
}

#[test]
fn leaving_a_game_that_could_not_be_stored_tries_again() {
    for command in [GameCommand::Quit, GameCommand::NewRecord] {
        let mut rig = failing_to_store();
        fs::remove_file(rig.path("games")).unwrap();
        rig.send(command);
        assert!(rig.dialog::<UnsavedDialog>().is_none());
        assert_eq!(lengths(&mut rig.restart("")), [2]);
    }
}

#[test]
fn leaving_a_game_that_still_cannot_be_stored_asks_and_a_file_will_do() {
    for command in [GameCommand::Quit, GameCommand::NewRecord] {
        let mut window = Window::on(failing_to_store());
        window.rig().send(command);
        assert!(window.says("could not be stored in the library"));
        window.click(&["Cancel"]);
        assert_eq!(window.rig().moves(), "a1a2");

        window.rig().send(GameCommand::NewRecord);
        window.click(&["Save…"]);
        let path = window.rig().path("kept.sgf");
        window.type_in_field(path.to_str().unwrap());
        window.click(&["Save"]);
        assert!(fs::read_to_string(path).unwrap().contains(";B[as];W[ar]"));
        assert_eq!(window.rig().moves(), "");
    }
}

#[test]
fn closing_the_window_at_once_after_a_move_waits_to_hear_of_its_save() {
    let mut rig = Rig::prepared("--play human", |home| {
        fs::write(home.join("games"), "").unwrap()
    });
    rig.app
        .world_mut()
        .write_message(GameCommand::Pick(at("a1")));
    rig.send(GameCommand::Quit);
    assert!(rig.dialog::<UnsavedDialog>().is_some());
}

#[test]
fn undo_in_a_version_1_game_takes_back_the_added_seconds() {
    let mut rig = with_games(&[("old", VERSION_1)], "--continue");
    while rig.session().can_undo() {
        rig.send(GameCommand::Undo);
    }
    assert_eq!(seconds_left(&rig), [561, 597]);
}

#[test]
fn a_version_1_game_opens_whole_with_either_line_ending() {
    for content in [
        VERSION_1.to_owned(),
        format!("\u{feff}{}", VERSION_1.replace('\n', "\r\n")),
    ] {
        let mut rig = with_games(&[("old", &content)], "--continue");
        assert_eq!(
            (rig.moves().as_str(), rig.problems().as_str()),
            ("h8h9i9g7", "")
        );
        let (session, game) = (rig.session(), &rig.session().game);
        let level = Player::Computer(Level::numbered(7).unwrap());
        assert_eq!(session.players, [Player::Person, level]);
        assert_eq!(
            session.help,
            Help {
                hints: true,
                undo: true,
                arranged: false
            }
        );
        assert_eq!((session.earlier.wins, session.earlier.draws), ([2, 1], 1));
        assert_eq!(
            (game.record().rule(), game.opening()),
            (Rule::Renju, Opening::Soosyrv8)
        );
        assert_eq!(game.step().unwrap().task, Task::Offer { left: 1, total: 2 });
        assert_eq!(
            (game.offers(), game.name(Seat::One)),
            (&[at("i8")][..], "小明")
        );
        assert_eq!(game.record().notes(game.live()).comment, "A [quiet] move");
        assert!(game.can_redo() && rig.get::<GameClocks>().is_paused());
        assert_eq!(seconds_left(&rig), [581, 597]);
    }
}

#[test]
fn damaged_and_later_files_are_named_and_left_alone() {
    let later = VERSION_1.replacen("\"version\":1", "\"version\":3", 1);
    let mut rig = with_games(
        &[
            ("cut", &VERSION_1[..40]),
            ("later", &later),
            ("good", VERSION_1),
        ],
        "",
    );
    rig.send(LibraryCommand::Show);
    assert!(
        rig.remark().starts_with("2 stored games could not be read"),
        "{}",
        rig.remark()
    );
    assert_eq!(rig.get::<Library>().games.len(), 1);
    assert_eq!(
        fs::read_to_string(rig.path("games/later.game")).unwrap(),
        later
    );
}

#[test]
fn moves_that_the_state_does_not_fit_still_open() {
    let content = VERSION_1.replace("take black", "take tea");
    assert_eq!(
        with_games(&[("odd", &content)], "--continue").moves(),
        "h8h9i9g7"
    );
}
