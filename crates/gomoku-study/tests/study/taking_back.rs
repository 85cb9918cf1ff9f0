//! Imports are taken back, and what is removed gives its space back.

use std::fs;

use gomoku_record::Format;
use gomoku_rules::record::Record;
use gomoku_study::{Database, Filter};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::{GAMES, Home, NEVER, fixture, input};

/// One of a few games, with some of what can be said of it.
fn random_copy(rng: &mut impl RngExt) -> String {
    let game = rng.random_range(0..3);
    let mut maybe = |text: &'static str| if rng.random() { text } else { "" };
    let head = [
        maybe("RE[B+]"),
        maybe("RU[Renju]"),
        maybe("C[Notes]"),
        maybe("DT[2019]"),
    ]
    .concat();
    let [longer, variation] = [maybe(";W[oo]"), maybe("(;W[ao])")];
    format!("(;PB[A]PW[{game}]EV[Cup]{head};B[hh](;W[ig];B[jh];W[ii];B[aa]{longer}){variation})")
}

#[test]
fn taking_an_import_back_leaves_what_the_others_alone_would_give() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let content = |home: &mut Home| {
        let sgf = |record: &Record| {
            String::from_utf8(gomoku_record::write(record, Format::Sgf).bytes).unwrap()
        };
        let mut games = Vec::from_iter(home.records().iter().map(sgf));
        games.sort();
        let from = |name: &str| Filter {
            event: name.into(),
            ..Filter::default()
        };
        let sources = ["0.sgf", "1.sgf", "2.sgf"].map(|name| home.ids(&from(name)).len());
        let index = ["h8", "h8 i9 j8 i7 a15"].map(|moves| home.explore(&from(""), moves));
        (games, sources, index, home.imports().len())
    };
    for round in 0..18 {
        let (mut all, mut others, dropped) = (Home::new(), Home::new(), round % 3);
        for file in 0..3 {
            let (name, games) = (
                format!("{file}.sgf"),
                String::from_iter((0..3).map(|_| random_copy(&mut rng))),
            );
            all.import(&name, &games);
            if file != dropped {
                others.import(&name, &games);
            }
        }
        all.take_back(&format!("{dropped}.sgf"));
        assert_eq!(content(&mut all), content(&mut others));
    }
}

#[test]
fn a_copy_that_is_left_alone_joins_the_game_that_it_now_fits() {
    let mut home = Home::new();
    home.import("ann.sgf", "(;PB[Ann];B[hh];W[ig])");
    home.import("bare.sgf", "(;C[Notes];B[hh];W[ig])");
    home.import("bo.sgf", "(;PB[Bo];B[hh];W[ig])");
    home.take_back("ann.sgf");
    let records = home.records();
    let comment = &records[0].notes(gomoku_rules::record::NodeId::ROOT).comment;
    assert_eq!(
        (records.len(), &*records[0].info.black, &**comment),
        (1, "Bo", "Notes")
    );
}

#[test]
fn a_folder_of_games_and_analysis_is_one_import() {
    let mut home = Home::new();
    fs::create_dir(home.path("all")).unwrap();
    fs::write(home.path("all/a.sgf"), GAMES).unwrap();
    fs::write(home.path("all/b.db"), input("false-claim.db")).unwrap();
    home.import_path("all");
    let counts = home
        .imports()
        .into_iter()
        .map(|it| (it.games, it.positions));
    assert_eq!(Vec::from_iter(counts), [(4, 1)]);
    home.take_back("all");
    assert_eq!((home.imports(), home.records()), (vec![], vec![]));
}

#[test]
fn removing_games_gives_the_space_back_also_in_a_file_of_version_1() {
    let comment = "long ".repeat(1_000);
    let games = |event, count| {
        String::from_iter((0..count).map(|n| format!("(;PB[{n}]EV[{event}]C[{comment}];B[hh])")))
    };
    for is_old in [false, true] {
        let mut home = Home::new();
        if is_old {
            home.database = Database::open(home.path("other.sqlite")).unwrap();
            fs::write(home.path("games.sqlite"), fixture("games-1.sqlite")).unwrap();
            home.database = Database::open(home.path("games.sqlite")).unwrap();
        }
        let _reader = Database::open(home.path("games.sqlite")).unwrap();
        home.import("few.sgf", games("few", 20));
        home.import("many.sgf", games("many", 600));
        let full = home.size_of("games.sqlite");
        let few = Filter {
            event: "few".into(),
            ..Filter::default()
        };
        assert_eq!(home.database.remove(&few, None, &NEVER).unwrap(), 20);
        assert!(home.size_of("games.sqlite") < full - 80_000);
        home.take_back("many.sgf");
        assert!(full > 3_000_000 && home.size_of("games.sqlite") < 80_000);
    }
}
