use std::fs;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, Ordering};

use gomoku_study::{Counts, Filter, Reason};

use crate::{GAMES, Home};

#[test]
fn a_folder_is_imported_with_a_list_of_what_was_skipped() {
    let mut home = Home::new();
    fs::create_dir_all(home.path("all/below")).unwrap();
    for (name, content) in [
        ("a.sgf", GAMES),
        (
            "below/b.psq",
            "Piskvorky 20x20, 11:11, 0\n10,10,0\n11,11,0\n11,11,0\n",
        ),
        ("below/c.sgf", "(;SZ[15])(;GM[1]KM[6.5]SZ[19];B[dd])"),
        ("copy.sgf", GAMES),
        ("notes.png", "\u{89}PNG\r\n\u{1a}\n"),
    ] {
        fs::write(home.path(&format!("all/{name}")), content).unwrap();
    }
    let imported = home.import_path("all");
    let counts = Counts {
        files: 5,
        files_done: 5,
        added: 5,
        duplicates: 4,
        positions: 0,
        skipped: 3,
        warnings: 1,
    };
    assert_eq!(imported.counts, counts);
    let notes = imported.notes.iter().map(|note| {
        (
            note.path.file_name().unwrap().to_str().unwrap(),
            note.game,
            &note.reason,
        )
    });
    assert!(matches!(
        Vec::from_iter(notes)[..],
        [
            ("c.sgf", Some(1), Reason::NoMoves),
            ("c.sgf", Some(2), Reason::Go),
            ("notes.png", None, Reason::Unreadable(_)),
            ("copy.sgf", None, Reason::Duplicates(4)),
            ("b.psq", Some(1), Reason::Warning(_)),
        ]
    ));
    assert_eq!(home.import_path("missing").counts.skipped, 1);
}

#[test]
fn a_game_is_kept_once_with_what_its_copies_say() {
    let mut home = Home::new();
    let mut added = |text: &str| home.import("game", text).counts.added;
    assert_eq!(added("h8 i9 j8"), 1);
    assert_eq!(added("h8 g7 h6"), 0, "mirrored");
    assert_eq!(added("(;PB[A]PW[B];B[hh];W[ig];B[jh])"), 0, "with names");
    assert_eq!(
        added("(;PB[A]PW[B]DT[2020]RE[B+];B[hh];W[ig];B[jh])"),
        0,
        "with more"
    );
    assert_eq!(added("(;PB[a]PW[b];B[hh];W[ig];B[jh])"), 0, "with less");
    assert_eq!(added("h8 i9 j8"), 0);
    let games = home
        .database
        .find(&Filter::default(), None, 9)
        .unwrap()
        .games;
    assert_eq!(
        (games.len(), &*games[0].black, &*games[0].date),
        (1, "A", "2020")
    );
    assert_eq!(home.explore(&Filter::default(), "h8"), "1; i9 1 1 0 0");
    for other in [
        "PB[C]PW[B]",
        "PB[A]PW[B]DT[2021]",
        "PB[A]PW[B]DT[2020]RE[W+]",
    ] {
        let text = format!("(;{other};B[hh];W[ig];B[jh])");
        assert_eq!(home.import("game", text).counts.added, 1, "{other}");
    }
    assert_eq!(
        home.import("game", "j8 i9 h8").counts.added,
        1,
        "another order"
    );
}

#[test]
fn an_import_that_is_stopped_or_dies_leaves_whole_games_and_goes_on_later() {
    for dies in [false, true] {
        let (mut home, stop) = (Home::new(), AtomicBool::new(false));
        let paths = [home.path("games.sgf")];
        fs::write(&paths[0], GAMES).unwrap();
        let mut report = |counts: Counts| {
            assert!(!(dies && counts.added == 2), "the import dies here");
            stop.store(counts.added == 2, Ordering::Relaxed);
        };
        let import =
            || gomoku_study::import(&paths, &mut home.database, &home.memory, &stop, &mut report);
        let was_stopped =
            catch_unwind(AssertUnwindSafe(import)).map(|done| done.unwrap().was_stopped);
        assert_eq!(was_stopped.ok(), (!dies).then_some(true));
        let kept = if dies { 0 } else { 2 };
        assert_eq!(home.ids(&Filter::default()).len(), kept);
        assert!(
            home.explore(&Filter::default(), "h8 i9 j8")
                .starts_with(&kept.to_string())
        );
        let counts = home.import_path("games.sgf").counts;
        assert_eq!((counts.added, counts.duplicates), (4 - kept, kept));
    }
}

#[test]
fn games_beyond_one_segment_of_the_index_are_all_counted() {
    let mut home = Home::new();
    let games = (0..33_000).map(|number| format!("(;PB[p{number}]RE[B+];B[hh])"));
    assert_eq!(
        home.import("many.sgf", String::from_iter(games))
            .counts
            .added,
        33_000
    );
    assert_eq!(
        home.explore(&Filter::default(), ""),
        "33000; h8 33000 33000 0 0"
    );
    let filter = Filter {
        player: "3276".into(),
        ..Filter::default()
    };
    assert_eq!(home.explore(&filter, ""), "13; h8 13 13 0 0");
}
