//! The course's lessons in the window.

use gomoku::base::Screen;
use gomoku::board::ForbiddenMark;
use gomoku::coach::exercise::{Practice, PracticeCommand};
use gomoku::progress::PlayerProgress;
use gomoku_coach::course::LESSONS;
use gomoku_coach::exercise::{Answer, Exercise, ExerciseCommand, Stage};

use crate::coach::{stage, targets};
use crate::panel_rig::Window;
use crate::rig::{PACE, Rig};

fn exercise(rig: &Rig) -> &Exercise {
    rig.get::<Practice>().0.as_ref().unwrap()
}

fn finish_step(rig: &mut Rig) {
    while stage(rig) == Stage::Asking {
        if exercise(rig).problem().hides_fouls {
            assert_eq!(rig.each(|mark: &ForbiddenMark| mark.0), []);
        }
        rig.press("h");
        match exercise(rig).hints().unwrap()[0] {
            choice @ Answer::Choice(_) => {
                rig.send(PracticeCommand(ExerciseCommand::Answer(choice)))
            }
            Answer::Point(point) => {
                assert_eq!(targets(rig), [point]);
                rig.click(&point.to_string());
            }
        }
        rig.pass(PACE);
    }
    assert!(matches!(stage(rig), Stage::Solved | Stage::Reading));
}

#[test]
fn the_whole_course_is_played_through_and_remembered() {
    let mut rig = Rig::new("");
    rig.press("3 Enter");
    for (done, lesson) in LESSONS.iter().enumerate() {
        assert_eq!(rig.get::<PlayerProgress>().lessons_done(), done);
        for _ in 0..lesson.steps() {
            finish_step(&mut rig);
            rig.press("Enter");
        }
    }
    assert_eq!(rig.screen(), Screen::Puzzles);
    assert_eq!(rig.restart("").get::<PlayerProgress>().next_lesson(), None);
}

#[test]
fn a_wrong_try_is_answered_on_the_board_and_taken_back() {
    let mut window = Window::new("");
    window.click(&["Learn", "Start the course"]);
    while stage(window.rig()) == Stage::Reading {
        window.click(&["Next"]);
    }
    let stones = window.rig().stone_count();
    window.rig().click("a1");
    assert_eq!(
        (stage(window.rig()), window.rig().stone_count()),
        (Stage::Wrong, stones + 1)
    );
    window.click(&["Try again"]);
    assert_eq!(
        (stage(window.rig()), window.rig().stone_count()),
        (Stage::Asking, stones)
    );
}
