//! Elo ratings that find a new player's strength quickly, and then settle.

/// The most that one result moves a rating: at first, and in the end.
const FIRST_STEP: f64 = 200.0;
const LAST_STEP: f64 = 32.0;
/// After so many results the step has halved.
const SETTLING: f64 = 8.0;
/// Until then a win lifts the rating at least this close to the opponent's.
const EARLY_GAP: f64 = 200.0;
/// A run of failures never leaves a player far below the easiest puzzle or opponent.
const LOWEST: f64 = 300.0;

/// The rating at first and after each result: the opponent's rating, and the score from 0 to 1.
pub fn history(first: i32, results: impl Iterator<Item = (i32, f64)>) -> Vec<i32> {
    let mut rating = f64::from(first);
    let later = results.enumerate().map(|(count, (opponent, score))| {
        let expected = 1.0 / (1.0 + 10f64.powf((f64::from(opponent) - rating) / 400.0));
        let step = LAST_STEP.max(FIRST_STEP / (1.0 + count as f64 / SETTLING));
        rating = (rating + step * (score - expected)).max(LOWEST);
        if score == 1.0 && (count as f64) < SETTLING {
            rating = rating.max(f64::from(opponent) - EARLY_GAP);
        }
        rating.round() as i32
    });
    [first].into_iter().chain(later).collect()
}
