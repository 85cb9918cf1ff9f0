//! The coach's reasons are true, its review finds the losing move, and its judge is fair.

use std::collections::BTreeSet;

use gomoku_core::coach::{
    Class, Coach, Explanation, Fault, Goal, Judgement, Puzzle, Reason, Review,
};
use gomoku_core::engine::{Engine, Level, Limits};
use gomoku_core::game::Opening;
use gomoku_core::record::{Record, Symmetry};
use gomoku_core::solver::{Kind, Solver, Verdict};
use gomoku_core::{Color, Move, Point, Position, Rule};

use crate::checker::{self, five_threats, makes_five, trying};
use crate::{NEVER, after, at};

const PUZZLES: &str = include_str!("../../../../assets/puzzles.txt");

fn coach() -> Coach<'static> {
    Coach::new(Limits::nodes(20_000), &NEVER)
}

fn record_of(position: &Position) -> Record {
    Record::from_moves(position.size(), position.rule(), position.moves()).unwrap()
}

fn review(position: &Position) -> Review {
    coach().review(&record_of(position), |_, _| {}).unwrap()
}

fn moved(position: &Position, played: Move) -> Position {
    let mut next = position.clone();
    next.replay(played).unwrap();
    next
}

/// A game between two weak levels, which is full of threats and oversights.
fn careless_game(rule: Rule, seed: u64) -> Position {
    let (mut position, mut engine) = (after(rule, 11, ""), Engine::new(seed));
    let level = Level::numbered(2 + seed as u8 % 3).unwrap();
    while let Some(point) = engine.choose(&position, level, Limits::default(), &NEVER, |_| {}) {
        position.play(point).unwrap();
    }
    position
}

fn in_line(points: &[Point]) -> bool {
    let step = |a: Point, b: Point| (b.column() - a.column(), b.row() - a.row());
    let along = |(x, y): (i32, i32)| {
        points
            .iter()
            .all(|&p| step(points[0], p).0 * y == step(points[0], p).1 * x)
    };
    [(1, 0), (0, 1), (1, 1), (1, -1)].into_iter().any(along)
}

/// Where the side that has just moved could make a four with both ends open.
fn open_four_threats(position: &Position) -> BTreeSet<Point> {
    let mut again = moved(position, Move::Pass);
    let is_open_four = |&point: &Point| {
        let fives = trying(&mut again, Move::Stone(point), five_threats).unwrap_or_default();
        let is_end = |a: &Point, b: &Point| {
            a.distance(*b) == 5
                && in_line(&[*a, *b, point])
                && a.distance(point) < 5
                && b.distance(point) < 5
        };
        fives.iter().any(|a| fives.iter().any(|b| is_end(a, b)))
    };
    position.empty_points().filter(is_open_four).collect()
}

/// Checks a reason with nothing but the rules, and a solver of its own where it speaks of a win.
fn check_reason(
    position: &Position,
    Explanation {
        point,
        reason,
        stones,
        win,
    }: &Explanation,
) {
    let (mover, context) = (
        position.to_move(),
        format!("{reason:?} at {point} after {:?}", position.moves()),
    );
    let (mut next, mut passed) = (
        moved(position, Move::Stone(*point)),
        moved(position, Move::Pass),
    );
    let by_fours = |position: &Position| {
        Solver::default()
            .solve(position, Kind::Vcf, Limits::default(), &NEVER)
            .verdict
    };
    let are = |color| {
        stones
            .iter()
            .all(|&stone| position.stone_at(stone) == Some(color))
    };
    let shares_a_five = |color| {
        let line = [stones.as_slice(), &[*point]].concat();
        are(color)
            && !stones.is_empty()
            && in_line(&line)
            && stones.iter().all(|s| s.distance(*point) < 5)
    };
    let fives = five_threats(&mut next);
    let is_true = match *reason {
        Reason::MakesFive => next.outcome().is_some() && stones.len() >= 4 && are(mover),
        Reason::MakesOpenFour | Reason::MakesTwoFours => fives.len() >= 2 && are(mover),
        Reason::ForcesFoul { block, foul } => {
            fives == [block] && mover == Color::White && next.forbidden(block) == Some(foul)
        }
        Reason::MakesFourThree { .. } => {
            !fives.is_empty() && !open_four_threats(&next).is_empty() && stones.len() >= 5
        }
        Reason::MakesTwoThrees { .. } => open_four_threats(&next).len() >= 2 && stones.len() >= 4,
        Reason::WinsByFours { .. } => {
            !fives.is_empty() && matches!(by_fours(position), Verdict::Win(_))
        }
        Reason::WinsByThreats { .. } => win.is_some(),
        Reason::BlocksFour => {
            let before = position
                .empty_points()
                .filter(|&p| makes_five(&mut passed, p))
                .count();
            let left = next
                .clone()
                .empty_points()
                .filter(|&p| makes_five(&mut next, p))
                .count();
            left < before && are(mover.opponent()) && stones.len() >= 4
        }
        Reason::StopsOpenThree => {
            let left = open_four_threats(&moved(&next, Move::Pass));
            !open_four_threats(position).is_subset(&left)
                && are(mover.opponent())
                && stones.len() >= 3
        }
        Reason::StopsWinByFours => {
            matches!(by_fours(&passed), Verdict::Win(_)) && by_fours(&next) == Verdict::None
        }
        Reason::MakesFour => !fives.is_empty() && shares_a_five(mover),
        Reason::MakesOpenThree => {
            !open_four_threats(&next).is_empty() && shares_a_five(mover) && stones.len() == 2
        }
        Reason::Hinders => shares_a_five(mover.opponent()),
        Reason::Builds => shares_a_five(mover),
        Reason::StartsAfresh => stones.is_empty(),
    };
    assert!(is_true, "{context}");
    if let Some(win) = win.as_ref().filter(|win| win.moves <= 3) {
        assert!(
            loses_within(&mut next, win.moves - 1),
            "not in {}: {context}",
            win.moves
        );
    }
}

