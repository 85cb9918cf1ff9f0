use gomoku_record::Warning;
use gomoku_rules::game::Opening;
use gomoku_rules::record::{Cause, Mark, NodeId};
use gomoku_rules::{Color, Rule};

use crate::{at, comments, error, game, moves, read_named, record};

#[test]
fn layout_case_and_surrounding_text_change_nothing() {
    let plain = record("(;GM[4]SZ[15];B[hh]C[a\nb];W[ig])");
    for text in [
        "(\r\n ; GM [4]\r\nSZ[ 15 ]\r\n\r\n;B [hh] C[a\r\nb]\t;W[ig]\r\n)\r\n\u{1a}",
        "(;gm[4]sz[15];b[HH]c[a\rb];w[IG])",
        "(;GaMe[1]SiZe[15:15];Black[hh]Comment[a]C[b];White[ig])",
        "From a friend (see below):\n(GM[5];B[hh]C[a\\\n\nb](;W[ig])) Good luck :)",
    ] {
        assert_eq!(record(text), plain, "{text}");
    }
}

#[test]
fn passes_are_read_and_inserted() {
    assert_eq!(moves(&record("(;B[];W[tt];B[aa])")), "pass pass a15");
    assert_eq!(moves(&record("(;SZ[20];B[tt])")), "t1");
    let inserted = game("(;W[aa];W[ba])");
    assert_eq!(moves(&inserted.record), "pass a15 pass b15");
    assert_eq!(inserted.warnings, [Warning::PassInserted { number: 1 }]);
}

#[test]
fn moves_in_one_node_follow_each_other() {
    let record = record("(;C[game]B[hh]W[ig]C[second]B[ii])");
    assert_eq!(moves(&record), "h8 i9 i7");
    let line = record.line_from(NodeId::ROOT);
    let comments: Vec<_> = line.map(|node| &*record.notes(node).comment).collect();
    assert_eq!(comments, ["game", "", "second", ""]);
}

#[test]
fn set_up_stones_are_not_moves_and_either_side_can_start() {
    for text in [
        "(;AB[aa:bb]AW[cc]AE[bb];W[hh])",
        "(;AB[aa][ab][ba]AW[cc]PL[W];W[hh])",
        "(;SZ[15];AB[aa][ab][ba]AW[cc];W[hh])",
        "(;AB[aa][ab][ba][hh]AW[cc];AE[hh]W[hh])",
    ] {
        let record = record(text);
        assert_eq!(moves(&record), "h8", "{text}");
        let position = record.position_at(record.line_end(NodeId::ROOT));
        assert_eq!(position.stone_count(), 5, "{text}");
        assert_eq!(position.stone_at(at("h8")), Some(Color::White), "{text}");
    }
    assert_eq!(game("(;AB[hh];B[hh])").warnings.len(), 1);
}

#[test]
fn a_bad_move_cuts_its_line_and_says_so() {
    let cut = game("(;B[hh](;W[hh];B[aa])(;W[ig];B[pp];W[aa]))");
    assert_eq!(moves(&cut.record), "h8");
    let (number, point) = (2, at("h8"));
    let variation = Warning::VariationCut {
        number: 3,
        found: "B[pp]".into(),
    };
    assert_eq!(
        cut.warnings,
        [Warning::Occupied { number, point }, variation]
    );
    let played = cut.record.nodes().filter_map(|n| cut.record.move_at(n));
    assert_eq!(played.count(), 2, "the variation is kept up to its own cut");

    assert_eq!(moves(&game("(;B[hh](;W[ig])(;W[hh]))").record), "h8 i9");
    let warning = game("(;B[hh];W[zz])").warnings[0].to_string();
    assert!(warning.starts_with("move 2, W[zz], is off the board"));
}

#[test]
fn a_variation_may_reuse_the_points_of_another() {
    let record = record("(;B[hh](;W[aa];B[bb])(;W[bb];B[aa]))");
    assert_eq!(record.nodes().count(), 6);
}

