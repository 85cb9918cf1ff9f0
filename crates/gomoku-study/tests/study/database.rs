use std::sync::atomic::AtomicBool;

use gomoku_record::{Format, ReadOptions};
use gomoku_rules::game::{NamedOpening, Opening};
use gomoku_rules::record::{NodeId, Record};
use gomoku_rules::{Color, Move, Rule, Size};
use gomoku_study::{Days, Ending, Explorer, Filter, OpeningFilter, OwnGame};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::{GAMES, Home, NEVER, position, table};

fn filter(change: impl FnOnce(&mut Filter)) -> Filter {
    let mut filter = Filter::default();
    change(&mut filter);
    filter
}

fn records(text: &[u8]) -> Vec<Record> {
    let games = gomoku_record::read(text, &ReadOptions::default())
        .unwrap()
        .games;
    games.into_iter().map(|game| game.record).collect()
}

#[test]
fn a_position_is_found_in_any_order_and_answered_in_the_orientation_asked() {
    let (mut home, all) = (Home::with_games(), Filter::default());
    assert_eq!(home.explore(&all, "h8 i9 j8"), "3; i7 3 1 1 0; k8 1 0 0 1");
    assert_eq!(
        home.explore(&all, "h10 g9 h8"),
        "3; i9 3 1 1 0; h11 1 0 0 1"
    );
    assert_eq!(home.explore(&all, "h8"), "3; i9 2 1 0 1; h9 1 0 0 0");
    assert_eq!(home.explore(&all, "h8 i9 j8 k8"), "1");
    assert_eq!(home.explore(&all, "a1"), "0");
    let renju = filter(|f| f.rule = Some(Rule::Renju));
    assert_eq!(home.explore(&renju, "h8 i9 j8"), "2; i7 2 1 1 0");
}

#[test]
fn each_filter_takes_its_games_and_text_stays_text() {
    let mut home = Home::with_games();
    let flower_moon = NamedOpening::ALL.iter().find(|named| named.code == "D4");
    for (filter, ids) in [
        (filter(|_| {}), &[1, 2, 3, 4][..]),
        (filter(|f| f.player = "ärger o'BL".into()), &[1]),
        (filter(|f| f.player = "白".into()), &[1]),
        (filter(|f| f.player = "second, first".into()), &[2, 3]),
        (
            filter(|f| f.player = "' OR 1=1; DROP TABLE games; --".into()),
            &[],
        ),
        (filter(|f| f.player = "first ".repeat(5_000)), &[2, 3, 4]),
        (filter(|f| f.event = "%".into()), &[1]),
        (filter(|f| f.event = "_".into()), &[]),
        (filter(|f| f.event = "Games.SGF".into()), &[1, 2, 3, 4]),
        (filter(|f| f.from = Days::read("2020-12")), &[2, 4]),
        (filter(|f| f.to = Days::read("2020")), &[1, 4]),
        (filter(|f| f.rule = Some(Rule::Standard)), &[3]),
        (filter(|f| f.result = Some(Ending::White)), &[2]),
        (filter(|f| f.result = Some(Ending::Unknown)), &[4]),
        (
            filter(|f| f.opening = Some(OpeningFilter::Rule(Opening::Swap2))),
            &[3],
        ),
        (
            filter(|f| f.opening = flower_moon.map(OpeningFilter::Named)),
            &[4],
        ),
        (filter(|f| f.only_own = true), &[]),
    ] {
        assert_eq!(home.ids(&filter), ids, "{filter:?}");
    }
}

#[test]
fn a_filter_sees_what_another_window_imports() {
    let (mut home, first) = (Home::with_games(), filter(|f| f.player = "first".into()));
    let mut other = gomoku_study::Database::open(home.path("games.sqlite")).unwrap();
    assert_eq!(other.find(&first, None, 9).unwrap().games.len(), 3);
    home.import("more.sgf", "(;PB[First];B[aa])");
    assert_eq!(other.find(&first, None, 9).unwrap().games.len(), 4);
}

