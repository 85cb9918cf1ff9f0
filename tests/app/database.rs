//! The database's screen.

use gomoku::base::Screen;
use gomoku::board::{CoachMarks, Shown};
use gomoku::files::OpenCommand;
use gomoku::game::Tabs;
use gomoku::study::{Browser, DatabaseCommand};

use crate::files::write;
use crate::panel_rig::Window;
use crate::rig::at;
use crate::study::{explored, with_games};

/// The first game's start, elsewhere and turned.
const SHIFTED: &str = "(;SZ[15]PB[Sóuth]PW[North]RE[B+];B[cc];W[dd];B[ce];W[bd];B[oo])";

fn window() -> Window {
    let mut rig = with_games();
    rig.send(DatabaseCommand::Import(write(&rig, "shifted.sgf", SHIFTED)));
    Window::on(rig)
}

fn ids(window: &mut Window) -> Vec<u32> {
    window.settle();
    window.rig().get::<Browser>().listing.clone().unwrap().ids
}

fn moves(window: &mut Window) -> String {
    window.settle();
    window.rig().moves()
}

#[test]
fn the_table_is_sorted_by_mouse_and_walked_by_keys_with_the_game_beside_it() {
    let mut window = window();
    window.click(&["Study", "Game database"]);
    assert_eq!(ids(&mut window), [3, 2, 1]);
    window.click(&["White"]);
    assert_eq!(ids(&mut window), [3, 1, 2]);
    window.click(&["White"]);
    assert_eq!(moves(&mut window), "h8h9i9");
    window.rig().press("Down Left Left");
    assert_eq!(moves(&mut window), "h8i9j8");
    window.rig().press("Enter");
    assert_eq!(
        (window.rig().screen(), moves(&mut window).as_str()),
        (Screen::Game, "h8i9j8")
    );
    window.click(&["Back to the game database", "East, West, 0–1, 3", "Open"]);
    assert_eq!(
        (
            moves(&mut window).as_str(),
            window.rig().get::<Tabs>().waiting().len()
        ),
        ("h8h9i9", 0)
    );
}

#[test]
fn a_players_games_with_one_colour_lead_to_their_openings() {
    let mut window = window();
    window.click(&["Study", "Game database", "Player’s name"]);
    window.type_in_field("south");
    assert!(ids(&mut window) == [3, 1] && window.says("Won 1, drawn 0, lost 1"));
    window.click(&["Either colour", "As Black", "Openings"]);
    assert!(window.says("south as Black"));
    assert_eq!(explored(window.rig()), ["m13 1"]);
    window.click(&["All players"]);
    assert_eq!(explored(window.rig()), ["h8 2", "m13 1"]);
}

#[test]
fn stones_are_found_elsewhere_and_as_a_pattern() {
    let mut window = window();
    window.rig().send(OpenCommand::Text("h8 i9 j8".into()));
    window.click(&["Explore", "Same stones anywhere"]);
    assert_eq!(explored(window.rig()), ["i7 2"]);
    window.click(&["Filter and list"]);
    assert_eq!(ids(&mut window), [3, 1]);
    window.click(&["This position"]);
    assert_eq!(ids(&mut window), [1]);

    window.click(&["Pattern…"]);
    window.rig().click("a1 b2");
    assert!(window.says("needs at least one stone"));
    window.rig().click("h8 i9");
    assert_eq!(ids(&mut window), [3, 1]);
    assert!(window.rig().get::<CoachMarks>().area.contains(&at("h8")));
    window.rig().press("Up");
    let (area, board) = (
        &window.rig().get::<CoachMarks>().area.clone(),
        &window.rig().get::<Shown>().position,
    );
    let stones = area.iter().map(|&point| board.stone_at(point).is_some());
    assert!(stones.eq([true, false, false, true]) && !area.contains(&at("h8")));
    window.click(&["Back"]);
    assert_eq!(
        (window.rig().screen(), moves(&mut window).as_str()),
        (Screen::Game, "h8i9j8")
    );
}
