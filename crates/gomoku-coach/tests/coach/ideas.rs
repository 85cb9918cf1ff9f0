//! Each idea and each plan that a review names is true by the rules alone.

use std::collections::BTreeSet;

use gomoku_coach::course::LESSONS;
use gomoku_coach::{Class, Idea, Plan, Reason, Reviewed, Shape};
use gomoku_rules::{Move, Point, Position, Rule};

use crate::positions::{after, at};
use crate::truth::in_line;
use crate::{CARELESS_GAMES, freestyle};

fn makes(position: &Position, point: Point, shape: Shape) -> bool {
    Shape::made(position, point).contains(&shape)
}

fn threatens(position: &Position, point: Point) -> bool {
    let made = Shape::made(position, point);
    made.first().is_some_and(|&shape| shape <= Shape::OpenThree)
}

fn builds(position: &Position, point: Point) -> bool {
    !Shape::made(position, point).is_empty()
}

fn is_true(position: &Position, reviewed: &Reviewed) -> bool {
    use Idea::*;
    let (found, best) = (
        reviewed.diagnosis.as_ref().unwrap(),
        reviewed.best.as_ref().unwrap(),
    );
    let (played, better, mover) = (reviewed.played.point().unwrap(), best.point, reviewed.color);
    let (next, passed) = (position.after(played), position.after(Move::Pass));
    let are = |color| {
        found
            .stones
            .iter()
            .all(|&stone| position.stone_at(stone) == Some(color))
    };
    let theirs = are(mover.opponent()) && !found.stones.is_empty();
    let is_on_row = |point| in_line(&[&found.stones[..], &[point]].concat());
    let answer = reviewed.punishment.first().copied();
    let is_answered = answer.is_some() && found.point == answer;
    let answer_makes_it = || makes(&next, found.point.unwrap(), found.shape.unwrap());
    match found.idea {
        BlockedAtTheWrongEnd => theirs && is_on_row(played) && is_on_row(better),
        MissedACounterFour => makes(position, better, Shape::Four) && threatens(&passed, played),
        ForcedInTheWrongOrder => threatens(position, played) && best.line().contains(&played),
        ForcedAUsefulBlock => threatens(position, played) && is_answered && answer_makes_it(),
        SpentAFourTooEarly => {
            makes(position, played, Shape::Four) && is_answered && is_on_row(answer.unwrap())
        }
        SpentAThreeTooEarly => {
            makes(position, played, Shape::OpenThree) && is_answered && are(mover)
        }
        ExtendedTheWrongWay => [played, better]
            .into_iter()
            .all(|point| makes(position, point, found.shape.unwrap()) && is_on_row(point)),
        PlayedFarFromTheFight => {
            let is_alone = position
                .stones()
                .all(|(stone, _)| stone.distance(played) >= 3);
            !threatens(position, played) && (is_alone || played.distance(better) >= 4)
        }
        IgnoredCrossingTwos => {
            let made = Shape::made(&next, found.point.unwrap());
            theirs
                && made
                    .iter()
                    .any(|it| *it <= Shape::FourThree || *it == Shape::DoubleThree)
        }
        OverlookedAThreat => theirs && reviewed.reply.is_some(),
        GaveUpTheInitiative => {
            !threatens(position, played)
                && (threatens(position, better) || best.reason == Reason::ThreatensWin)
                && found.point.is_none_or(|point| threatens(&next, point))
        }
        LetTheOpponentConnect => theirs && is_answered && !is_on_row(answer.unwrap()),
        LeftALineUnblocked => {
            theirs && is_on_row(better) && found.point.is_none_or(|point| threatens(&next, point))
        }
        GaveAwayAKeyPoint => {
            found.point == Some(better) && (is_answered || builds(&passed, better))
        }
        AllowedABlockThatBuilds => builds(position, played) && is_answered && answer_makes_it(),
        LetTheOpponentBuild => theirs && is_answered && answer_makes_it(),
        MissedAPointWithTwoJobs => builds(position, better) && !are(mover) && !theirs,
        BuiltAWeakerShape => builds(position, better) && are(mover) && !threatens(position, played),
        BlockedInsteadOfBuilding => theirs && is_on_row(played) && builds(position, better),
        WalkedIntoAFoul => position.rule() == Rule::Renju && reviewed.reply.is_some(),
        // These say what the fault does, which `faults.rs` checks.
        idea => reviewed.fault.unwrap().idea() == Some(idea),
    }
}

