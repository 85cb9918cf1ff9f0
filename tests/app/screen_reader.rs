//! The game as a screen reader has it: through the accessibility tree alone.

use bevy_egui::egui::accesskit::{Action, Live, Role};
use egui_kittest::kittest::{NodeT, Queryable};
use gomoku::board::ScreenReader;
use gomoku::files::OpenCommand;
use gomoku::settings::SetLanguage;
use gomoku_words::Language;

use crate::coach::LOST_BY_WHITE;
use crate::editing::studying;
use crate::panel_rig::Window;
use crate::rig::{BLACK_WINS, Rig};

fn listening(mut rig: Rig) -> Window {
    rig.app.insert_resource(ScreenReader);
    Window::on(rig)
}

fn play(window: &mut Window, points: &str) {
    for point in points.split(' ') {
        let name = format!("{point}, empty");
        window.0.get_by_label(&name).click_accesskit();
        window.settle();
    }
}

fn announced(window: &mut Window) -> Vec<String> {
    window.settle();
    let live =
        (window.0).query_all_by(|node| node.live() != Live::Off && node.role() != Role::TextRun);
    let nodes = live.map(|node| node.accesskit_node());
    let words = nodes.filter_map(|node| node.label().or(node.value()));
    words.collect()
}

fn focus(window: &mut Window) -> String {
    window.settle();
    let focused = window.0.get_by(|node| node.is_focused());
    focused.accesskit_node().label().unwrap_or_default()
}

#[track_caller]
fn assert_named(window: &mut Window) {
    window.settle();
    let controls = window.0.query_all_by(|node| {
        let is_control =
            [Action::Click, Action::Focus].map(|action| node.data().supports_action(action));
        is_control.contains(&true) && !matches!(node.role(), Role::Label | Role::GenericContainer)
    });
    let controls: Vec<_> = controls.map(|node| node.accesskit_node()).collect();
    assert!(!controls.is_empty());
    let nameless =
        (controls.iter()).filter(|node| node.label().unwrap_or_default().trim().is_empty());
    let nameless: Vec<_> = nameless
        .map(|node| (node.role(), node.raw_bounds()))
        .collect();
    assert_eq!(nameless, []);
}

#[test]
fn a_game_is_read_played_and_announced() {
    let mut window = listening(Rig::new("--play human --size 15"));
    window.0.get_by_role_and_label(Role::Grid, "Board, 15×15");
    assert_eq!(window.0.query_all_by_role(Role::Row).count(), 15);
    assert_eq!(window.0.query_all_by_role(Role::GridCell).count(), 225);
    let (before, last) = BLACK_WINS.rsplit_once(' ').unwrap();
    play(&mut window, before);
    window.0.get_by_label("h8, black stone");
    window.0.get_by_label("k9, white stone, last move");
    assert_eq!(announced(&mut window), ["White: k9"]);
    play(&mut window, last);
    let said = announced(&mut window);
    assert_eq!(said, ["Black: l8\nBlack wins\nFive in a row."]);
}

#[test]
fn the_reader_follows_the_arrow_keys_and_moves_them() {
    let mut window = listening(Rig::new("--play human --size 15"));
    window.rig().press("Right Right Up");
    assert_eq!(focus(&mut window), "i9, empty");
    window.0.get_by_label("Menu").focus();
    assert_eq!(focus(&mut window), "Menu");
    window.0.get_by_label("c3, empty").focus();
    assert_eq!(focus(&mut window), "c3, empty");
    window.rig().press("Enter");
    assert_eq!(focus(&mut window), "c3, black stone, last move");
    window.rig().send(SetLanguage(Some(Language::Chinese)));
    assert_eq!(focus(&mut window), "c3，黑子，最后一手");
}

#[test]
fn a_forbidden_point_says_so_and_its_refusal_is_announced() {
    let mut window = listening(Rig::new("--play human --size 15 --rule renju"));
    play(&mut window, "g8 a1 f8 a3 h7 a5 h6 a7");
    window.0.get_by_label("h8, forbidden").click_accesskit();
    let said = announced(&mut window).join("\n");
    assert!(said.contains("h8 is forbidden"), "{said}");
    assert_eq!(window.rig().stone_count(), 8);
}

#[test]
fn the_board_is_out_of_reach_behind_a_dialog() {
    let mut window = listening(Rig::new("--play human"));
    window.click(&["More", "Settings"]);
    assert!(
        window
            .0
            .get_by_role(Role::Dialog)
            .accesskit_node()
            .is_modal()
    );
    assert_eq!(window.0.query_all_by_role(Role::GridCell).count(), 0);
}

#[test]
fn every_control_has_a_name() {
    let from_home: &[&[&str]] = &[
        &["Change", "Other", "Per game"],
        &["Settings", "Other engines"],
        &["Learn"],
        &["Puzzles", "Daily"],
        &["Study", "Library"],
        &["Study", "Open"],
        &["Study", "Import"],
        &["Study", "Game database"],
        &["Human vs AI", "More", "Change players"],
        &["Human vs AI", "More", "Save"],
    ];
    for way in from_home {
        let mut window = listening(Rig::new(""));
        for label in *way {
            assert_named(&mut window);
            window.click(&[label]);
        }
        assert_named(&mut window);
    }
    for way in [
        &["Explore"][..],
        &["Review"],
        &["More", "Names"],
        &["More", "Set up"],
    ] {
        let mut window = listening(studying(LOST_BY_WHITE));
        assert_named(&mut window);
        window.click(way);
        assert_named(&mut window);
    }
    let mut rig = Rig::new("");
    rig.send(OpenCommand::Text("(;SZ[15];B[aa])(;SZ[15];B[bb])".into()));
    assert_named(&mut listening(rig));
}

#[test]
fn what_an_opening_rule_asks_for_is_announced() {
    let flags = "--play human --size 15 --rule renju --opening soosyrv-8";
    let mut window = listening(Rig::new(flags));
    play(&mut window, "h8 h9 i9");
    let said = announced(&mut window).join("\n");
    assert!(said.contains("Choose your colour"), "{said}");
}
