//! Tables of positions.

use gomoku_record::{Source, Warning};
use gomoku_rules::record::NodeId;
use gomoku_rules::{Color, Rule};

use crate::{at, read_named};

const TABLE: &str = "# Renju problems\nbook\tnumber\tto_move\tblack\twhite
First\t1\tblack\th8i8\th9a1\nFirst\t2\twhite\tc3\td4e5\n";

#[test]
fn a_table_reads_alike_however_it_was_saved() {
    let clean = read_named("set.tsv", TABLE).unwrap();
    let second = &clean.games[1].record;
    let position = second.final_position();
    assert_eq!(
        (clean.source, second.notes(NodeId::ROOT).text("GN")),
        (Source::Positions, Some("First · 2"))
    );
    assert_eq!(
        (position.rule(), position.to_move(), position.stone_count()),
        (Rule::Renju, Color::White, 3)
    );
    assert_eq!(position.stone_at(at("e5")), Some(Color::White));
    for variant in [
        TABLE.replace('\t', ","),
        TABLE.replace('\t', " ; ").replace('\n', "\r\n;;;;\r\n"),
        TABLE.replace('\t', ",").replace("h8i8", "\"H8, I8\""),
        TABLE.replace("to_move\tblack\twhite", "To move\tBLACK\tWhite"),
        format!("\u{feff}Homework\n\n{TABLE}\n\n"),
    ] {
        assert_eq!(
            read_named("set.txt", &variant).unwrap().games,
            clean.games,
            "{variant}"
        );
    }
}

#[test]
fn a_bad_row_costs_only_itself_and_is_named() {
    for bad in [
        "x\t3\tblack\th8\th8",
        "x\t3\tblack\th8 what\ta1",
        "x\t3\tgreen\th8\ta1",
    ] {
        let games = read_named("set.tsv", format!("{TABLE}{bad}\nLast\t4\t\th8\t"))
            .unwrap()
            .games;
        assert!(
            matches!(games[1].warnings[..], [Warning::Ignored { line: 5, .. }]),
            "{bad}"
        );
        assert_eq!(
            (games.len(), games[2].position().to_move()),
            (3, Color::White)
        );
    }
}

#[test]
fn a_table_of_games_is_not_taken_for_one() {
    let games = read_named("games.csv", "Black,White,Moves\nB2,C3,h8 i9 j8\n").unwrap();
    assert_ne!(games.source, Source::Positions);
}
