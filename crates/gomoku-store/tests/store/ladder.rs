//! Stars, ratings and the record at puzzles, and how they are stored.

use gomoku_coach::Progress;
use gomoku_rules::Level;
use gomoku_store::TryOutcome;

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
    assert!(matches!(whole.ladder.ratings()[..], [first, won, lost] if won > first && lost < won));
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
