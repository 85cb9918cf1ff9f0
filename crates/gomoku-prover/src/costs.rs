//! Guesses at the work that a proof will take, and what a search for moves is worth.
//!
//! They only order the work. The numbers were chosen on five freestyle openings of four stones.

use gomoku_rules::Score;

/// Work, in thousands of nodes.
pub type Cost = f32;
pub const HOPELESS: Cost = Cost::INFINITY;

/// The first search for the attacker's moves. Each later one is four times as long.
pub const FIRST_SEARCH: Cost = 4.0;
/// After so many searches every legal move is tried.
pub const SEARCHES: u8 = 7;
/// A defence that nobody has looked at.
pub const UNSEEN: Cost = 30.0;
/// A move that a search thinks lost, or has not ranked.
pub const UNLIKELY: Cost = 1e12;

/// A side to move that has this is the only one whose win is tried.
pub const CLEAR_LEAD: Score = Score::Estimate(150);

/// A search is worth making where the work ahead is this many times as long.
const SEARCH_FACTOR: Cost = 12.0;
/// Up to this length it is made on that guess alone, and beyond it for half of the work spent.
const CHEAP_SEARCH: Cost = 70.0;

pub fn of_search(earlier_searches: u8) -> Cost {
    FIRST_SEARCH * 4f32.powi(earlier_searches.into())
}

/// The moves that the searches so far have not offered.
pub fn of_other_moves(searches: u8) -> Cost {
    if searches > SEARCHES {
        HOPELESS
    } else {
        UNLIKELY
    }
}

/// A move with this score, for the attacker.
pub fn of_score(score: Score) -> Cost {
    match score {
        Score::WinIn(plies) => 2.0 * 1.25f32.powi(plies.min(36) as i32),
        Score::Estimate(points) => {
            let lead = (points as f32).clamp(-500.0, 2500.0);
            200.0 + 400.0 * ((1500.0 - lead) / 200.0).exp()
        }
        _ => UNLIKELY,
    }
}

/// Whether a longer search for moves is due, given the best cost so far and the work spent.
pub fn is_search_due(searches: u8, cost: Cost, spent: Cost) -> bool {
    let next = of_search(searches);
    searches <= SEARCHES && next <= CHEAP_SEARCH.max(spent / 2.0) && cost >= SEARCH_FACTOR * next
}
