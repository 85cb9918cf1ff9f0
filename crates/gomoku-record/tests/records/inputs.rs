//! The small files in `tests/inputs`, each of which was once misread or refused.

use std::path::Path;

use gomoku_core::game::Opening;
use gomoku_core::record::NodeId;
use gomoku_core::{Color, Rule};
use gomoku_record::{Document, Encoding, ReadError, Warning};

use crate::{comments, lines, moves};

fn open_as(name: &str, encoding: Option<&str>) -> Result<Document, ReadError> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/inputs");
    gomoku_record::open(&path.join(name), encoding.and_then(Encoding::from_name))
}

fn open(name: &str) -> Document {
    open_as(name, None).unwrap_or_else(|error| panic!("{name}: {error}"))
}

#[test]
fn these_read_with_no_doubt_about_their_moves() {
    for (name, size, expected) in [
        ("mixed-case.sgf", 19, "j10 k11 i9"),
        ("no-rule.sgf", 15, "h8 h9 i9"),
        (
            "rule-category.rif",
            15,
            "h8 h9 i8 | h8 h9 i8 | h8 h9 pass i8 j9",
        ),
        ("openings_freestyle15.txt", 15, "h8 i7 f5 | c3 d4 e6"),
        ("openings.txt", 20, "b16 d17 | a20 t1 k10"),
        (
            "game-per-line.txt",
            15,
            "h8 h9 i9 g7 j10 | h8 i9 i7 g9 j7 g8 | h8 g8 g7",
        ),
        ("numbered-twice.txt", 15, "h8 i9 g7 i7 | f6 e5 k11 j10"),
        ("two-columns.txt", 15, "h8 i9 g7 i7 i8 g8"),
        ("colour-words.txt", 15, "h8 i9 g7 i7"),
        ("title.txt", 15, "h8 i9 g7 i7"),
        ("dashes.txt", 15, "h8 i9 g7 i7"),
        ("underscores.txt", 15, "h8 h9 i9 g7"),
        ("putpos.txt", 15, "h8 h9 i9 g7"),
        ("link-gomocalc.txt", 15, "h8 i9 i7 g9"),
        ("link-renjutool.txt", 15, "h8 i9 i7 g9"),
        ("link-renju-note.txt", 15, "h8 h9 j10"),
        ("contest-gbk.txt", 15, "h8 h9 i9 g7 j10"),
        ("contest-utf8.txt", 15, "h8 i9 f6 g9"),
        ("cp1251-short.sgf", 15, "h8 i9 g7 i7"),
        ("piskvork.rec", 20, "j11 k10 a1"),
    ] {
        let document = open(name);
        assert_eq!(lines(&document), expected, "{name}");
        for game in document.games {
            assert_eq!(
                (game.record.size().lines(), game.warnings),
                (size, vec![]),
                "{name}"
            );
        }
    }
}

#[test]
fn these_say_what_is_dropped_or_guessed() {
    for (name, expected, words) in [
        (
            "variation-typo.sgf",
            "h8 i9 g7",
            "variation is dropped from its move 2, h8",
        ),
        (
            "variation-word-point.sgf",
            "h8 i8 h9 h10",
            "move 3, B[aundefined]",
        ),
        (
            "stray-paren.sgf",
            "h8 i9",
            "line 1: `;B[gi];W[ii])` is before the game's start or after",
        ),
        ("bracket-in-comment.sgf", "h8", "line 1: `move];W[ig]"),
        ("truncated.lib", "h8 i9 g7", "the file ends in the middle"),
        ("go-game.sgf", "p16 d4 p4 d16", "a game of Go"),
        (
            "white-first.sgf",
            "pass h8 i9 g7",
            "a pass is inserted as move 1",
        ),
        (
            "title-like-a-move.txt",
            "h8 i9 g7 i7",
            "`R1` is taken for a title",
        ),
        (
            "openings-per-line.txt",
            "c3 d5 f4 k10 j10 i12 l9 m7 b13 c11 e12",
            "joined",
        ),
        (
            "gbk-short.sgf",
            "h8 i9",
            "declares the encoding gb2312, but is read as UTF-8",
        ),
        (
            "cp1251-short.sgf",
            "h8 i9 g7 i7",
            "the encoding is guessed to be",
        ),
        (
            "cp1250.psq",
            "h8 i9",
            "the encoding is guessed to be windows-1250",
        ),
    ] {
        let document = open(name);
        let warnings = Vec::from_iter(document.warnings_of(0).map(Warning::to_string));
        assert_eq!(lines(&document), expected, "{name}");
        assert!(
            matches!(&warnings[..], [one] if one.contains(words)),
            "{name}: {warnings:?}"
        );
    }
}

