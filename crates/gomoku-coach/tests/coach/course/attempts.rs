//! What the window relies on.

use std::collections::BTreeSet;
use std::sync::atomic::AtomicBool;

use gomoku_coach::course::{Answer, Attempt, Chapter, Choice, LESSONS, Reply, Verdict};
use gomoku_rules::{Move, Position};

use super::{GO_ON, WORDS, at, points, steps};

fn attempt(key: &str) -> Attempt {
    steps().find(|(step, _)| step.key == key).unwrap().1
}

fn click(attempt: &mut Attempt, point: &str) -> Reply {
    attempt.answer(Answer::Point(at(point)), &GO_ON)
}

fn english(reply: &Reply) -> String {
    reply.sentence(&WORDS[0]).to_string()
}

#[test]
fn the_lessons_keep_the_names_that_progress_is_stored_by() {
    let names: Vec<_> = (Chapter::ALL.into_iter().flat_map(Chapter::lessons))
        .map(|lesson| lesson.name)
        .collect();
    let stored = "five four three broken double fork vcf vct end initiative counter \
        shapes opening white fouls traps swap";
    assert_eq!(names.join(" "), stored);
    assert!(LESSONS.iter().map(|lesson| lesson.name).eq(names));
    assert!(LESSONS.iter().all(|l| (3..=5).contains(&l.steps())));
}

#[test]
fn every_position_comes_from_legal_play_and_has_a_message_of_its_own() {
    let mut keys = BTreeSet::new();
    for (step, attempt) in steps() {
        let mut position = Position::new(attempt.position().size(), attempt.position().rule());
        for point in points(step.moves) {
            position.play(point).unwrap();
        }
        assert_eq!(position.outcome(), None, "{}", step.key);
        assert!(keys.insert(step.key));
    }
}

#[test]
fn a_tempting_try_gets_the_coachs_words_its_own_and_its_punishment() {
    let reply = click(&mut attempt("course-end-cross"), "e8");
    assert_eq!(reply.verdict, Verdict::Wrong);
    assert_eq!(reply.line[..3], points("e8 i8 j8"));
    let said = english(&reply);
    assert!(said.contains("i8 makes a four-three"), "{said}");
    assert!(said.ends_with(". Block on the side where Black has more stones."));
    assert!(reply.sentence(&WORDS[0]).stones.contains(&at("i6")));
}

#[test]
fn a_wrong_shape_is_named() {
    let said = |point| english(&click(&mut attempt("course-double-threes"), point));
    assert_eq!(said("a1"), "a1 does not make two open threes.");
    assert_eq!(
        said("j11"),
        "j11 makes an open three, but you are looking for two open threes."
    );
}

#[test]
fn black_passes_when_the_block_is_forbidden() {
    let mut attempt = attempt("course-traps-three");
    let reply = click(&mut attempt, "j9");
    assert_eq!(reply.verdict, Verdict::GoesOn(Move::Pass));
    assert_eq!(attempt.hint(), Some(Answer::Point(at("i9"))));
    assert_eq!(click(&mut attempt, "i9").verdict, Verdict::Right);
    assert!(attempt.is_done() && attempt.hint().is_none());
}

#[test]
fn an_answer_that_fits_nothing_is_refused_and_changes_nothing() {
    let mut done = attempt("course-five-row");
    click(&mut done, "l8");
    let point = |name| Answer::Point(at(name));
    for (mut attempt, answer) in [
        (attempt("course-five-row"), point("h8")),
        (attempt("course-five-row"), point("t20")),
        (attempt("course-five-row"), Answer::Choice(Choice::Black)),
        (attempt("course-swap-rule"), point("a1")),
        (attempt("course-swap-black"), point("a1")),
        (done, point("a1")),
    ] {
        let before = attempt.position().clone();
        let reply = attempt.answer(answer, &GO_ON);
        assert_eq!((reply.verdict, reply.line.len()), (Verdict::Wrong, 0));
        assert_eq!(attempt.position().moves(), before.moves());
        super::texts::check_reply(&reply, &before).unwrap();
    }
}

#[test]
fn a_stopped_answer_returns_on_another_thread() {
    static STOP: AtomicBool = AtomicBool::new(true);
    for (_, mut attempt) in steps() {
        let Some(hint) = attempt.hint() else { continue };
        let job = std::thread::spawn(move || attempt.answer(hint, &STOP));
        assert!(!english(&job.join().unwrap()).is_empty());
    }
}