#[test]
fn info_and_markup_are_read() {
    let record = record(
        r"(;PB[Ann]PW[ ]DT[2020-01-02]EV[Cup]RU[Soosyrv-8]RE[W+Resign]
        ;B[hh]LB[aa:a:b][bb:\]]TR[cc:cd]C[x\\])",
    );
    let info = &record.info;
    assert_eq!(
        [&info.black, &info.white, &info.date, &info.event],
        ["Ann", "", "2020-01-02", "Cup"]
    );
    assert_eq!(
        (record.rule(), info.opening),
        (Rule::Renju, Opening::Soosyrv8)
    );
    let result = info.result.unwrap();
    assert_eq!(
        (result.winner, result.cause),
        (Some(Color::White), Cause::Resignation)
    );
    let notes = record.notes(record.line_end(NodeId::ROOT));
    assert_eq!(
        notes.labels,
        [(at("a15"), "a:b".into()), (at("b14"), "]".into())]
    );
    assert_eq!(
        notes.marks,
        [(at("c13"), Mark::Triangle), (at("c12"), Mark::Triangle)]
    );
    assert_eq!(comments(&record), ["x\\"]);
}

#[test]
fn rules_are_known_by_name_and_by_number() {
    for (text, rule) in [
        ("0", Rule::Freestyle),
        ("1", Rule::Standard),
        ("4", Rule::Renju),
        ("8", Rule::Caro),
        ("Yamaguchi", Rule::Renju),
        ("Standard Gomoku", Rule::Standard),
        ("9", Rule::ExactCaro),
        ("Exact Caro", Rule::ExactCaro),
    ] {
        assert_eq!(record(format!("(;RU[{text}])")).rule(), rule, "{text}");
    }
    let (unknown, found) = (game("(;RU[House])"), "House".to_owned());
    assert_eq!(unknown.warnings, [Warning::UnknownRule { found }]);
    assert!(unknown.record.info.rule_assumed);
}

#[test]
fn a_file_that_breaks_off_opens_with_a_warning_if_it_has_a_move() {
    for text in [
        "(;B[hh]",
        "(;B[hh];",
        "(;B[hh];W[i",
        "(;B[hh]C[half",
        "(;B[hh](;W",
    ] {
        let game = game(text);
        assert_eq!(
            (&*moves(&game.record), &game.warnings[..]),
            ("h8", &[Warning::Truncated][..])
        );
    }
    assert!(error("", "(;GM[4]\nSZ[1").starts_with("line 2: the file ends"));
    assert_eq!(read_named("", "(;B[hh])(;SZ").unwrap().games.len(), 2);
}

#[test]
fn errors_name_the_line_and_the_cause() {
    for (text, expected) in [
        ("(;GM[4]\nSZ[30])", "line 2: board size 30 is not supported"),
        ("(;SZ[15:19])", "line 1: the board is 15×19"),
        ("(;GM[3])", "line 1: GM[3] is a game other than Gomoku"),
        (
            "(;B[hh]\n\n;W[ig] oops;B[aa])",
            "line 3: expected a property with a value",
        ),
        ("(;B[hh]\n7)", "line 2: expected a property, `;`"),
        ("no game here", "line 1: there is no SGF game"),
    ] {
        let error = error("a.sgf", text);
        assert!(error.starts_with(expected), "{error}");
    }
}

#[test]
fn swaps_and_offers_are_kept_and_so_is_another_programs_property_of_that_name() {
    let ours =
        "CHOICES[3 white takes white, 4 white names 2, 4 black offers g7 j8, 3 black adds two]";
    for (property, count) in [(ours, 4), ("CHOICES[many]", 0)] {
        let record = crate::record(format!("(;SZ[15]RU[Yamaguchi]{property};B[hh])"));
        assert_eq!(
            (record.info.choices.len(), record.info.opening),
            (count, Opening::Yamaguchi)
        );
        let written = gomoku_record::write(&record, gomoku_record::Format::Sgf).bytes;
        assert_eq!(
            String::from_utf8(written)
                .unwrap()
                .matches(property)
                .count(),
            1
        );
    }
}
