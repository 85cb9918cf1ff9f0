//! The checker refuses what is no proof.

use gomoku_checker::{Claim, Flaw, NoProof, Proof};
use gomoku_record::{Format, ReadOptions};
use gomoku_rules::record::{NodeId, Record, Symmetry};
use gomoku_rules::{Color, Move, Rule};

use crate::{RENJU_PROOF, after, checked};

fn sgf(record: &Record) -> String {
    String::from_utf8(gomoku_record::write(record, Format::Sgf).bytes).unwrap()
}

fn read(sgf: &str) -> Record {
    let document = gomoku_record::read(sgf.as_bytes(), &ReadOptions::default());
    document.unwrap().games.remove(0).record
}

/// The proof's nodes in which this colour has just moved.
fn moves_of(record: &Record, color: Color) -> Vec<NodeId> {
    let (start, _) = Claim::find(record).unwrap();
    let is_inside = |&node: &NodeId| record.ancestors(node).skip(1).any(|above| above == start);
    let nodes = record.nodes().filter(is_inside);
    nodes
        .filter(|&node| record.position_at(node).to_move() != color)
        .collect()
}

#[test]
fn a_proof_holds_through_sgf_and_in_any_orientation() {
    let mut record = read(&sgf(&RENJU_PROOF));
    record.transform(Symmetry::RotateLeft);
    assert_eq!(checked(&record).gap, None);
}

#[test]
fn a_proof_of_version_1_holds() {
    let record = read(include_str!("../../../../tests/fixtures/proof-1.sgf"));
    assert_eq!(checked(&record).gap, None);
}

#[test]
fn a_proof_without_any_one_of_its_defences_is_refused_at_that_line() {
    let defences = moves_of(&RENJU_PROOF, Color::White);
    assert!(defences.len() >= 5);
    for node in defences {
        let mut record = RENJU_PROOF.clone();
        let line = record.moves_to(node).split_off(5);
        record.delete(node);
        let gap = checked(&record).gap.unwrap();
        assert_eq!((gap.line, gap.flaw), (line, Flaw::Unanswered));
    }
}

#[test]
fn a_proof_with_any_one_of_the_winners_moves_changed_or_removed_is_refused() {
    for node in moves_of(&RENJU_PROOF, Color::Black) {
        let (mut record, parent) = (RENJU_PROOF.clone(), RENJU_PROOF.parent(node).unwrap());
        record.delete(node);
        assert_eq!(checked(&record).gap.unwrap().flaw, Flaw::NoMove);
        let passed = record.append(parent, Some(Move::Pass));
        assert_eq!(checked(&record).gap.unwrap().flaw, Flaw::Illegal);
        record.delete(passed);
        record.append(parent, Some(Move::Stone("a1".parse().unwrap())));
        assert_eq!(checked(&record).gap.unwrap().flaw, Flaw::Unanswered);
    }
}

#[test]
fn a_proof_is_refused_under_the_wrong_rule_or_for_the_wrong_winner() {
    let mut record = RENJU_PROOF.clone();
    record.set_rule(Rule::Caro);
    assert!(checked(&record).gap.is_some());
    assert!(
        checked(&read(&sgf(&RENJU_PROOF).replace("[black]", "[white]")))
            .gap
            .is_some()
    );

    // Black's two open threes win at once, except where they are forbidden.
    let moves = after(Rule::Freestyle, 15, "g8 a1 h8 a3 i9 o1 i10 o3 i8");
    let mut record = Record::from_moves(moves.size(), moves.rule(), moves.moves()).unwrap();
    let (winner, nodes) = (Color::Black, 10_000);
    let start = record.parent(record.line_end(NodeId::ROOT)).unwrap();
    Claim { winner, nodes }.write(record.notes_mut(start));
    assert_eq!(checked(&record).gap, None);
    record.set_rule(Rule::Renju);
    assert_eq!(checked(&record).gap.unwrap().flaw, Flaw::Illegal);
}

#[test]
fn a_claim_does_not_hold_against_a_defenders_five() {
    let text = "(;GM[4]SZ[15]AB[hh][ih][jh][kh]AW[aa][ab][ac][ad]PL[W]XPROOF[1][black][100];W[ae])";
    assert_eq!(checked(&read(text)).gap.unwrap().flaw, Flaw::NotWon);
}

#[test]
fn a_record_that_is_no_proof_is_named_as_such() {
    for (rest, why) in [
        (";B[hh]", NoProof::NoClaim),
        ("XPROOF[2][x]", NoProof::Version("2".into())),
        ("XPROOF[1][red][10]", NoProof::Unreadable),
        ("XPROOF[1][black][99999999999]", NoProof::Unreadable),
        ("XPROOF[1][black][10];B[hh];AB[aa]", NoProof::SetUp),
    ] {
        let record = read(&format!("(;GM[4]SZ[15]{rest})"));
        assert_eq!(Proof::of(&record).err(), Some(why));
    }
}
