//! Stars, ratings and the record at puzzles, and how they are stored.

use gomoku_coach::Progress;
use gomoku_rules::game::Opening;
use gomoku_rules::{Level, Rule};
use gomoku_store::{Ladder, Terms, TryOutcome};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::{Folder, as_saved, assert_has, said};

const FILE: &str = "progress.json";
const LADDER_1: &str = include_str!("../../../../tests/fixtures/ladder-1.json");

fn open(content: impl AsRef<[u8]>) -> (Progress, String) {
    let (progress, notice) = Progress::open(&Folder::with(FILE, content).home());
    (progress, said(notice))
}

fn level(number: u8) -> Level {
    Level::numbered(number).unwrap()
}

#[test]
fn version_1_opens_whole_however_it_is_saved_and_is_saved_again() {
    let (whole, notice) = open(LADDER_1);
    assert_eq!(
        (whole.ladder.stars(level(2)), notice.as_str()),
        ([true, false, true], "")
    );
    assert_eq!(whole.ladder.stars(Level::CLASSIC), [true, true, false]);
    assert_eq!(
        whole.ladder.ratings(),
        [500, 620, 579],
        "as version 1 showed them"
    );
    assert_eq!(whole.puzzles.ratings(500), [500, 600, 506]);
    // 2026-12-26 is day 20,813.
    assert_eq!(
        [20_813, 20_814, 20_815].map(|day| whole.puzzles.streak(day)),
        [2, 2, 0]
    );
    assert_eq!(whole.puzzles.best_rush, 14);
    for content in [LADDER_1, &LADDER_1.to_uppercase()]
        .into_iter()
        .flat_map(as_saved)
    {
        assert_eq!(open(content), (whole.clone(), String::new()));
    }
    let folder = Folder::new();
    whole.save(&folder.home()).unwrap();
    assert_eq!(open(folder.read(FILE)), (whole, String::new()));
}

#[test]
fn one_bad_entry_is_named_and_costs_no_other() {
    for (from, to) in [
        ("2 unaided", "12 win"),
        ("2026-12-25", "2026-13-25"),
        ("3 loss", "3 lost"),
        ("580 wrong", "x wrong"),
    ] {
        let (read, notice) = open(LADDER_1.replace(from, to));
        assert_has(&notice, to);
        let others = LADDER_1.lines().filter(|line| !line.contains(from));
        assert_eq!(read, open(others.collect::<String>()).0);
    }
}

#[test]
fn the_suggested_opponent_follows_the_results() {
    let after = |results: &[&str]| {
        let games = results
            .iter()
            .enumerate()
            .map(|(id, result)| format!("{result} {id}"));
        let stars = results.iter().filter(|result| result.ends_with("win"));
        let content = serde_json::json!({"rated_games": Vec::from_iter(games), "stars": Vec::from_iter(stars)});
        open(content.to_string())
            .0
            .ladder
            .suggested()
            .number()
            .unwrap()
    };
    assert_eq!(after(&[]), 2);
    assert_eq!(after(&["2 win"]), 3);
    assert_eq!(after(&["2 win", "3 loss"]), 3);
    assert_eq!(after(&["2 win", "3 loss", "3 loss"]), 2);
    assert_eq!(after(&["1 loss", "1 loss"]), 1);
    assert_eq!(after(&["2 win", "10 loss"]), 3);
    assert_eq!(after(&["classic win"]), 3);
    assert_eq!(after(&["10 win"]), 10);
}

#[test]
fn a_strong_newcomers_rating_is_near_the_truth_at_once() {
    let mut progress = Progress::default();
    progress.puzzles.add_try("a", 1_800, TryOutcome::Right);
    assert_eq!(progress.puzzles.ratings(500), [500, 1_600]);
}

#[test]
fn version_2_goes_on_from_version_1s_rating_and_keeps_an_open_game() {
    let (mut whole, notice) = open(include_str!("../../../../tests/fixtures/ladder-2.json"));
    assert!(
        notice.is_empty() && matches!(whole.ladder.ratings()[..], [500, 620, lost] if lost < 620)
    );
    assert_eq!(whole.ladder.open_besides(None), Some(level(3)));
    let (folder, before) = (Folder::new(), whole.clone());
    whole.ladder.give_up(None);
    // The window that saves last still has the game open.
    for progress in [&whole, &before] {
        progress.save(&folder.home()).unwrap();
    }
    assert_eq!(open(folder.read(FILE)), (whole.clone(), String::new()));
    assert_eq!(whole.ladder.ratings().len(), 4);
}

#[test]
fn within_ten_games_a_player_of_any_strength_scores_about_half_against_the_matched_level() {
    const PLAYERS: usize = 60;
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for strength in [450, 800, 1_300, 1_800, 2_300] {
        let mut expected = 0.0;
        for _ in 0..PLAYERS {
            let mut games = Vec::new();
            for number in 0..=10 {
                let content = serde_json::json!({"version": 2, "rated_games": games});
                let terms = Terms {
                    rule: Rule::Freestyle,
                    size: gomoku_rules::Size::TOURNAMENT,
                    opening: Opening::Even,
                    person_is_black: true,
                };
                let level = Ladder::matching(open(content.to_string()).0.ladder.current(), terms);
                let against = terms.rating_of(level).unwrap();
                let chance = 1.0 / (1.0 + 10f64.powf(f64::from(against - strength) / 400.0));
                let result = if rng.random_bool(chance) {
                    "win"
                } else {
                    "loss"
                };
                games.push(format!("{level} {result} {against} game{number:02}"));
                expected += if number == 10 {
                    chance / PLAYERS as f64
                } else {
                    0.0
                };
            }
        }
        assert!((0.4..=0.6).contains(&expected), "{strength}: {expected}");
    }
}

#[test]
fn a_higher_level_is_rated_higher_with_either_colour() {
    for (&rule, person_is_black) in Rule::ALL.iter().flat_map(|it| [(it, true), (it, false)]) {
        let terms = Terms {
            rule,
            size: gomoku_rules::Size::new(19).unwrap(),
            opening: Opening::Free,
            person_is_black,
        };
        let levels = (0..=u8::MAX).filter_map(Level::of_tenths);
        let ratings = Vec::from_iter(levels.map(|level| terms.rating_of(level)));
        assert!(ratings.is_sorted_by(|a, b| a < b), "{terms:?}");
    }
}
