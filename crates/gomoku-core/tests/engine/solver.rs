//! The solver on known tactics, and on random positions beside a brute-force search.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use gomoku_core::{ForcedWin, Limits, Solver, Verdict, WinKind};
use gomoku_rules::{Color, Move, Outcome, Position, Rule};

use crate::checker::{check, five_threats, makes_five, trying};
use crate::positions::tactics;
use crate::{after, at, random_position};

const SHORTENING: u64 = 20_000;

/// Solves, and checks that a win's line is legal and ends in a five or a four with no legal block.
fn solve(solver: &mut Solver, position: &Position, kind: WinKind, nodes: u64) -> Verdict {
    let limits = Limits::nodes(nodes);
    let verdict = solver.solve_and_shorten(position, kind, &limits, SHORTENING);
    let verdict = verdict.unwrap();
    if let Verdict::Win(ForcedWin { line, moves }) = &verdict {
        let mut end = position.clone();
        line.iter().for_each(|&point| end.play(point).unwrap());
        assert!(line.len() % 2 == 1 && line.len() < 2 * moves);
        if end.outcome().and_then(Outcome::winner) != Some(position.to_move()) {
            assert!(
                five_threats(&mut end)
                    .iter()
                    .any(|&block| end.forbidden(block).is_some()),
                "{:?}",
                end.moves()
            );
        }
    }
    verdict
}

/// Whether it finds a win, which the checker must then accept.
fn proves(position: &Position, kind: WinKind, nodes: u64) -> bool {
    let mut solver = Solver::new();
    let Verdict::Win(win) = solve(&mut solver, position, kind, nodes) else {
        return false;
    };
    check(&mut solver, position, kind, &win);
    true
}

#[test]
fn the_search_for_fours_settles_every_tactic() {
    for position in tactics("vcf") {
        assert!(
            proves(&position, WinKind::Vcf, 100_000),
            "{:?}",
            position.moves()
        );
    }
    for position in tactics("deep").into_iter().chain(tactics("none")) {
        assert_eq!(
            solve(&mut Solver::new(), &position, WinKind::Vcf, 100_000),
            Verdict::None
        );
    }
}

#[test]
fn no_win_by_threats_is_claimed_in_a_lost_position() {
    for position in tactics("none") {
        let verdict = solve(&mut Solver::new(), &position, WinKind::Vct, 100_000);
        assert!(
            !matches!(verdict, Verdict::Win(_)),
            "{:?}",
            position.moves()
        );
    }
}

#[test]
fn nine_in_ten_deep_wins_are_proved() {
    let is_proved = |position: &Position| {
        matches!(
            solve(&mut Solver::new(), position, WinKind::Vct, 1_000_000),
            Verdict::Win(_)
        )
    };
    let proved = tactics("deep").into_iter().filter(is_proved).count();
    assert!(proved >= 45, "{proved}");
}

#[test]
fn the_smaller_deep_proofs_hold_against_every_defence() {
    let checked = tactics("deep")
        .iter()
        .filter(|position| proves(position, WinKind::Vct, 10_000))
        .count();
    assert!(checked >= 8, "{checked}");
}

#[test]
#[ignore = "takes minutes"]
fn all_deep_proofs_hold_against_every_defence() {
    let checked = tactics("deep")
        .iter()
        .filter(|position| proves(position, WinKind::Vct, 1_000_000))
        .count();
    assert!(checked >= 45, "{checked}");
}

#[test]
fn proofs_in_random_positions_hold_under_every_rule() {
    for &rule in Rule::ALL {
        let (mut by_threats, mut refuted) = (0, 0);
        for seed in 0..120 {
            let position =
                random_position(rule, 8 + seed as i32 % 2, 16 + seed as usize % 13, seed);
            let by_fours = proves(&position, WinKind::Vcf, u64::MAX);
            by_threats += u32::from(!by_fours && proves(&position, WinKind::Vct, 10_000));
            refuted += u32::from(
                solve(&mut Solver::new(), &position, WinKind::Vct, 10_000) == Verdict::None,
            );
        }
        assert!(
            by_threats >= 5 && refuted >= 5,
            "{rule}: {by_threats} {refuted}"
        );
    }
}

fn wins_by_brute_fours(position: &mut Position, most: usize) -> bool {
    let points: Vec<_> = position.empty_points().collect();
    let every_reply_loses = |position: &mut Position| {
        let fives = five_threats(position);
        !fives.is_empty()
            && points.iter().all(|&reply| {
                let loses = |position: &mut Position| {
                    fives.iter().any(|&five| makes_five(position, five))
                        || wins_by_brute_fours(position, most - 1)
                };
                trying(position, Move::Stone(reply), loses) != Some(false)
            })
    };
    points.iter().any(|&point| makes_five(position, point))
        || most > 1
            && points
                .iter()
                .any(|&point| trying(position, Move::Stone(point), every_reply_loses) == Some(true))
}

#[test]
fn the_search_for_fours_agrees_with_brute_force_on_the_win_and_its_length() {
    let mut solver = Solver::new();
    for &rule in Rule::ALL {
        let mut wins = 0;
        for seed in 0..150 {
            let mut position = random_position(rule, 8, 20 + seed as usize % 15, seed);
            let moves = match solve(&mut solver, &position, WinKind::Vcf, u64::MAX) {
                Verdict::Win(win) => Some(win.moves),
                _ => None,
            };
            let is_win = wins_by_brute_fours(&mut position, usize::MAX);
            let fewest =
                is_win.then(|| (1..).find(|&most| wins_by_brute_fours(&mut position, most)));
            assert_eq!(moves, fewest.flatten(), "{rule} {:?}", position.moves());
            wins += u32::from(is_win);
        }
        assert!((20..130).contains(&wins), "{rule}: {wins}");
    }
}

#[test]
fn white_wins_in_renju_by_a_four_whose_block_is_forbidden() {
    let moves = "h8 g3 f6 g5 f7 g4 h7 a1 g2";
    let position = after(Rule::Renju, 15, moves);
    assert_eq!(position.to_move(), Color::White);
    let Verdict::Win(win) = solve(&mut Solver::new(), &position, WinKind::Vcf, 1000) else {
        panic!("no win");
    };
    assert_eq!((win.line, win.moves), (vec![at("g6")], 2));
}

#[test]
fn a_stopped_search_knows_nothing_and_spoils_no_later_one() {
    let mut solver = Solver::new();
    let is_hard = |position: &Position| {
        solve(&mut Solver::new(), position, WinKind::Vct, 5_000) == Verdict::Unknown
    };
    let position = tactics("deep").into_iter().find(is_hard).unwrap();
    let stopped = Limits::none().with_stop(Arc::new(AtomicBool::new(true)));
    let verdict = solver.solve(&position, WinKind::Vct, &stopped);
    assert_eq!(verdict, Ok(Verdict::Unknown));
    assert!(solver.nodes() < 2000);
    assert!(matches!(
        solve(&mut solver, &position, WinKind::Vct, 5_000_000),
        Verdict::Win(_)
    ));
}