#[test]
fn a_selection_is_exported_whole_and_a_stopped_export_writes_nothing() {
    let mut home = Home::with_games();
    let (renju, path) = (filter(|f| f.rule = Some(Rule::Renju)), home.path("out.sgf"));
    let (at, target) = (position("h8 i9 j8"), (&*path, Format::Sgf));
    assert!(
        home.database
            .export(&renju, Some(&at), target, &AtomicBool::new(true))
            .is_err()
    );
    assert!(!path.exists());
    assert_eq!(
        home.database
            .export(&renju, Some(&at), target, &NEVER)
            .unwrap(),
        (2, vec![])
    );
    assert_eq!(
        records(&std::fs::read(&path).unwrap()),
        records(GAMES.as_bytes())[..2]
    );
}

#[test]
fn own_games_follow_the_library_and_are_not_removed_with_the_rest() {
    let (mut home, all) = (Home::with_games(), Filter::default());
    let keep = |home: &mut Home, saved: &[i64], text: &str| {
        let own = saved.iter().map(|&saved| OwnGame {
            id: "mine".into(),
            saved,
        });
        let load = |_| records(text.as_bytes()).pop();
        home.database
            .keep_own(&Vec::from_iter(own), load, &NEVER)
            .unwrap()
    };
    assert!(keep(&mut home, &[1], "(;B[aa])"));
    assert!(!keep(&mut home, &[1], "(;B[bb])"));
    assert!(keep(&mut home, &[2], "(;RE[W+];B[aa](;W[ab])(;W[bb]))"));
    assert_eq!(home.explore(&all, "o15"), "1; n15 1 0 1 0");
    assert_eq!(home.database.remove(&all, None, &NEVER).unwrap(), 4);
    assert_eq!(home.explore(&all, ""), "1; o15 1 0 1 0");
    assert!(keep(&mut home, &[], ""));
    assert_eq!(home.explore(&all, ""), "0");
}

/// On a small board, where lines meet all the time.
fn random_game(rng: &mut impl RngExt, number: usize) -> Record {
    let mut record = Record::new(Size::MIN, Rule::Freestyle);
    record.info.black = format!("player {number}");
    record.info.event = ["odd", "even"][number % 2].into();
    let mut nodes = vec![NodeId::ROOT];
    for _ in 0..7 {
        let point = Size::MIN.point(rng.random_range(1..4), rng.random_range(1..4));
        let parent = nodes[nodes.len().saturating_sub(rng.random_range(1..=2))];
        nodes.extend(record.add_move(parent, Move::Stone(point.unwrap())));
    }
    let winner = Color::BOTH.get(number % 3).copied();
    let cause = gomoku_rules::record::Cause::Unknown;
    record.info.result = Some(gomoku_rules::record::GameResult { winner, cause });
    record
}

#[test]
fn the_index_agrees_with_a_look_at_every_game_also_after_a_removal() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let games: Vec<_> = (0..200)
        .map(|number| random_game(&mut rng, number))
        .collect();
    let (mut home, even) = (Home::new(), filter(|f| f.event = "even".into()));
    for half in games.chunks(100) {
        home.import(
            "half.sgf",
            gomoku_record::write_all(half, Format::Sgf).bytes,
        );
    }
    let check = |home: &mut Home, filter: &Filter, event: &str| {
        for (game, node) in games[..20]
            .iter()
            .flat_map(|game| game.nodes().map(move |node| (game, node)))
        {
            let at = game.position_at(node);
            let mut explorer = Explorer::new(&at);
            games
                .iter()
                .filter(|game| game.info.event.contains(event))
                .for_each(|game| explorer.add(game));
            let mut expected = explorer.finish();
            let hashes = gomoku_rules::record::Hashes::of(&at);
            (expected.next.iter_mut())
                .for_each(|next| next.played = hashes.own_move(hashes.standard_move(next.played)));
            let mut found = home.database.find(filter, Some(&at), 999).unwrap();
            assert_eq!(found.games.len(), expected.games as usize);
            for explored in [&mut found.explored, &mut expected] {
                explored.next.sort_by_key(|next| next.played.point());
            }
            assert_eq!(table(&found.explored), table(&expected));
        }
    };
    check(&mut home, &Filter::default(), "");
    check(&mut home, &even, "even");
    assert_eq!(home.database.remove(&even, None, &NEVER).unwrap(), 100);
    check(&mut home, &Filter::default(), "odd");
}
