//! The solver on a set's problems, and their worksheet.

use std::sync::Arc;

use gomoku_coach::exercise::{Answer, Exercise, ExerciseCommand, Stage};
use gomoku_coach::sets::{Finding, SetProblem, worksheet};
use gomoku_coach::{CoachWords, Goal};
use gomoku_words::Language;

use crate::freestyle;

/// k8 makes a four and a three. The open three has two ends.
const ONE_ANSWER: &str = "h8 g8 i8 a1 j8 a3 k9 o1 k10 o3";
const TWO_ANSWERS: &str = "h8 a1 i8 a3 j8 o2";

fn problem(moves: &str) -> (SetProblem, Finding) {
    let problem = SetProblem::new(freestyle(moves));
    let finding = problem.solve(&Arc::default());
    (problem, finding)
}

fn stage_after((problem, finding): &(SetProblem, Finding), points: &str) -> Stage {
    let mut exercise = Exercise::new(problem.exercise(finding));
    for point in points.split(' ') {
        let attempt = exercise.handle(ExerciseCommand::Answer(Answer::Point(
            point.parse().unwrap(),
        )));
        exercise.receive(Some(attempt.unwrap().rule(&Arc::default())));
        exercise.pass_time(std::time::Duration::from_secs(1));
    }
    exercise.stage()
}

#[test]
fn problems_with_no_win_or_several_are_named() {
    let words = CoachWords::new(Language::English);
    let doubt = |moves| words.set_doubt(&problem(moves).1);
    assert_eq!(doubt(ONE_ANSWER), None);
    let several = doubt(TWO_ANSWERS).unwrap();
    assert!(
        several.contains("g8") && several.contains("k8") && several.matches('8').count() == 2,
        "{several}"
    );
    assert_eq!(problem("h8 h9").1, Finding::NoWin);
    assert_eq!(problem("h8 a1 i8 a3 j8 a5 k8 a7 l8").1, Finding::GameOver);
    // Its two ends are mirror images.
    assert_eq!(doubt("g8 a1 h8 o1 i8 h15"), None);
}

#[test]
fn any_move_that_wins_is_taken_and_no_other() {
    let (two, one) = (problem(TWO_ANSWERS), problem(ONE_ANSWER));
    assert_eq!(
        ["g8", "k8"].map(|it| stage_after(&two, it)),
        [Stage::Asking; 2]
    );
    assert_eq!(stage_after(&one, "k8"), Stage::Asking);
    assert_eq!(
        stage_after(&problem("h8 h9 i8 i9 j8 j9"), "a1"),
        Stage::Wrong
    );
    let defence = SetProblem::with_goal(
        freestyle("h8 a1 i8 a3 j8"),
        Goal::Stop(2),
        "k8".parse().unwrap(),
    );
    let defence = (defence.clone(), defence.solve(&Arc::default()));
    assert_eq!(
        ["k8", "g8", "a5"].map(|it| stage_after(&defence, it)),
        [Stage::Solved, Stage::Solved, Stage::Wrong]
    );
}

#[test]
fn a_worksheet_keeps_the_answers_off_the_problems_pages() {
    let problems = [problem(ONE_ANSWER), problem("h8 h9")];
    let numbered = problems
        .iter()
        .zip(7..)
        .map(|((problem, finding), number)| (number, problem, finding));
    let pages = worksheet("Homework", numbered, &CoachWords::new(Language::English));
    let told = |section: usize| {
        let figures = pages.sections[section].figures.iter();
        Vec::from_iter(figures.map(|it| {
            (
                it.caption.trim(),
                it.position.stone_count(),
                it.comments.len(),
            )
        }))
    };
    assert_eq!(
        told(0),
        [
            ("7. Black to win by fours", 10, 0),
            ("8. Black to move", 2, 0)
        ]
    );
    assert_eq!(told(1), [("7. k8", 15, 0), ("8.", 2, 1)]);
}
