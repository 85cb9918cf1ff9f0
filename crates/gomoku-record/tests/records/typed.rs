//! Moves as people type and paste them.

use gomoku_record::{Format, Source, Warning, write_all, write_one_of_many};
use gomoku_rules::record::NodeId;
use gomoku_rules::{Color, Rule};

use crate::{at, comments, error, game, lines, moves, read_named, record};

#[test]
fn one_game_in_many_hands() {
    for text in [
        "h8 - i9 - g7 - i7",
        "h8–i9—g7→i7",
        "H8/I9/G7/I7",
        "[\"h8\", \"i9\", \"g7\", \"i7\"]",
        "1.h8 2.i9 3.g7 4.i7",
        "1. h8 1... i9 2. g7 2... i7",
        "(1) h8 (2) i9 (3) g7 (4) i7",
        "１．ｈ８，ｉ９　２．ｇ７、ｉ７。",
        "1. B h8 2. W i9 3. B g7 4. W i7",
        "第1手 黑H8\n第2手 白I9\n第3手 黑G7\n第4手 白I7",
        "Move 1: h8\nMove 2: i9\nMove 3: g7\nMove 4: i7",
        "No. | Black | White\n----|----|----\n1 | h8 | i9\n2 | g7 | i7\n3 |\n4 |",
        "1 h8\t3 g7\n2 i9\t4 i7",
        "Black: h8 g7\nWhite: i9 i7",
        "Club night\n2026-01-02\n\nMoves: h8 i9 g7 i7\n\nA short one.",
        "Game 1: h8 i9 g7 i7",
        "# Remark\nh8 i9\n// Another\ng7 i7 # and a third",
        "h8!? (the centre) i9 {diagonal} g7 i7",
        "Seen at https://example.org/news#h2x\nh8 i9 g7 i7",
    ] {
        let document = read_named("", text).unwrap_or_else(|error| panic!("{text}: {error}"));
        assert_eq!(lines(&document), "h8 i9 g7 i7", "{text}");
        assert_eq!(document.games[0].warnings, [], "{text}");
        assert_eq!(document.source, Source::MoveText, "{text}");
    }
    let sheet = "1. h8 i9   3. i8 g8\n2. g7 i7   4. a1";
    assert_eq!(moves(&record(sheet)), "h8 i9 g7 i7 i8 g8 a1");
    assert_eq!(moves(&record("h8 -- i9 pass")), "h8 pass i9 pass");
}

#[test]
fn several_games_in_many_hands() {
    for text in [
        "h8 i9 g7\nh8 h9 i7",
        "h8 i9\ng7\n\nh8 h9\ni7",
        "h8i9g7 1-0 h8h9i7 *",
        "1. h8 i9 g7\n2. h8 h9 i7",
        "1. h8 i9 2. g7\n1. h8 h9 2. i7",
        "Game 1\nh8 i9 g7\nGame 2\nh8 h9 i7",
        "Game 1: h8 i9 g7\nGame 2: h8 h9 i7",
        "h8 i9 g7\nBlack wins\nAnn vs Bo\nh8 h9 i7",
        "https://example.org/#/h8i9g7\nhttps://example.org/#g%3AH8H9I7",
        "{[C5][][][][][];B(H,8);W(I,9);B(G,7)}\n{[C5];B(H,8);W(H,9);B(I,7);}",
        "Piskvorky 15x15\n8,8\n9,7\n7,9\nPiskvorky 15x15\n8,8\n8,7\n9,9",
    ] {
        let document = read_named("", text).unwrap_or_else(|error| panic!("{text}: {error}"));
        assert_eq!(lines(&document), "h8 i9 g7 | h8 h9 i7", "{text}");
        assert!(
            document.games.iter().all(|game| game.warnings.is_empty()),
            "{text}"
        );
    }
}

#[test]
fn what_the_words_say_is_kept() {
    let text = "Cup\nBlack: Ann, White: Bo\nDate: 2026-01-02\nRule: Renju\nSize: 19x19\nTable 4\n\
        h8 (first) i9 White resigns";
    let game = game(text);
    let (info, size) = (&game.record.info, game.record.size());
    assert_eq!(
        [&info.event, &info.black, &info.white, &info.date],
        ["Cup", "Ann", "Bo", "2026-01-02"]
    );
    assert_eq!((game.record.rule(), size.lines()), (Rule::Renju, 19));
    assert!(!info.rule_assumed && !game.size_assumed);
    assert_eq!(info.result.unwrap().winner, Some(Color::Black));
    assert_eq!(comments(&game.record), ["Table 4", "first"]);

    let info = record("黑方：甲\n白方：乙\nh8 i9 白胜").info;
    assert_eq!([&info.black, &info.white], ["甲", "乙"]);
    assert_eq!(info.result.unwrap().winner, Some(Color::White));
    assert_eq!(record("h8 i9?? resign").info.result, None);
}

