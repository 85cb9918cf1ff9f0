//! Study: positions by any way, the database, remembered analysis, drills and the wide screen.

use std::fs;

use egui_kittest::kittest::Queryable;
use gomoku::base::Screen;
use gomoku::board::{CoachMarks, KnownHere, Tone};
use gomoku::coach::analysis::{Analysis, AnalysisCommand};
use gomoku::coach::exercise::Practice;
use gomoku::files::{OpenCommand, UnsavedDialog};
use gomoku::game::{Edit, GameCommand, Tabs};
use gomoku::study::{
    DatabaseCommand, DrillLine, Explorer, GameDatabase, ImportDialog, open_renju_board,
};
use gomoku_coach::exercise::Stage;
use gomoku_rules::Color;
use gomoku_rules::game::{Action, Task};
use gomoku_rules::record::{NodeId, Record, Symmetry};

use crate::coach::{ghosts, targets};
use crate::editing::studying;
use crate::panel_rig::Window;
use crate::rig::{BLACK_WINS, PACE, Rig, at};

const LIBRARY: &str = "(;SZ[15];B[hh];W[ig];B[jh]C[Constant]LB[ii:A](;W[ii];B[ih])(;W[kh];B[ih]))";
const GAMES: &str = "(;SZ[15]PB[North]PW[South]RE[B+];B[hh];W[ig];B[jh];W[ii];B[aa])
                     (;SZ[15]PB[East]PW[West]RE[W+];B[hh];W[hg];B[ig])";

pub fn with_games() -> Rig {
    let mut rig = Rig::new("--size 15");
    fs::write(rig.path("some.sgf"), GAMES).unwrap();
    rig.send(DatabaseCommand::Import(rig.path("some.sgf")));
    rig
}

pub fn explored(rig: &Rig) -> Vec<String> {
    let rows = rig
        .get::<Explorer>()
        .rows
        .iter()
        .filter(|row| row.tally.games > 0);
    rows.map(|row| format!("{} {}", row.played, row.tally.games))
        .collect()
}

fn verdict(rig: &Rig, point: &str) -> Option<(String, Tone)> {
    let mut verdicts = rig.get::<CoachMarks>().verdicts.iter();
    verdicts
        .find(|verdict| verdict.0 == at(point))
        .map(|(_, text, tone)| (text.clone(), *tone))
}

#[test]
fn a_position_reached_another_way_shows_what_the_record_says_of_it() {
    let mut window = Window::on(studying(LIBRARY));
    window.rig().press("Home");
    window.rig().click("h6 g7 h8");
    assert_eq!(
        window.rig().get::<KnownHere>().labels,
        [(at("i7"), "A".to_owned())]
    );
    assert!(window.says("Constant") && window.says("Also reached by h8i9j8"));
    window.rig().press("PageDown PageDown");
    assert_eq!(window.rig().moves(), "h6g7h8i7h7");
}

#[test]
fn a_large_record_has_every_step_of_undo() {
    let mut record = Record::new(
        gomoku_rules::Size::TOURNAMENT,
        gomoku_rules::Rule::Freestyle,
    );
    (0..30_000).for_each(|_| _ = record.append(NodeId::ROOT, None));
    let mut rig = studying(
        str::from_utf8(&gomoku_record::write(&record, gomoku_record::Format::Sgf).bytes).unwrap(),
    );
    let before = rig.session().game.record().clone();
    for number in 0..120 {
        rig.send(GameCommand::Edit(match number % 2 {
            0 => Edit::Label(at("a1"), number.to_string()),
            _ => Edit::Transform(Symmetry::RotateRight),
        }));
    }
    rig.press(&"ctrl+z ".repeat(120));
    assert!(*rig.session().game.record() == before && !rig.has_unsaved_edits());
}

