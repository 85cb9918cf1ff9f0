//! Checks what the coach says with nothing but the rules.

use std::collections::BTreeSet;

use gomoku_coach::{Explanation, Reason, Shape};
use gomoku_core::{Limits, Solver, Verdict, WinKind};
use gomoku_rules::{Color, Move, Point, Position};

use crate::checker::{five_threats, makes_five, trying};
use crate::moved;

pub fn in_line(points: &[Point]) -> bool {
    let step = |a: Point, b: Point| (b.column() - a.column(), b.row() - a.row());
    let along = |(x, y): (i32, i32)| {
        points
            .iter()
            .all(|&p| step(points[0], p).0 * y == step(points[0], p).1 * x)
    };
    [(1, 0), (0, 1), (1, 1), (1, -1)].into_iter().any(along)
}

/// Where the side that has just moved could make a four with both ends open.
pub fn open_four_threats(position: &Position) -> BTreeSet<Point> {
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

/// Whether a move makes an open three, and a four or another open three on another line.
pub fn is_double_threat(position: &Position, point: Point) -> bool {
    let threats = trying(&mut position.clone(), Move::Stone(point), |next| {
        (open_four_threats(next), five_threats(next))
    });
    let (threes, fives) = threats.unwrap_or_default();
    let is_crossed = |&three: &Point| {
        let crosses = |&other: &Point| in_line(&[point, other]) && !in_line(&[point, three, other]);
        in_line(&[point, three]) && threes.iter().chain(&fives).any(crosses)
    };
    threes.iter().any(is_crossed)
}

/// Checks a reason with nothing but the rules, and a solver of its own where it speaks of a win.
pub fn check_reason(
    position: &Position,
    Explanation {
        point,
        reason,
        stones,
        win,
        ..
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
        Solver::new()
            .solve(position, WinKind::Vcf, &Limits::none())
            .unwrap_or(Verdict::None)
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
    let made = Shape::made(position, *point);
    let builds = !made.is_empty();
    let is_true = match *reason {
        Reason::Fouls(foul) => position.forbidden(*point) == Some(foul) && are(Color::Black),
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
        Reason::StopsDoubleThreat => {
            let mut attacks = position.empty_points();
            attacks.any(|attack| is_double_threat(&passed, attack))
                && are(mover.opponent())
                && stones.len() >= 4
        }
        Reason::ThreatensWin => {
            let again = moved(&next, Move::Pass);
            matches!(by_fours(&again), Verdict::Win(_)) && fives.is_empty() && are(mover)
        }
        Reason::MakesFour => !fives.is_empty() && shares_a_five(mover),
        Reason::MakesOpenThree => {
            !open_four_threats(&next).is_empty() && shares_a_five(mover) && stones.len() == 2
        }
        Reason::DoesTwoJobs => builds && !are(mover) && !are(mover.opponent()),
        Reason::BlocksTwoLines => are(mover.opponent()) && stones.len() >= 3,
        Reason::MakesTwoLines => builds && are(mover) && stones.len() >= 2,
        Reason::BlocksClosedThree => shares_a_five(mover.opponent()) && stones.len() == 3,
        Reason::BlocksOpenTwo => shares_a_five(mover.opponent()) && stones.len() == 2,
        Reason::MakesClosedThree => made.contains(&Shape::ClosedThree) && shares_a_five(mover),
        Reason::MakesOpenTwo => made.contains(&Shape::OpenTwo) && shares_a_five(mover),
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
