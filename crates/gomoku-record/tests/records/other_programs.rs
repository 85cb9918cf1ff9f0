//! The liberties that other programs take with a format, and the files that only look like one.

use std::io::Write;
use std::ops::ControlFlow;

use flate2::Compression;
use flate2::write::GzEncoder;
use gomoku_record::{ReadOptions, Unwritable, Warning, limits};
use gomoku_rules::Color;

use crate::{comments, error, game, lines, moves, read_named, record};

fn packed(bytes: impl AsRef<[u8]>) -> Vec<u8> {
    let mut packer = GzEncoder::new(Vec::new(), Compression::fast());
    packer.write_all(bytes.as_ref()).unwrap();
    packer.finish().unwrap()
}

#[test]
fn contest_records_in_many_hands() {
    for text in [
        "[C5][A][B][先手胜][2021][Cup];B(H,8);W(I,9)",
        "{[C5][A][B][先手胜][2021][Cup];['B(H,8)', 'W(I,9)']}",
        "[C5][A][B][先手胜][\"B(H,8)\",\"W(I,9)\"]",
        "{{C5}[A][B][先手胜];\nB(H,8)MARK[1];W(I,9);}",
        "{[C5][A][B]先手胜[2021][Cup];B(H,8);W(I,9)}",
    ] {
        let document = read_named("", format!("{text}\n{text}")).unwrap();
        assert_eq!(lines(&document), "h8 i9 | h8 i9", "{text}");
        for game in document.games {
            let info = game.record.info;
            let found = (&*info.white, info.result.unwrap().winner, game.warnings);
            assert_eq!(found, ("B", Some(Color::Black), vec![]), "{text}");
        }
    }
    for text in ["{C5;B(H,8);W(I,9)}", "B(H,8);W(I,9)", "[h8][i9]"] {
        assert_eq!(moves(&record(text)), "h8 i9", "{text}");
    }
    assert_eq!(moves(&record("[C5][D6]")), "c5 d6");
}

#[test]
fn links_in_many_hands() {
    for (text, expected) in [
        ("https://example.org/#H8I9%A1A2%B1%15%0", "h8 i9"),
        ("https://example.org/#H8A0I9%26%26%2615%263", "h8 pass i9"),
        ("https://example.org/#gid:7,g:H8A10,c:1", "h8 a10"),
        ("H8I9{A1A2}{B1}", "h8 i9"),
    ] {
        let record = record(text);
        assert_eq!(
            (&*moves(&record), comments(&record)),
            (expected, vec![]),
            "{text}"
        );
    }
}

#[test]
fn a_collection_is_known_without_its_name_and_from_lists_of_each_colour() {
    let two = read_named("", "white h8 i9 g7\nblack h8 h9 i7").unwrap();
    assert_eq!(lines(&two), "h8 i9 g7 | h8 h9 i7");
    assert_eq!(
        lines(&read_named("a.renju", "white h8 i9 g7").unwrap()),
        "h8 i9 g7"
    );
    assert_eq!(
        moves(&game("black h8 g7 f6\nwhite i9 i7").record),
        "h8 i9 g7 i7 f6"
    );
    let damaged = read_named("a.renju", "draw h8 i9 g7 ?! i7\nblack h8").unwrap();
    assert_eq!(lines(&damaged), "h8 i9 g7 | h8");
    assert!(matches!(
        damaged.games[0].warnings[..],
        [Warning::NotAMove { line: 1, .. }]
    ));
}

#[test]
fn a_collection_may_leave_out_column_i() {
    for text in [
        "draw h8 j9 k10\nblack h8 p15".to_owned(),
        "draw h8 j9 k10\n".repeat(30),
    ] {
        let game = game(text);
        assert_eq!(
            (&*moves(&game.record), game.record.size().lines()),
            ("h8 i9 j10", 15)
        );
        assert_eq!(game.warnings, [Warning::ColumnsSkipI]);
    }
    assert_eq!(
        moves(&record("draw h8 j9 k10\nblack h8 i9 p15")),
        "h8 j9 k10"
    );
}