#[test]
fn the_explorer_opens_a_game_at_the_position_and_turned_as_the_board_is() {
    let mut window = Window::on(with_games());
    window.rig().send(open_renju_board());
    assert_eq!(explored(window.rig()), ["h8 2"]);
    window.click(&["h8"]);
    window.rig().click("g7 h6");
    assert_eq!(explored(window.rig()), ["i7 1"]);
    window.click(&["North"]);
    assert!(window.rig().dialog::<UnsavedDialog>().is_none());
    assert_eq!(
        (window.rig().moves().as_str(), explored(window.rig())),
        ("h8g7h6", vec!["i7 1".to_owned()])
    );
    assert_eq!(window.rig().session().game.record().info.black, "North");

    window
        .rig()
        .send(GameCommand::Edit(Edit::Comment("mine".into())));
    window.click(&["North – South\n"]);
    let waiting = window.rig().get::<Tabs>().waiting();
    assert!(matches!(waiting, [edited] if edited.has_unsaved_edits));
}

#[test]
fn the_explorer_names_the_openings_and_has_the_books_moves_without_any_game() {
    let mut rig = Rig::new("");
    rig.send(open_renju_board());
    rig.click("h8 g8");
    let rows = &rig.get::<Explorer>().rows;
    assert!(
        rows.len() == 13
            && rows
                .iter()
                .all(|row| row.named.unwrap().code.starts_with('D'))
    );
    rig.click("g7");
    assert_eq!(
        rig.get::<Explorer>()
            .rows
            .iter()
            .filter(|row| row.book.is_some())
            .count(),
        8
    );
}

#[test]
fn the_players_own_games_are_in_the_database() {
    let mut rig = Rig::new("--play human --size 15");
    rig.click(BLACK_WINS);
    rig.press("x Home");
    assert_eq!(rig.get::<Explorer>().rows[0].tally.black, 1);
}

#[test]
fn a_folder_is_imported_filtered_exported_and_removed_through_the_dialogs() {
    let mut window = Window::new("");
    let (folder, out) = (window.rig().path("folder"), window.rig().path("out.sgf"));
    fs::create_dir(&folder).unwrap();
    fs::write(folder.join("games.sgf"), GAMES).unwrap();
    fs::write(folder.join("photo.jpg"), [0xff, 0xd8, 0, 1]).unwrap();
    window.rig().send(OpenCommand::File(folder.clone(), None));
    assert!(window.rig().dialog::<ImportDialog>().is_some());
    window.type_in_field(folder.join("mistyped").to_str().unwrap());
    window.click(&["Import"]);
    assert!(window.says("Nothing was imported") && window.says("no such file"));
    window.type_in_field(folder.to_str().unwrap());
    window.click(&["Import"]);
    assert!(window.says("2 new games; 1 skipped") && window.says("photo.jpg: skipped"));
    window.click(&["Show games"]);
    assert!(window.says("2 games"));
    window.rig().get_mut::<GameDatabase>().filter.player = "west".into();
    window.click(&["More", "Export"]);
    window.type_in_field(out.to_str().unwrap());
    window.click(&["Export"]);
    let written = fs::read_to_string(out).unwrap();
    assert!(written.contains("East") && !written.contains("North"));
    window.click(&["Close", "More", "Remove…", "Remove them"]);
    assert!(window.says("One game was removed") && window.says("No games"));
}

#[test]
fn imports_of_games_and_of_analysis_are_taken_back_by_mouse() {
    let mut window = Window::on(with_games());
    let path = window.rig().path("false.db");
    fs::write(
        &path,
        include_bytes!("../../crates/gomoku-study/tests/inputs/false-claim.db"),
    )
    .unwrap();
    window.rig().send(DatabaseCommand::Import(path));
    window.rig().send(OpenCommand::Text("h8".into()));
    window.rig().press("x");
    assert!(verdict(window.rig(), "a15").unwrap().0.starts_with('w'));
    assert_eq!(explored(window.rig()).len(), 2);
    window.click(&[
        "Filter and list",
        "More",
        "Past imports",
        "false.db",
        "Take back",
    ]);
    assert!(window.says("The import was taken back") && !window.says("false.db"));
    window.click(&["some.sgf", "Take back"]);
    assert!(window.says("There is no import to take back"));
    window.click(&["Close", "Back"]);
    assert_eq!(
        (verdict(window.rig(), "a15"), explored(window.rig())),
        (None, vec![])
    );
}

