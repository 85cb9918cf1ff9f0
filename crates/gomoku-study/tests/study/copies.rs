//! Copies of one game become one, and different games stay apart.

use gomoku_record::{Format, ReadOptions};
use gomoku_rules::record::Record;
use gomoku_study::{Filter, OwnGame, folded};

use crate::{Home, NEVER, input};

const MOVES: &str = ";B[hh];W[hg];B[jf];W[ig];B[gg];W[if];B[ih]";

fn record(text: impl AsRef<[u8]>) -> Record {
    let document = gomoku_record::read(text.as_ref(), &ReadOptions::default());
    let record = document.unwrap().games.remove(0).record;
    let sgf = gomoku_record::write(&record, Format::Sgf).bytes;
    gomoku_record::read(&sgf, &ReadOptions::default())
        .unwrap()
        .games
        .remove(0)
        .record
}

fn in_both_orders(a: impl AsRef<[u8]>, b: impl AsRef<[u8]>) -> [Vec<Record>; 2] {
    let (a, b) = (a.as_ref(), b.as_ref());
    [[a, b], [b, a]].map(|files| {
        let mut home = Home::new();
        files.iter().for_each(|file| _ = home.import("file", file));
        home.records()
    })
}

#[track_caller]
fn assert_merge(a: impl AsRef<[u8]>, b: impl AsRef<[u8]>, whole: impl AsRef<[u8]>) {
    assert_eq!(in_both_orders(a, b), [[record(&whole)], [record(&whole)]]);
}

#[test]
fn the_rich_copy_is_kept_and_gains_what_the_bare_one_says() {
    let [bare, rich] =
        ["2-bare.sgf", "2-rich.sgf"].map(|name| input(&format!("duplicates/{name}")));
    assert_merge(bare, &rich, &rich);
    let [bare, rich] =
        ["1-bare.txt", "1-rich.sgf"].map(|name| input(&format!("duplicates/{name}")));
    let whole = String::from_utf8_lossy(&rich).replace("EV[Open]", "EV[Open]RE[B+]");
    assert_merge(bare, rich, whole);
}

#[test]
fn copies_in_one_file_meet_too() {
    let records = |name| {
        let mut home = Home::new();
        home.import("file", input(name));
        home.records()
    };
    assert_eq!(records("duplicates/3-two-events.sgf").len(), 2);
    let dates = records("duplicates/4-vaguer-date.sgf")
        .into_iter()
        .map(|game| game.info.date);
    assert_eq!(Vec::from_iter(dates), ["2019-08-14"]);
    let lengths = records("shorter-copy-1.sgf")
        .into_iter()
        .map(|game| game.main_line().len());
    assert_eq!(Vec::from_iter(lengths), [8]);
}

#[test]
fn each_detail_comes_from_the_copy_that_has_it() {
    assert_merge(
        format!("(;PB[Tomáš Příklad]PW[Bo]DT[2019-08]RU[Renju]RE[B+]PC[Brno]{MOVES})"),
        format!("(;PB[priklad tomas]PW[Bo Sample]DT[2019-08-14]EV[Cup]RO[3]RE[B+R]{MOVES})"),
        format!(
            "(;PB[Tomáš Příklad]PW[Bo Sample]DT[2019-08-14]EV[Cup]RO[3]RU[Renju]RE[B+R]PC[Brno]{MOVES})"
        ),
    );
}

#[test]
fn the_notes_and_variations_of_a_mirrored_shorter_copy_are_turned_to_fit() {
    let head = "PB[A]PW[B]EV[Cup]";
    assert_merge(
        format!("(;{head};B[hh]C[one];W[ig];B[jh]TR[aa];W[ii];B[ih];W[kh])"),
        format!("(;{head};B[hh];C[two];W[gg]LB[ab:X](;B[fh];W[gi];B[gh])(;B[bb]C[three]))"),
        format!(
            "(;{head};B[hh]C[one\ntwo];W[ig]LB[ob:X](;B[jh]TR[aa];W[ii];B[ih];W[kh])(;B[nb]C[three]))"
        ),
    );
}

#[test]
fn a_variation_after_the_end_does_not_lengthen_the_game() {
    for records in in_both_orders("(;B[hh];W[ig])", "(;B[hh];W[ig](;)(;B[aa]))") {
        assert_eq!(
            (
                records.len(),
                records[0].main_line().len(),
                records[0].nodes().count()
            ),
            (1, 2, 5)
        );
    }
}

