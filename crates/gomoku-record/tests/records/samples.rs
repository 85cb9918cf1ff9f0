//! Other people's files, read in place from the folder that `GOMOKU_SHARED` names.

use std::fs;
use std::path::{Path, PathBuf};

use gomoku_record::{Document, Format, Warning};
use gomoku_rules::record::NodeId;
use gomoku_rules::{Color, Rule};

use crate::{comments, moves, read_named};

fn folder() -> PathBuf {
    let shared = std::env::var_os("GOMOKU_SHARED").expect("GOMOKU_SHARED is set, as when built");
    Path::new(&shared).join("records")
}

fn open(file: &str) -> Document {
    let document = gomoku_record::open(&folder().join(file), None);
    document.unwrap_or_else(|error| panic!("{file}: {error}"))
}

/// A table's rows, without its comments and its heading.
fn rows(table: &str) -> Vec<Vec<String>> {
    let text = fs::read_to_string(folder().join(table)).unwrap();
    let lines = text.lines().filter(|line| !line.starts_with('#')).skip(1);
    let rows: Vec<Vec<_>> = lines
        .map(|l| l.split('\t').map(String::from).collect())
        .collect();
    assert!(!rows.is_empty());
    rows
}

#[test]
#[cfg_attr(not(shared_files), ignore = "GOMOKU_SHARED is not set")]
fn every_sample_reads_as_expected_under_any_name() {
    for row in rows("EXPECTED.tsv") {
        let bytes = fs::read(folder().join(&row[0])).unwrap();
        let renamed = ["", "a.sgf", "a.lib", "a.pos", "a.txt"].map(|name| {
            read_named(name, &bytes).unwrap_or_else(|error| panic!("{}: {error}", row[0]))
        });
        for document in renamed.into_iter().chain([open(&row[0])]) {
            let first = &document.games[0];
            let cuts = |warning: &&Warning| {
                warning.is_loss() && !matches!(warning, Warning::VariationCut { .. })
            };
            let found = [
                row[0].clone(),
                document.games.len().to_string(),
                format!("{0}x{0}", first.record.size()),
                moves(&first.record),
                first.warnings.iter().filter(cuts).count().to_string(),
            ];
            assert_eq!(found, row[..]);
        }
    }
}

#[test]
#[cfg_attr(not(shared_files), ignore = "GOMOKU_SHARED is not set")]
fn every_sample_survives_sgf_and_every_library_survives_renlib() {
    for row in rows("MANIFEST.tsv") {
        for game in open(&row[0]).games {
            let formats = [Format::Sgf, Format::RenLib];
            for format in &formats[..if row[0].ends_with(".lib") { 2 } else { 1 }] {
                let written = gomoku_record::write(&game.record, *format);
                assert_eq!(written.losses, [], "{}", row[0]);
                let again = crate::game(written.bytes);
                assert!(!again.warnings.iter().any(Warning::is_loss), "{}", row[0]);
                assert!(again.record == game.record, "{}", row[0]);
            }
        }
    }
}

#[test]
#[cfg_attr(not(shared_files), ignore = "GOMOKU_SHARED is not set")]
fn winners_and_rules_agree_with_the_samples_names_and_notes() {
    for row in rows("MANIFEST.tsv") {
        let (file, notes) = (&row[0], &row[6]);
        let record = open(file).games.remove(0).record;
        let winner = record.result().map(|result| result.winner);
        if notes.contains("GomocupJudge") {
            let digit = file.as_bytes()[file.len() - 5] - b'0';
            let named = [None, Some(Color::Black), Some(Color::White)][usize::from(digit)];
            assert_eq!(winner, Some(named), "{file}");
            let rule = Rule::ALL
                .iter()
                .find(|r| file.to_lowercase().contains(r.name()));
            assert_eq!(record.rule(), rule.copied().unwrap_or_default(), "{file}");
        }
        for (words, color) in [("for Black; ", Color::Black), ("for White; ", Color::White)] {
            if notes.contains(words) {
                assert_eq!(winner, Some(Some(color)), "{file}");
            }
        }
    }
}

#[test]
#[cfg_attr(not(shared_files), ignore = "GOMOKU_SHARED is not set")]
fn chinese_is_readable_whatever_the_file_claims() {
    for (file, words) in [
        ("lib/Allrenjuopenings.lib", "欢迎使用"),
        ("sgf/tao_openings.sgf", "欢迎"),
        ("sgf/man_machine_match.sgf", "五子棋"),
    ] {
        let record = open(file).games.remove(0).record;
        assert!(comments(&record)[0].contains(words), "{file}");
    }
    let record = open("sgf/qiuyue.sgf").games.remove(0).record;
    assert_eq!(record.notes(NodeId::ROOT).labels[0].1, "天元");
}

#[test]
#[cfg_attr(not(shared_files), ignore = "GOMOKU_SHARED is not set")]
fn gomocup_openings_are_games() {
    for row in rows("MANIFEST.tsv")
        .iter()
        .filter(|r| r[0].starts_with("openings/"))
    {
        let games = open(&row[0]).games;
        let (size, line) = (games[0].record.size(), games[0].record.main_line());
        let ends = [line[0], line[line.len() - 1]].map(|played| played.to_string());
        assert_eq!(format!("{size}x{size}"), row[1]);
        assert_eq!(
            (games.len().to_string(), &ends[..]),
            (row[2].clone(), &row[4..6])
        );
    }
}

#[test]
#[cfg_attr(not(shared_files), ignore = "GOMOKU_SHARED is not set")]
fn the_caro_league_plays_exact_caro() {
    let game = open("more/0_1_0_0.psq").games.remove(0);
    let winner = game.record.result().map(|result| result.winner);
    assert_eq!((game.record.rule(), winner), (Rule::ExactCaro, Some(None)));
    assert!(game.warnings.is_empty() && game.record.main_line().len() > 133);
}

#[test]
#[cfg_attr(not(shared_files), ignore = "GOMOKU_SHARED is not set")]
fn rapfis_database_has_the_positions_of_the_library_that_it_was_made_from() {
    let positions = |name| {
        let (game, mut keys) = (
            open(name).games.remove(0),
            std::collections::BTreeSet::new(),
        );
        game.record
            .each_place(&mut |place| _ = keys.insert(place.hashes.key()));
        (keys, game.warnings)
    };
    let (keys, warnings) = positions("more/I7.db");
    // The empty board is not in the file.
    assert_eq!((keys.len(), warnings), (2_044 + 1, vec![]));
    assert_eq!(keys, positions("lib/I7.lib").0);
}
