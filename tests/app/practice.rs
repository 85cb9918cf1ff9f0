//! Puzzles, lessons and stored progress.

use std::fs;

use gomoku::base::Texts;
use gomoku::coach::exercise::{Practice, Source, Stage};
use gomoku::coach::lessons::{LESSONS, LessonCommand, SwapChoice};
use gomoku::coach::puzzles::{OWN_SET, OpenPuzzle, built_in_puzzles};
use gomoku::progress::PlayerProgress;
use gomoku_core::coach::Goal;
use gomoku_words::Language;

use crate::coach::{ghosts, stage, targets};
use crate::rig::{PACE, Rig};

const VERSION_1: &str = include_str!("../fixtures/progress-1.json");

fn follow_hint(rig: &mut Rig) {
    rig.press("h h h");
    let point = targets(rig)[0].to_string();
    rig.click(&point);
    rig.pass(PACE);
}

fn solve(rig: &mut Rig, set: usize, index: usize) {
    rig.send(OpenPuzzle(set, Some(index)));
    for _ in 0..built_in_puzzles()[set][index].1.moves {
        if stage(rig) == Stage::Asking {
            follow_hint(rig);
        }
    }
    assert_eq!(
        stage(rig),
        Stage::Solved,
        "{}",
        built_in_puzzles()[set][index].1
    );
}

#[test]
fn a_puzzle_of_each_grade_is_solved_against_the_computers_defence_and_remembered() {
    let mut rig = Rig::new("--play human");
    rig.click("a1");
    for (set, puzzles) in built_in_puzzles().iter().enumerate() {
        solve(
            &mut rig,
            set,
            puzzles
                .iter()
                .position(|(_, p)| p.goal == Goal::Win)
                .unwrap(),
        );
    }
    rig.press("Esc Esc");
    assert_eq!(rig.moves(), "a1");
    let mut rig = rig.restart("");
    assert!((0..OWN_SET).all(|set| rig.get::<PlayerProgress>().solved_in(set) == 1));
    rig.send(OpenPuzzle(0, None));
    let source = &rig.get::<Practice>().0.as_ref().unwrap().source;
    assert!(
        matches!(source, Source::Puzzle { index: 1, .. }),
        "{source:?}"
    );
}

#[test]
fn a_wrong_defence_is_refuted_on_the_board_and_the_only_one_is_accepted() {
    let defence = |(set, puzzles): (usize, &Vec<_>)| {
        let is_defence =
            |(_, puzzle): &(String, gomoku_core::coach::Puzzle)| puzzle.goal == Goal::Survive;
        Some((set, puzzles.iter().position(is_defence)?))
    };
    let (set, index) = built_in_puzzles()
        .iter()
        .enumerate()
        .find_map(defence)
        .unwrap();
    let mut rig = Rig::new("");
    rig.send(OpenPuzzle(set, Some(index)));
    rig.click("a1");
    rig.pass(PACE);
    rig.pass(60 * PACE);
    assert!(stage(&rig) == Stage::Wrong && ghosts(&mut rig).len() >= 3);
    rig.press("Enter");
    follow_hint(&mut rig);
    assert_eq!(stage(&rig), Stage::Solved);
}

#[test]
fn every_lesson_can_be_finished_and_has_words_for_every_step() {
    let mut rig = Rig::new("");
    rig.send(LessonCommand::Open(0));
    for lesson in &LESSONS {
        for step in 0..lesson.length() {
            if lesson.asks_choice(step) {
                for choice in [
                    SwapChoice::White,
                    [SwapChoice::Black, SwapChoice::PlaceTwo][step % 3],
                ] {
                    rig.send(LessonCommand::Choose(choice));
                }
            } else {
                follow_hint(&mut rig);
            }
            if stage(&rig) == Stage::Reading {
                rig.press("Enter");
            }
        }
        assert_eq!(stage(&rig), Stage::Solved, "{}", lesson.name);
        rig.press("Enter");
    }
    assert_eq!(
        rig.restart("").get::<PlayerProgress>().lessons.len(),
        LESSONS.len()
    );

    for texts in Language::ALL.map(Texts::new) {
        let steps = LESSONS
            .iter()
            .flat_map(|l| (0..=l.length()).map(|step| format!("{}{step}", l.name)));
        let words: Vec<_> = steps
            .map(|step| gomoku_words::say!(texts, "lesson-step", step = step))
            .collect();
        assert_eq!(
            std::collections::BTreeSet::from_iter(&words).len(),
            words.len()
        );
    }
}

#[test]
fn a_wrong_click_in_a_lesson_places_nothing_and_shows_the_point() {
    let mut rig = Rig::new("");
    rig.send(LessonCommand::Open(0));
    rig.click("a1");
    assert_eq!(
        (rig.stone_count(), targets(&mut rig)),
        (8, vec![crate::rig::at("l8")])
    );
}

#[test]
fn version_1_progress_opens_whole_and_two_windows_add_to_it() {
    let content = format!("\u{feff}{}", VERSION_1.replace('\n', "\r\n"));
    let mut first = Rig::prepared("", |home| {
        fs::write(home.join("progress.json"), content).unwrap()
    });
    let progress = first.get::<PlayerProgress>().0.clone();
    assert_eq!(
        (
            first.get::<PlayerProgress>().solved_in(OWN_SET),
            progress.own.len()
        ),
        (1, 2)
    );
    assert_eq!(Vec::from_iter(&progress.lessons), ["five", "three"]);
    let mut second = first.beside("");
    solve(&mut first, 0, 0);
    solve(&mut second, 0, 1);
    let both = PlayerProgress(first.restart("").get::<PlayerProgress>().0.clone());
    assert_eq!(
        (both.solved_in(0), both.0.own, both.0.lessons),
        (2, progress.own, progress.lessons)
    );
}

#[test]
fn damaged_progress_is_kept_aside_and_reported() {
    let rig = Rig::prepared("", |home| {
        fs::write(home.join("progress.json"), &VERSION_1[..30]).unwrap()
    });
    assert!(
        rig.problems()
            .starts_with("Your puzzle progress could not be read")
    );
    assert_eq!(
        fs::read_to_string(rig.path("progress.damaged.1.json")).unwrap(),
        VERSION_1[..30]
    );
}
