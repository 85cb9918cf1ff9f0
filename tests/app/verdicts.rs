//! The analysis's lines, the labels on the board, the solver's answer and the hint agree.

use egui_kittest::kittest::{NodeT, Queryable};
use gomoku::board::{CoachMarks, Shown, Tone};
use gomoku::coach::analysis::verdicts::reconciled;
use gomoku::coach::analysis::{AnalysisCommand, AnalysisMemory, Recall};
use gomoku_core::engine::Score;
use gomoku_core::{Point, Position, Rule, Size};
use gomoku_study::{Basis, Remembered, Verdict};

use crate::coach::{ghosts, targets};
use crate::panel_rig::Window;
use crate::rig::{PACE, Rig, at};

/// Black wins in 3 with i8.
const FOUR_THREE: &str = "f8 e8 g8 a1 h8 o1 i9 a15 i10 o15";
/// White has no win by threats, and nothing is decided.
const QUIET: &str = "h8 i9 f6";

fn points(names: &str) -> Vec<Point> {
    names.split(' ').map(at).collect()
}

fn verdict(basis: Basis, score: Score, line: &str) -> Verdict {
    Verdict {
        score,
        depth: 9,
        basis,
        line: points(line),
    }
}

/// The first moves and their lengths, which only proofs have.
fn agreed(stones: &str, own: Verdict, moves: Vec<Verdict>) -> Vec<(String, Option<usize>)> {
    let mut position = Position::new(Size::TOURNAMENT, Rule::Renju);
    (points(stones).into_iter()).for_each(|point| position.play(point).unwrap());
    let known = Remembered {
        verdict: Some(own),
        moves,
        ..Remembered::default()
    };
    let known = reconciled(&position, known);
    assert_eq!(known.verdict.as_ref(), known.moves.first());
    let told = |it: &Verdict| {
        let length = it.moves_to_five().filter(|_| it.is_proved());
        (it.line[0].to_string(), length)
    };
    known.moves.iter().map(told).collect()
}

fn listed<const N: usize>(moves: [(&str, Option<usize>); N]) -> [(String, Option<usize>); N] {
    moves.map(|(point, length)| (point.to_owned(), length))
}

#[test]
fn a_proved_position_passes_its_win_to_the_move_and_its_mirror_image() {
    let own = verdict(Basis::Proof, Score::win_in(17), "i9 g7");
    let moves = vec![
        verdict(Basis::Search, Score::win_in(9), "h7"),
        verdict(Basis::Search, Score::estimate(-50), "g9"),
    ];
    assert_eq!(
        agreed("h8 h9", own, moves),
        listed([("g9", Some(9)), ("i9", Some(9)), ("h7", None)])
    );
}

#[test]
fn of_two_proofs_the_quicker_counts() {
    let proof = |plies, line| verdict(Basis::Proof, Score::win_in(plies), line);
    for (own, of_move) in [(17, 9), (9, 17)] {
        let agreed = agreed("h8 j9", proof(own, "i9"), vec![proof(of_move, "i9")]);
        assert_eq!(agreed, listed([("i9", Some(5))]));
    }
}

#[test]
fn in_a_lost_position_no_move_has_chances_or_outlasts_the_longest_defence() {
    let proof = |plies, line| verdict(Basis::Proof, Score::loss_in(plies), line);
    let moves = vec![
        verdict(Basis::Search, Score::estimate(80), "g7"),
        proof(20, "g8"),
        proof(4, "a1"),
    ];
    assert_eq!(
        agreed("h8 j9", proof(12, "i9"), moves),
        listed([("i9", Some(6)), ("g7", None), ("g8", None), ("a1", Some(2))])
    );
}

fn analysing(moves: &str) -> Window {
    let node = |(point, color): (Point, char)| {
        let (x, y) = Size::TOURNAMENT.offset_from_top(point);
        let [x, y] = [x, y].map(|offset| char::from(b'a' + offset as u8));
        format!(";{color}[{x}{y}]")
    };
    let moves = points(moves).into_iter().zip("BW".chars().cycle());
    let moves = String::from_iter(moves.map(node));
    let mut rig = crate::editing::studying(&format!("(;GM[4]SZ[15]RU[Renju]{moves})"));
    rig.press("End");
    assert_eq!(rig.get::<Shown>().position.rule(), Rule::Renju);
    rig.press("a");
    rig.wait_until(|rig| !rig.get::<CoachMarks>().candidates.is_empty());
    Window::on(rig)
}

/// Puts a verdict on a move into the memory, as earlier work would have.
fn remember(rig: &mut Rig, basis: Basis, score_after: Score, line: &str) {
    let (mut next, mut verdict) = (
        rig.get::<Shown>().position.clone(),
        verdict(basis, score_after, line),
    );
    next.play(verdict.line.remove(0)).unwrap();
    let memory = rig.get::<AnalysisMemory>();
    memory.remember(&next, verdict).unwrap();
    rig.get_mut::<Recall>().is_stale = true;
    rig.settle();
}

/// All that one frame says. The search goes on, so two frames may differ.
fn frame(window: &mut Window) -> Vec<String> {
    window.settle();
    window.0.step();
    let nodes = window.0.query_all_by(|_| true);
    let words = nodes.filter_map(|it| it.accesskit_node().label().or(it.accesskit_node().value()));
    words.collect()
}

