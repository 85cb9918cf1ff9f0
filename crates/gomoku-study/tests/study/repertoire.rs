//! Finding the places of a library that want work.

use std::sync::Arc;

use gomoku_record::Game;
use gomoku_rules::record::{NodeId, Record, move_text};
use gomoku_rules::{Color, Score};
use gomoku_study::repertoire::{commented_with, next_contradiction, next_without_verdict};
use gomoku_study::{Basis, Memory, StudyVerdict};

use crate::{NEVER, position};

fn record(sgf: &str) -> Record {
    Game::parse(sgf).unwrap().remove(0).record
}

/// The lines that going on from the start visits, until it comes round.
fn tour(record: &Record, next: impl Fn(NodeId) -> Option<NodeId>) -> Vec<String> {
    let mut nodes = Vec::new();
    while let Some(node) =
        next(*nodes.last().unwrap_or(&NodeId::ROOT)).filter(|it| !nodes.contains(it))
    {
        nodes.push(node);
    }
    nodes
        .into_iter()
        .map(|node| move_text::write(&record.moves_to(node)))
        .collect()
}

fn remember(memory: &Memory, moves: &str, points: i32) {
    let verdict = StudyVerdict {
        score: Score::estimate(points),
        depth: 20,
        basis: Basis::Search,
        line: Vec::new(),
    };
    memory.remember(&position(moves), verdict).unwrap();
}

#[test]
fn comments_are_found_by_all_their_words_in_any_case() {
    let library =
        record("(;CA[UTF-8]SZ[15]C[Méritée];B[hh]C[A sure win];W[ig]C[Win? Not SURE. 花月])");
    let count = |words| commented_with(&library, words).len();
    assert_eq!(
        ["sure WIN", "meritee", "花", "sure loss"].map(count),
        [2, 1, 1, 0]
    );
}

#[test]
fn a_line_has_a_verdict_from_a_label_a_comment_the_analysis_or_the_line_that_it_joins() {
    let library = record(
        "(;SZ[15];B[hh]LB[hg:c][aa:B](;W[hg];B[ig])(;W[ig];B[jh];W[ii])(;W[gi];B[fh])(;W[aa])(;W[ab]C[Black wins.])(;W[ac]))",
    );
    let memory = Memory::default();
    let unjudged = || {
        tour(&library, |node| {
            next_without_verdict(&library, node, &memory, &NEVER).unwrap()
        })
    };
    assert_eq!(unjudged(), ["h8i9j8i7", "h8a15", "h8a13"]);
    remember(&memory, "h8 a15", 500);
    assert_eq!(unjudged(), ["h8i9j8i7", "h8a13"]);
}

#[test]
fn a_label_is_contradicted_by_a_proof_or_by_a_clear_lead_for_the_other_side() {
    let library = record(
        "(;SZ[15];B[hh];W[hg];B[ih];W[if];B[jh]LB[aa:W3][ab:c][gh:a][kh:a][ac:A](;W[aa])(;W[ab])(;W[gh])(;W[kh])(;W[ac]))",
    );
    let (memory, start) = (Memory::default(), "h8h9i8i10j8");
    remember(&memory, &format!("{start} g8"), 20);
    remember(&memory, &format!("{start} k8"), 400);
    let next =
        |node| next_contradiction(&library, node, &memory, &Arc::default(), &mut |_| {}).unwrap();
    assert_eq!(
        tour(&library, |node| Some(next(node)?.node)),
        ["a15", "k8"].map(|last| format!("{start}{last}"))
    );
    let first = next(NodeId::ROOT).unwrap();
    assert!(first.is_proved && first.score.is_loss() && first.winner == Some(Color::White));

    let (mut told, stop) = (Vec::new(), Arc::default());
    next_contradiction(&library, first.node, &memory, &stop, &mut |it| {
        told.push(it)
    })
    .unwrap();
    assert_eq!(told, [[1, 4], [2, 4]]);
}