#[test]
fn a_reviewed_game_of_the_database_still_counts_once() {
    let mut rig = with_games();
    rig.send(DatabaseCommand::Open(1, None));
    rig.press("r");
    let mut rig = rig.restart("--size 15");
    let library = gomoku_store::GameStore::at(&rig.path("")).list().unwrap();
    assert_eq!(library.games.len(), 1);
    rig.send(open_renju_board());
    assert_eq!(explored(&rig), ["h8 2"]);
}

#[test]
fn a_review_of_an_own_game_from_the_database_goes_into_that_game() {
    let mut rig = Rig::new("--play human --size 15");
    rig.click(crate::rig::BLACK_WINS);
    rig.send(open_renju_board());
    rig.press("Esc");
    rig.send(DatabaseCommand::KeepOwn);
    rig.send(DatabaseCommand::Open(1, None));
    rig.press("r");
    let store = gomoku_store::GameStore::at(&rig.path(""));
    let games = store.list().unwrap().games;
    assert_eq!(games.len(), 1);
    assert!(store.load(&games[0].0).unwrap().stored.review.is_some());
}

#[test]
fn moves_that_were_only_tried_in_the_editor_are_no_part_of_an_own_game() {
    let mut rig = Rig::new("--play human --size 15");
    rig.click("h8 a1");
    rig.send(GameCommand::Study);
    rig.click("h7 a2 h6 a3 h5 a4 h4");
    rig.send(DatabaseCommand::KeepOwn);
    let database = gomoku_study::Database::open(rig.path("games.sqlite")).unwrap();
    let record = database.record(1).unwrap();
    assert_eq!((record.main_line().len(), record.result()), (2, None));
}

#[test]
fn proofs_are_marked_on_their_points_and_are_there_after_a_restart() {
    let mut rig = studying("h8 a1 i8 c2 j8");
    rig.press("a v");
    rig.wait_until(|rig| verdict(rig, "o15").is_some());
    let mut rig = rig.restart("--size 15");
    rig.send(OpenCommand::Text("h6 o15 h7 n13 h8".into()));
    assert_eq!(verdict(&rig, "a1"), Some(("L2".into(), Tone::Loss)));
    assert_eq!(verdict(&rig, "h9").unwrap().1, Tone::Plain);
}

#[test]
fn a_barred_move_is_left_out_of_the_search() {
    let mut rig = studying("h8 a1 i8 c2 j8");
    rig.press("a b");
    rig.click("g8");
    rig.wait_until(|rig| !rig.get::<CoachMarks>().candidates.is_empty());
    let marks = rig.get::<CoachMarks>();
    assert_eq!(
        (marks.candidates[0].0, &marks.barred[..]),
        (at("k8"), &[at("g8")][..])
    );
    assert_eq!(rig.stone_count(), 5);
    rig.send(AnalysisCommand::Bar(at("g8")));
    rig.wait_until(|rig| {
        rig.get::<CoachMarks>()
            .candidates
            .iter()
            .any(|best| best.0 == at("g8"))
    });
}

#[test]
fn damaged_databases_are_reported_and_left_alone_and_the_analysis_goes_on() {
    let names = ["games.sqlite", "analysis.sqlite"];
    let damage = |home: &std::path::Path| {
        names
            .iter()
            .for_each(|name| fs::write(home.join(name), [7; 999]).unwrap())
    };
    let mut rig = Rig::prepared("--size 15", damage);
    rig.send(OpenCommand::Text("h8 i9".into()));
    rig.press("x a");
    rig.wait_until(|rig| {
        rig.get::<Analysis>().0.is_some() && !rig.get::<CoachMarks>().candidates.is_empty()
    });
    for name in names {
        assert!(rig.problems().contains(name), "{}", rig.problems());
        assert_eq!(fs::read(rig.path(name)).unwrap(), [7; 999]);
    }
}

