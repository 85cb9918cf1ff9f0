//! The files move from the folder that roams to the local one.

use std::fs;

use gomoku_study::{Database, Filter, Location, Memory, StudyError};
use rusqlite::Connection;

use crate::memory::{moves, search};
use crate::{Home, fixture, position};

fn location(home: &Home, name: &str) -> Location {
    Location::of(name, &home.path("local"), &home.path("roaming"))
}

/// Version 1's files as a kill leaves them, with the last change only in the write-ahead log.
fn roaming(home: &Home) {
    fs::create_dir_all(home.path("roaming")).unwrap();
    for (name, change) in [
        ("games", "DELETE FROM games WHERE id = 4"),
        (
            "analysis",
            "UPDATE positions SET comment = 'last' WHERE id = 2",
        ),
    ] {
        fs::write(home.path("open"), fixture(&format!("{name}-1.sqlite"))).unwrap();
        let file = Connection::open(home.path("open")).unwrap();
        file.pragma_update(None, "journal_mode", "wal").unwrap();
        file.execute_batch(change).unwrap();
        for suffix in ["", "-wal"] {
            let target = home.path(&format!("roaming/{name}.sqlite{suffix}"));
            fs::copy(home.path(&format!("open{suffix}")), target).unwrap();
        }
    }
}

fn open(home: &mut Home) {
    home.database = Database::open(location(home, "games.sqlite")).unwrap();
    home.memory = Memory::at(location(home, "analysis.sqlite"));
}

fn assert_moved(home: &mut Home, games: usize) {
    open(home);
    assert_eq!(home.ids(&Filter::default()).len(), games);
    assert_eq!(home.memory.recall(&position("h8")).unwrap().comment, "last");
    assert_eq!(moves(&home.memory, "h8 i9 j8"), "i8i7 40 12");
    assert_eq!(fs::read_dir(home.path("roaming")).unwrap().count(), 0);
}

#[test]
fn both_move_with_their_logs_and_a_move_that_was_killed_is_done_again() {
    let mut home = Home::new();
    roaming(&home);
    fs::create_dir(home.path("local")).unwrap();
    fs::write(
        home.path("local/games.sqlite.part"),
        &fixture("games-1.sqlite")[..5_000],
    )
    .unwrap();
    assert_moved(&mut home, 3);
    let imports = home.imports();
    // As if it had been killed just before the earlier files were deleted.
    roaming(&home);
    assert_moved(&mut home, 3);
    assert_eq!(home.imports(), imports);
}

#[test]
fn if_both_folders_have_files_they_are_joined() {
    let mut home = Home::new();
    open(&mut home);
    home.import("local.sgf", "(;B[aa])");
    search(&home.memory, "a1 b3", 9, &[(7, "c5 c6")]);
    roaming(&home);
    assert_moved(&mut home, 4);
    assert_eq!(moves(&home.memory, "a1 b3"), "c5c6 7 9");
    assert_eq!(home.imports().len(), 3);
}

#[test]
fn a_file_that_is_damaged_or_in_use_stays_where_it_is() {
    let home = Home::new();
    roaming(&home);
    let former = home.path("roaming/games.sqlite");
    let is_refused = || {
        matches!(
            Database::open(location(&home, "games.sqlite")),
            Err(StudyError::NotMoved(..))
        )
    };
    let earlier_release = Connection::open(&former).unwrap();
    let count = || earlier_release.query_row("SELECT count(*) FROM games", [], |row| row.get(0));
    assert_eq!((count(), is_refused(), count()), (Ok(3), true, Ok(3)));
    drop(earlier_release);
    fs::write(&former, [7; 5_000]).unwrap();
    assert!(is_refused() && !home.path("local/games.sqlite").exists());
    assert_eq!(fs::read(former).unwrap(), [7; 5_000]);
}
