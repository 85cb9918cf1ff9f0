//! Players by colour, the table's order, and stones anywhere on the board.

use std::collections::BTreeSet;

use gomoku_record::{Format, write_all};
use gomoku_rules::record::{NodeId, Record, Symmetry};
use gomoku_rules::{Color, Move, Point, Position, Rule, Size};
use gomoku_study::{Column, Explorer, Filter, Listing, Order, Pattern, Sought, points_between};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::{Home, NEVER, position, table};

pub fn with_pattern(moves: &str, corners: &str) -> Filter {
    let corners = <[_; 2]>::from(corners.split_once(' ').unwrap()).map(|at| at.parse().unwrap());
    Filter {
        pattern: Some(Pattern::new(&position(moves), corners).unwrap()),
        ..Filter::default()
    }
}

fn shifted() -> Filter {
    Filter {
        is_shifted: true,
        ..Filter::default()
    }
}

fn list(home: &mut Home, filter: &Filter, column: Column, is_reversed: bool) -> Listing {
    let order = Order {
        column,
        is_reversed,
    };
    home.database
        .list((filter, None), order, &NEVER, &mut |_| {})
        .unwrap()
}

#[test]
fn a_player_is_found_by_colour_and_not_confused_with_a_longer_name() {
    let mut home = Home::new();
    home.import(
        "games.sgf",
        "(;PB[Lí Míng (李明)]PW[Lin]RE[B+];B[hh])(;PB[Lin]PW[Li Ming]RE[B+];B[hi])
         (;PB[Lin]PW[Olive]RE[W+];B[hj])(;PB[Olive]PW[LI, Ming]RE[0];B[hk])",
    );
    for (player, color, ids, results) in [
        ("li", None, &[4, 2, 1][..], [1, 1, 1]),
        ("ming li", Some(Color::White), &[4, 2], [0, 1, 1]),
        ("li", Some(Color::Black), &[1], [1, 0, 0]),
        ("李", Some(Color::Black), &[1], [1, 0, 0]),
        ("李明", Some(Color::White), &[], [0, 0, 0]),
        ("oliv", None, &[4, 3], [1, 1, 0]),
        ("lin olive", None, &[3], [0, 0, 0]),
    ] {
        let filter = Filter {
            player: player.into(),
            color,
            ..Filter::default()
        };
        let listing = list(&mut home, &filter, Column::Added, false);
        assert_eq!(
            (&listing.ids[..], listing.results),
            (ids, results),
            "{player}"
        );
    }
}

#[test]
fn the_table_sorts_by_each_column_with_unknown_values_last() {
    let mut home = Home::with_games();
    for (column, is_reversed, ids) in [
        (Column::Added, false, [4, 3, 2, 1]),
        (Column::Black, false, [1, 3, 4, 2]),
        (Column::White, true, [1, 4, 3, 2]),
        (Column::Result, true, [3, 2, 1, 4]),
        (Column::Length, false, [4, 3, 1, 2]),
        (Column::Date, false, [1, 4, 2, 3]),
        (Column::Date, true, [2, 4, 1, 3]),
        (Column::Event, false, [2, 4, 3, 1]),
    ] {
        assert_eq!(
            list(&mut home, &Filter::default(), column, is_reversed).ids,
            ids,
            "{column:?}"
        );
    }
    home.import("more.sgf", "(;EV[A];B[aa])");
    assert_eq!(
        list(&mut home, &Filter::default(), Column::Event, false).ids[0],
        5
    );
    assert_eq!(home.database.rows(&[2, 99]).unwrap()[0].black, "Second");
}

#[test]
fn the_same_stones_elsewhere_give_their_moves_as_they_would_be_here() {
    let mut home = Home::new();
    home.import(
        "games.txt",
        "h8 i9 k8 i8 1-0\nc3 d4 f3 d3 0-1\nm12 l11 m9 m11 1-0\nc3 d4 f3 a3 1-0\nh8 i9 j8 i8 1-0",
    );
    assert_eq!(
        home.explore(&Filter::default(), "h8 i9 k8"),
        "1; i8 1 1 0 0"
    );
    assert_eq!(
        home.explore(&shifted(), "h8 i9 k8"),
        "4; i8 3 2 1 0; f8 1 1 0 0"
    );
    let found = home
        .database
        .find(&shifted(), Some(&position("a1 b2 d1")), 9)
        .unwrap();
    assert_eq!(
        (table(&found.explored), found.explored.off_board),
        ("4; b1 3 2 1 0".into(), 1)
    );
    // One stone looks the same from every side, wherever it stands.
    assert_eq!(home.explore(&shifted(), "b5"), "5; c6 5 4 1 0");
}

