use gomoku_core::record::NodeId;
use gomoku_core::{Rule, Size};
use gomoku_record::{Format, Loss, write};

use crate::{comments, lib, moves, record};

const RICH: &str = "(;SZ[19]RU[caro]PB[Ann]DT[2020]RE[B+R];B[jj]C[x]TR[aa](;W[];B[ii])(;W[ji]))";

#[test]
fn each_format_says_what_it_loses() {
    use Loss::*;
    let (from, to) = (self::Size::GO, self::Size::TOURNAMENT);
    let size = Size { from, to };
    let rule = |to| Rule {
        from: self::Rule::Caro,
        to,
    };
    let (freestyle, renju) = (rule(self::Rule::Freestyle), rule(self::Rule::Renju));
    let expected: [(Format, &[Loss]); 6] = [
        (Format::Sgf, &[]),
        (
            Format::Psq,
            &[Pass(2), Variations, Comments, Markup, Details, Result],
        ),
        (
            Format::Text,
            &[
                Variations, Comments, Markup, Details, size, freestyle, Result, Names,
            ],
        ),
        (
            Format::RenLib,
            &[Markup, Details, size, renju, Result, Names],
        ),
        (Format::Svg, &[Variations, Comments, Markup, Details, Names]),
        (Format::Gif, &[Variations, Comments, Details, Names]),
    ];
    for (format, losses) in expected {
        assert_eq!(write(&record(RICH), format).losses, losses, "{format:?}");
    }
}

#[test]
fn the_bytes_are_as_other_programs_expect() {
    let game = record("(;PB[Ann]RU[renju];B[hh]C[a\nb](;W[ig]LB[aa:x])(;W[hg]))");
    let text = |format| String::from_utf8(write(&game, format).bytes).unwrap();
    assert_eq!(
        text(Format::Psq),
        "Piskvorky 15x15, 0:0, 0\r\n8,8,0\r\n9,7,0\r\nAnn\r\n?\r\n-1\r\n"
    );
    let tree = "SZ[15]RU[renju]PB[Ann];B[hh]C[a\nb]\n(;W[ig]LB[aa:x])\n(;W[hg]))\n";
    assert!(text(Format::Sgf).ends_with(tree));
    let nodes = b"\0\0\x78\x08a\x08b\0\x69\x80\x01\x43\0\x01x\0\x68\x40";
    assert_eq!(write(&game, Format::RenLib).bytes, lib(nodes));
}

#[test]
fn sgf_keeps_words_and_properties_that_mean_nothing_to_us() {
    let mut game = record("(;RU[Yamaguchi]RE[B+1.5]PC[Tallinn];B[hh]BL[30]XY[a][b\\]])");
    let text = String::from_utf8(write(&game, Format::Sgf).bytes).unwrap();
    for kept in [
        "RU[Yamaguchi]",
        "RE[B+1.5]",
        "PC[Tallinn]",
        "BL[30]XY[a][b\\]]",
    ] {
        assert_eq!(text.matches(kept).count(), 1, "{text}");
    }
    game.set_rule(Rule::Caro);
    game.info.result = None;
    let again = record(write(&game, Format::Sgf).bytes);
    assert_eq!((again.rule(), again.info.result), (Rule::Caro, None));
}

#[test]
fn set_up_stones_become_moves_that_give_the_same_position() {
    for text in [
        "(;AB[aa][bb][cc]AW[dd];B[hh])",
        "(;C[x];AB[aa]AW[bb][cc];W[hh])",
    ] {
        let game = record(text);
        let end = game.position_at(game.line_end(NodeId::ROOT));
        for format in [Format::Text, Format::RenLib] {
            let written = write(&game, format);
            assert!(written.losses.contains(&Loss::Setup));
            let again = record(written.bytes);
            let found = again.position_at(again.line_end(NodeId::ROOT));
            assert!(found.stones().eq(end.stones()), "{text} {format:?}");
            assert_eq!(found.to_move(), end.to_move());
        }
    }
}

#[test]
fn a_larger_board_is_moved_onto_renlibs_and_cut_where_it_cannot_fit() {
    let written = write(&record("q17 r17 p16"), Format::RenLib);
    assert_eq!(moves(&record(written.bytes)), "n15 o15 m14");
    assert_eq!(written.losses[0], Loss::Shifted);
    let written = write(&record("a1 s19 b2"), Format::RenLib);
    assert_eq!(moves(&record(written.bytes)), "a1");
    assert_eq!(written.losses[0], Loss::OffBoard);
}

#[test]
fn chinese_goes_into_renlib_as_gbk_when_it_can() {
    for (comment, is_gbk) in [
        ("白棋必须防守活三，否则黑棋获胜。", true),
        ("黑棋必胜 🎉", false),
        ("Très bien", false),
    ] {
        let bytes = write(&record(format!("(;B[hh]C[{comment}])")), Format::RenLib).bytes;
        assert_eq!(str::from_utf8(&bytes[24..]).is_err(), is_gbk, "{comment}");
        assert_eq!(comments(&record(bytes)), [comment]);
    }
}

#[cfg(unix)]
#[test]
fn saving_writes_through_a_link_and_leaves_no_other_file() {
    use std::fs;

    let folder = tempfile::tempdir().unwrap();
    let (file, link) = (folder.path().join("file"), folder.path().join("link"));
    fs::write(&file, "old").unwrap();
    std::os::unix::fs::symlink(&file, &link).unwrap();
    let written = write(&record("h8"), Format::Text);
    written.save(&link).unwrap();
    assert_eq!(fs::read(&file).unwrap(), b"h8\n");
    assert!(written.save(folder.path()).is_err());
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
}
