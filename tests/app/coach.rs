//! Hints, warnings, analysis and review.

use gomoku::ai::Thinking;
use gomoku::board::{CoachMarks, GhostStone, TargetMark};
use gomoku::coach::analysis::{Analysis, AnalysisCommand};
use gomoku::coach::exercise::Practice;
use gomoku::coach::warning::PlayOn;
use gomoku::game::{GameCommand, PauseReasons};
use gomoku_coach::RowKind;
use gomoku_coach::exercise::Stage;
use gomoku_rules::Point;

use crate::editing::studying;
use crate::rig::{PACE, Rig, at};
use crate::storing::library;

/// White leaves an open three standing with move 6.
pub const LOST_BY_WHITE: &str = "h8 h9 i8 i10 j8 g9 k8 l8 g8";

pub fn targets(rig: &mut Rig) -> Vec<Point> {
    rig.each(|mark: &TargetMark| mark.0)
}

pub fn ghosts(rig: &mut Rig) -> Vec<Point> {
    rig.each(|ghost: &GhostStone| ghost.0)
}

pub fn stage(rig: &Rig) -> Stage {
    rig.get::<Practice>().0.as_ref().unwrap().stage()
}

fn candidates(rig: &mut Rig) -> Vec<Point> {
    rig.wait_until(|rig| !rig.get::<CoachMarks>().candidates.is_empty());
    rig.get::<CoachMarks>()
        .candidates
        .iter()
        .map(|&(point, _)| point)
        .collect()
}

#[test]
fn a_hint_marks_its_point_and_stones_until_the_next_move_and_is_recorded() {
    let mut rig = Rig::new("--play human");
    rig.click("h8 h9 i8 i9 j8 g8 k8");
    rig.press("h h h");
    assert_eq!(targets(&mut rig), [at("l8")]);
    assert_eq!(
        rig.get::<CoachMarks>().stones,
        ["h8", "i8", "j8", "k8"].map(at)
    );
    rig.click("l8");
    assert_eq!(targets(&mut rig), []);
    let help = library(&mut rig)[0].1.help;
    assert!(help.hints && !help.undo);
}

#[test]
fn a_hint_gives_the_kind_of_move_and_then_its_place_before_the_move_and_its_line() {
    let mut rig = studying("f8 e8 g8 a1 h8 o1 i9 a15 i10 o15");
    rig.press("h");
    let marks = rig.get::<CoachMarks>();
    assert!(marks.target.is_none() && marks.area.is_empty() && marks.points.is_empty());
    rig.press("h");
    let marks = rig.get::<CoachMarks>();
    assert!(marks.target.is_none() && marks.area.len() > 3 && marks.area.contains(&at("i8")));
    rig.press("h");
    assert_eq!(
        (targets(&mut rig), ghosts(&mut rig).len()),
        (vec![at("i8")], 4)
    );
}

#[test]
fn there_is_no_hint_on_the_computers_turn() {
    let mut rig = Rig::new("--play ai");
    rig.click("j10");
    rig.press("h");
    assert_eq!(
        (targets(&mut rig), rig.session().help.hints),
        (vec![], false)
    );
}

#[test]
fn threes_and_fours_are_shown_on_request_only() {
    let mut rig = Rig::new("--play human");
    rig.click("h8 a1 i8 a2 j8 a3 s19 a4");
    assert_eq!(rig.get::<CoachMarks>().rows, []);
    rig.press("t");
    let kinds: Vec<_> = rig
        .get::<CoachMarks>()
        .rows
        .iter()
        .map(|row| row.kind)
        .collect();
    assert_eq!(kinds, [RowKind::OpenThree, RowKind::Four]);
}

#[test]
fn a_losing_move_holds_the_computer_until_it_is_taken_back_or_let_stand() {
    let mut rig = Rig::new("--play ai --level classic --color white");
    rig.send(GameCommand::StandIn(true));
    rig.click("h8 h9 i8 i10 j8");
    rig.send(GameCommand::StandIn(false));
    rig.press("w");
    let is_held = |rig: &mut Rig| {
        rig.pass(10 * PACE);
        rig.get::<PauseReasons>().warning && rig.get::<Thinking>().since().is_none()
    };
    rig.click("a1");
    assert!(is_held(&mut rig) && rig.session().help.hints);
    rig.press("ctrl+z");
    rig.click("g8");
    assert!(!rig.get::<PauseReasons>().warning);
    rig.press("ctrl+z");
    rig.click("a1");
    assert!(is_held(&mut rig));
    rig.send(PlayOn);
    rig.let_computer_act();
    assert_eq!(rig.stone_count(), 7);
}

#[test]
fn the_analysis_follows_the_cursor_previews_a_line_and_ends_when_left() {
    let mut rig = studying("h8 h9 i8 i9 j8 g8 k8");
    rig.press("a");
    assert_eq!(candidates(&mut rig), [at("l8")]);
    rig.press("Home PageDown PageDown");
    let five = candidates(&mut rig);
    assert_eq!(five.len(), 5);
    rig.send(AnalysisCommand::Preview(Some(0)));
    assert!(!ghosts(&mut rig).is_empty());
    for key in ["Esc", "e"] {
        rig.press(key);
        assert!(rig.get::<Analysis>().0.is_none());
        rig.press("Esc");
    }
    assert!(!rig.has_unsaved_edits());
}

#[test]
fn a_forced_win_is_added_to_the_record_and_played_out() {
    let mut rig = studying("f8 e8 g8 a1 h8 o1 i9 a15 i10 o15 b2");
    rig.press("PageUp a f");
    assert_eq!(
        rig.remark(),
        "Black has a forced win in 3 moves. The line is now in the record."
    );
    assert_eq!(ghosts(&mut rig), [at("i8")]);
    rig.pass(10 * PACE);
    assert_eq!(ghosts(&mut rig).len(), 5);
    assert_eq!(rig.session().game.record().nodes().count(), 1 + 11 + 5);
    rig.press("Home PageDown f");
    assert_eq!(rig.remark(), "White has no win by threats here.");
}
