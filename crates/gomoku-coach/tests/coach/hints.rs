//! Hints, the live warning, and the search for a forced win.

use std::collections::BTreeSet;

use gomoku_coach::{Coach, Effort, Fault, NoWin, Reason};
use gomoku_core::{Engine, Limits};
use gomoku_rules::{Point, Rule};

use crate::positions::{after, at, tactics};
use crate::truth::check_reason;
use crate::{CARELESS_GAMES, coach, freestyle};

#[test]
fn a_hint_gives_the_reason_that_a_player_would() {
    let forces_foul = Reason::ForcesFoul {
        block: at("g7"),
        foul: gomoku_rules::Forbidden::DoubleThree,
    };
    for (rule, moves, points, reason) in [
        (
            Rule::Freestyle,
            "h8 h9 i8 i9 j8 g8 k8 a1",
            "l8",
            Reason::MakesFive,
        ),
        (
            Rule::Freestyle,
            "h8 h9 i8 i9 j8 g8 k8",
            "l8",
            Reason::BlocksFour,
        ),
        (
            Rule::Freestyle,
            "h8 a1 i8 o1 j8",
            "g8 k8",
            Reason::StopsOpenThree,
        ),
        (
            Rule::Freestyle,
            "f8 e8 g8 a1 h8 o1 i9 a15 i10 o15",
            "i8",
            Reason::MakesFourThree { moves: 3 },
        ),
        (Rule::Renju, "h8 g3 f6 g5 f7 g4 h7 a1 g2", "g6", forces_foul),
    ] {
        let position = after(rule, 15, moves);
        let hint = coach().hint(&position).unwrap().explanation;
        assert!(
            points.split(' ').any(|point| at(point) == hint.point),
            "{moves}: {hint:?}"
        );
        assert_eq!(hint.reason, reason);
        check_reason(&position, &hint);
    }
}

#[test]
fn a_hint_is_true_and_its_place_holds_the_move_without_giving_it_away() {
    let mut offsets = BTreeSet::new();
    for (line, _) in CARELESS_GAMES.iter() {
        for turn in line.turns.iter().rev().take(12).step_by(3) {
            let hint = coach().hint(&turn.before).unwrap();
            let point = hint.explanation.point;
            check_reason(&turn.before, &hint.explanation);
            assert!(hint.line[0] == point && hint.area.contains(&point));
            let is_empty = |&at: &Point| turn.before.stone_at(at).is_none();
            assert!(
                hint.area.len() >= turn.before.empty_points().count().min(6)
                    && hint.area.iter().all(is_empty),
                "{hint:?}"
            );
            let left = hint.area.iter().map(|at| at.column()).min().unwrap();
            let bottom = hint.area.iter().map(|at| at.row()).min().unwrap();
            offsets.insert((point.column() - left, point.row() - bottom));
        }
    }
    assert!(offsets.len() >= 12, "{offsets:?}");
}

/// The search prunes, so a long win that it sees may be quicker than any that holds.
#[test]
fn a_win_of_up_to_eight_moves_is_no_longer_than_the_search_sees() {
    let mut compared = 0;
    for position in tactics("deep") {
        let limits = Limits::nodes(Effort::NORMAL.nodes());
        let report = Engine::seeded(1).analyse(&position, &limits);
        let Some(seen @ ..=8) = report.unwrap().score().moves_to_five() else {
            continue;
        };
        let hint = Coach::new(Effort::NORMAL).hint(&position).unwrap();
        let moves = hint.explanation.win.map(|win| win.moves);
        assert!(
            moves.is_some_and(|moves| moves <= seen),
            "{moves:?} for {seen}: {:?}",
            position.moves()
        );
        compared += 1;
    }
    assert!(compared >= 20, "{compared}");
}

#[test]
fn the_search_for_a_win_tells_none_from_unknown() {
    let win = coach().find_win(&freestyle("h8 h9 i8 i10 j8 a1")).unwrap();
    assert_eq!((win.moves, win.line.len()), (2, 3));
    assert_eq!(coach().find_win(&freestyle("h8 i9")), Err(NoWin::None));
}

#[test]
fn the_warning_comes_only_when_another_move_would_hold() {
    let threatened = freestyle("h8 h9 i8 i10 j8");
    let objection = coach().objection(&threatened, at("a1")).unwrap();
    assert_eq!(
        (objection.fault, objection.line().len()),
        (Fault::LeftThree, 3)
    );
    assert_eq!(coach().objection(&threatened, at("g8")), None);
    let lost = freestyle("h8 h9 i8 i10 j8 a1 k8");
    assert_eq!(coach().objection(&lost, at("a2")), None);
}
