//! Which puzzle comes next: by rating, by date, or in a rush.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use gomoku_rules::Rule;
use rand::Rng;
use rand::seq::IndexedRandom;

use super::puzzle::mined_rules;
use super::{RatedPuzzle, Theme};
use crate::{Day, Goal};

/// Where a newcomer starts: among the puzzles of one move.
pub const FIRST_RATING: i32 = 450;
/// A puzzle may be this much further from the rating than the nearest one, so that themes mix.
const SPREAD: u32 = 100;
const DAILY_RATINGS: RangeInclusive<i32> = 900..=1500;
/// What each puzzle solved in a rush adds to the next one's rating.
const RUSH_STEP: usize = 40;
const LONGEST_IN_RUSH: usize = 4;

/// All the puzzles, the easiest first.
pub fn built_in() -> &'static [RatedPuzzle] {
    static PUZZLES: LazyLock<Vec<RatedPuzzle>> = LazyLock::new(|| {
        let lines = include_str!("../../../../assets/puzzles.txt").lines();
        (lines.map(|line| line.parse().expect("the tests read every line"))).collect()
    });
    &PUZZLES
}

/// A puzzle near the rating, and one already seen only if no other is left. `None` if the theme
/// does not occur under the rule.
pub fn next(
    rating: i32,
    rule: Rule,
    theme: Option<Theme>,
    is_seen: impl Fn(&str) -> bool,
    rng: &mut impl Rng,
) -> Option<&'static RatedPuzzle> {
    let fits = |puzzle: &RatedPuzzle| {
        puzzle.holds_under(rule) && theme.is_none_or(|theme| theme == puzzle.theme)
    };
    near(rating, fits, is_seen, rng)
}

/// The day's puzzle: the same for everyone, whatever their rule.
pub fn daily(day: Day) -> &'static RatedPuzzle {
    let mut pool: Vec<_> = built_in().iter().collect();
    pool.retain(|puzzle| {
        DAILY_RATINGS.contains(&puzzle.rating) && mined_rules().all(|rule| puzzle.holds_under(rule))
    });
    // Ids are hashes, so their order is a shuffle that every machine agrees on.
    pool.sort_by_key(|puzzle| &puzzle.id);
    pool[day.rem_euclid(pool.len() as Day) as usize]
}

/// The next puzzle against the clock: a short one, harder with each that is solved.
pub fn rush(
    solved_so_far: usize,
    rule: Rule,
    is_seen: impl Fn(&str) -> bool,
    rng: &mut impl Rng,
) -> &'static RatedPuzzle {
    let gain = solved_so_far.saturating_mul(RUSH_STEP).try_into();
    let rating = FIRST_RATING.saturating_add(gain.unwrap_or(i32::MAX));
    let is_quick = |puzzle: &RatedPuzzle| {
        puzzle.holds_under(rule) && puzzle.goal != Goal::Survive && puzzle.moves <= LONGEST_IN_RUSH
    };
    near(rating, is_quick, is_seen, rng).expect("every rule has short puzzles")
}

fn near(
    rating: i32,
    fits: impl Fn(&RatedPuzzle) -> bool,
    is_seen: impl Fn(&str) -> bool,
    rng: &mut impl Rng,
) -> Option<&'static RatedPuzzle> {
    let fitting = built_in().iter().filter(|puzzle| fits(puzzle));
    let (seen, unseen): (Vec<_>, Vec<_>) = fitting.partition(|puzzle| is_seen(&puzzle.id));
    let mut pool = if unseen.is_empty() { seen } else { unseen };
    let distance = |puzzle: &&RatedPuzzle| puzzle.rating.abs_diff(rating);
    let nearest = pool.iter().map(distance).min()?;
    pool.retain(|puzzle| distance(puzzle) - nearest <= SPREAD);
    pool.choose(rng).copied()
}
