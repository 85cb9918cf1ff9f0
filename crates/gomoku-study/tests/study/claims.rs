//! What Yixin databases say stands below our own work, and can be taken back.

use gomoku_record::yixin_db::{Entry, Value, Writer};
use gomoku_rules::{Position, Rule, Score, Size};
use gomoku_study::Basis;

use crate::memory::{moves, points, search, verdict};
use crate::{Home, input, position};

fn entry(at: &Position, score: Score, comment: &str) -> Entry {
    Entry {
        rule: Rule::Freestyle,
        size: Size::TOURNAMENT,
        stones: at.stones().collect(),
        to_move: at.to_move(),
        value: Some(Value {
            score,
            depth: 40,
            is_settled: score.is_decided(),
        }),
        tag: None,
        comment: comment.into(),
        labels: Vec::new(),
    }
}

fn database(entries: impl IntoIterator<Item = Entry>) -> Vec<u8> {
    let mut writer = Writer::default();
    entries.into_iter().for_each(|entry| writer.add(&entry));
    writer.finish()
}

#[test]
fn a_false_claim_never_outranks_our_search_whichever_came_first() {
    for (depth, claim_is_first) in [(4, true), (4, false), (24, true), (24, false)] {
        let mut home = Home::new();
        for imports in [claim_is_first, !claim_is_first] {
            match imports {
                true => _ = home.import("false.db", input("false-claim.db")),
                false => search(&home.memory, "h8", depth, &[(-300, "i9 i7")]),
            }
        }
        let known = home.memory.recall(&position("h8")).unwrap();
        assert_eq!(
            (known.moves[0].basis, known.moves[0].score),
            (Basis::Search, Score::estimate(-300))
        );
        let claims = known.moves.iter().filter(|it| it.basis == Basis::Claim);
        // It says that it looked 20 plies ahead, and stands in all four corners.
        assert_eq!(claims.count(), if depth > 20 { 0 } else { 4 });
        home.take_back("false.db");
        let known = home.memory.recall(&position("h8")).unwrap();
        assert_eq!((known.moves.len(), known.others.len()), (4, 0));
    }
}

#[test]
fn our_verdict_on_the_same_position_is_kept_and_no_claim_becomes_a_proof() {
    let (mut home, at) = (Home::new(), position("h8 i9 j8 i8"));
    for score in [Score::loss_in(2), Score::estimate(900)] {
        home.import("a.db", database([entry(&at, score, "")]));
        let before = home.memory.recall(&position("h8 i9 j8")).unwrap();
        assert_eq!(
            (before.verdict, before.moves[0].basis),
            (None, Basis::Claim)
        );
    }
    search(&home.memory, "h8 i9 j8", 6, &[(40, "i8 i7")]);
    home.import("b.db", database([entry(&at, Score::win_in(1), "")]));
    assert_eq!(moves(&home.memory, "h8 i9 j8"), "i8i7 40 6");
    let proof = verdict(Score::win_in(21), 0, Basis::Proof, "i7");
    home.memory.remember(&at, proof).unwrap();
    home.take_back("b.db");
    assert_eq!(
        home.memory.recall(&at).unwrap().verdict.unwrap().line,
        points("i7")
    );
}

#[test]
fn taking_one_back_leaves_the_others_word_and_frees_its_space() {
    let (mut home, at) = (Home::new(), position("h8 i9"));
    home.import("a.db", database([entry(&at, Score::estimate(47), "Even")]));
    let (before, size) = (
        home.memory.recall(&at).unwrap(),
        home.size_of("analysis.sqlite"),
    );
    let text = "long ".repeat(1_000);
    let many = at
        .empty_points()
        .map(|point| entry(&position(&format!("h8 i9 {point}")), Score::EVEN, &text));
    home.import(
        "b.db",
        database(many.chain([entry(&at, Score::win_in(9), "Won")])),
    );
    let both = home.memory.recall(&at).unwrap();
    assert_eq!(
        (&*both.comment, both.verdict.unwrap().score),
        ("Even\nWon", Score::win_in(9))
    );
    assert!(home.size_of("analysis.sqlite") > size + 500_000);
    home.take_back("b.db");
    assert_eq!(
        (
            home.memory.recall(&at).unwrap(),
            home.size_of("analysis.sqlite")
        ),
        (before, size)
    );
}
