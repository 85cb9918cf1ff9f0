//! The panels, used by their labels.

use std::time::Duration;

use bevy_egui::egui::accesskit::Role;
use bevy_egui::egui::{Key, Rect, pos2, vec2};
use egui_kittest::kittest::Queryable;
use gomoku::base::{Focus, Screen, Texts, UiFocus};
use gomoku::coach::exercise::PracticeCommand;
use gomoku::files::OpenCommand;
use gomoku::game::GameCommand;
use gomoku_coach::exercise::ExerciseCommand;
use gomoku_rules::game::{Action, Opening, Seat};
use gomoku_rules::{Color, Level, Rule, Size};
use gomoku_store::{ClockKind, Player, Theme};
use gomoku_words::Language;

use crate::clocks::on_clock;
use crate::coach::LOST_BY_WHITE;
use crate::editing::studying;
use crate::panel_rig::{WINDOW, Window};
use crate::review::{lost_to_the_computer, open_table};
use crate::rig::{BLACK_WINS, Rig, at};

#[test]
fn one_click_starts_a_game_against_the_computer_with_few_buttons() {
    let mut window = Window::new("");
    window.click(&["Human vs AI"]);
    let session = window.rig().session();
    assert_eq!(
        session.players,
        [Player::Person, Player::Computer(Level::default())]
    );
    assert_eq!(session.game.record().size(), Size::GO);
    assert!(window.says("Black to move") && window.says("Your turn") && window.says("Freestyle"));
    assert_eq!(window.buttons().len(), 5);
}

#[test]
fn the_menus_choices_make_the_game_and_are_remembered() {
    let mut window = Window::new("");
    window.click(&[
        "Change",
        "15×15",
        "Freestyle",
        "Renju",
        "Deer",
        "Monkey",
        "White",
    ]);
    window.click(&["Free", "Soosyrv-8", "Per move", "Done", "Human vs AI"]);
    let session = window.rig().session();
    let record = session.game.record();
    assert_eq!(
        (record.size(), record.rule()),
        (Size::TOURNAMENT, Rule::Renju)
    );
    assert_eq!(session.game.opening(), Opening::Soosyrv8);
    assert_eq!(session.game.color_of(Seat::One), Color::White);
    assert!(window.says("Monkey, level 5") && window.says("0:30"));
    assert_eq!(window.rig().settings().game.rule, Rule::Renju);

    window.click(&["Menu", "Change", "Other", "7", "Done", "Human vs Human"]);
    let record = window.rig().session().game.record();
    assert_eq!(
        (record.size().lines(), record.info.opening),
        (7, Opening::Free)
    );
}

#[test]
fn the_result_offers_a_rematch_in_either_language() {
    let mut window = Window::new("--play human");
    window.rig().click(BLACK_WINS);
    assert!(window.says("Black wins") && window.says("Black · 1 win"));
    window.click(&["More", "Settings", "中文", "关闭"]);
    assert!(window.says("黑胜"));
    assert_eq!(window.rig().settings().language, Some(Language::Chinese));
    window.click(&["再来一局", "更多", "认输"]);
    assert!(window.says("白胜") && window.says("白方 · 2 胜"));
}

#[test]
fn undo_redo_and_the_move_list_work_by_click() {
    let mut window = Window::new("--play human");
    window.rig().click("a1 b2 c3");
    window.click(&["Undo", "Undo", "Redo"]);
    assert_eq!(window.rig().moves(), "a1b2");
    window.click(&["1 a1"]);
    assert_eq!(window.rig().moves(), "a1");
    window.click(&["Back to game"]);
    assert_eq!(window.rig().moves(), "a1b2");
    window.click(&["1 a1", "Play from here"]);
    window.rig().click("d4");
    assert_eq!(window.rig().moves(), "a1d4");
}

#[test]
fn a_long_thought_is_shown_and_can_be_ended() {
    let mut window = Window::new("--play ai --level max");
    window.rig().settings().thinking_seconds = 600;
    window.rig().click("j10");
    assert!(window.says("The computer is thinking"));
    window.rig().pass(Duration::from_secs(1));
    window.click(&["Move now"]);
    window.rig().let_computer_act();
    assert!(window.says("Your turn"));
}

#[test]
fn an_opening_is_guided_step_by_step_and_named() {
    let mut window = Window::new("--play human --size 15 --rule renju --opening soosyrv-8");
    assert!(window.says("on the centre, h8"));
    window.rig().click("h8 h9 i9");
    assert!(window.says("Flower Moon (D4)") && window.says("Choose your colour"));
    window.click(&["Take White"]);
    window.rig().click("g7");
    window.click(&["2"]);
    assert!(window.says("Black must offer 2 fifth moves"));
    window.click(&["Take Black"]);
    assert!(window.says("2 of 2 to go"));
}

