//! What every kind of exercise has: a line that the keys and the buttons step through and replay.

use gomoku::coach::drills::StartDrills;
use gomoku::coach::exercise::PracticeCommand;
use gomoku::coach::lessons::OpenLesson;
use gomoku::coach::puzzles::OpenPuzzle;
use gomoku::study::DrillLine;
use gomoku_coach::course::LESSONS;
use gomoku_coach::exercise::{ExerciseCommand, Stage};
use gomoku_coach::puzzles::Theme;
use gomoku_rules::Color;

use crate::coach::{LOST_BY_WHITE, ghosts, stage};
use crate::editing::studying;
use crate::panel_rig::Window;
use crate::puzzles::{answer_wrongly, solve_by_hints};
use crate::review::{lost_to_the_computer, open_table};
use crate::rig::{PACE, Rig};

fn on_board(rig: &mut Rig) -> usize {
    rig.stone_count() + ghosts(rig).len()
}

fn steps_and_replays(mut rig: Rig) {
    let before = stage(&rig);
    rig.pass(60 * PACE);
    let all = on_board(&mut rig);
    for (keys, back) in [("Right", 0), ("Left", 1), ("Left", 2), ("Right", 1)] {
        rig.press(keys);
        rig.pass(4 * PACE);
        assert_eq!(on_board(&mut rig), all - back, "{keys}");
    }
    rig.press("r");
    let first = on_board(&mut rig);
    assert!(first < all - 1);
    rig.pass(PACE);
    assert_eq!(on_board(&mut rig), first + 1);

    let mut window = Window::on(rig);
    for (label, shown) in [("Forward", 2), ("Back", 1), ("Replay", 0)] {
        window.click(&[label]);
        assert_eq!(on_board(window.rig()), first + shown, "{label}");
    }
    window.rig().pass(60 * PACE);
    assert_eq!((on_board(window.rig()), stage(window.rig())), (all, before));
}

#[test]
fn a_lessons_punishment() {
    let mut rig = Rig::new("");
    let lesson = LESSONS.iter().position(|lesson| lesson.name == "end");
    rig.send(OpenLesson(lesson.unwrap()));
    answer_wrongly(&mut rig);
    steps_and_replays(rig);
}

#[test]
fn a_puzzles_punishment_and_its_solution() {
    for (theme, play) in [
        (Theme::StopThree, answer_wrongly as fn(&mut Rig)),
        (Theme::OpenFour, solve_by_hints),
    ] {
        let mut rig = Rig::new("");
        rig.send(OpenPuzzle::Rated(Some(theme)));
        play(&mut rig);
        steps_and_replays(rig);
    }
}

#[test]
fn the_answer_to_a_question_of_the_review() {
    let mut rig = studying("h8 h9 i8 i10 j8 g9 a1 g8");
    open_table(&mut rig);
    rig.press("End");
    while rig.moves() != "h8h9i8i10j8g9a1" {
        rig.press("[");
    }
    rig.send(gomoku::coach::review::ReviewCommand::Retry);
    rig.send(PracticeCommand(ExerciseCommand::ShowMe));
    assert_eq!(stage(&rig), Stage::Shown);
    steps_and_replays(rig);
}

#[test]
fn a_drills_punishment() {
    let mut rig = lost_to_the_computer();
    open_table(&mut rig);
    rig.send(StartDrills);
    answer_wrongly(&mut rig);
    steps_and_replays(rig);
}

#[test]
fn a_drilled_line() {
    let mut rig = studying(LOST_BY_WHITE);
    rig.press("End");
    rig.send(DrillLine(Color::Black));
    for point in LOST_BY_WHITE.split(' ').step_by(2) {
        rig.click(point);
        rig.pass(PACE);
    }
    assert_eq!(stage(&rig), Stage::Solved);
    steps_and_replays(rig);
}

#[test]
fn while_no_line_is_shown_the_arrows_move_the_marker() {
    let mut rig = studying("h8");
    rig.send(DrillLine(Color::Black));
    rig.hover("g8");
    rig.press("Right Right Left Enter");
    assert_eq!((rig.moves().as_str(), stage(&rig)), ("h8", Stage::Solved));
}
