//! Yixin databases, and games that are handed over one by one.

use std::io::{Read, Write};
use std::ops::ControlFlow;

use gomoku_record::yixin_db::{self, Entry, Value, Writer};
use gomoku_record::{Format, Limit, Loss, ReadError, ReadOptions, Source, Warning, limits};
use gomoku_rules::record::NodeId;
use gomoku_rules::{Color, Rule, Score, Size};

use crate::{at, comments, game, moves, read_named, record};

/// Unpacked, from keys and values.
fn database(records: &[(&[u8], &[u8])]) -> Vec<u8> {
    let mut bytes = (records.len() as u32).to_le_bytes().to_vec();
    for field in records.iter().flat_map(|&(key, value)| [key, value]) {
        bytes.extend((field.len() as u16).to_le_bytes().iter().chain(field));
    }
    bytes
}

fn entries(bytes: &[u8]) -> Vec<Entry> {
    let mut all = Vec::new();
    let mut take = |entry| {
        all.push(entry);
        Ok(())
    };
    assert_eq!(yixin_db::read(bytes, None, &mut take).unwrap(), []);
    all
}

const CENTRE: (&[u8], &[u8]) = (
    &[2, 15, 15, 7, 7],
    b"\xff\0\0\0\0@BTXT@76A\x08title\x08body",
);
/// The side that has just moved makes five in 6 plies: −29994.
const LOST: (&[u8], &[u8]) = (&[2, 15, 15, 7, 7, 6, 6], b"w\xd6\x8a\x03\0");
const DIRECT: (&[u8], &[u8]) = (&[2, 15, 15, 7, 7, 6, 7], b"\xff\0\0\x2b\0");

#[test]
fn positions_unfold_into_lines_with_their_verdicts_as_labels() {
    let document = read_named("", database(&[CENTRE, DIRECT, LOST])).unwrap();
    let record = &document.games[0].record;
    assert_eq!(
        (document.source, record.rule()),
        (Source::YixinDb, Rule::Renju)
    );
    assert_eq!(
        (moves(record).as_str(), comments(record)),
        ("h8 i9", vec!["title\nbody"])
    );
    let notes = record.notes(record.first_child(NodeId::ROOT).unwrap());
    assert_eq!(
        ["i9", "h9"].map(|point| notes.label(at(point))),
        [Some("w7"), Some("A")]
    );
}

/// A searched position with Rapfi's score.
fn scored(score: i16) -> Vec<u8> {
    let [low, high] = score.to_le_bytes();
    database(&[(CENTRE.0, b""), (DIRECT.0, &[0xff, low, high, 0x2b, 0])])
}

#[test]
fn scores_keep_their_win_rate_or_their_way_to_the_five_in_both_directions() {
    for (rapfis, ours) in [
        (200, Score::estimate(235)),
        (-400, Score::estimate(-470)),
        (29_993, Score::win_in(7)),
        (-29_500, Score::loss_in(500)),
    ] {
        let entry = entries(&scored(rapfis)).remove(1);
        assert_eq!(entry.value.unwrap().score, ours);
        let (mut writer, mut plain) = (Writer::default(), Vec::new());
        writer.add(&entry);
        lz4::Decoder::new(&writer.finish()[..])
            .unwrap()
            .read_to_end(&mut plain)
            .unwrap();
        assert_eq!(plain[plain.len() - 4..][..2], rapfis.to_le_bytes());
    }
    // Rapfi's "no value" and "no move" are no losses, and its fives begin at 29,500.
    let score = |rapfis| entries(&scored(rapfis))[1].value.map(|value| value.score);
    assert_eq!(
        [-30_002, -30_003, 29_499].map(score),
        [None, None, Some(Score::estimate(6_000))]
    );
    // 1 / (1 + e^-1), for the side that has moved.
    let record = record(scored(-200));
    let notes = record.notes(record.first_child(NodeId::ROOT).unwrap());
    assert_eq!(notes.label(at("h9")), Some("73%"));
}

