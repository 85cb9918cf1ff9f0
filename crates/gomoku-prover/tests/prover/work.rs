//! The work on disk, and the memory.

use std::fs;
use std::path::Path;

use gomoku_core::Limits;
use gomoku_prover::{Prover, Settings, WorkFileError};
use gomoku_rules::{Position, Rule};

use crate::{OPENING, after, checked};

fn open(position: &Position, path: &Path) -> Result<Prover, WorkFileError> {
    let settings = Settings {
        work_file: Some(path.into()),
        ..Settings::default()
    };
    Prover::new(position, settings)
}

#[test]
fn it_goes_on_where_it_was_stopped_in_any_orientation() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("new/a.work");
    let ways = [OPENING, "h8 h7 f6 f7 g7"].map(|moves| after(Rule::Renju, 15, moves));
    let (mut nodes, mut runs) = (0, 0);
    let record = loop {
        let mut prover = open(&ways[runs % 2], &path).unwrap();
        assert_eq!(prover.standing().nodes, nodes);
        nodes = prover.run(&Limits::nodes(100_000), |_| {}).unwrap().nodes;
        runs += 1;
        assert!(runs < 100);
        if let Some(record) = prover.record(String::new()) {
            break record;
        }
    };
    assert!(runs > 2 && checked(&record).gap.is_none());
    assert!(open(&ways[0], &path).unwrap().standing().proved.is_some());
}

#[test]
fn work_of_version_1_is_taken_up() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.work");
    fs::write(
        &path,
        include_bytes!("../../../../tests/fixtures/proof-1.work"),
    )
    .unwrap();
    let prover = open(&after(Rule::Renju, 15, OPENING), &path).unwrap();
    assert_eq!(checked(&prover.record(String::new()).unwrap()).gap, None);
}

#[test]
fn a_file_that_is_damaged_or_not_its_own_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let (path, position) = (
        folder.path().join("a.work"),
        after(Rule::Renju, 15, OPENING),
    );
    let mut prover = open(&position, &path).unwrap();
    prover.run(&Limits::nodes(50_000), |_| {}).unwrap();
    let other = open(&after(Rule::Standard, 15, OPENING), &path);
    assert!(matches!(other, Err(WorkFileError::OtherPosition(_))));

    let whole = fs::read(&path).unwrap();
    for at in 0..whole.len() {
        let mut changed = whole.clone();
        changed[at] ^= 4;
        for bytes in [&changed[..], &whole[..at]] {
            fs::write(&path, bytes).unwrap();
            assert!(open(&position, &path).is_err(), "{at}");
        }
    }
}

#[test]
fn it_stops_when_its_memory_is_full_and_forgets_first() {
    let run = |memory_bytes| {
        let settings = Settings {
            memory_bytes,
            ..Settings::default()
        };
        let mut prover = Prover::new(&after(Rule::Freestyle, 15, "h8 i9 i7"), settings).unwrap();
        prover.run(&Limits::nodes(3_000_000), |_| {}).unwrap()
    };
    let (small, large) = (run(40_000), run(1 << 30));
    assert!(small.is_out_of_memory && !large.is_out_of_memory);
    assert!(small.positions < large.positions && small.replies.len() == large.replies.len());
}

#[test]
fn the_side_that_leads_is_tried_from_the_first_moment() {
    for (moves, nodes) in [("", 1), ("", 300_000), ("h8 h9", 300_000)] {
        let mut prover = Prover::new(&after(Rule::Renju, 15, moves), Settings::default()).unwrap();
        for _ in 0..3 {
            let standing = prover.run(&Limits::nodes(nodes), |_| {}).unwrap();
            assert_eq!(
                standing.attacker,
                gomoku_rules::Color::Black,
                "{moves} {nodes}"
            );
        }
    }
}