#[test]
fn games_that_disagree_stay_two() {
    let game = |head: &str, more: &str| format!("(;{head}{MOVES}{more})");
    let long = ";W[aa];B[ba];W[ca];B[da];W[ea];B[fa];W[ga];B[ha];W[ia]";
    for (a, b, more) in [
        ("PB[Ann]PW[Bo]", "PB[Bo]PW[Ann]", ""),
        ("PB[Ann Li]", "PB[Ann Wu]", ""),
        ("PB[Deer, level 2]", "PB[Deer, level 2.5]", ""),
        ("EV[Cup]", "EV[Cup B]", ""),
        ("EV[Cup]RO[1]", "EV[Cup]RO[2]", ""),
        ("DT[2019-07]", "DT[2019-08-14]", ""),
        ("RU[Renju]", "RU[Standard]", ""),
        ("RE[0]", "RE[W+]", ""),
        ("SZ[15]", "SZ[19]", ""),
        ("", "", ";W[aa]"),
        ("PB[A]PW[B]DT[2019]", "PB[A]PW[B]DT[2019]", ";W[aa]"),
        ("PB[A]PW[B]EV[Cup]RE[0]", "PB[A]PW[B]EV[Cup]RE[0]", long),
    ] {
        let both = in_both_orders(game(a, ""), game(b, more));
        assert_eq!(both.map(|records| records.len()), [2, 2], "{a} {b}");
    }
}

#[test]
fn a_copy_is_found_among_a_crowd_of_games_with_its_moves() {
    let mut home = Home::new();
    let games = String::from_iter((0..150).map(|round| format!("(;PB[A]PW[B]RO[{round}]{MOVES})")));
    assert_eq!(home.import("games.sgf", &games).counts.added, 150);
    assert_eq!(home.import("games.sgf", &games).counts.added, 0);
}

#[test]
fn an_own_game_and_its_imported_copy_count_once_and_outlive_each_other() {
    let (own, imported) = (
        format!("(;PB[Me]{MOVES})"),
        format!("(;PB[Me]C[Theirs]{MOVES})"),
    );
    let keep = |home: &mut Home, ids: &[&str]| {
        let games = ids.iter().map(|&id| OwnGame {
            id: id.into(),
            saved: 1,
        });
        home.database
            .keep_own(&Vec::from_iter(games), |_| Some(record(&own)), &NEVER)
            .unwrap();
    };
    let mut home = Home::new();
    home.import("a.sgf", &imported);
    keep(&mut home, &["one"]);
    assert_eq!(home.records(), [record(&imported)]);
    home.take_back("a.sgf");
    assert_eq!(home.records(), [record(&own)]);
    home.import("a.sgf", &imported);
    keep(&mut home, &["one", "played again"]);
    assert_eq!(home.explore(&Filter::default(), ""), "2; h8 2 0 0 0");
    keep(&mut home, &[]);
    assert_eq!(home.records(), [record(&imported)]);
}

#[test]
fn a_search_ignores_case_and_accents_in_every_script() {
    for (written, typed) in [
        ("Łukasz Sørensen", "lukasz sorensen"),
        ("Đặng Nguyễn", "DANG NGUYEN"),
        ("İpek Işık", "ipek isik"),
        ("Weiß O’Neil", "WEISS o'neil"),
        ("Ёлкин Пётр", "елкин петр"),
        ("Γιώργος", "ΓΙΩΡΓΟΣ"),
        ("Ｃｕｐ ｶﾀｶﾅ", "cup カタカナ"),
        ("e\u{301}", "É"),
    ] {
        assert_eq!(folded(written), folded(typed));
    }
    assert_ne!(folded("李"), folded("黎"));
    let mut home = Home::new();
    home.import("a.sgf", input("accents-czech.sgf"));
    home.import("Pohár.rif", input("native-name.rif"));
    for (player, event, id) in [
        ("tomas", "", 1),
        ("PRIKLAD Tomáš", "", 1),
        ("示例明", "", 2),
        ("shili", "pohar", 2),
    ] {
        let filter = Filter {
            player: player.into(),
            event: event.into(),
            ..Filter::default()
        };
        assert_eq!(home.ids(&filter), [id], "{player}");
    }
}
