//! The review of a whole game.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use gomoku_coach::{Class, Coach, Effort, Fault, GameLine, Goal, Proof, Reason, Review};
use gomoku_core::{Limits, Solver};
use gomoku_rules::game::Opening;
use gomoku_rules::record::Record;
use gomoku_rules::{Color, Move, Outcome, Rule};

use crate::checker::five_threats;
use crate::positions::{after, at};
use crate::truth::check_reason;
use crate::{CARELESS_GAMES, LEFT_THREE, coach, freestyle, record_of, review};

#[test]
fn every_reason_in_a_review_is_true() {
    let mut seen = BTreeSet::new();
    for (line, review) in CARELESS_GAMES.iter() {
        for (turn, reviewed) in line.turns.iter().zip(&review.moves).rev().take(14) {
            assert_eq!(
                reviewed.fault.is_some(),
                reviewed.class >= Class::Inaccuracy
            );
            let better = reviewed.fault.and(reviewed.best.as_ref());
            assert!(better.is_none_or(|best| Move::Stone(best.point) != reviewed.played));
            for explanation in reviewed.does.iter().chain(better) {
                check_reason(&turn.before, explanation);
                let reason = format!("{:?}", explanation.reason);
                seen.insert(reason.split(' ').next().unwrap().to_owned());
            }
            if let Some(reply) = &reviewed.reply {
                check_reason(&turn.after(), reply);
            }
        }
    }
    assert!(seen.len() >= 14, "{seen:?}");
}

#[test]
fn a_losing_move_is_punished_to_the_end_and_its_better_move_holds() {
    let mut saved = 0;
    for (line, review) in CARELESS_GAMES.iter() {
        let Some(index) = review.losing_move() else {
            assert_eq!(review.winner, None);
            continue;
        };
        let (turn, reviewed) = (&line.turns[index], &review.moves[index]);
        let mut end = turn.after();
        (reviewed.punishment.iter()).for_each(|&point| end.play(point).unwrap());
        let is_won = end.outcome().and_then(Outcome::winner) == review.winner;
        let blocks = five_threats(&mut end);
        assert!(is_won || blocks.iter().any(|&block| end.forbidden(block).is_some()));
        if review.losing.unwrap().proof == Proof::BothSides {
            let (better, limits) = (reviewed.better_line()[0], Limits::nodes(500_000));
            let refutation = Solver::new().refutation(&turn.before, better, &limits);
            assert_eq!(refutation, None, "{better} after {:?}", turn.before.moves());
            saved += 1;
        }
    }
    assert!(saved >= 10, "{saved}");
}

#[test]
fn a_review_repeats_exactly_and_tells_its_progress() {
    for (line, first) in CARELESS_GAMES.iter().take(Rule::ALL.len()) {
        let mut sent = Vec::new();
        let again = coach().review(line, |progress| sent.push(progress));
        assert_eq!(again.as_ref(), Some(first));
        assert!(sent.is_sorted_by(|a, b| a.done <= b.done) && sent.len() > line.turns.len());
        let rates = &sent.last().unwrap().win_rates;
        assert_eq!(rates.iter().flatten().count(), line.turns.len());
    }
}

#[test]
fn a_stopped_review_gives_nothing() {
    let (stop, line) = (
        Arc::new(AtomicBool::new(false)),
        GameLine::main(&record_of(&freestyle(LEFT_THREE))),
    );
    let review = Coach::new(Effort::QUICK)
        .with_stop(stop.clone())
        .review(&line, |_| stop.store(true, Relaxed));
    assert_eq!(review, None);
}

#[test]
fn a_stored_review_belongs_only_to_its_own_game() {
    let (line, review) = review(&freestyle(LEFT_THREE));
    let stored = serde_json::to_string(&review).unwrap();
    let read: Review = serde_json::from_str(&stored).unwrap();
    assert!(read == review && read.belongs_to(&line));
    for other in [freestyle("h8 h9 i8"), after(Rule::Standard, 15, LEFT_THREE)] {
        assert!(!read.belongs_to(&GameLine::main(&record_of(&other))));
    }
    let mut damaged = read;
    damaged.moves[5].punishment.push(at("t20"));
    assert!(!damaged.belongs_to(&line));
}

#[test]
fn the_losing_move_is_the_last_from_a_position_not_yet_lost() {
    let (_, review) = review(&freestyle(LEFT_THREE));
    assert_eq!(review.losing_move(), Some(5));
    let losing = &review.moves[5];
    assert_eq!(losing.fault, Some(Fault::LeftThree));
    assert_eq!(
        losing.reply.as_ref().unwrap().stones,
        ["h8", "i8", "j8"].map(at)
    );
    assert_eq!(
        (losing.class, losing.win_rate, losing.punishment.len()),
        (Class::Blunder, 1.0, 3)
    );
    assert_eq!(losing.best.as_ref().unwrap().reason, Reason::StopsOpenThree);
    assert!(review.moves[7].was_lost && review.moves[7].fault.is_none());
    assert!(review.accuracy(Color::Black) > review.accuracy(Color::White));
}

#[test]
fn a_win_that_is_let_go_is_named_with_its_line() {
    let (_, review) = review(&freestyle("h8 h9 i8 i10 j8 g9 a1 g8"));
    let missed = &review.moves[6];
    assert_eq!(
        missed.missed_win().map(|win| (win.moves, win.line.len())),
        Some((2, 3))
    );
    assert!(missed.class >= Class::Mistake && missed.goal == Some(Goal::WinIn(2)));
}

#[test]
fn a_foul_is_the_losing_move_and_what_follows_the_end_is_not_reviewed() {
    let (line, review) = review(&after(
        Rule::Renju,
        15,
        "g8 g9 h8 h7 i9 j10 i10 k11 i8 a1 a2",
    ));
    assert_eq!((review.moves.len(), line.left_out), (9, 2));
    assert_eq!(review.losing_move(), Some(8));
    assert_eq!(review.moves[8].fault, Some(Fault::Foul));
}

#[test]
fn stones_that_an_opening_rule_governs_are_not_judged() {
    let mut record = record_of(&after(Rule::Standard, 15, "a1 h8 a15 i9"));
    let faults = |record: &Record| {
        let review = coach().review(&GameLine::main(record), |_| {}).unwrap();
        review.moves[..3]
            .iter()
            .filter(|m| m.fault.is_some())
            .count()
    };
    assert!(faults(&record) > 0);
    record.info.opening = Opening::Swap2;
    assert_eq!(faults(&record), 0);
}

#[test]
fn a_move_that_loses_to_an_unlikely_reply_is_not_said_to_save() {
    // 12. j3 looks sound until Black's j6, which wins in 18.
    let moves = "h5e5e4g4h4g5h6h7g6f6i4f7h3h2j3k2j5k6j4j6l5k4i5k5k3g7l2";
    let end = after(Rule::Renju, 15, moves);
    let record = Record::from_moves(end.size(), end.rule(), end.moves()).unwrap();
    let line = GameLine::main(&record);
    let review = Coach::new(Effort::NORMAL).review(&line, |_| {}).unwrap();
    assert!(line.turns[review.losing.unwrap().index].ply < 12);
}
