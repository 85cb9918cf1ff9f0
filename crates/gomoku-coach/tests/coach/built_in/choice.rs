//! The next puzzle, the day's, and a rush's.

use std::collections::HashSet;

use gomoku_coach::puzzles::{FIRST_RATING, RatedPuzzle, Theme, built_in, daily, next, rush};
use gomoku_coach::{Day, Goal};
use gomoku_rules::Rule;
use gomoku_store::{PuzzleRecord, TryOutcome};

use super::rng;

/// The puzzles that a newcomer meets who solves exactly those rated up to `skill`.
fn session(rule: Rule, skill: i32, length: usize, seed: u64) -> Vec<&'static RatedPuzzle> {
    let (mut met, mut record, mut rng) = (
        Vec::<&RatedPuzzle>::new(),
        PuzzleRecord::default(),
        rng(seed),
    );
    for tried in 0..length {
        let rating = record.ratings(FIRST_RATING)[tried];
        let is_seen = |id: &str| met.iter().any(|puzzle| puzzle.id == id);
        let puzzle = next(rating, rule, None, is_seen, &mut rng).unwrap();
        let outcome = if puzzle.rating <= skill {
            TryOutcome::Right
        } else {
            TryOutcome::Wrong
        };
        record.add_try(&puzzle.id, puzzle.rating as u16, outcome);
        met.push(puzzle);
    }
    met
}

#[test]
fn a_newcomer_starts_with_one_move_and_soon_gets_on() {
    for (&rule, seed) in Rule::ALL.iter().cycle().zip(0..50) {
        let met = session(rule, 3000, 12, seed);
        assert_eq!(met[0].moves, 1);
        assert!(met[4..].iter().all(|puzzle| puzzle.moves > 1));
        assert!(met[11].rating >= 900 && met.iter().all(|puzzle| puzzle.holds_under(rule)));
    }
}

#[test]
fn the_puzzles_settle_at_the_players_skill_and_never_repeat() {
    for skill in [700, 1200, 1700] {
        let met = session(Rule::Freestyle, skill, 90, 1);
        let is_near = |puzzle: &&RatedPuzzle| (puzzle.rating - skill).abs() <= 200;
        assert!(met[70..].iter().all(is_near), "{skill}");
        let ids: HashSet<_> = met.iter().map(|puzzle| &puzzle.id).collect();
        assert_eq!(ids.len(), met.len());
    }
}

#[test]
fn there_is_a_puzzle_of_the_theme_for_any_rating_even_when_all_are_seen() {
    for (&rule, theme) in Rule::ALL.iter().flat_map(|r| Theme::ALL.map(|t| (r, t))) {
        for rating in [i32::MIN, 1000, i32::MAX] {
            let found = next(rating, rule, Some(theme), |_| true, &mut rng(0));
            let expected = theme.occurs_under(rule).then_some((theme, true));
            assert_eq!(found.map(|p| (p.theme, p.holds_under(rule))), expected);
        }
    }
    let easiest = &built_in()[0];
    let rule = easiest.rules().next().unwrap();
    let last_unseen = next(2400, rule, None, |id| id != easiest.id, &mut rng(0));
    assert_eq!(last_unseen, Some(easiest));
}

#[test]
fn the_daily_puzzle_suits_every_rule_and_does_not_repeat_within_a_year() {
    let days = (20_800..20_800 + 366).map(daily);
    assert_eq!(days.map(|p| &p.id).collect::<HashSet<_>>().len(), 366);
    for day in [Day::MIN, -1, 0, 20_800, Day::MAX] {
        let puzzle = daily(day);
        assert!(Rule::ALL.iter().all(|&rule| puzzle.holds_under(rule)));
        assert!((900..=1500).contains(&puzzle.rating));
    }
}

#[test]
fn a_rush_is_of_short_puzzles_that_grow_harder() {
    for &rule in Rule::ALL {
        let (mut met, mut rng) = (Vec::<&RatedPuzzle>::new(), rng(2));
        for solved in (0..40).chain([usize::MAX]) {
            let is_seen = |id: &str| met.iter().any(|puzzle| puzzle.id == id);
            let puzzle = rush(solved, rule, is_seen, &mut rng);
            assert!(puzzle.holds_under(rule) && !met.contains(&puzzle));
            assert!(puzzle.moves <= 4 && puzzle.goal != Goal::Survive);
            met.push(puzzle);
        }
        assert_eq!(met[0].moves, 1);
        assert!(met[0].rating < met[10].rating && met[10].rating < met[20].rating);
    }
}