#[test]
fn a_guess_about_the_lines_is_said() {
    let (line, found) = (1, "B2 league final".to_owned());
    assert_eq!(
        game("B2 league final\nh8 i9").warnings,
        [Warning::TakenForText { line, found }]
    );
    assert_eq!(
        game("1. h8 2. i9\n4. g7").warnings,
        [Warning::Numbering { line: 2, number: 4 }]
    );
    assert_eq!(
        game("Black h8 Black i9").warnings,
        [Warning::PassInserted { number: 2 }]
    );
    let split = read_named("", "h8 i9 g7\ni9 h8 a1").unwrap();
    assert_eq!(lines(&split), "h8 i9 g7 | i9 h8 a1");
    assert_eq!(split.games[0].warnings, [Warning::LinesSplit { line: 1 }]);
    let (number, point) = (5, at("i9"));
    assert!(
        game("h8 i9\ng7 i7\ni9 a1")
            .warnings
            .contains(&Warning::Occupied { number, point })
    );
}

#[test]
fn a_slip_among_moves_is_named() {
    for (text, start) in [
        ("h8 i9 gg7 i7", "line 1: `gg7`"),
        ("h8 i9\ng 7\ni7 i8", "line 2: `g`"),
        ("1. h8 i9\n2. oops i7", "line 2: `oops`"),
        ("Title\nh8 i9\ng7 oops\ni7 i8", "line 3: `oops`"),
        ("h8 (open i9", "line 1: `(open i9`"),
        (
            "https://example.org/game/7",
            "line 1: this link holds no moves",
        ),
    ] {
        let error = error("", text);
        assert!(error.starts_with(start), "{text}: {error}");
    }
}

#[test]
fn links_carry_set_up_stones() {
    for text in [
        "Try this: https://example.org/#g:H8,b:A1A2,w:B1.",
        "https://example.org/#H8&A1A2&B1&15&0",
    ] {
        let record = record(text);
        let end = record.position_at(record.line_end(NodeId::ROOT));
        let stones = ["h8", "a2", "b1"].map(|point| end.stone_at(at(point)).unwrap());
        assert_eq!(stones, [Color::Black, Color::Black, Color::White]);
        assert_eq!(moves(&record), "h8");
    }
}

#[test]
fn games_written_to_one_file_read_back_one_by_one() {
    let games = ["*", "a1 b2 1-0", "c3", "*", "d4 pass e5 1/2-1/2", "q17 0-1"].map(record);
    for format in Format::ALL
        .into_iter()
        .filter(|format| format.holds_many_games())
    {
        let appended = games
            .iter()
            .flat_map(|game| write_one_of_many(game, format).bytes);
        for bytes in [write_all(&games, format).bytes, appended.collect()] {
            let read = read_named("", bytes).unwrap().games;
            let read = read
                .iter()
                .map(|game| (moves(&game.record), game.record.result()));
            let written = games.iter().map(|game| (moves(game), game.result()));
            assert_eq!(Vec::from_iter(read), Vec::from_iter(written), "{format:?}");
        }
    }
}

#[test]
fn files_of_other_kinds_are_refused_under_any_name() {
    let files: [&[u8]; 17] = [
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01",
        b"PK\x03\x04\x14\0\0\0\x08\0",
        b"\x1f\x8b\x08\0\0\0\0\0\0\x03",
        b"\x78\x9c\x4b\xcb\xcf\x07\0\x02\x82\x01\x45",
        b"\x04\x22\x4d\x18\x60\x40\x82\x2c\0\0",
        b"\0\0\0\0",
        b"int main() { for (;;) {} }",
        b"h1, h2 {\n  color: red;\n}",
        b"[remote \"origin\"]",
        b"[Event \"?\"]\n[ECO \"C20\"]\n1. e4 e5",
        b"[Event \"?\"]\n1. e4 e5 2. Nf3",
        b"<games><game name=\"Tetris\"/></games>",
        b"<game><move x=\"7\" y=\"7\"/></game>",
        b"Shopping\nmilk\neggs\nA4",
        b"See https://example.org/main.rs#L10",
        b"2026-01-02",
        b"---\n...",
    ];
    for bytes in files {
        for extension in Source::EXTENSIONS {
            let read = read_named(&format!("a.{extension}"), bytes).map(|read| lines(&read));
            assert!(
                read.is_err(),
                "{} as {extension}: {read:?}",
                bytes.escape_ascii()
            );
        }
    }
    for table in ["10 12 3\n4 5 6", "15,15,0", "120,-45\n130,-50"] {
        assert!(read_named("table.csv", table).is_err(), "{table}");
    }
}
