//! Pairs, threads and the ways in which a match stops.

use std::num::NonZero;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};

use anyhow::ensure;
use gomoku_match::{Adjudication, Match, Points, SprtVerdict, Summary};
use gomoku_rules::Color;

use crate::Scripted::{self, Broken, Idle, Row, Stubborn};
use crate::after;

fn terms(games: u32, threads: usize) -> Match {
    Match {
        games,
        concurrency: NonZero::new(threads).unwrap(),
        seed: 0,
        adjudication: Adjudication::default(),
        sprt: None,
    }
}

fn run(terms: Match, players: [Scripted; 2]) -> Summary {
    let stop = Arc::new(AtomicBool::new(false));
    terms.run(|| players, |_| after(""), &stop, |_, _| Ok(()))
}

#[test]
fn each_opening_is_made_once_and_played_with_both_colours() {
    let (made, mut games) = (AtomicU32::new(0), Vec::new());
    let opening = |pair| {
        made.fetch_add(1, Relaxed);
        after(&format!("h{} o1", 5 + pair))
    };
    let stop = Arc::new(AtomicBool::new(false));
    let summary = terms(7, 4).run(
        || [Row(0), Row(1)],
        opening,
        &stop,
        |number, game| {
            games.push((number, game.position.moves()[0], game.color_of_a));
            Ok(())
        },
    );
    games.sort_by_key(|game| game.0);
    let expected = (0..7).map(|number| {
        let first = after(&format!("h{}", 5 + number / 2)).moves()[0];
        (number, first, Color::BOTH[number as usize % 2])
    });
    assert_eq!((games, made.into_inner()), (expected.collect(), 4));
    // Black wins every race, and the seventh game has no partner.
    assert_eq!(summary.tally.pairs(), [0, 0, 3, 0, 0]);
    assert_eq!((summary.tally.count(Points::Win), summary.repeats), (4, 0));
}

#[test]
fn the_test_stops_the_match_after_whole_pairs() {
    for (players, verdict) in [
        ([Row(0), Idle], SprtVerdict::Passed),
        ([Idle, Row(0)], SprtVerdict::Failed),
    ] {
        // Each pair adds ln(0.76 / 0.24) = 1.15 to the ratio, so the third decides.
        let sprt = "-200,200".parse().ok();
        let with_threads = |threads| {
            run(
                Match {
                    sprt,
                    ..terms(10_000, threads)
                },
                players,
            )
        };
        assert_eq!(with_threads(1).tally.games(), 6);
        let summary = with_threads(3);
        let (games, pairs) = (summary.tally.games(), summary.tally.pairs());
        assert!(
            games < 20 && games == 2 * pairs.iter().sum::<u32>(),
            "{summary}"
        );
        assert_eq!(summary.sprt.unwrap().verdict(), verdict);
        assert!(!summary.interrupted);
    }
}

#[test]
fn the_summary_names_adjudications_forfeits_and_repeats() {
    let draw_after = NonZero::new(6);
    let adjudication = Adjudication { draw_after };
    let drawn = run(
        Match {
            adjudication,
            ..terms(4, 1)
        },
        [Row(0), Idle],
    )
    .to_string();
    assert!(drawn.starts_with("+0 -0 =4") && drawn.contains("adjudicated at 6 stones: 4"));
    assert!(drawn.contains("overstate the certainty: 2"), "{drawn}");
    let forfeited = run(terms(2, 1), [Idle, Stubborn]).to_string();
    assert!(forfeited.contains("Forfeits: 0 of the losses, 2 of the wins"));
    assert!(!forfeited.contains("adjudicated"));
}

#[test]
fn a_stop_or_an_error_keeps_the_finished_games() {
    for is_error in [false, true] {
        let stop = Arc::new(AtomicBool::new(false));
        let summary = terms(100, 1).run(
            || [Row(0), Idle],
            |_| after(""),
            &stop,
            |number, _| {
                ensure!(number < 2 || !is_error, "the disk is full");
                stop.store(number == 2, Relaxed);
                Ok(())
            },
        );
        assert_eq!(summary.tally.games(), 3);
        assert_eq!(summary.error.is_some(), is_error);
        assert_eq!(summary.interrupted, !is_error);
    }
    let summary = run(terms(100, 2), [Row(0), Broken]);
    assert_eq!(summary.error.unwrap().to_string(), "broken");
    assert_eq!(summary.tally.games(), 0);
}
