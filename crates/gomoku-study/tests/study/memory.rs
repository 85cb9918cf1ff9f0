use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use gomoku_coach::Effort;
use gomoku_core::{Analysis, Line};
use gomoku_rules::record::move_text;
use gomoku_rules::{Point, Position, Rule, Score, Size};
use gomoku_study::{Basis, Memory, StudyVerdict, distinct_moves, prove_line, survey};

use crate::{Home, position};

/// Black has an open three, and White is to move.
const THREE: &str = "h8 a1 i8 c2 j8";

pub fn points(text: &str) -> Vec<Point> {
    move_text::parse(text)
        .unwrap()
        .iter()
        .filter_map(|played| played.point())
        .collect()
}

pub fn verdict(score: Score, depth: u32, basis: Basis, line: &str) -> StudyVerdict {
    StudyVerdict {
        score,
        depth,
        basis,
        line: points(line),
    }
}

pub fn search(memory: &Memory, moves: &str, depth: u32, lines: &[(i32, &str)]) {
    let line = |&(score, moves): &(i32, &str)| Line {
        score: Score::estimate(score),
        moves: points(moves),
    };
    let report = Analysis {
        depth,
        nodes: 1,
        time: Duration::ZERO,
        lines: lines.iter().map(line).collect(),
    };
    memory
        .remember_search(&position(moves), &report, &[])
        .unwrap();
}

/// Each move's line, score and depth.
pub fn moves(memory: &Memory, moves: &str) -> String {
    let said = |v: &StudyVerdict| {
        format!(
            "{} {} {}",
            String::from_iter(v.line.iter().map(Point::to_string)),
            v.score,
            v.depth
        )
    };
    Vec::from_iter(
        memory
            .recall(&position(moves))
            .unwrap()
            .moves
            .iter()
            .map(said),
    )
    .join(", ")
}

#[test]
fn a_search_is_remembered_after_a_restart_in_any_orientation_for_its_rule_and_size() {
    let home = Home::new();
    search(&home.memory, "h8 i9 j8", 12, &[(40, "i8 i7"), (-20, "k8")]);
    let memory = Memory::at(home.path("analysis.sqlite"));
    assert_eq!(moves(&memory, "h10 g9 h8"), "h9i9 40 12, h11 -20 12");
    for (size, rule) in [(Size::TOURNAMENT, Rule::Renju), (Size::GO, Rule::Freestyle)] {
        let mut other = Position::new(size, rule);
        points("h8 i9 j8")
            .into_iter()
            .for_each(|point| other.play(point).unwrap());
        assert_eq!(memory.recall(&other).unwrap(), Default::default());
    }
}

#[test]
fn the_deeper_look_wins_and_caps_what_a_shallower_one_thought() {
    let memory = Memory::default();
    search(
        &memory,
        "h8 i9 j8",
        6,
        &[(90, "k8"), (50, "i8"), (-99, "a1")],
    );
    search(&memory, "h8 i9 j8", 12, &[(40, "i8"), (10, "g8")]);
    search(&memory, "h8 i9 j8", 3, &[(500, "i8")]);
    assert_eq!(
        moves(&memory, "h8 i9 j8"),
        "i8 40 12, g8 10 12, k8 10 6, a1 -99 6"
    );
}

#[test]
fn a_proof_passes_up_through_forced_moves_and_stops_at_a_defence() {
    let memory = Memory::default();
    // Black's k8 is a four that White must block, and k9 then makes two threes.
    let start = "h8 g8 i8 a1 j8 o1 k10 a15 i9 o15 j9 c1";
    let lost = verdict(Score::loss_in(4), 0, Basis::Proof, "");
    memory
        .remember(&position(&format!("{start} k8 l8 k9")), lost)
        .unwrap();
    let own = |moves: &str| {
        memory
            .recall(&position(moves))
            .unwrap()
            .verdict
            .map(|v| (v.score, v.basis))
    };
    assert_eq!(
        own(&format!("{start} k8")),
        Some((Score::loss_in(6), Basis::Proof))
    );
    assert_eq!(own(start), Some((Score::win_in(7), Basis::Proof)));
    assert_eq!(moves(&memory, start), "k8l8k9 +M7 0");
    search(&memory, start, 30, &[(0, "k8")]);
    assert_eq!(own(start), Some((Score::win_in(7), Basis::Proof)));

    let won = verdict(Score::win_in(3), 0, Basis::Proof, "k8");
    memory
        .remember(&position(&format!("{THREE} o15")), won)
        .unwrap();
    assert_eq!(
        (own(THREE), moves(&memory, THREE).as_str()),
        (None, "o15k8 -M4 0")
    );
}

