//! The small files in `tests/inputs`, each of which was once misread or refused.

use std::path::Path;

use gomoku_record::{Days, Document, Encoding, ReadError, Warning};
use gomoku_rules::game::Opening;
use gomoku_rules::record::NodeId;
use gomoku_rules::{Color, Rule};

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
        ("link-pass.txt", 15, "h8 h9 pass i9 j10"),
        ("link-percent.txt", 15, "h8 h6 f6 e4 f8"),
        (
            "contest-no-braces-gbk.txt",
            15,
            "h8 g9 i8 g7 j8 g8 k8 g6 l8",
        ),
        ("board15.rec", 20, "h13 i12 h12 g14"),
        ("native-name.rif.gz", 15, "h8 h9 h7 h6 i9 g7 f8"),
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
        (
            "bracket-in-comment.sgf",
            "h8 i9 g7 i7",
            "has a `]` that is not escaped",
        ),
        (
            "bracket-rank.sgf",
            "h8 i9 g7 i7",
            "`US[Club typist[2d]]` has a `]`",
        ),
        (
            "dashes-between-moves.sgf",
            "h8 i8 i9 g7",
            "line 3: `---` is not understood",
        ),
        (
            "two-results.txt",
            "h8 i9",
            "two results are given that disagree",
        ),
        (
            "link-white-first.txt",
            "pass h8 h9 j10",
            "a pass is inserted as move 1",
        ),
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
        ("no-fouls-renju.sgf", Rule::Freestyle, false),
        ("overline-black.txt", Rule::Standard, true),
        ("link-renju-note.txt", Rule::Renju, false),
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
        ("no-fouls-renju.sgf", ["", ""], Some(Color::Black)),
        ("overline-black.txt", ["", ""], Some(Color::White)),
        ("0102AlBe02.rec", ["Beech", "Alder"], Some(Color::Black)),
        ("bracket-rank.sgf", ["Ann", "Bo"], Some(Color::White)),
        (
            "contest-no-braces-gbk.txt",
            ["甲队 B", "乙队 W"],
            Some(Color::Black),
        ),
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
    assert!(error("stone-lists.json").starts_with("is in no known format"));
}

#[test]
fn a_collection_names_each_winner_first() {
    let games = open("winner-first.renju").games;
    let winners = Vec::from_iter(
        games
            .iter()
            .map(|game| game.record.result().map(|end| end.winner)),
    );
    let [black, white] = Color::BOTH.map(|color| Some(Some(color)));
    assert_eq!(winners, [black, None, white, Some(None)]);
    for game in games {
        assert!(moves(&game.record).starts_with("h8 ") && game.warnings.is_empty());
    }
}

#[test]
fn renjunet_gives_native_names_vague_dates_and_the_classic_rule() {
    for name in ["native-name.rif", "native-name.rif.gz"] {
        let info = open(name).games.remove(0).record.info;
        assert_eq!(
            [&info.black, &info.white, &info.date],
            ["Ann Sample", "Ming Shili (示例明)", "2006-05"]
        );
        assert_eq!(info.opening, Opening::Rif);
    }
}

#[test]
fn the_words_around_a_date_do_not_change_it() {
    let games = open("dates.sgf").games.into_iter();
    let periods =
        games.map(|game| Days::read(&game.record.info.date).map(|days| (days.first, days.last)));
    assert_eq!(
        Vec::from_iter(periods),
        [14, 14, 16, 14, 14].map(|last| Some((20190814, 20190800 + last)))
    );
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
