use gomoku_record::{Format, Loss, write};
use gomoku_rules::record::NodeId;
use gomoku_rules::{Rule, Size};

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
        "Piskvorky 15x15, 0:0, 0\r\n8,8,0\r\n9,7,0\r\nhomo-Ann\r\nhomo-\r\n-1\r\n"
    );
    let tree = "SZ[15]RU[renju]PB[Ann];B[hh]C[a\nb]\n(;W[ig]LB[aa:x])\n(;W[hg]))\n";
    assert!(text(Format::Sgf).ends_with(tree));
    let nodes = b"\0\0\x78\x08a\x08b\0\x69\x80\x01\x43\0\x01x\0\x68\x40";
    assert_eq!(write(&game, Format::RenLib).bytes, lib(nodes));
}

#[test]
fn no_name_in_a_psq_is_an_engine_to_piskvork() {
    let with_names = |names: [&str; 2]| {
        let mut game = record("h8 i9");
        [game.info.black, game.info.white] = names.map(String::from);
        write(&game, Format::Psq)
    };
    for names in [
        ["Ann", ""],
        ["", "王小明"],
        ["pbrain-example.exe", "homo-sapiens"],
        ["7,7", "Piskvorky 15x15"],
        ["-1", "?"],
    ] {
        let written = with_names(names);
        let lines = Vec::from_iter(str::from_utf8(&written.bytes).unwrap().lines());
        assert_eq!(lines[3..5], names.map(|name| format!("homo-{name}")));
        assert_eq!(written.losses, [], "{names:?}");
        let info = record(written.bytes).info;
        assert_eq!([info.black, info.white], names);
    }

    // What is left of a line after 259 bytes would be the second name.
    let written = with_names([&"长".repeat(100), "two\nlines"]);
    let lines = Vec::from_iter(str::from_utf8(&written.bytes).unwrap().lines());
    assert!(lines[3].len() < 259 && lines[4] == "homo-two lines");
    assert_eq!(written.losses, [Loss::Names]);
}

#[test]
fn a_line_of_many_passes_loses_no_more_than_one_of_few() {
    for format in [Format::Text, Format::RenLib] {
        let losses = [1, 2, 1001, 1002].map(|passes| {
            let moves = format!("h8 {} i9 pass pass", "pass ".repeat(passes));
            let mut game = record(moves);
            game.set_rule(Rule::Caro);
            write(&game, format).losses
        });
        assert!(matches!(losses[0][..], [Loss::Rule { .. }]), "{losses:?}");
        assert_eq!(losses[..2], losses[2..]);
    }
}

#[test]
fn renlib_gets_the_notes_and_moves_of_nodes_without_a_move() {
    let game = "(;C[a];C[b]LB[ig:x](;B[hh])(;C[c]LB[hh:y][aa:z](;B[ig])(;B[ii])))";
    let plain = "(;C[a\nb\nc]LB[ig:x][hh:y][aa:z](;B[hh])(;B[ig])(;B[ii]))";
    let [game, plain] = [game, plain].map(|text| write(&record(text), Format::RenLib).bytes);
    assert_eq!(game, plain);
}

#[test]
fn a_long_comment_comes_back_from_renlib_in_either_charset() {
    for line in ["白棋必须防守活三，否则黑棋获胜。\n", "黑棋必胜 🎉\n"] {
        let comment = line.repeat(2000) + "完";
        let written = write(&record(format!("(;B[hh]C[{comment}])")), Format::RenLib);
        assert_eq!(comments(&record(written.bytes)), [comment]);
    }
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
    gomoku_record::save_file(&link, &written.bytes).unwrap();
    assert_eq!(fs::read(&file).unwrap(), b"h8\n");
    assert!(gomoku_record::save_file(folder.path(), &written.bytes).is_err());
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
}
