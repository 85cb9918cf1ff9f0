//! What the file holds.

use std::collections::HashSet;

use gomoku_coach::Puzzle;
use gomoku_coach::puzzles::{RatedPuzzle, Theme, built_in};
use gomoku_rules::{Position, Rule};

fn count(rule: Rule, is_counted: impl Fn(&RatedPuzzle) -> bool) -> usize {
    let of_rule = built_in().iter().filter(|puzzle| puzzle.holds_under(rule));
    of_rule.filter(|puzzle| is_counted(puzzle)).count()
}

#[test]
fn there_are_2000_and_no_two_are_alike_however_they_are_turned() {
    let mut ids = HashSet::new();
    for rated in built_in() {
        let puzzle = Puzzle {
            goal: rated.goal,
            moves: rated.moves,
            position: rated.position(Rule::Freestyle),
        };
        assert_eq!(puzzle.id(), rated.id);
        assert!(ids.insert(&rated.id), "{rated}");
    }
    assert!(ids.len() >= 2000);
    assert!(built_in().is_sorted_by_key(|puzzle| puzzle.rating));
}

#[test]
fn every_puzzle_of_the_first_release_keeps_its_id() {
    let ids: HashSet<_> = built_in().iter().map(|puzzle| &*puzzle.id).collect();
    let released: HashSet<_> = include_str!("release-ids.txt").lines().collect();
    assert_eq!(
        (released.len(), released.difference(&ids).count()),
        (648, 0)
    );
}

#[test]
fn every_rule_has_many_of_each_difficulty_and_some_of_each_theme() {
    for &rule in Rule::ALL {
        for band in [
            0..700,
            700..1000,
            1000..1300,
            1300..1600,
            1600..1900,
            1900..3000,
        ] {
            let found = count(rule, |puzzle| band.contains(&puzzle.rating));
            assert!(found >= 75, "{rule}, {band:?}: {found}");
        }
        for theme in Theme::ALL {
            let found = count(rule, |puzzle| puzzle.theme == theme);
            match theme.occurs_under(rule) {
                true => assert!(found >= 15, "{rule}, {theme}: {found}"),
                false => assert_eq!(found, 0, "{rule}, {theme}"),
            }
        }
    }
}

#[test]
fn each_is_a_legal_unfinished_game_with_a_legal_answer_under_its_rules() {
    for puzzle in built_in() {
        for rule in puzzle.rules() {
            let position = puzzle.position(rule);
            let mut game = Position::new(position.size(), rule);
            for played in position.moves() {
                game.play(played.point().unwrap()).unwrap();
            }
            assert_eq!((game.check(puzzle.answer), game), (Ok(()), position));
        }
    }
}

#[test]
fn under_another_rule_a_puzzle_keeps_its_own() {
    let trap = built_in().iter().find(|p| p.theme == Theme::FoulTrap);
    assert_eq!(trap.unwrap().position(Rule::Caro).rule(), Rule::Renju);
}

#[test]
fn a_line_reads_back_as_written_and_a_bad_one_is_refused() {
    let line = "0123 700 stop-three 2 g8 freestyle,caro h8a1i8a3j8";
    assert_eq!(line.parse::<RatedPuzzle>().unwrap().to_string(), line);
    let faults = [
        ("700 ", ""),
        ("700", "hard"),
        ("stop-three", "stop"),
        ("caro", "go"),
        ("a3", "a1"),
        ("a3", "a16"),
    ];
    for (good, bad) in faults {
        let line = line.replace(good, bad);
        assert!(line.parse::<RatedPuzzle>().is_err(), "{line}");
    }
}

#[test]
fn the_names_of_the_themes_are_fixed() {
    assert_eq!(
        Theme::ALL.map(Theme::name).join(" "),
        "five block-four open-four stop-three four-three double-three stop-double fours \
         foul-trap threats which-end only-defence"
    );
}
