//! The puzzles that come with the game.

use gomoku_coach::{Coach, Effort, Goal, Puzzle};
use gomoku_core::{Limits, Solver, Verdict, WinKind};
use gomoku_rules::record::Symmetry;
use gomoku_rules::{Point, Rule};

use crate::checker;
use crate::positions::after;

const PUZZLES: &str = include_str!("../../../../assets/puzzles.txt");

/// The wins and the only defences, each under its first rule.
fn puzzles() -> Vec<Puzzle> {
    let puzzle = |line: &str| {
        let words: Vec<_> = line.split(' ').collect();
        let goal = match words[2] {
            "block-four" | "stop-three" | "stop-double" => return None,
            "which-end" | "only-defence" => "defend",
            _ => "win",
        };
        let rule = words[5].split(',').next()?.replace("all", "freestyle");
        let line = format!("{goal} {} {rule} 15 {}", words[3], words[6]);
        Some(line.parse().unwrap())
    };
    PUZZLES.lines().filter_map(puzzle).collect()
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
    for puzzle in puzzles.iter().step_by(59) {
        let (position, mut solver) = (&puzzle.position, Solver::new());
        if puzzle.goal == Goal::Win {
            let Ok(Verdict::Win(win)) = solver.solve(position, WinKind::Vct, &limits) else {
                panic!("{puzzle}");
            };
            assert!(win.moves <= puzzle.moves, "{puzzle}");
            if puzzle.moves <= 5 {
                assert_eq!(win.moves, puzzle.moves, "{puzzle}");
                checker::check(&mut solver, position, WinKind::Vct, &win);
            }
        } else {
            let legal = position
                .empty_points()
                .filter(|&point| position.check(point).is_ok());
            let holds = |&point: &Point| solver.refutation(position, point, &limits).is_none();
            let defences: Vec<_> = legal.filter(holds).collect();
            let hint = Coach::new(Effort::NORMAL).hint(position).unwrap();
            assert_eq!(defences, [hint.explanation.point], "{puzzle}");
        }
    }
}