#[test]
fn a_proof_reaches_a_known_position_by_another_move_order() {
    let memory = Memory::default();
    search(&memory, "j8 a1", 5, &[(0, "b2")]);
    memory
        .remember(
            &position("h8 a1 j8"),
            verdict(Score::loss_in(20), 0, Basis::Proof, ""),
        )
        .unwrap();
    assert_eq!(
        memory
            .recall(&position("j8 a1"))
            .unwrap()
            .verdict
            .unwrap()
            .score,
        Score::win_in(21)
    );
}

#[test]
fn a_survey_gives_every_move_a_verdict_and_goes_on_where_it_stopped() {
    let (memory, at, barred) = (Memory::default(), position(THREE), points("a15"));
    let (stop, mut done) = (Arc::new(AtomicBool::new(false)), Vec::new());
    survey(
        &memory,
        &at,
        &barred,
        &[Effort::QUICK],
        &stop,
        &mut |progress| {
            done.push(progress.done);
            stop.store(progress.done == 30, Ordering::Relaxed);
        },
    )
    .unwrap();
    assert_eq!(memory.recall(&at).unwrap().moves.len(), 30);
    survey(
        &memory,
        &at,
        &barred,
        &[Effort::QUICK],
        &Arc::default(),
        &mut |progress| done.push(progress.done),
    )
    .unwrap();
    assert_eq!(done, Vec::from_iter(1..=219));
    let moves = memory.recall(&at).unwrap().moves;
    let is_quick_loss = |v: &&StudyVerdict| v.is_proved() && v.score == Score::loss_in(4);
    let mut defences: Vec<_> = moves
        .iter()
        .filter(|v| !is_quick_loss(v))
        .map(|v| v.line[0])
        .collect();
    defences.sort();
    assert_eq!((moves.len(), defences), (219, points("g8 k8")));
}

#[test]
fn mirror_images_are_one_move() {
    assert_eq!(distinct_moves(&position("h8"), &[]).len(), 35);
    assert_eq!(distinct_moves(&position("h8"), &points("g7")).len(), 34);
}

#[test]
fn a_win_that_the_search_sees_counts_only_once_the_solver_proves_it() {
    let (memory, at) = (Memory::default(), position(&format!("{THREE} o15")));
    for line in ["a15 k8", "k8 l8 g8"] {
        prove_line(
            &memory,
            &at,
            &verdict(Score::win_in(3), 4, Basis::Search, line),
            &Arc::default(),
        )
        .unwrap();
    }
    let known = memory.recall(&at).unwrap().moves;
    assert!(
        known[0].is_proved()
            && known[0].moves_to_five() == Some(2)
            && known[0].line[0] == points("k8")[0]
    );
    assert!(
        known[1..]
            .iter()
            .all(|other| other.moves_to_five() != Some(2))
    );
}

#[test]
fn analysis_goes_through_a_yixin_database_and_proofs_come_back_as_claims() {
    let (ours, mut theirs) = (Home::new(), Home::new());
    search(&ours.memory, "h8 i9 j8", 12, &[(40, "i8 i7")]);
    let won = verdict(Score::win_in(3), 0, Basis::Proof, "k8");
    ours.memory
        .remember(&position(&format!("{THREE} o15")), won.clone())
        .unwrap();
    ours.memory
        .remember(&Position::new(Size::GO, Rule::Caro), won)
        .unwrap();
    let exported = ours.memory.export(&theirs.path("a.db")).unwrap();
    assert_eq!((exported.positions, exported.left_out), (3, 1));
    assert_eq!(theirs.import_path("a.db").counts.positions, 3);
    assert_eq!(moves(&theirs.memory, "h8 i9 j8"), "i8 40 12");
    assert_eq!(
        theirs.memory.recall(&position(THREE)).unwrap().moves,
        [verdict(Score::loss_in(4), 0, Basis::Claim, "o15")]
    );

    let mut ours = ours;
    ours.import("a.db", std::fs::read(theirs.path("a.db")).unwrap());
    assert_eq!(moves(&ours.memory, "h8 i9 j8"), "i8i7 40 12");
    assert!(ours.memory.recall(&position(THREE)).unwrap().moves[0].is_proved());
}

#[test]
fn a_known_proof_is_passed_up_a_new_way_to_it() {
    let memory = Memory::default();
    for way in ["h8 i9 i7 a2 g9", "h8 i9 g9 a2 i7", "h8 i9 i7 b1 g9"] {
        let lost = verdict(Score::loss_in(20), 0, Basis::Proof, "");
        memory.remember(&position(way), lost).unwrap();
        let before = position(way.rsplit_once(' ').unwrap().0);
        assert_eq!(
            memory.proved_score(&before).unwrap(),
            Some(Score::win_in(21)),
            "{way}"
        );
    }
}