#[test]
fn every_idea_in_a_review_is_true_and_few_mistakes_have_none() {
    let (mut seen, mut mistakes, mut unexplained) = (BTreeSet::new(), 0, 0);
    for (line, review) in CARELESS_GAMES.iter() {
        for (turn, reviewed) in line.turns.iter().zip(&review.moves) {
            let is_mistake = usize::from(reviewed.class >= Class::Mistake);
            mistakes += is_mistake;
            let Some(found) = &reviewed.diagnosis else {
                unexplained += is_mistake;
                continue;
            };
            let (before, played) = (&turn.before, turn.played);
            assert!(
                is_true(before, reviewed),
                "{found:?} of {played} in {before:?}"
            );
            seen.insert(found.idea);
        }
    }
    assert!(seen.len() >= 18, "{seen:?}");
    assert!(10 * unexplained <= mistakes, "{unexplained} of {mistakes}");
}

#[test]
fn every_idea_has_a_lesson() {
    for idea in Idea::ALL {
        assert!(
            LESSONS.iter().any(|lesson| lesson.name == idea.lesson()),
            "{idea:?}"
        );
    }
}

#[test]
fn a_plan_has_the_key_point_its_two_lines_and_the_steps_that_supply_them() {
    let position = freestyle("h8 i7 g6 j8 h6 h7 g7 i6");
    let line = ["g8", "g9", "f8", "e8", "i8"].map(at);
    assert_eq!(Plan::of(&position, &line), None, "it does not win");

    let position = freestyle("f8 e8 g8 a1 h8 o1 i10 a15 j9 o15 k9 a8");
    let line = ["i9", "l9", "i8", "j8", "i7", "i6", "i11"].map(at);
    let plan = Plan::of(&position, &line).unwrap();
    assert_eq!(
        (plan.key, plan.shape, plan.steps),
        (at("i8"), Shape::FourThree, vec![at("i9")])
    );
    assert_eq!(plan.rows, [["f8", "i8"].map(at), ["i8", "i10"].map(at)]);
}

#[test]
fn a_plan_may_end_on_a_forbidden_block() {
    let position = after(Rule::Renju, 15, "h8 g3 f6 h4 f7 g4 h7 i5 g2");
    let plan = Plan::of(&position, &["f2", "j6", "g5", "o1", "g6"].map(at)).unwrap();
    assert_eq!(
        (plan.key, plan.trap, plan.steps),
        (at("g6"), Some(at("g7")), vec![at("g5")])
    );
}

#[test]
fn nearly_every_long_win_has_a_plan_that_its_line_carries_out() {
    let (mut long, mut planned) = (0, 0);
    for (line, review) in CARELESS_GAMES.iter() {
        for (turn, reviewed) in line.turns.iter().zip(&review.moves) {
            let is_long = |reason| {
                matches!(
                    reason,
                    Reason::WinsByFours { .. } | Reason::WinsByThreats { .. }
                )
            };
            let Some(best) = reviewed.best.as_ref().filter(|best| is_long(best.reason)) else {
                continue;
            };
            long += 1;
            let Some(plan) = &best.plan else { continue };
            let lead = &best.line()[..2 * plan.moves_before];
            let reached = lead
                .iter()
                .fold(turn.before.clone(), |it, &point| it.after(point));
            assert!(
                makes(&reached, plan.key, plan.shape),
                "{plan:?} in {reached:?}"
            );
            let is_on_a_row =
                |&point: &Point| plan.rows.iter().any(|&[a, b]| in_line(&[a, b, point]));
            assert!(
                plan.steps
                    .iter()
                    .all(|step| lead.contains(step) && is_on_a_row(step))
            );
            assert!(plan.steps.len() <= 3 && plan.stones.iter().all(is_on_a_row));
            planned += 1;
        }
    }
    assert!(
        long >= 50 && 20 * planned >= 19 * long,
        "{planned} of {long}"
    );
}