#[test]
fn a_file_that_unpacks_past_the_limit_is_refused_before_any_of_it_is_used() {
    let mut packed = lz4::EncoderBuilder::new().build(Vec::new()).unwrap();
    packed.write_all(&database(&[CENTRE])).unwrap();
    let zeros = vec![0; 1 << 20];
    (0..limits::BYTES >> 20).for_each(|_| packed.write_all(&zeros).unwrap());
    let refusal = yixin_db::read(&packed.finish().0, None, &mut |_| Err(ReadError::Stopped));
    assert!(matches!(refusal, Err(ReadError::OverLimit(Limit::Bytes))));
}

#[test]
fn a_position_that_no_line_reaches_is_set_up() {
    let record = record(database(&[LOST]));
    let node = record.first_child(NodeId::ROOT).unwrap();
    assert_eq!(record.position_at(node).stone_count(), 2);
}

#[test]
fn damage_costs_only_what_it_touches_and_is_said() {
    let off_board: (&[u8], &[u8]) = (&[2, 15, 15, 7, 7, 15, 0], b"");
    let oblong: (&[u8], &[u8]) = (&[0, 15, 20, 7, 7], b"");
    let read = game(database(&[CENTRE, off_board, oblong, LOST]));
    assert_eq!(
        (moves(&read.record).as_str(), read.warnings),
        ("h8 i9", vec![Warning::PositionsLeftOut(2)])
    );
    let whole = database(&[CENTRE, LOST]);
    assert_eq!(
        game(&whole[..whole.len() - 2]).warnings,
        [Warning::Truncated]
    );
    let other = read_named("a.db", b"\x04\x22\x4d\x18 not a frame").unwrap_err();
    assert!(matches!(other, ReadError::NotYixinDatabase));
}

#[test]
fn an_entry_is_written_in_the_orientation_that_rapfi_looks_for() {
    let mut entry = Entry {
        rule: Rule::Standard,
        size: Size::TOURNAMENT,
        stones: vec![(at("h8"), Color::Black), (at("j7"), Color::White)],
        to_move: Color::Black,
        value: Some(Value {
            score: Score::win_in(9),
            depth: 12,
            is_settled: true,
        }),
        tag: None,
        comment: "@BTXT@ 花月".into(),
        labels: vec![(at("l6"), "甲".into())],
    };
    let mut writer = Writer::default();
    writer.add(&entry);
    writer.add(&Entry {
        rule: Rule::Caro,
        ..entry.clone()
    });
    writer.add(&Entry {
        to_move: Color::White,
        ..entry.clone()
    });
    assert_eq!((writer.positions(), writer.left_out), (1, 2));
    entry.stones = vec![(at("f9"), Color::White), (at("h8"), Color::Black)];
    entry.labels[0].0 = at("d10");
    assert_eq!(entries(&writer.finish()), [entry]);
}

#[test]
fn a_record_is_written_as_its_positions_once_each() {
    let record = record("(;SZ[15];B[hh]C[one](;W[ig];B[jh])(;W[gi]C[two]))");
    let written = gomoku_record::write(&record, Format::YixinDb);
    assert_eq!(written.losses, [Loss::MoveOrder]);
    assert_eq!(entries(&written.bytes).len(), 4);
    assert_eq!(comments(&crate::record(written.bytes)), ["one", "two"]);
}

#[test]
fn games_taken_one_by_one_are_those_of_the_whole_file() {
    let rif = r#"<database><games><game black="1"><move>h8 i9</move></game><game><move>h8 h9</move></game>
        <game><move>a1</move></game></games><players><player id="1" name="Black"/></players></database>"#;
    for text in [
        "(;B[hh])(;B[aa]) ;W[bb]) (;B[cc])",
        "h8 i9 1-0\nh8 h9 0-1\na1 *\n",
        rif,
    ] {
        let (whole, options) = (read_named("", text).unwrap().games, ReadOptions::default());
        let mut taken = Vec::new();
        let mut take = |game| {
            taken.push(game);
            ControlFlow::Continue(())
        };
        gomoku_record::read_each(text.as_bytes(), &options, &mut take).unwrap();
        assert_eq!((taken.len(), taken), (3, whole));
        let stopped =
            gomoku_record::read_each(text.as_bytes(), &options, &mut |_| ControlFlow::Break(()));
        assert!(matches!(stopped, Err(ReadError::Stopped)));
    }
}
