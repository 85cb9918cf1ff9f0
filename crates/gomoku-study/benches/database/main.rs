//! Imports RenjuNet's number of games, and then ten times that. `docs/study.md` has the figures.
//!
//! A number among the arguments replaces the ten.

mod generated;

use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use gomoku_rules::{Move, Position, Rule, Size};
use gomoku_study::{Column, Database, Filter, Memory, Order, Pattern};

/// As many as the explorer lists.
const LISTED: usize = 20;

fn main() {
    let files = std::env::args()
        .find_map(|word| word.parse().ok())
        .unwrap_or(10);
    let folder = tempfile::tempdir().unwrap();
    let (source, stored) = (
        folder.path().join("games.rif"),
        folder.path().join("games.sqlite"),
    );
    let (mut database, mut importing) = (Database::open(&stored).unwrap(), Duration::ZERO);
    for file in 1..=files {
        std::fs::write(&source, generated::database(file - 1)).unwrap();
        let (began, paths, never) = (Instant::now(), [source.clone()], AtomicBool::new(false));
        let imported = gomoku_study::import(
            &paths,
            &mut database,
            &Memory::default(),
            &never,
            &mut |_| {},
        );
        importing += began.elapsed();
        assert_eq!(imported.unwrap().counts.added, generated::GAMES);
        if file == 1 || file == files {
            let (games, megabytes) = (
                file * generated::GAMES,
                stored.metadata().unwrap().len() >> 20,
            );
            println!("{games} games: imported in {importing:.1?}, {megabytes} MB on disk");
            let player = Filter {
                player: "player 42".into(),
                ..Filter::default()
            };
            lookups(&mut database, "no filter", &Filter::default());
            lookups(&mut database, "one filter", &player);
            let shifted = Filter {
                is_shifted: true,
                ..Filter::default()
            };
            lookups(&mut database, "the stones anywhere", &shifted);
            lists(&mut database);
        }
    }
}

/// Every position in the first 20 moves of 50 games. The very first also has to apply the filter.
fn lookups(database: &mut Database, name: &str, filter: &Filter) {
    let mut times = Vec::new();
    for number in 0..50 {
        let mut position = Position::new(Size::TOURNAMENT, Rule::Renju);
        for point in generated::game(number * 2_999).into_iter().take(20) {
            let began = Instant::now();
            let found = database.find(filter, Some(&position), LISTED).unwrap();
            times.push(began.elapsed());
            assert!(found.explored.games > 0 || !filter.takes_all());
            position.replay(Move::Stone(point)).unwrap();
        }
    }
    let first = times.remove(0);
    times.sort();
    let (median, longest) = (times[times.len() / 2], times[times.len() - 1]);
    println!(
        "  lookups with {name}: first {first:.1?}, then median {median:.2?}, longest {longest:.1?}"
    );
}

/// The whole table in two orders, and then for patterns: squares of each size in ten games.
fn lists(database: &mut Database) {
    let mut time = |filter: &Filter, column| {
        let (began, never, mut first) = (Instant::now(), AtomicBool::new(false), None);
        let order = Order {
            column,
            is_reversed: false,
        };
        let listed = database.list((filter, None), order, &never, &mut |_| {
            _ = first.get_or_insert(began.elapsed())
        });
        assert!(!listed.unwrap().ids.is_empty());
        (began.elapsed(), first.unwrap_or_default())
    };
    let [sorted, plain] =
        [Column::White, Column::Added].map(|column| time(&Filter::default(), column).0);
    println!("  the table: {plain:.1?}, sorted by name {sorted:.1?}");
    let patterns = (0..10).flat_map(|number| {
        let mut position = Position::new(Size::TOURNAMENT, Rule::Renju);
        (generated::game(number * 2_999).into_iter())
            .for_each(|point| _ = position.replay(Move::Stone(point)));
        [("h8", "i10"), ("f6", "j10"), ("a1", "o15")].map(|corners| Filter {
            pattern: Pattern::new(
                &position,
                <[_; 2]>::from(corners).map(|at| at.parse().unwrap()),
            ),
            ..Filter::default()
        })
    });
    let mut times = Vec::from_iter(patterns.map(|filter| time(&filter, Column::Added)));
    times.sort();
    let ((median, _), (longest, first)) = (times[times.len() / 2], times[times.len() - 1]);
    println!(
        "  patterns: median {median:.2?}, longest {longest:.2?} with its first results after {first:.1?}"
    );
}
