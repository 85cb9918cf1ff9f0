//! Positions whose right answers come from elsewhere.

use gomoku_core::{Engine, Limits, classic};
use gomoku_rules::{Level, Rule};

use crate::{after, at, rows};

#[test]
fn classic_scores_exactly_as_the_original() {
    let rows = rows(include_str!("data/classic.tsv"));
    assert_eq!(rows.len(), 200);
    for row in rows {
        let position = after(Rule::Freestyle, 19, row[0]);
        let scores = classic::scores(&position);
        let top = scores.iter().map(|&(_, score)| score).max().unwrap();
        let mut best: Vec<_> = scores
            .iter()
            .filter(|pair| pair.1 == top)
            .map(|pair| pair.0)
            .collect();
        let mut expected: Vec<_> = row[2].split(' ').map(at).collect();
        best.sort();
        expected.sort();
        let sum: u32 = scores.iter().map(|&(_, score)| score).sum();
        assert_eq!(
            (top, &best, sum),
            (row[1].parse().unwrap(), &expected, row[3].parse().unwrap()),
            "{}",
            row[0]
        );
        let chosen = Engine::seeded(1).choose_move(&position, Level::CLASSIC, &Limits::none());
        assert!(best.contains(&chosen.unwrap()));
    }
}

#[test]
fn positions_that_trip_other_engines_get_a_legal_and_right_reply() {
    let rows = rows(include_str!("data/replies.tsv"));
    assert_eq!(rows.len(), 4);
    for row in rows {
        let position = after(row[0].parse().unwrap(), row[1].parse().unwrap(), row[2]);
        for level in Level::all() {
            let reply = Engine::seeded(1)
                .choose_move(&position, level, &Limits::nodes(5000))
                .unwrap();
            assert_eq!(position.check(reply), Ok(()), "level {level}: {}", row[4]);
            // The first two levels overlook fours on purpose.
            if row[3] != "-" && !matches!(level.number(), Some(1 | 2)) {
                assert!(
                    row[3].split(' ').any(|point| at(point) == reply),
                    "level {level}: {}",
                    row[4]
                );
            }
        }
    }
}