#[test]
fn a_line_is_drilled_as_either_colour_and_in_any_orientation() {
    let stage = |rig: &Rig| rig.get::<Practice>().0.as_ref().unwrap().stage();
    let mut rig = studying(LIBRARY);
    rig.send(DrillLine(Color::White));
    rig.pass(PACE);
    rig.click("g7");
    rig.pass(PACE);
    assert_eq!((rig.stone_count(), stage(&rig)), (3, Stage::Asking));
    rig.click("a1");
    assert_eq!(stage(&rig), Stage::Wrong);
    rig.press("Enter h");
    let answer = targets(&mut rig)[0].to_string();
    rig.click(&answer);
    rig.pass(PACE);
    assert_eq!((rig.stone_count(), stage(&rig)), (5, Stage::Solved));

    rig.press("Esc Home");
    assert!(rig.screen() == Screen::Game && !rig.has_unsaved_edits());
    rig.send(DrillLine(Color::Black));
    rig.click("h8");
    rig.pass(PACE);
    assert_eq!(rig.moves(), "h8i9");
}

#[test]
fn a_wide_window_has_the_tree_the_lines_and_the_explorer_together() {
    let mut rig = with_games();
    rig.send(OpenCommand::Text(LIBRARY.into()));
    rig.press("PageUp PageUp a");
    rig.wait_until(|rig| !rig.get::<CoachMarks>().candidates.is_empty());
    let mut window = Window::sized(rig, [1400.0, 800.0]);
    for words in [
        "4 k8",
        "Analyse every move here",
        "i7: Games: 1",
        "North – South",
    ] {
        assert!(window.says(words), "{words}");
    }
    window.0.get_by_label_contains("i7: Games: 1").hover();
    window.settle();
    assert_eq!(ghosts(window.rig()), [at("i7")]);
    window.click(&["4 k8"]);
    assert_eq!(window.rig().moves(), "h8i9j8k8");
}

#[test]
fn swaps_and_offers_are_told_in_play_survive_saving_and_appear_in_the_review() {
    // In the first game both choices of a colour fall to the computer.
    for (opening, color, swapper) in [
        ("soosyrv-8", "black", "Deer, level 2"),
        ("soosyrv-8", "white", "Player"),
        ("taraguchi-10", "black", "Player"),
        ("taraguchi-10", "white", "Player"),
    ] {
        let mut window = Window::new(&format!(
            "--play ai --size 15 --rule renju --opening {opening} --color {color}"
        ));
        while let Some(step) = window
            .rig()
            .session()
            .game
            .step()
            .filter(|step| step.task != Task::Move)
        {
            if !window.rig().session().is_by_hand(step.seat) {
                window.rig().await_answer();
                assert!(window.says("Deer is "), "{opening}: {step:?}");
                window.rig().pass(PACE);
                continue;
            }
            assert!(window.says("Your turn"));
            let game = &window.rig().session().game;
            let action = match step.task {
                Task::Choose => Action::Choose(game.color_of(step.seat).opponent()),
                Task::ChooseOrOfferTen => Action::OfferTen,
                Task::NameCount => Action::NameCount(3),
                _ => game.action_at(
                    game.allowed_points()
                        .min_by_key(|p| p.distance(at("h8")))
                        .unwrap(),
                ),
            };
            window.rig().send(GameCommand::Act(action));
        }
        let choices = window.rig().session().game.record().info.choices.clone();
        let path = window.rig().path("game.sgf");
        window.rig().send(gomoku::files::SaveCommand::As(
            path.clone(),
            gomoku_record::Format::Sgf,
            None,
        ));
        window.rig().send(OpenCommand::File(path, None));
        assert_eq!(window.rig().session().game.record().info.choices, choices);
        window.rig().press("r");
        if window.rig().screen() == Screen::Practice {
            window.rig().press("Esc");
        }
        let swap = format!("{swapper} swapped to");
        assert!(window.says(&swap), "{opening} as {color}");
        assert!(opening != "soosyrv-8" || window.says(" offered "));
    }
}
