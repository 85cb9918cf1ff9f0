//! The formats other than SGF.

use gomoku_record::{ReadOptions, Source, Warning};
use gomoku_rules::game::Opening;
use gomoku_rules::record::{NodeId, Record};
use gomoku_rules::{Color, Rule, Size};

use crate::{at, comments, error, game, lib, moves, read_named, record};

const PSQ: &str = "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,120\n7,9\nAnn\nBo\n-1\n";
const PLAYOK: &str = "[Event \"?\"]\n[Black \"Ann\"]\n[White \"Bo\"]\n[Date \"2020.10.03\"]\n\
    [GameType \"61,15\"]\n\n1. h8 i9 2. g7 white 3. -- 1-0\n";
const SAV: &str = "15\n15\n3\n7 7\n6 8\n8 6\n";
const RIF: &str = r#"<?xml version="1.0"?>
<database><games>
<game id="7" tournament="3" rule="25" black="11" white="12" bresult="0.5" swap="R--R-" alt="">
<move>h8 i9
g7</move><info>Tom &amp; Jerry &#x4e94;</info></game>
<game id="8" rule="9" bresult="0"><move/></game></games>
<rules><rule id="9" name="Gomoku - Swap 2"/></rules>
<players><player id="11" name="Ann" surname="O&apos;Neil"/><player id="12" name="Bo"/></players>
<tournaments><tournament id="3" name="Cup" start="2020-01-02"/></tournaments></database>"#;

fn winner(record: &Record) -> Option<Option<Color>> {
    record.result().map(|result| result.winner)
}

#[test]
fn the_content_tells_the_format_under_any_name() {
    let files = [
        (Source::Sgf, b"(;B[hh];W[ig];B[gi])".to_vec()),
        (Source::Psq, PSQ.into()),
        (Source::PlayOk, PLAYOK.into()),
        (Source::PlayOk, "1. h8 i9 2. g7 black".into()),
        (Source::YixinSav, SAV.into()),
        (Source::Rif, RIF.into()),
        (Source::MoveText, "1. h8 i9 2. g7".into()),
        (Source::RenLib, lib(b"\x78\0\x69\0\x87\x40")),
        (Source::RenLib, b"\x78\0\x69\0\x87\x40".to_vec()),
        (Source::Pos, vec![3, 0x70, 0x62, 0x7e]),
        (Source::Pos, vec![3, 0x70, 0x62, 0x7e, 0, 0, 0]),
    ];
    for (source, bytes) in files {
        for extension in Source::EXTENSIONS {
            let document = read_named(&format!("a.{extension}"), &bytes);
            let document = document.unwrap_or_else(|e| panic!("{source:?} as {extension}: {e}"));
            assert_eq!(document.source, source, "as {extension}");
            assert_eq!(moves(&document.games[0].record), "h8 i9 g7");
        }
    }
}

#[test]
fn text_formats_read_the_same_however_they_are_saved() {
    for text in [
        "(;B[hh]\n;W[ig];B[gi])\n",
        PSQ,
        PLAYOK,
        SAV,
        RIF,
        "h8 i9\ng7\n",
    ] {
        let marked = format!("\u{feff}{text}");
        let utf16 =
            |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
        let variants: [Vec<u8>; 6] = [
            marked.clone().into(),
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
            text.replace('\n', "\r\n").into(),
            text.replace('\n', "\r").into(),
            format!("\n{}", text.replace('\n', " \n\n")).into(),
        ];
        for bytes in variants {
            assert_eq!(record(bytes), record(text), "{text}");
        }
        for recased in [text.to_uppercase(), text.to_lowercase()] {
            assert_eq!(moves(&record(recased)), "h8 i9 g7", "{text}");
        }
    }
}

