//! The player's puzzle rating.

use crate::RatedPuzzle;

/// Where a newcomer starts: among the puzzles of one move.
pub const FIRST_RATING: i32 = 450;
/// A run of failures never leaves a player far below the easiest puzzles.
const LOWEST_RATING: i32 = 300;
/// Elo's K: large at first, so that a player soon meets the right puzzles, and then falling.
const FIRST_STEP: f64 = 200.0;
const LEAST_STEP: f64 = 32.0;
const TRIES_TO_HALVE: f64 = 8.0;

/// The rating after the first try at a puzzle, for a player who has tried so many before.
pub fn rating_after(
    rating: i32,
    puzzle: &RatedPuzzle,
    is_solved: bool,
    tried_before: usize,
) -> i32 {
    let step = (FIRST_STEP / (1.0 + tried_before as f64 / TRIES_TO_HALVE)).max(LEAST_STEP);
    let lead = f64::from(rating) - f64::from(puzzle.rating);
    let expected = 1.0 / (1.0 + 10_f64.powf(-lead / 400.0));
    let change = step * (f64::from(is_solved) - expected);
    (rating.saturating_add(change.round() as i32)).max(LOWEST_RATING)
}