/// Whether the side that has just moved wins in so many more moves, by trying them all.
fn loses_within(position: &mut Position, moves: usize) -> bool {
    if let Some(outcome) = position.outcome() {
        return outcome.winner() == Some(position.to_move().opponent());
    }
    let points: Vec<_> = position.empty_points().collect();
    // The move that beat the last defence usually beats the next.
    let mut attacks = points.clone();
    moves > 0
        && points.iter().all(|&defence| {
            let beaten = trying(position, Move::Stone(defence), |position| {
                let wins = |&attack: &Point| {
                    trying(position, Move::Stone(attack), |p| {
                        loses_within(p, moves - 1)
                    }) == Some(true)
                };
                attacks
                    .iter()
                    .position(wins)
                    .map(|found| attacks.swap(0, found))
                    .is_some()
            });
            beaten != Some(false)
        })
}

#[test]
fn every_reason_in_a_hint_or_a_review_is_true() {
    let mut seen = BTreeSet::new();
    for seed in 0..16 {
        let mut position = careless_game(Rule::ALL[seed as usize % 4], seed);
        let mut coach = Coach::new(Limits::nodes(3_000), &NEVER);
        let review = coach.review(&record_of(&position), |_, _| {}).unwrap();
        for reviewed in review.moves.into_iter().rev().take(14) {
            position.undo();
            assert_eq!(
                reviewed.fault.is_some(),
                reviewed.class >= Class::Inaccuracy
            );
            let better = reviewed.best.filter(|_| reviewed.fault.is_some());
            assert!(
                better
                    .as_ref()
                    .is_none_or(|best| Move::Stone(best.point) != reviewed.played)
            );
            for explanation in [reviewed.does, better, coach.hint(&position)]
                .iter()
                .flatten()
            {
                check_reason(&position, explanation);
                seen.insert(
                    format!("{:?}", explanation.reason)
                        .split(' ')
                        .next()
                        .unwrap()
                        .to_owned(),
                );
            }
        }
    }
    assert!(seen.len() >= 12, "{seen:?}");
}

#[test]
fn a_hint_gives_the_reason_that_a_player_would() {
    let forces_foul = Reason::ForcesFoul {
        block: at("g7"),
        foul: gomoku_core::Forbidden::DoubleThree,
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
        let hint = coach().hint(&position).unwrap();
        assert!(
            points.split(' ').any(|point| at(point) == hint.point),
            "{moves}: {hint:?}"
        );
        assert_eq!(hint.reason, reason);
        check_reason(&position, &hint);
    }
}