/// Small trees on a small board, where shapes recur.
fn random_records(count: usize) -> Vec<Record> {
    let (mut rng, size) = (Xoshiro256PlusPlus::seed_from_u64(1), Size::new(6).unwrap());
    let points = Vec::from_iter(size.points());
    let record = |number: usize| {
        let mut start = Position::new(size, Rule::Freestyle);
        (0..3).for_each(|_| _ = start.play(*points.choose(&mut rng).unwrap()));
        let mut record = match number % 5 {
            0 => Record::from_position(&start),
            _ => Record::new(size, Rule::Freestyle),
        };
        record.info.event = number.to_string();
        let mut nodes = vec![NodeId::ROOT];
        for _ in 0..12 {
            let parent = nodes[nodes.len() - 1 - rng.random_range(0..nodes.len().min(8)) / 5];
            nodes.extend(record.add_move(parent, Move::Stone(*points.choose(&mut rng).unwrap())));
        }
        record
    };
    (0..count).map(record).collect()
}

fn home_with(records: &[Record]) -> Home {
    let mut home = Home::new();
    assert_eq!(
        home.import("random.sgf", write_all(records, Format::Sgf).bytes)
            .counts
            .added,
        records.len()
    );
    home
}

/// By trying every place and orientation.
fn has_part(board: &Position, from: &Position, part: &[Point]) -> bool {
    let shifts = || (-6..12).flat_map(|x| (-6..12).map(move |y| (x, y)));
    Symmetry::ALL.into_iter().any(|turn| {
        shifts().any(|(right, up)| {
            part.iter().all(|&at| {
                let (x, y) = turn.turn((at.column(), at.row()));
                (board.size().point(x + right, y + up))
                    .is_some_and(|it| board.stone_at(it) == from.stone_at(at))
            })
        })
    })
}

fn ids_with(records: &[Record], has: impl Fn(&Position) -> bool) -> Vec<u32> {
    let is_found = |record: &Record| record.nodes().any(|node| has(&record.position_at(node)));
    (1..)
        .zip(records)
        .filter(|(_, record)| is_found(record))
        .map(|(id, _)| id)
        .collect()
}

#[test]
fn a_pattern_is_found_just_where_a_plain_search_finds_it() {
    let (records, mut rng, mut counts) = (
        random_records(40),
        Xoshiro256PlusPlus::seed_from_u64(2),
        BTreeSet::new(),
    );
    let mut home = home_with(&records);
    for record in &records[..30] {
        let from = record.final_position();
        let corners =
            [(); 2].map(|()| Point::new(rng.random_range(0..6), rng.random_range(0..6)).unwrap());
        let (part, Some(pattern)) = (
            Vec::from_iter(points_between(corners)),
            Pattern::new(&from, corners),
        ) else {
            continue;
        };
        let expected = ids_with(&records, |board| has_part(board, &from, &part));
        for &id in &expected {
            let mut found = records[id as usize - 1].clone();
            let occurrence = pattern.find_in(&found).unwrap();
            found.transform(occurrence.turn);
            let (board, area) = (
                found.position_at(occurrence.node),
                occurrence
                    .corners
                    .map(|it| occurrence.turn.apply(found.size(), it)),
            );
            let shown = points_between(area).map(|at| board.stone_at(at));
            assert!(shown.eq(part.iter().map(|&at| from.stone_at(at))));
        }
        let filter = Filter {
            pattern: Some(pattern),
            ..Filter::default()
        };
        assert_eq!(home.ids(&filter), expected, "{corners:?}");
        counts.insert(expected.len());
    }
    assert!(counts.len() > 5, "{counts:?}");
}

#[test]
fn shifted_stones_are_found_alike_in_the_database_in_files_and_by_a_plain_search() {
    let records = random_records(150);
    let (mut home, mut most) = (home_with(&records), 0);
    for (record, length) in records
        .iter()
        .zip([1, 2, 2, 3].into_iter().cycle())
        .take(24)
    {
        let asked = record.position_at(
            record
                .line_from(NodeId::ROOT)
                .take(length + 1)
                .last()
                .unwrap(),
        );
        let stones = Vec::from_iter(asked.stones().map(|stone| stone.0));
        let is_it = |board: &Position| {
            (board.stone_count(), board.to_move()) == (stones.len(), asked.to_move())
                && has_part(board, &asked, &stones)
        };
        let found = home.database.find(&shifted(), Some(&asked), 999).unwrap();
        assert_eq!(
            Vec::from_iter(found.games.iter().rev().map(|game| game.id)),
            ids_with(&records, is_it)
        );
        let mut explorer = Explorer::of(Sought::new(&asked, true));
        records.iter().for_each(|record| explorer.add(record));
        let [in_files, stored] = [explorer.finish(), found.explored].map(|it| {
            (
                it.games,
                Vec::from_iter(it.next.iter().map(|next| next.tally)),
            )
        });
        assert_eq!(in_files, stored);
        most = most.max(stored.0);
    }
    assert!(most > 50);
}
