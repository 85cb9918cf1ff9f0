//! The judge of puzzles, drills and second tries.

use gomoku_coach::{Goal, Judgement};

use crate::positions::at;
use crate::{coach, freestyle};

#[test]
fn the_judge_accepts_any_move_that_reaches_the_goal_and_refutes_the_rest() {
    let three = freestyle("h8 h9 i8 i10 j8 a1");
    for point in ["g8", "k8"] {
        assert!(matches!(
            coach().judge(&three, at(point), Goal::Win),
            Judgement::GoesOn(Some(_))
        ));
    }
    let thrown_away = coach().judge(&three, at("o15"), Goal::Win);
    assert!(
        matches!(thrown_away, Judgement::Weak(line) if ["g8", "k8"].map(at).contains(&line[0]))
    );
    let threatened = freestyle("h8 h9 i8 i10 j8");
    assert_eq!(
        coach().judge(&threatened, at("g8"), Goal::Survive),
        Judgement::Right
    );
    assert!(matches!(
        coach().judge(&threatened, at("f8"), Goal::Survive),
        Judgement::Loses(_)
    ));
    let quiet = freestyle("k7h6i3k5j5j6");
    let best = coach().hint(&quiet).unwrap().explanation.point;
    assert_eq!(coach().judge(&quiet, best, Goal::Improve), Judgement::Right);
    assert_ne!(
        coach().judge(&quiet, at("a15"), Goal::Improve),
        Judgement::Right
    );
}

#[test]
fn an_open_three_is_stopped_at_either_end_and_a_wrong_try_is_played_out() {
    let threatened = freestyle("h8 h9 i8 i10 j8");
    let judge = |point| coach().judge(&threatened, at(point), Goal::Stop(2));
    assert_eq!(
        ["g8", "k8"].map(judge),
        [Judgement::Right, Judgement::Right]
    );
    assert_eq!(judge("f8").punishment()[0], at("k8"));
    let mut position = threatened.clone();
    for &point in [at("f8")].iter().chain(judge("f8").punishment()) {
        position.play(point).unwrap();
    }
    let winner = position.outcome().unwrap().winner();
    assert_eq!(winner, Some(threatened.to_move().opponent()));
}

#[test]
fn a_four_only_puts_a_threat_off() {
    let threatened = freestyle("h8 a1 i8 a2 o15 a3 j8");
    let judgement = coach().judge(&threatened, at("a4"), Goal::Stop(2));
    assert_eq!(judgement, Judgement::GoesOn(Some(at("a5"))));
}

#[test]
fn a_slower_win_is_told_from_a_wrong_move() {
    // Black has an open three, and a four to spend first.
    let position = freestyle("h8 o15 i8 o1 j8 a15 a1 h15 a2 o8 a3 h1");
    let judge = |goal| coach().judge(&position, at("a4"), goal);
    assert_eq!(judge(Goal::WinIn(2)), Judgement::Slower);
    assert_eq!(judge(Goal::Win), Judgement::GoesOn(Some(at("a5"))));
}