#[test]
fn a_button_takes_the_keyboard_by_tab_and_gives_it_back_on_an_arrow() {
    let mut window = Window::new("--play human");
    for (key, focus) in [(Key::Tab, Focus::Control), (Key::ArrowDown, Focus::Board)] {
        window.0.key_press(key);
        window.settle();
        assert_eq!(window.rig().get::<UiFocus>().owner, focus);
    }
}

#[test]
fn typing_replaces_the_suggested_label() {
    let mut window = Window::on(studying("h8i9"));
    window.click(&["Label"]);
    window.rig().click("a1");
    window.settle();
    window.0.event(bevy_egui::egui::Event::Text("x".to_owned()));
    window.click(&["OK"]);
    let game = &window.rig().session().game;
    assert_eq!(
        game.record().notes(game.cursor()).label(at("a1")),
        Some("x")
    );
}

#[test]
fn comments_and_labels_are_typed_and_saved_before_a_new_game() {
    let mut window = Window::on(studying("h8i9"));
    window.0.get_by_role(Role::MultilineTextInput).focus();
    window.type_in_field("好棋");
    window.click(&["Label"]);
    window.rig().click("a1");
    window.type_in_field("x");
    window.click(&["OK", "Menu", "Human vs Human", "Save…"]);
    let path = window.rig().path("typed");
    window.type_in_field(path.to_str().unwrap());
    window.0.key_press(Key::Enter);
    window.settle();
    assert_eq!(window.rig().screen(), Screen::Game);
    assert_eq!(window.rig().moves(), "");

    window.click(&["More", "Open"]);
    window.type_in_field(&format!("{}.sgf", path.display()));
    window.click(&["Open"]);
    let game = &window.rig().session().game;
    let notes = game.record().notes(game.cursor());
    assert_eq!(
        (notes.comment.as_str(), notes.label(at("a1"))),
        ("好棋", Some("x"))
    );
}

#[test]
fn edits_can_be_dropped_on_purpose() {
    let mut window = Window::on(studying("h8i9"));
    window.rig().click("a1");
    window.click(&["Menu", "Human vs Human", "Cancel"]);
    assert_eq!(window.rig().moves(), "h8i9a1");
    window.click(&["Human vs Human", "Don’t save"]);
    assert_eq!(window.rig().moves(), "");
}

#[test]
fn a_game_is_picked_from_a_file_by_searching() {
    let mut rig = Rig::new("");
    let game = |name: &str, point: &str| format!("(;GM[4]SZ[15]PB[{name}];B[{point}])");
    rig.send(OpenCommand::Text(game("Ada", "aa") + &game("Bo", "hh")));
    let mut window = Window::on(rig);
    window.type_in_field("bo");
    assert!(!window.says("Ada"));
    window.click(&["Bo"]);
    assert_eq!(window.rig().moves(), "h8");
}

#[test]
fn a_finished_game_reopens_from_the_library_which_shows_the_record() {
    let mut window = Window::new("--play ai --level classic");
    window.rig().click("j10");
    window.rig().send(GameCommand::Act(Action::Resign));
    window.click(&["Rematch", "More", "Library"]);
    assert!(window.says("Classic: 0 won, 1 lost, 0 drawn"));
    window.click(&["Player – Computer, Classic"]);
    assert_eq!(window.rig().moves(), "j10");
    assert!(window.says("White wins"));
}

#[test]
fn a_review_is_one_click_from_the_result_and_leads_to_another_try() {
    let mut window = Window::new("--play human --size 15");
    window.rig().click(LOST_BY_WHITE);
    window.click(&["Review", "All moves"]);
    assert!(window.says("6. g9 · Blunder") && window.says("Accuracy: Black"));
    window.0.get_by_label_contains("Black’s chances").click();
    assert!(window.says("5. j8") || window.says("4. i10"));
    window.click(&["Mistake →"]);
    while !window.says("6. g9 ·") {
        window.click(&["Mistake →"]);
    }
    window.click(&["Try again"]);
    assert!(window.says("White played g9 here."));
    window.click(&["Back to the review", "Back to game"]);
    assert!(window.says("Black wins"));
}