/// Each of the panel's lines says what its label on the board does.
fn assert_lines_match_labels(window: &mut Window) {
    let said = frame(window);
    let marks = window.rig().get::<CoachMarks>();
    assert!(!marks.candidates.is_empty());
    for (point, _) in &marks.candidates {
        let (_, label, tone) = marks.verdicts.iter().find(|it| it.0 == *point).unwrap();
        let line = match tone {
            Tone::Win => format!("{point} wins in {}", &label[1..]),
            Tone::Loss if label == "L" => format!("{point} loses"),
            Tone::Loss => format!("{point} loses in {}", &label[1..]),
            Tone::Plain => format!("{point} {label}%"),
        };
        assert!(said.contains(&line), "{line}: {said:?}");
        assert!(label != "0" && label != "100");
    }
}

#[test]
fn the_solvers_answer_is_the_first_line_and_the_heading() {
    let mut window = analysing("h8 h9 j10 j9 i9 g7");
    assert_lines_match_labels(&mut window);
    window.rig().press("f");
    let said = frame(&mut window);
    let rig = window.rig();
    let known = rig.get::<Recall>().of(&rig.get::<Shown>().position);
    let best = &known.unwrap().moves[0];
    let (point, moves) = (best.line[0], best.moves_to_five().unwrap());
    for words in [
        format!("Proved: Black wins in {moves}."),
        format!("{point} wins in {moves}"),
        "Black 100%".into(),
    ] {
        assert!(said.contains(&words), "{words}: {said:?}");
    }
    assert!(rig.remark().contains(&format!(" in {moves} ")), "{said:?}");
    let quicker = (1..moves).map(|moves| format!("wins in {moves}"));
    for words in quicker {
        assert!(!said.iter().any(|it| it.ends_with(&words)), "{said:?}");
    }
}

#[test]
fn a_five_that_the_search_only_sees_is_an_estimate_in_the_panel_as_on_the_board() {
    let mut window = analysing(QUIET);
    remember(window.rig(), Basis::Search, Score::loss_in(6), "a1 b1");
    assert_lines_match_labels(&mut window);
    assert!(window.says("a1 99%") && !window.says("wins in"));
}

#[test]
fn a_remembered_proof_outranks_a_solver_that_finds_none_whichever_comes_first() {
    let mut window = analysing(QUIET);
    let rig = window.rig();
    rig.press("f");
    assert_eq!(rig.remark(), "White has no win by threats here.");
    remember(rig, Basis::Proof, Score::loss_in(12), "g7 g8");
    assert!(rig.remark().starts_with("A win in 7 has been proved"));
    rig.press("f");
    assert!(rig.remark().starts_with("White has a forced win in 7 "));
    rig.pass(10 * PACE);
    assert_eq!(ghosts(rig), points("g7 g8"));

    remember(rig, Basis::Proof, Score::loss_in(8), "h9 g8");
    assert!(rig.remark().starts_with("A win in 5 has been proved"));
    assert_eq!(ghosts(rig), []);
    assert!(window.says("Proved: White wins in 5."));
    assert_lines_match_labels(&mut window);
}

#[test]
fn a_barred_win_is_not_the_answer() {
    let mut window = analysing(QUIET);
    let rig = window.rig();
    remember(rig, Basis::Proof, Score::loss_in(12), "g7 g8");
    rig.press("f");
    rig.send(AnalysisCommand::Bar(at("g7")));
    assert_eq!((rig.remark(), ghosts(rig)), (String::new(), vec![]));
    rig.press("f");
    assert!(rig.remark().ends_with("a move that you have barred."));
    assert!(window.says("A barred move is proved to win."));
    assert!(!window.says("Proved: White") && !window.says("Black 0%"));
}

#[test]
fn that_the_only_move_left_loses_does_not_prove_the_position_lost() {
    let mut window = analysing(QUIET);
    let rig = window.rig();
    remember(rig, Basis::Proof, Score::win_in(9), "g7 g8");
    let others = Vec::from_iter(rig.get::<Shown>().position.empty_points());
    for point in others.into_iter().filter(|&point| point != at("g7")) {
        // The position is its own image in the diagonal, and barring a move bars its image.
        if point.column() >= point.row() {
            rig.app
                .world_mut()
                .write_message(AnalysisCommand::Bar(point));
        }
    }
    assert!(window.says("g7 loses in 5") && !window.says("Proved: Black"));
}

#[test]
fn the_hint_takes_the_analysiss_proof_and_gives_it_its_own() {
    let mut window = analysing(QUIET);
    let rig = window.rig();
    remember(rig, Basis::Proof, Score::loss_in(12), "a1 b1");
    rig.press("h h h");
    assert_eq!(targets(rig), [at("a1")]);

    // No search runs beside the explorer.
    let mut rig = crate::editing::studying(FOUR_THREE);
    rig.press("x");
    remember(&mut rig, Basis::Proof, Score::loss_in(12), "b2 c2");
    rig.press("h");
    let best = rig.get::<CoachMarks>().verdicts.first();
    assert_eq!(best, Some(&(at("i8"), "W3".into(), Tone::Win)));
}

#[test]
fn f_in_the_frame_that_opens_the_analysis_is_not_lost() {
    let mut rig = crate::editing::studying(FOUR_THREE);
    rig.queue_keys("a");
    rig.queue_keys("f");
    rig.wait_until(|rig| rig.remark().starts_with("Black has a forced win in 3 "));
}
