//! The errors that a person can see are named, whatever the evaluation was.

use std::collections::BTreeSet;

use gomoku_coach::{Class, Fault};
use gomoku_rules::{Move, Position, Rule};

use crate::checker::five_threats;
use crate::positions::after;
use crate::truth::{is_double_threat, open_four_threats};
use crate::{CARELESS_GAMES, freestyle, moved, review};

#[test]
fn each_visible_error_is_named() {
    for (rule, moves, fault) in [
        (Rule::Renju, "g8 g9 h8 h7 i9 j10 i10 k11 i8", Fault::Foul),
        (
            Rule::Freestyle,
            "h8 g8 i8 a1 j8 o1 l8 a15 h9",
            Fault::MissedFive,
        ),
        (Rule::Freestyle, "h8 g8 i8 a1 j8 o1 l8 h9", Fault::LeftFour),
        (
            Rule::Standard,
            "h8 a1 i8 o1 k8 a15 h9",
            Fault::MissedOpenFour,
        ),
        (Rule::Standard, "h8 a1 i8 o1 k8 h9", Fault::LeftThree),
        (
            Rule::Freestyle,
            "f8 e8 g8 a1 h8 o1 i9 a15 i10 o15 f9",
            Fault::MissedShortWin,
        ),
        (
            Rule::Renju,
            "h8 g3 f6 g5 f7 g4 h7 a1 g2 o1 o15",
            Fault::AllowedFoulTrap,
        ),
        (
            Rule::Freestyle,
            "f8 e8 g8 a1 h8 o1 i9 a15 i10 o15",
            Fault::AllowedDoubleThreat,
        ),
    ] {
        let (_, review) = review(&after(rule, 15, moves));
        let last = review.moves.last().unwrap();
        assert_eq!(last.fault, Some(fault), "{moves}");
        assert!(
            last.class > Class::Good && !last.better_line().is_empty(),
            "{moves}"
        );
    }
}

#[test]
fn an_open_three_left_in_a_lost_game_is_still_a_mistake() {
    let (_, review) = review(&freestyle("h8 a1 i9 o1 h9 a15 i8 o15 h10 a8"));
    let last = review.moves.last().unwrap();
    assert!(last.was_lost && last.class >= Class::Mistake);
    assert_eq!(last.fault, Some(Fault::LeftThree));
}

#[test]
fn no_move_is_faulted_against_an_open_four() {
    let (_, review) = review(&freestyle("h8 a1 i8 o1 j8 a15 k8 o15"));
    assert_eq!(review.moves.last().unwrap().fault, None);
}

/// Where the side to move makes five.
fn fives(position: &Position) -> usize {
    five_threats(&mut moved(position, Move::Pass)).len()
}

#[test]
fn the_rules_alone_find_the_same_plain_errors_in_whole_games() {
    let mut seen = BTreeSet::new();
    for (line, review) in CARELESS_GAMES.iter() {
        for (turn, reviewed) in line.turns.iter().zip(&review.moves) {
            let (before, mut next) = (&turn.before, turn.after());
            if next.outcome().is_some() {
                continue;
            }
            let context = format!("{:?} in {:?}", reviewed.fault, next.moves());
            let is = |fault| reviewed.fault == Some(fault);
            assert_eq!(is(Fault::MissedFive), fives(before) > 0, "{context}");
            let (faced, left) = (five_threats(&mut before.clone()), fives(&next));
            let stops = |block| fives(&before.after(block)) == 0;
            let can_stop = !faced.is_empty() && before.legal_points().any(stops);
            let left_four = can_stop && left > 0 && fives(before) == 0;
            assert_eq!(is(Fault::LeftFour), left_four, "{context}");
            if left == 0 && five_threats(&mut next).is_empty() {
                let threes = open_four_threats(before);
                let left = open_four_threats(&moved(&next, Move::Pass));
                // Caro's open fours can be stopped, and in Renju the block may be forbidden.
                let is_sure = matches!(before.rule(), Rule::Freestyle | Rule::Standard);
                if is_sure && !threes.is_empty() && threes == left && faced.is_empty() {
                    assert!(reviewed.fault.is_some_and(Fault::is_visible), "{context}");
                }
                assert!(!is(Fault::LeftThree) || !left.is_empty(), "{context}");
            }
            if is(Fault::AllowedDoubleThreat) {
                let reply = reviewed.reply.as_ref().unwrap().point;
                let fours = five_threats(&mut moved(&next, Move::Stone(reply))).len();
                assert!(fours > 1 || is_double_threat(&next, reply), "{context}");
            }
            seen.extend(reviewed.fault);
        }
    }
    assert!(seen.len() >= 7, "{seen:?}");
}
