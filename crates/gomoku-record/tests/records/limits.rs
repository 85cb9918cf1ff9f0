use std::fs::File;

use gomoku_record::{Format, Warning, limits};
use gomoku_rules::record::NodeId;

use crate::{at, error, game, lib, moves, record};

#[test]
fn a_file_over_the_size_limit_is_refused_unread() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("huge.sgf");
    // Windows sets aside the whole length on the disk.
    let length = if cfg!(windows) { 257 << 20 } else { 1 << 40 };
    File::create(&path).unwrap().set_len(length).unwrap();
    let error = gomoku_record::open(&path, None).unwrap_err();
    assert_eq!(error.to_string(), "is over the limit of 256 MB for a file");
}

#[test]
fn nesting_is_read_up_to_the_limit_and_refused_past_it() {
    let nested = |depth| format!("(;{})", "(;B[]".repeat(depth) + &")".repeat(depth));
    assert!(game(nested(limits::NESTING)).record.main_line().len() > limits::NESTING);
    let depth = limits::NESTING + 1;
    for bytes in [
        nested(depth).into_bytes(),
        lib(&b"\0\x80".repeat(depth)),
        "<games>".repeat(depth).into_bytes(),
    ] {
        assert_eq!(
            error("", bytes),
            "is over the limit of 10000 levels of nesting"
        );
    }
}

#[test]
fn small_text_cannot_expand_past_the_limit() {
    // Each of these nodes stands for 484 marks.
    let text = format!("(;SZ[22]{})", ";TR[aa:vv]".repeat(limits::ITEMS / 484 + 1));
    assert!(error("", text).contains("20 million moves and notes"));
}

#[test]
fn a_very_long_line_needs_no_stack() {
    let work = || {
        let deep = record(format!("(;{})", ";B[];W[]".repeat(50_000)));
        for format in [Format::Sgf, Format::RenLib, Format::Text] {
            let again = record(gomoku_record::write(&deep, format).bytes);
            assert_eq!(again.line_from(NodeId::ROOT).count(), 100_001);
        }
    };
    let thread = std::thread::Builder::new().stack_size(256 << 10);
    thread.spawn(work).unwrap().join().unwrap();
}

#[test]
fn warnings_are_few_and_the_gravest_is_among_them() {
    let warnings = game(format!("(;B[hh](;W[ig]){}", "(;W[hh])".repeat(1000))).warnings;
    assert_eq!(warnings.len(), 21);
    assert_eq!(warnings[19..], [Warning::Truncated, Warning::More(981)]);
}

#[test]
fn a_line_is_refused_past_its_limit() {
    let count = limits::IN_A_ROW + 1;
    for bytes in [
        lib(&b"\0\0".repeat(count + 1)),
        "pass".repeat(count).into_bytes(),
        format!("(;XX{})", "[]".repeat(count)).into_bytes(),
    ] {
        assert!(error("", bytes).contains("1 million moves and notes in one line"));
    }
}

#[test]
fn text_with_more_stones_than_any_board_is_one_cut_game() {
    for piece in ["h8", "h8 ", "h8\n"] {
        let game = game(piece.repeat(50_000) + " 0-1");
        let (number, point) = (2, at("h8"));
        assert_eq!(
            game.warnings.last(),
            Some(&Warning::Occupied { number, point })
        );
        assert!(moves(&game.record) == "h8" && game.record.info.result.is_some());
    }
}
