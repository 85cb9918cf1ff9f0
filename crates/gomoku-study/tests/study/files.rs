use std::fs;

use gomoku_rules::Score;
use gomoku_study::{Basis, Database, Days, Filter, Memory, StudyError};
use rusqlite::Connection;

use crate::memory::{moves, search};
use crate::searching::with_pattern;
use crate::{GAMES, Home, position, table};

fn fixture(home: &Home, name: &str) -> std::path::PathBuf {
    fs::write(home.path(name), crate::fixture(name)).unwrap();
    home.path(name)
}

/// A fixture, as the first release might also have left it.
fn changed(home: &Home, name: &str, sql: &str) -> std::path::PathBuf {
    let path = fixture(home, name);
    Connection::open(&path).unwrap().execute_batch(sql).unwrap();
    path
}

#[test]
fn version_1_of_the_game_database_opens_whole() {
    let mut home = Home::new();
    let (path, mut shares) = (fixture(&home, "games-1.sqlite"), Vec::new());
    home.database = Database::open_with_progress(path, &mut |share| shares.push(share)).unwrap();
    assert_eq!(shares, [0.0]);
    assert_eq!(home.ids(&with_pattern("h8 g9 f8 g7", "f7 h9")), [1, 2, 3]);
    let found = home
        .database
        .find(&Filter::default(), Some(&position("h8 i9 j8")), 9)
        .unwrap();
    assert_eq!(table(&found.explored), "3; i7 3 1 1 0; k8 1 0 0 1");
    assert_eq!(home.database.record(1).unwrap().info.white, "白方");
    assert_eq!(home.import("again.sgf", GAMES).counts.duplicates, 4);
}

#[test]
fn version_1_of_the_analysis_opens_whole() {
    let home = Home::new();
    let memory = Memory::at(fixture(&home, "analysis-1.sqlite"));
    assert_eq!(moves(&memory, "h8 i9 j8"), "i8i7 40 12");
    assert!(memory.recall(&position("h8 a1 i8 c2 j8")).unwrap().moves[0].is_proved());
    let centre = memory.recall(&position("h8")).unwrap();
    assert_eq!(
        (&*centre.comment, &*centre.labels[0].1, centre.others.len()),
        ("centre", "A", 4)
    );
}

#[test]
fn version_2_of_both_opens_whole() {
    let mut home = Home::new();
    home.database = Database::open(fixture(&home, "games-2.sqlite")).unwrap();
    home.memory = Memory::at(fixture(&home, "analysis-2.sqlite"));
    assert_eq!(
        home.explore(&Filter::default(), "h8 i9 j8"),
        "3; i7 3 1 1 0; k8 1 0 0 1"
    );
    assert_eq!(moves(&home.memory, "h8 i9 j8"), "i8i7 40 12");
    assert_eq!(
        home.memory.recall(&position("h8")).unwrap().moves[0].basis,
        Basis::Claim
    );
    let is_merged = |home: &mut Home| {
        home.records()
            .iter()
            .any(|game| game.info.event == "Winter")
    };
    assert!(is_merged(&mut home));
    assert_eq!(home.ids(&with_pattern("h8 g9 f8 g7", "f7 h9")), [1, 2, 5]);
    home.take_back("more");
    assert!(!is_merged(&mut home) && moves(&home.memory, "h8").is_empty());
    assert_eq!(home.import("again.sgf", GAMES).counts.duplicates, 4);
}

