//! A puzzle's rating, from its theme, its length, its stones and its tempting wrong moves.

use std::cmp::Reverse;

use gomoku_coach::Goal;
use gomoku_coach::puzzles::{RatedPuzzle, Theme};
use gomoku_core::classic;
use gomoku_rules::{Point, Position};

use super::prover::{Prover, after};

const PER_DOUBLED_LENGTH: f64 = 440.0;
/// A defender need not read the whole of the win that a wrong move allows.
const PER_DOUBLED_DEFENCE: f64 = 200.0;
const PER_STONE: i32 = 5;
const MIN_STONES: i32 = 8;
const PER_DECOY: i32 = 45;
const MAX_DECOYS: usize = 6;
const DECOY_NODES: u64 = 800;

/// The rating of a theme's plainest puzzle, and the length from which more moves make it harder.
fn base(theme: Theme) -> (i32, usize) {
    match theme {
        Theme::Five => (390, 1),
        Theme::BlockFour => (430, 1),
        Theme::OpenFour => (600, 2),
        Theme::StopThree => (660, 2),
        Theme::FourThree => (820, 3),
        Theme::DoubleThree => (860, 3),
        Theme::StopDouble => (980, 3),
        Theme::Fours => (980, 3),
        Theme::FoulTrap => (1000, 2),
        Theme::Threats => (1130, 3),
        Theme::WhichEnd => (1130, 3),
        Theme::OnlyDefence => (1430, 3),
    }
}

pub fn rating(prover: &mut Prover, puzzle: &RatedPuzzle, position: &Position) -> i32 {
    let (base, plain_length) = base(puzzle.theme);
    let doublings = (puzzle.moves as f64 / plain_length as f64).log2().max(0.0);
    let per_doubling = match puzzle.goal {
        Goal::Survive => PER_DOUBLED_DEFENCE,
        _ => PER_DOUBLED_LENGTH,
    };
    base + (per_doubling * doublings).round() as i32
        + PER_STONE * (position.stone_count() as i32 - MIN_STONES).max(0)
        + PER_DECOY * decoys(prover, puzzle, position) as i32
}

/// The legal moves in the order in which they catch the eye: by Classic's score.
pub fn tempting(position: &Position) -> impl Iterator<Item = Point> + use<> {
    let mut scores = classic::scores(position);
    scores.sort_by_key(|&(_, score)| Reverse(score));
    scores.into_iter().map(|(point, _)| point)
}

/// How many wrong moves are more tempting than any right one.
fn decoys(prover: &mut Prover, puzzle: &RatedPuzzle, position: &Position) -> usize {
    let is_wrong = |&point: &Point| match puzzle.goal {
        _ if point == puzzle.answer => false,
        Goal::Survive => true,
        Goal::Win => after(position, point).is_some_and(|next| {
            let most = Some(puzzle.moves + 1);
            next.outcome().is_none() && !prover.wins(&next, position.to_move(), most, DECOY_NODES)
        }),
        // The player is told what to stop, and so looks nowhere else.
        _ => false,
    };
    tempting(position)
        .take(MAX_DECOYS)
        .take_while(is_wrong)
        .count()
}
