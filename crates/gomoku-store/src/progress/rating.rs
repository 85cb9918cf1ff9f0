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
const LOWEST_IN_GAMES: f64 = 100.0;

/// The rating at first and after each result: the opponent's rating, and the score from 0 to 1.
pub fn history(first: i32, results: impl Iterator<Item = (i32, f64)>) -> Vec<i32> {
    let mut rating = f64::from(first);
    let later = results.enumerate().map(|(count, (opponent, score))| {
        let step = LAST_STEP.max(FIRST_STEP / (1.0 + count as f64 / SETTLING));
        rating = (rating + step * (score - expected(rating, opponent))).max(LOWEST);
        if score == 1.0 && (count as f64) < SETTLING {
            rating = rating.max(f64::from(opponent) - EARLY_GAP);
        }
        rating.round() as i32
    });
    [first].into_iter().chain(later).collect()
}

/// The most that a game moves a new player's rating. It finds any level within about ten games.
const SEARCHING_STEP: f64 = 560.0;
/// So many games shrink that step as much as one turn from rising to falling, or back.
const GAMES_A_TURN: f64 = 24.0;

/// The rating after each game, going on from `first`, which `earlier` games have led to.
///
/// A rating that keeps moving one way has not arrived, so only its turns settle it (Kesten, 1958).
pub fn after_games(
    first: i32,
    earlier: usize,
    results: impl Iterator<Item = (i32, f64)>,
) -> Vec<i32> {
    let (mut rating, mut settled, mut was_rising) = (f64::from(first), earlier as f64 / 2.0, None);
    let later = results.map(|(opponent, score)| {
        let surprise = score - expected(rating, opponent);
        let has_turned = was_rising.replace(surprise > 0.0) == Some(surprise <= 0.0);
        settled += f64::from(has_turned) + 1.0 / GAMES_A_TURN;
        let step = LAST_STEP.max(SEARCHING_STEP / (1.0 + settled));
        rating = (rating + step * surprise).max(LOWEST_IN_GAMES.min(rating));
        rating.round() as i32
    });
    later.collect()
}

fn expected(rating: f64, opponent: i32) -> f64 {
    1.0 / (1.0 + 10f64.powf((f64::from(opponent) - rating) / 400.0))
}