#[test]
fn the_upgrade_works_out_days_and_names_anew_joins_copies_and_keeps_what_it_cannot_read() {
    let mut home = Home::new();
    let path = changed(
        &home,
        "games-1.sqlite",
        "UPDATE games SET first_day = 0, last_day = 0;
         UPDATE games SET source = 'copy.sgf' WHERE id = 3;
         UPDATE records SET sgf = (SELECT sgf FROM records WHERE id = 1) WHERE id = 3;
         UPDATE games SET own = 'mine', saved = 1 WHERE id = 2;
         UPDATE records SET sgf = x'00' WHERE id = 4",
    );
    home.database = Database::open(path).unwrap();
    let filter = Filter {
        player: "arger".into(),
        to: Days::read("2019"),
        ..Filter::default()
    };
    assert_eq!(home.ids(&filter), [1]);
    assert_eq!(
        home.ids(&Filter {
            only_own: true,
            ..Filter::default()
        }),
        [2]
    );
    assert_eq!(
        home.ids(&Filter {
            player: "third".into(),
            ..Filter::default()
        }),
        [3]
    );
    assert!(matches!(
        home.database.record(3),
        Err(StudyError::Record(_))
    ));
    home.take_back("games.sgf");
    assert_eq!(
        home.explore(&Filter::default(), "h8 i9 j8"),
        "2; i7 2 1 1 0"
    );
    assert_eq!(home.imports()[0].path, "copy.sgf");
}

#[test]
fn an_upgrade_that_ends_half_way_changes_nothing() {
    let home = Home::new();
    // It fails at the last game, when the tables are already replaced.
    let path = changed(
        &home,
        "games-1.sqlite",
        "UPDATE games SET event = CAST(x'ff' AS TEXT) WHERE id = 4",
    );
    assert!(Database::open(&path).is_err());
    let file = Connection::open(&path).unwrap();
    let sql = "SELECT user_version, (SELECT sum(firsts) > 0 FROM steps) FROM pragma_user_version";
    assert_eq!(file.query_row(sql, [], |row| row.try_into()), Ok((1, true)));
    file.execute("UPDATE games SET event = ''", []).unwrap();
    let found = Database::open(&path)
        .unwrap()
        .find(&Filter::default(), None, 9);
    assert_eq!(found.unwrap().games.len(), 4);
}

#[test]
fn windows_that_open_together_upgrade_once() {
    let home = Home::new();
    let path = fixture(&home, "games-1.sqlite");
    let count = || {
        Database::open(&path)
            .unwrap()
            .find(&Filter::default(), Some(&position("")), 9)
    };
    std::thread::scope(|scope| {
        for window in [(); 4].map(|()| scope.spawn(count)) {
            assert_eq!(window.join().unwrap().unwrap().explored.games, 4);
        }
    });
}

#[test]
fn what_version_1_imported_gives_way_to_our_search_and_can_be_taken_back() {
    let mut home = Home::new();
    for (basis, score, expected) in [
        (1, -29_990, Score::win_in(11)),
        (0, -200, Score::estimate(235)),
    ] {
        let sql = format!(
            "UPDATE positions SET basis = {basis}, score = {score}, depth = 30 WHERE id = 1"
        );
        home.memory = Memory::default();
        home.memory = Memory::at(changed(&home, "analysis-1.sqlite", &sql));
        let best = |home: &Home| home.memory.recall(&position("h8")).unwrap().moves.remove(0);
        assert_eq!(
            (best(&home).basis, best(&home).score),
            (Basis::Claim, expected)
        );
        search(&home.memory, "h8", 5, &[(-90, "i9 i7")]);
        assert_eq!(best(&home).score, Score::estimate(-90));
        home.take_back("");
        assert_eq!(home.memory.recall(&position("h8")).unwrap().comment, "");
        assert_eq!(moves(&home.memory, "h8 i9 j8"), "i8i7 40 12");
    }
}

#[test]
fn a_damaged_a_foreign_or_a_later_file_is_refused_and_left_alone() {
    let home = Home::new();
    let (path, analysis) = (
        fixture(&home, "games-1.sqlite"),
        fixture(&home, "analysis-1.sqlite"),
    );
    let mut later = fs::read(&path).unwrap();
    // SQLite's header has the user's version here.
    later[63] = 3;
    let refusal = |bytes: &[u8]| {
        fs::write(&path, bytes).unwrap();
        let error = Database::open(&path).err().unwrap();
        assert_eq!(fs::read(&path).unwrap(), bytes);
        error
    };
    assert!(matches!(refusal(&later), StudyError::Newer));
    assert!(matches!(
        refusal(&fs::read(analysis).unwrap()),
        StudyError::Foreign
    ));
    assert!(refusal(&[7; 5_000]).to_string().contains("not a database"));
}
