//! What the window relies on.

use std::collections::BTreeSet;
use std::sync::Arc;

use gomoku_coach::course::{Chapter, LESSONS};
use gomoku_coach::exercise::{Answer, Exercise, ExerciseCommand, Grade, Stage};
use gomoku_rules::{Move, Position};
use gomoku_words::Sentence;

use super::{WORDS, at, points, steps};
use crate::exercise::{answer, click, hint};

fn exercise(key: &str) -> Exercise {
    steps().find(|(step, _)| step.key == key).unwrap().1
}

fn english(exercise: &Exercise) -> Sentence {
    exercise.feedback(&WORDS[0]).unwrap().1
}

#[test]
fn the_lessons_keep_the_names_that_progress_is_stored_by() {
    let names: Vec<_> = (Chapter::ALL.into_iter().flat_map(Chapter::lessons))
        .map(|lesson| lesson.name)
        .collect();
    let stored = "five four three broken double fork vcf vct forcing end twos initiative counter \
        shapes jobs opening white fouls traps swap";
    assert_eq!(names.join(" "), stored);
    assert!(LESSONS.iter().map(|lesson| lesson.name).eq(names));
    assert!(LESSONS.iter().all(|l| (3..=5).contains(&l.steps())));
}

#[test]
fn every_position_comes_from_legal_play_and_has_a_message_of_its_own() {
    let mut keys = BTreeSet::new();
    for (step, exercise) in steps() {
        let mut position = Position::new(exercise.position().size(), exercise.position().rule());
        for point in points(step.moves) {
            position.play(point).unwrap();
        }
        assert_eq!(position.outcome(), None, "{}", step.key);
        assert!(keys.insert(step.key));
    }
}

#[test]
fn a_tempting_try_gets_the_coachs_words_its_own_and_its_punishment() {
    let mut exercise = exercise("course-end-cross");
    let ruling = click(&mut exercise, "e8").unwrap();
    assert_eq!(ruling.grade, Grade::Wrong);
    assert_eq!(exercise.position().last_stone(), Some(at("e8")));
    assert_eq!(ruling.line[..2], points("i8 j8"));
    let said = english(&exercise).to_string();
    assert!(said.contains("i8 makes a four-three"), "{said}");
    assert!(said.ends_with(". Block on the side where Black has more stones."));
    assert!(english(&exercise).stones.contains(&at("i6")));
}

#[test]
fn a_wrong_shape_is_named() {
    let said = |point| {
        let mut exercise = exercise("course-double-threes");
        click(&mut exercise, point);
        english(&exercise).to_string()
    };
    assert_eq!(said("a1"), "a1 does not make two open threes.");
    assert_eq!(
        said("j11"),
        "j11 makes an open three, but you are looking for two open threes."
    );
}

#[test]
fn black_passes_when_the_block_is_forbidden() {
    let mut exercise = exercise("course-traps-three");
    let ruling = click(&mut exercise, "j9").unwrap();
    assert_eq!(
        (ruling.grade, ruling.replies),
        (Grade::GoesOn, vec![Move::Pass])
    );
    assert_eq!(hint(&exercise), Some(Answer::Point(at("i9"))));
    assert_eq!(click(&mut exercise, "i9").unwrap().grade, Grade::Right);
    assert!(exercise.stage() == Stage::Solved && hint(&exercise).is_none());
}

#[test]
fn an_answer_that_fits_nothing_is_refused_and_changes_nothing() {
    let mut done = exercise("course-five-row");
    click(&mut done, "l8");
    let point = |name| Answer::Point(at(name));
    for (mut exercise, unfit) in [
        (exercise("course-five-row"), point("h8")),
        (exercise("course-five-row"), point("t20")),
        (exercise("course-five-row"), Answer::Choice(0)),
        (exercise("course-swap-rule"), point("a1")),
        (exercise("course-swap-black"), point("a1")),
        (exercise("course-swap-black"), Answer::Choice(3)),
        (done, point("a1")),
    ] {
        let before = (exercise.position(), exercise.stage());
        assert!(answer(&mut exercise, unfit).is_none());
        assert_eq!((exercise.position(), exercise.stage()), before);
    }
}

#[test]
fn a_stopped_answer_returns_on_another_thread() {
    for (_, mut exercise) in steps() {
        let Some(hint) = hint(&exercise) else {
            continue;
        };
        let attempt = exercise.handle(ExerciseCommand::Answer(hint)).unwrap();
        let job = std::thread::spawn(move || attempt.rule(&Arc::new(true.into())));
        let feedback = job.join().unwrap().feedback.unwrap();
        assert!(!feedback.say(&WORDS[0]).is_empty());
    }
}
