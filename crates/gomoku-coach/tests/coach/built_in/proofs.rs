//! A sample is proved again, in other ways than the lab's, and played against the players' judge.

use gomoku_coach::puzzles::{RatedPuzzle, Theme, built_in};
use gomoku_coach::{Coach, Effort, Goal, Judgement};
use gomoku_core::{Limits, Solver, Verdict, WinKind};
use gomoku_rules::{Move, Outcome, Point, Position, Rule};
use rand::seq::IteratorRandom;

use super::rng;

const NODES: u64 = 2_000_000;

/// Some of each theme under each rule, with their positions.
fn sample(each: usize, seed: u64) -> Vec<(&'static RatedPuzzle, Position)> {
    let (mut sample, mut rng) = (Vec::new(), rng(seed));
    for (&rule, theme) in Rule::ALL.iter().flat_map(|r| Theme::ALL.map(|t| (r, t))) {
        let fitting = (built_in().iter()).filter(|p| p.theme == theme && p.holds_under(rule));
        let chosen = fitting.sample(&mut rng, each).into_iter();
        sample.extend(chosen.map(|puzzle| (puzzle, puzzle.position(rule))));
    }
    sample
}

fn after(position: &Position, point: Point) -> Option<Position> {
    let mut next = position.clone();
    next.play(point).ok().map(|()| next)
}

#[test]
fn a_sample_is_proved_again() {
    let (mut solver, limits) = (Solver::new(), Limits::nodes(NODES));
    for (puzzle, position) in sample(5, 1) {
        let (mover, next) = (position.to_move(), after(&position, puzzle.answer).unwrap());
        let mut wins = |at: &Position, winner, most| solver.proves(at, winner, most, &limits);
        let name = format!("{}: {puzzle}", position.rule());
        match puzzle.goal {
            Goal::Stop(moves) => {
                let mut passed = position.clone();
                passed.replay(Move::Pass).unwrap();
                assert!(wins(&passed, mover.opponent(), Some(moves)), "{name}");
                assert!(!wins(&next, mover.opponent(), Some(moves)), "{name}");
            }
            Goal::Survive => {
                let others = position.empty_points().filter(|&p| p != puzzle.answer);
                for other in others.filter_map(|point| after(&position, point)) {
                    assert!(wins(&other, mover.opponent(), None), "{name}");
                }
                let held = solver.solve(&next, WinKind::Vct, &limits);
                assert_eq!(held, Ok(Verdict::None), "{name}");
            }
            _ if puzzle.moves == 1 => {
                let winner = next.outcome().and_then(Outcome::winner);
                assert_eq!(winner, Some(mover), "{name}");
            }
            _ => assert!(wins(&next, mover, Some(puzzle.moves - 1)), "{name}"),
        }
    }
}

/// Whether the answer, and then the coach's own wins, reach the goal against the judge's replies.
fn is_solved(puzzle: &RatedPuzzle, mut position: Position) -> bool {
    // The least effort that a player can meet is the hardest test of the judge.
    let (mut coach, mut point) = (Coach::new(Effort::QUICK), puzzle.answer);
    for _ in 0..2 * puzzle.moves {
        let reply = match coach.judge(&position, point, puzzle.goal) {
            Judgement::GoesOn(reply) => reply.map_or(Move::Pass, Move::Stone),
            judgement => return judgement == Judgement::Right,
        };
        position.play(point).unwrap();
        position.replay(reply).unwrap();
        point = coach.hint(&position).unwrap().explanation.point;
    }
    false
}

#[test]
fn the_judge_accepts_a_samples_answers_and_refuses_a_move_in_the_corner() {
    for (puzzle, position) in sample(2, 2) {
        let name = format!("{}: {puzzle}", position.rule());
        assert!(is_solved(puzzle, position.clone()), "{name}");
        // An idle move may keep a win that is not urgent, and then it counts.
        if !puzzle.goal.is_win() {
            let corner = position.empty_points().next().unwrap();
            let judgement = Coach::new(Effort::QUICK).judge(&position, corner, puzzle.goal);
            assert!(judgement.is_wrong(), "{name}");
        }
    }
}
