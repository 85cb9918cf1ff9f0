//! A puzzle's rating, with its decoys told by the solver.

use gomoku_coach::puzzles::RatedPuzzle;
use gomoku_coach::{Goal, difficulty};
use gomoku_rules::{Point, Position};

use super::prover::{Prover, after};

const DECOY_NODES: u64 = 800;

pub fn rating(prover: &mut Prover, puzzle: &RatedPuzzle, position: &Position) -> i32 {
    let is_wrong = |&point: &Point| match puzzle.goal {
        _ if point == puzzle.answer => false,
        Goal::Win => after(position, point).is_some_and(|next| {
            let most = Some(puzzle.moves + 1);
            next.outcome().is_none() && !prover.wins(&next, position.to_move(), most, DECOY_NODES)
        }),
        _ => true,
    };
    difficulty::rating(puzzle.theme, puzzle.moves, position, is_wrong)
}