#[test]
fn only_an_even_game_of_a_tournament_starts_with_its_second_name() {
    for (name, black) in [
        ("0102AlBe10.rec", "Bo"),
        ("0102AlBe03.rec", "Ann"),
        ("game02.rec", "Ann"),
    ] {
        let games = read_named(name, "homo-Ann\nBo\n9,9\n21,0").unwrap().games;
        let record = &games[0].record;
        assert_eq!(
            (&*record.info.black, record.size().lines()),
            (black, 22),
            "{name}"
        );
    }
}

#[test]
fn brackets_that_pair_up_are_text_and_one_left_open_is_not_a_fault() {
    let game = game("(;B[hh]C[see [1] and [2], then];W[ig])");
    assert_eq!(
        (&*moves(&game.record), comments(&game.record)),
        ("h8 i9", vec!["see [1] and [2], then"])
    );
    assert_eq!(
        comments(&record(r"(;B[hh]C[a [b]N[c];W[ig]C[[1\]])")),
        ["a [b", "[1]"]
    );
}

#[test]
fn a_packed_file_is_streamed_and_never_written_over() {
    let (bytes, mut count) = (
        packed("<games><game><move>h8</move></game><game><move>i9</move></game></games>"),
        0,
    );
    let read = gomoku_record::read_each(&bytes, &ReadOptions::default(), &mut |_| {
        count += 1;
        ControlFlow::Continue(())
    });
    assert_eq!((read.unwrap(), count), (vec![], 2));
    let bytes = packed("(;B[hh])");
    assert_eq!(
        read_named("a.sgf", &bytes).unwrap().write_back(&bytes),
        Err(Unwritable::ReadOnlyFormat)
    );
    assert_eq!(
        lines(&read_named("a.rec.gz", packed("Ann\nBo\n0,0")).unwrap()),
        "a20"
    );
}

#[test]
fn damaged_or_endless_packing_is_said() {
    let mut bytes = packed("h8 i9");
    assert_eq!(
        game(&bytes[..bytes.len() - 4]).warnings,
        [Warning::Truncated]
    );
    *bytes.last_mut().unwrap() ^= 1;
    assert!(error("", bytes).contains("cannot be unpacked"));
    let endless = packed(vec![b' '; 1 << 20]).repeat((limits::BYTES >> 20) + 1);
    assert!(error("", endless).contains("256 MB for a file"));
}

#[test]
fn data_and_code_are_refused_even_if_they_quote_a_game() {
    for text in [
        r#"{"black": "H8I8", "white": "H9"}"#,
        r#"[{"sgf": "(;GM[4];B[hh])"}]"#,
        "GAME = \"(;GM[4];B[hh];W[ig])\"",
        "import re\n# {[C5][A][B];B(H,8)}\n{[C5][A][B];B(H,8)}",
        "#include <stdio.h>\nh1, h2, h3;",
        "enum Key {\n    F1, F2, F3, F4,\n}",
        "{{c5}}",
        "SQLite format 3\0(;GM[4];B[hh])",
        "{[C6][A][B][先手胜];B(J,10);W(I,11);W(I,12)}",
    ] {
        let read = read_named("a.txt", text).map(|read| lines(&read));
        assert!(read.is_err(), "{text}: {read:?}");
    }
}

#[test]
fn a_damaged_first_opening_is_no_title() {
    assert!(error("openings.txt", "NaN,1, 1,0\n2,2").starts_with("line 1: "));
    assert_eq!(
        lines(&read_named("openings.txt", "Openings, 2024\n0,0").unwrap()),
        "h8"
    );
}

#[test]
fn sgf_below_lines_of_json_is_a_stored_game() {
    assert_eq!(
        moves(&record("{\"version\":1}\n{\"seats\":[]}\n(;GM[4];B[hh])")),
        "h8"
    );
}