#[test]
fn rules_are_stated_or_marked_as_assumed() {
    for (name, rule, is_assumed) in [
        ("no-rule.sgf", Rule::Freestyle, true),
        ("go-game.sgf", Rule::Freestyle, true),
        ("colour-words.txt", Rule::Freestyle, true),
        ("truncated.lib", Rule::Renju, true),
        ("mixed-case.sgf", Rule::Renju, false),
        ("exact-caro.sgf", Rule::ExactCaro, false),
    ] {
        let record = open(name).games.remove(0).record;
        let found = (record.rule(), record.info.rule_assumed, record.info.opening);
        assert_eq!(found, (rule, is_assumed, Opening::Free), "{name}");
    }
    let games = open("rule-category.rif").games;
    let rules = Vec::from_iter(games.iter().map(|game| game.record.rule()));
    assert_eq!(rules, [Rule::Renju, Rule::Standard, Rule::Renju]);
}

#[test]
fn players_and_winners() {
    for (name, names, winner) in [
        ("mixed-case.sgf", ["Ann", "Bob"], None),
        ("exact-caro.sgf", ["", ""], None),
        ("game_2024_12_25_01.psq", ["Ann", "Bob"], None),
        ("cp1250.psq", ["Dvořák", "Tesařík"], None),
        ("contest-gbk.txt", ["甲队", "乙队"], Some(Color::Black)),
        ("contest-utf8.txt", ["A", "B"], Some(Color::White)),
        ("piskvork.rec", ["homo-1", "pbrain-example.exe"], None),
    ] {
        let record = open(name).games.remove(0).record;
        assert_eq!([&record.info.black, &record.info.white], names, "{name}");
        assert_eq!(
            record.result().map(|end| end.winner),
            winner.map(Some),
            "{name}"
        );
    }
}

#[test]
fn the_encoding_is_named_and_can_be_chosen() {
    for (name, encoding, comment) in [
        ("cp1251-short.sgf", "windows-1251", "ход"),
        ("gbk-short.sgf", "GBK", "唯一"),
        ("gbk-no-ca.sgf", "GBK", "唯一"),
    ] {
        let guessed = open(name);
        assert!(
            guessed.encoding.is_some() && guessed.encoding_guessed,
            "{name}"
        );
        let chosen = open_as(name, Some(encoding)).unwrap();
        assert_eq!(comments(&chosen.games[0].record), [comment]);
        assert_eq!(chosen.encoding.map(Encoding::name), Some(encoding));
        assert!(!chosen.encoding_guessed && chosen.warnings.is_empty());
    }
    assert_eq!(open("no-rule.sgf").encoding, None);
}

#[test]
fn a_point_has_one_mark_of_a_kind() {
    let record = open("repeated-marks.sgf").games.remove(0).record;
    assert_eq!(moves(&record), "h8");
    assert_eq!(record.notes(record.line_end(NodeId::ROOT)).marks.len(), 225);
}

#[test]
fn files_of_other_programs_are_refused_by_name() {
    let error = |name| open_as(name, None).unwrap_err().to_string();
    assert!(error("board.xml").contains("not RenjuNet's"));
}

#[test]
fn a_small_database_is_no_pos_game() {
    let record = open_as("small-database.db", None)
        .unwrap()
        .games
        .remove(0)
        .record;
    assert_eq!(
        (moves(&record).as_str(), crate::comments(&record)),
        ("h8 i9", vec!["start", "reply"])
    );
}
