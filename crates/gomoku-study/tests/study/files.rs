use std::fs;

use gomoku_study::{Database, Filter, Memory, StudyError};

use crate::{GAMES, Home, position, table};

fn fixture(home: &Home, name: &str) -> std::path::PathBuf {
    let fixtures = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/fixtures/");
    fs::copy(format!("{fixtures}{name}"), home.path(name)).unwrap();
    home.path(name)
}

#[test]
fn version_1_of_the_game_database_opens_whole() {
    let mut home = Home::new();
    home.database = Database::open(&fixture(&home, "games-1.sqlite")).unwrap();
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
    assert_eq!(crate::memory::moves(&memory, "h8 i9 j8"), "i8i7 40 12");
    assert!(memory.recall(&position("h8 a1 i8 c2 j8")).unwrap().moves[0].is_proved());
    let centre = memory.recall(&position("h8")).unwrap();
    assert_eq!(
        (&*centre.comment, &*centre.labels[0].1, centre.others.len()),
        ("centre", "A", 4)
    );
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
    later[63] = 2;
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
