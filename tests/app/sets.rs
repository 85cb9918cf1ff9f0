//! Problem sets: solving, making and printing them.

use std::fs;

use gomoku::base::Screen;
use gomoku::board::CoachMarks;
use gomoku::coach::review::REVIEW;
use gomoku::coach::tool::UseTool;
use gomoku::study::sets::{SetCommand, Sets};
use gomoku_coach::Goal;
use gomoku_store::RecentSet;

use crate::editing::studying;
use crate::files::write;
use crate::panel_rig::Window;
use crate::review::lost_to_the_computer;
use crate::rig::{PACE, Rig};

const TABLE: &str =
    "name,black,white\nNothing,h8,h9\nFour,h8 i8 j8 k8,g8 a1 a3 a5\nThree,h8 i8 j8,a1 a3 o2";

fn checked(rig: &mut Rig) {
    rig.wait_until(|rig| {
        (rig.get::<Sets>().open.iter()).any(|it| it.findings.iter().all(Option::is_some))
    });
}

fn save_as(window: &mut Window, name: &str, button: &str) {
    let path = window.rig().path(name);
    window.click(&["File"]);
    window.type_in_field(path.to_str().unwrap());
    window.click(&[button]);
}

#[test]
fn a_set_is_checked_solved_printed_and_found_as_it_was_left() {
    let mut window = Window::new("");
    let path = write(window.rig(), "Homework.csv", TABLE);
    window.click(&["Study", "Problem sets", "Open a set"]);
    window.type_in_field(path.to_str().unwrap());
    window.click(&["Open"]);
    checked(window.rig());
    assert!(window.says("No win (1)") && window.says("Several answers (1)"));
    window.click(&["Solve"]);
    assert!(window.says("Problem 2 of 3"));
    window.rig().settings().show_threats = true;
    window.settle();
    assert!(window.rig().get::<CoachMarks>().rows.is_empty());
    window.click(&["Hint"]);
    window.rig().click("l8");
    window.click(&["All problems", "Solve"]);
    assert!(window.says("Problem 2 of 3"));
    window.rig().click("l8");
    window.click(&["Next"]);
    assert!(!window.says("Several"));
    window.rig().click("g8");
    window.rig().pass(PACE);
    let last = if window.rig().moves().ends_with("f8") {
        "k8"
    } else {
        "f8"
    };
    window.rig().click(last);
    assert!(window.says("Several first moves win as quickly"));
    window.click(&["Next", "Worksheet"]);
    save_as(&mut window, "sheet", "Save");
    let page = fs::read_to_string(window.rig().path("sheet.html")).unwrap();
    assert!(page.matches("<figure>").count() == 6 && window.says("sheet.html has 3 problems"));

    let mut window = Window::on(window.rig().beside(""));
    window.click(&["Puzzles", "Problem sets", "Homework.csv"]);
    assert!(window.says("2 of 3 solved"));
}

#[test]
fn a_set_is_made_of_positions_puzzles_and_mistakes() {
    let mut window = Window::on(studying("h8 a1 i8 a3 j8 o2"));
    window.click(&["More", "Add to a problem set"]);
    save_as(&mut window, "set.sgf", "Make the set");
    assert!(window.says("1 problem was added") && window.rig().screen() == Screen::Game);
    window.click(&["Menu", "Study", "Problem sets", "Make a set", "Add to it"]);
    checked(window.rig());
    assert!(window.says("0 of 13 solved") && window.says("No win (0)"));

    let mut rig = lost_to_the_computer();
    rig.send(UseTool(Some(REVIEW)));
    let mut window = Window::on(rig);
    window.click(&[
        "Menu",
        "Study",
        "Problem sets",
        "Make a set",
        "Puzzles of any kind",
        "Your own mistakes",
    ]);
    save_as(&mut window, "mistakes.sgf", "Make the set");
    let open = window.rig().get::<Sets>().open.as_ref().unwrap();
    assert!(
        open.set
            .problems
            .iter()
            .any(|it| it.goal != Goal::Win && !it.answer.is_empty())
    );
}

#[test]
fn a_file_without_a_position_is_named() {
    let mut rig = Rig::new("");
    for (name, content) in [("empty.sgf", "(;SZ[15])"), ("notes.txt", "Dear class,")] {
        let (path, rule) = (write(&rig, name, content), None);
        rig.send(SetCommand::Open(RecentSet { path, rule }));
        assert!(rig.remark().contains(name) && rig.get::<Sets>().open.is_none());
    }
}