#[test]
fn the_losing_move_is_the_last_from_a_position_not_yet_lost() {
    // White leaves the open three with move 6, and then blocks in vain.
    let review = review(&after(Rule::Freestyle, 15, "h8 h9 i8 i10 j8 g9 k8 l8 g8"));
    assert_eq!(review.losing, Some(5));
    let losing = &review.moves[5];
    assert!(
        matches!(&losing.fault, Some(Fault::Ignores { row, moves: 2 }) if row.stones == ["h8", "i8", "j8"].map(at))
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
    let review = review(&after(Rule::Freestyle, 15, "h8 h9 i8 i10 j8 g9 a1 g8"));
    let missed = &review.moves[6];
    assert_eq!(
        missed.missed_win().map(|win| (win.moves, win.line.len())),
        Some((2, 3))
    );
    assert!(missed.class >= Class::Mistake && missed.goal() == Goal::Win);
}

#[test]
fn a_foul_is_the_losing_move_and_what_follows_the_end_is_not_reviewed() {
    let review = review(&after(
        Rule::Renju,
        15,
        "g8 g9 h8 h7 i9 j10 i10 k11 i8 a1 a2",
    ));
    assert_eq!((review.moves.len(), review.losing), (9, Some(8)));
    assert!(matches!(review.moves[8].fault, Some(Fault::Foul(_))));
}

#[test]
fn stones_that_an_opening_rule_governs_are_not_judged() {
    let mut record = record_of(&after(Rule::Standard, 15, "a1 h8 a15 i9"));
    let faults = |record: &Record| {
        let review = coach().review(record, |_, _| {}).unwrap();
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
fn the_warning_comes_only_when_another_move_would_hold() {
    let threatened = after(Rule::Freestyle, 15, "h8 h9 i8 i10 j8");
    assert_eq!(
        coach()
            .objection(&threatened, at("a1"))
            .map(|win| win.moves),
        Some(2)
    );
    assert_eq!(coach().objection(&threatened, at("g8")), None);
    let lost = after(Rule::Freestyle, 15, "h8 h9 i8 i10 j8 a1 k8");
    assert_eq!(coach().objection(&lost, at("a2")), None);
}

#[test]
fn the_judge_accepts_any_move_that_reaches_the_goal_and_refutes_the_rest() {
    let three = after(Rule::Freestyle, 15, "h8 h9 i8 i10 j8 a1");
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
    let threatened = after(Rule::Freestyle, 15, "h8 h9 i8 i10 j8");
    assert_eq!(
        coach().judge(&threatened, at("g8"), Goal::Survive),
        Judgement::Right
    );
    assert!(matches!(
        coach().judge(&threatened, at("f8"), Goal::Survive),
        Judgement::Loses(_)
    ));
    let quiet = after(Rule::Freestyle, 15, "k7h6i3k5j5j6");
    let best = coach().hint(&quiet).unwrap().point;
    assert_eq!(coach().judge(&quiet, best, Goal::Improve), Judgement::Right);
    assert_ne!(
        coach().judge(&quiet, at("a15"), Goal::Improve),
        Judgement::Right
    );
}

fn puzzles() -> Vec<Puzzle> {
    PUZZLES.lines().map(|line| line.parse().unwrap()).collect()
}

#[test]
fn there_are_500_distinct_puzzles_of_every_grade_and_kind() {
    let puzzles = puzzles();
    let ids: BTreeSet<_> = puzzles.iter().map(Puzzle::id).collect();
    assert!(ids.len() == puzzles.len() && ids.len() >= 500);
    let count =
        |is_counted: &dyn Fn(&Puzzle) -> bool| puzzles.iter().filter(|p| is_counted(p)).count();
    assert!((0..Puzzle::GRADES).all(|grade| count(&|p| p.grade() == grade) >= 80));
    assert!(count(&|p| p.goal == Goal::Survive) >= 50);
    assert!(count(&|p| p.position.rule() == Rule::Renju) >= 100);
}

#[test]
fn a_puzzles_id_is_fixed_and_the_same_however_it_is_turned() {
    let puzzle: Puzzle = "win 2 freestyle 15 h8h9i8i10j8g9".parse().unwrap();
    assert_eq!(puzzle.id(), "21baa0915baccbf3");
    for symmetry in Symmetry::ALL {
        let mut turned = after(Rule::Freestyle, 15, "");
        for point in puzzle
            .position
            .moves()
            .iter()
            .filter_map(|played| played.point())
        {
            turned.play(symmetry.apply(turned.size(), point)).unwrap();
        }
        assert_eq!(
            Puzzle {
                position: turned,
                ..puzzle.clone()
            }
            .id(),
            puzzle.id()
        );
    }
}

#[test]
fn a_sample_of_the_puzzles_is_proved_again() {
    let (limits, puzzles) = (Limits::nodes(400_000), puzzles());
    for puzzle in puzzles.iter().step_by(17) {
        let (position, mut solver) = (&puzzle.position, Solver::default());
        if puzzle.goal == Goal::Win {
            let win = solver
                .quickest_win(position, limits, &NEVER)
                .expect("a win");
            assert!(win.moves <= puzzle.moves, "{puzzle}");
            if puzzle.grade() < 3 {
                assert_eq!(win.moves, puzzle.moves, "{puzzle}");
                checker::check(&mut solver, position, Kind::Vct);
            }
        } else {
            let legal = position
                .empty_points()
                .filter(|&point| position.check(point).is_ok());
            let holds = |&point: &Point| {
                !solver.finds_win(&moved(position, Move::Stone(point)), limits, &NEVER)
            };
            let defences: Vec<_> = legal.filter(holds).collect();
            let hint = Coach::new(limits, &NEVER).hint(position).unwrap();
            assert_eq!(defences, [hint.point], "{puzzle}");
        }
    }
}