#[test]
fn what_is_no_record_is_refused_with_a_cause() {
    assert_eq!(error("a.sgf", ""), "holds no game");
    assert_eq!(error("", " \r\n"), "holds no game");
    assert!(error("", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR").starts_with("is in no known format"));
    assert!(error("a.lib", b"!<arch>\0\x01").starts_with("offset 0: there is no RenLib header"));
    assert!(error("", b"\xffRenLib\xff\x03").starts_with("offset 9: the file ends"));
    assert!(error("a.psq", "8,8,0\n9,9,0").starts_with("line 1: expected a header"));
    assert!(error("", "Piskvorky 20x15, 0:0, 0").contains("20×15"));
    assert!(error("a.sav", "\n40 40 0").starts_with("line 2: board size 40"));
    assert!(error("", "<games>\n<game></move>").starts_with("line 2: "));
    assert_eq!(error("", "<html></html>"), "holds no game");
    assert!(error("", "[Event \"?\"]\n1. h8 what").starts_with("line 2: `what`"));
}

#[test]
fn move_text_takes_the_given_board_unless_it_needs_a_larger_one() {
    let options = ReadOptions {
        size: Size::new(9).unwrap(),
        rule: Rule::Caro,
        ..ReadOptions::default()
    };
    for (text, lines) in [("i9", 9), ("j9", 19), ("a20", 20), ("u1", 22)] {
        let document = gomoku_record::read(text.as_bytes(), &options).unwrap();
        let record = &document.games[0].record;
        assert_eq!((record.size().lines(), record.rule()), (lines, Rule::Caro));
    }
    let game = game("h8 z9 i9");
    assert_eq!(moves(&game.record), "h8");
    assert!(game.warnings[0].to_string().starts_with("move 2, z9,"));
}

#[test]
fn psq_names_follow_the_starter() {
    let info = record(PSQ.replace("11, 0", "11, 1")).info;
    assert_eq!([info.black, info.white], ["Bo", "Ann"]);
}

#[test]
fn a_psq_winner_comes_from_the_board_then_the_name_and_never_the_digit() {
    let judged = format!("{PSQ}1,Renju2\n");
    let named = |name, text: &str| read_named(name, text).unwrap().games.remove(0).record;
    assert_eq!(
        winner(&named("Renju2_0_1_2_2.psq", &judged)),
        Some(Some(Color::White))
    );
    assert_eq!(winner(&named("game_2.psq", &judged)), None);
    assert_eq!(named("", &judged).rule(), Rule::Renju);
    let five = "Piskvorky 15x15\n1,1\n1,2\n2,1\n2,2\n3,1\n3,2\n4,1\n4,2\n5,1\n";
    assert_eq!(
        winner(&named("0_1_2_2.psq", five)),
        Some(Some(Color::Black))
    );
}

#[test]
fn a_psq_that_goes_on_after_an_overline_is_standard() {
    let six = "Piskvorky 15x15\n1,1\n1,9\n2,1\n3,9\n3,1\n5,9\n5,1\n7,9\n6,1\n9,9\n4,1\n";
    assert_eq!(record(six).rule(), Rule::Freestyle);
    assert_eq!(record(format!("{six}9,11\n")).rule(), Rule::Standard);
}

#[test]
fn damage_among_psq_moves_is_not_taken_for_their_end() {
    let (line, found) = (3, "9,x,120".to_owned());
    let game = game(PSQ.replace("9,7", "9,x"));
    assert_eq!(game.warnings, [Warning::NotAMove { line, found }]);
}

#[test]
fn playok_results_and_names_follow_the_seats() {
    for (choice, black, won) in [
        ("black", "Bo", Color::White),
        ("white --", "Ann", Color::Black),
        ("a1 a2 -- black", "Ann", Color::Black),
        ("a1 a2 -- white --", "Bo", Color::White),
    ] {
        let record = record(PLAYOK.replace("white 3. --", choice));
        assert_eq!(
            (&*record.info.black, winner(&record)),
            (black, Some(Some(won)))
        );
        assert!(!moves(&record).contains("pass"));
    }
    let record = record(PLAYOK.replace("1-0", "a1 4. -- a2"));
    assert_eq!(moves(&record), "h8 i9 g7 a1 pass a2");
    assert_eq!(
        (record.rule(), &*record.info.date),
        (Rule::Standard, "2020-10-03")
    );
    assert_eq!(read_named("", PLAYOK.repeat(3)).unwrap().games.len(), 3);
}

#[test]
fn playok_keeps_the_choice_of_colour() {
    for (choice, told) in [
        ("black", "3 black takes black"),
        ("white --", "3 white keeps white"),
        ("a1 a2 -- black", "3 white adds two, 5 black keeps black"),
        ("a1 a2 -- white --", "3 black adds two, 5 white takes white"),
    ] {
        let choices = record(PLAYOK.replace("white 3. --", choice)).info.choices;
        assert_eq!(
            Vec::from_iter(choices.iter().map(ToString::to_string)).join(", "),
            told
        );
    }
}

#[test]
fn rif_ids_are_looked_up() {
    let games = read_named("", RIF).unwrap().games;
    let (first, second) = (&games[0].record, &games[1].record);
    let info = &first.info;
    let facts = [&info.black, &info.white, &info.event, &info.date];
    assert_eq!(facts, ["Ann O'Neil", "Bo", "Cup", "2020-01-02"]);
    assert_eq!(
        (first.rule(), info.opening),
        (Rule::Renju, Opening::Taraguchi10)
    );
    assert_eq!(comments(first), ["Tom & Jerry 五\nSwaps: R--R-"]);
    assert_eq!(
        [winner(first), winner(second)],
        [Some(None), Some(Some(Color::White))]
    );
    assert_eq!(
        (second.rule(), second.info.opening),
        (Rule::Standard, Opening::Swap2)
    );
}

#[test]
fn damage_in_a_rif_costs_only_what_it_touches() {
    let games = read_named("", RIF.replace("g7", "g?")).unwrap().games;
    assert_eq!((games.len(), &*moves(&games[0].record)), (2, "h8 i9"));
    assert!(matches!(
        games[0].warnings[..],
        [Warning::NotAMove { line: 4, .. }]
    ));
    let half = game(&RIF[..RIF.find("rule=\"9\"").unwrap()]);
    assert_eq!(half.warnings, [Warning::Truncated]);
}

#[test]
fn short_lists_of_moves_say_that_they_are_short() {
    let named = |name, bytes: &[u8]| read_named(name, bytes).unwrap().games.remove(0);
    assert_eq!(
        named("a.sav", b"15 15 3 7 7 6").warnings,
        [Warning::Truncated]
    );
    let pos = read_named("a.pos", [5, 0x70, 0xf0])
        .unwrap()
        .games
        .remove(0);
    assert_eq!(
        (&*moves(&pos.record), &pos.warnings[..]),
        ("h8 pass", &[Warning::Truncated][..])
    );
    let warning = named("a.pos", &[2, 0x70, 0xe1]).warnings[0].to_string();
    assert!(warning.starts_with("move 2, byte 0xe1, is off the board"));
}

#[test]
fn renlib_trees_have_roots_passes_labels_and_both_kinds_of_comment() {
    let record = record(lib(&[
        &b"\0\x08title\x08body\0\0"[..],
        b"\x78\x20ol\xe4\0",
        b"\x01\xc3\0\x01x\0",
        b"\0\x80\x69\x40",
        b"\x69\x41\0\x01AB\0\0",
    ]
    .concat()));
    assert_eq!(moves(&record), "h8 pass i9");
    assert_eq!(comments(&record), ["title\nbody", "old"]);
    let first = record.first_child(NodeId::ROOT).unwrap();
    assert_eq!(record.children(first).count(), 2);
    let labels = [(at("a15"), "x".into()), (at("i9"), "AB".into())];
    assert_eq!(record.notes(first).labels, labels);
}