#[test]
fn a_hint_and_a_warning_are_put_in_words() {
    let mut window = Window::new("--play human");
    window.rig().click("h8 h9 i8 i10 j8");
    window.click(&["Hint", "Where?", "Show the move"]);
    assert!(window.says("stops Black’s open three."));
    window.click(&["More", "Warn me"]);
    window.rig().click("a1");
    assert!(window.says("a1 leaves Black’s open three standing"));
    window.click(&["Take it back"]);
    assert_eq!(window.rig().stone_count(), 5);
}

#[test]
fn lessons_puzzles_and_themes_are_reached_from_the_menu() {
    let mut window = Window::sized(Rig::new(""), [1280.0, 720.0]);
    window.click(&["Learn", "3. "]);
    assert!(window.says("Lesson 3 · step 1 of"));
    window.click(&["Menu", "Puzzles", "Four-three"]);
    let first = window.rig().moves();
    window.click(&["Skip"]);
    assert!(window.says("Win in 3 moves") && window.rig().moves() != first);
    window.click(&["Menu", "Study", "Empty board"]);
    assert!(window.rig().session().is_studied());
    window.click(&["Menu", "Settings", "Dark", "125%"]);
    let layout = window.rig().get::<gomoku::board::BoardLayout>();
    assert_eq!((layout.theme(), layout.zoom()), (Theme::Dark, 1.25));
}

fn after_keys(keys: &str) -> Rig {
    let mut rig = Rig::new("");
    rig.press(keys);
    rig
}

#[test]
fn in_a_small_window_no_button_is_cut_off_wrapped_or_overlapped_in_either_language() {
    let scenes: [fn() -> Rig; 12] = [
        || after_keys("3"),
        || after_keys("4"),
        || after_keys("5"),
        lost_to_the_computer,
        || {
            let mut rig = Rig::new("--play human --size 15");
            rig.click(LOST_BY_WHITE);
            rig.press("r");
            rig.send(PracticeCommand(ExerciseCommand::ShowMe));
            rig.press("Enter Enter");
            rig
        },
        || {
            let mut rig = Rig::new("--play human --size 15");
            rig.click(LOST_BY_WHITE);
            rig
        },
        || {
            let mut rig = studying(LOST_BY_WHITE);
            open_table(&mut rig);
            rig
        },
        || Rig::new(""),
        || on_clock(ClockKind::PerGame, "--opening swap2", "2"),
        || {
            let mut rig = on_clock(
                ClockKind::PerGame,
                "--rule renju --opening taraguchi-10",
                "2",
            );
            for point in ["j10", "j11", "k11"] {
                rig.click(point);
                rig.send(GameCommand::Act(Action::Choose(Color::White)));
            }
            rig.click("i9");
            rig
        },
        || studying("(;GM[4]SZ[15]PB[Ada]PW[Bo];B[hh]C[A comment](;W[aa])(;W[bb]))"),
        || {
            let mut rig = studying("h8");
            rig.send(GameCommand::BeginSetUp);
            rig
        },
    ];
    for (scene, language) in scenes
        .iter()
        .flat_map(|scene| Language::ALL.map(|l| (scene, l)))
    {
        let mut rig = scene();
        rig.app.insert_resource(Texts::new(language));
        let least = match rig.screen() {
            Screen::Practice => 3,
            _ => 5,
        };
        let buttons = Window::on(rig).buttons();
        let window = Rect::from_min_size(pos2(0.0, 0.0), vec2(WINDOW[0], WINDOW[1]));
        assert!(buttons.len() >= least);
        for (index, (name, rect)) in buttons.iter().enumerate() {
            assert!(window.contains_rect(*rect), "{name} is cut off");
            let is_tile = name.contains('\n');
            let is_one_line = rect.height() <= 31.0 || rect.width() > 200.0 || is_tile;
            assert!(is_one_line, "{name} is wrapped");
            for (other, other_rect) in &buttons[..index] {
                assert!(
                    !rect.shrink(0.5).intersects(*other_rect),
                    "{name} overlaps {other}"
                );
            }
        }
    }
}

#[test]
fn the_kind_of_player_is_remembered_and_the_drills_name_the_usual_mistake() {
    let mut window = Window::on(lost_to_the_computer());
    window.click(&["Review", "Too easy?"]);
    assert_eq!(
        window.rig().settings().audience,
        Some(gomoku_words::Audience::Club)
    );
    window.click(&["Menu", "Learn", "Your own mistakes"]);
    assert!(window.says("open three") && window.says("One drill is waiting"));
    window.click(&["Start"]);
    assert_eq!(window.rig().moves(), "h8h9i8i10j8");
}
