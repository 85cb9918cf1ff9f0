//! Hints, warnings, analysis and review.

use std::fs;

use gomoku::ai::Thinking;
use gomoku::board::{GhostStone, TargetMark};
use gomoku::coach::{CoachCommand, Coaching, OWN_SET, Progress, Sketch, Stage, Tool};
use gomoku::files::FileCommand;
use gomoku::game::{GameCommand, Mode};
use gomoku::shell::Screen;
use gomoku::ui::Dialog;
use gomoku_core::Point;
use gomoku_core::coach::RowKind;
use gomoku_core::record::{NodeId, move_text};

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
    rig.get::<Coaching>().practice.as_ref().unwrap().stage
}

fn candidates(rig: &mut Rig) -> Vec<Point> {
    rig.wait_until(|rig| !rig.get::<Sketch>().candidates.is_empty());
    rig.get::<Sketch>()
        .candidates
        .iter()
        .map(|&(point, _)| point)
        .collect()
}

fn comments(rig: &Rig) -> Vec<String> {
    let record = rig.session().game.record();
    let all = record
        .nodes()
        .map(|node| record.notes(node).comment.clone());
    all.filter(|comment| !comment.is_empty()).collect()
}

#[test]
fn a_hint_marks_its_point_and_stones_until_the_next_move_and_is_recorded() {
    let mut rig = Rig::new("--play human");
    rig.click("h8 h9 i8 i9 j8 g8 k8");
    rig.press("h");
    assert_eq!(targets(&mut rig), [at("l8")]);
    assert_eq!(rig.get::<Sketch>().stones, ["h8", "i8", "j8", "k8"].map(at));
    rig.click("l8");
    assert_eq!(targets(&mut rig), []);
    let help = library(&mut rig)[0].1.help;
    assert!(help.hints && !help.undo);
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
    assert_eq!(rig.get::<Sketch>().rows, []);
    rig.press("t");
    let kinds: Vec<_> = rig
        .get::<Sketch>()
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
        rig.get::<Coaching>().holds_play() && rig.get::<Thinking>().since().is_none()
    };
    rig.click("a1");
    assert!(is_held(&mut rig) && rig.session().help.hints);
    rig.press("ctrl+z");
    rig.click("g8");
    assert!(!rig.get::<Coaching>().holds_play());
    rig.press("ctrl+z");
    rig.click("a1");
    assert!(is_held(&mut rig));
    rig.coach(CoachCommand::PlayOn);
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
    rig.coach(CoachCommand::Preview(Some(0)));
    assert!(!ghosts(&mut rig).is_empty());
    for key in ["Esc", "e"] {
        rig.press(key);
        assert!(rig.get::<Coaching>().analysis.is_none());
        rig.press("Esc");
    }
    assert!(!rig.session().has_unsaved_edits());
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

#[test]
fn the_mistakes_beside_a_variation_are_those_beside_its_start() {
    let mut rig = Rig::new("--play human --size 15");
    rig.click(LOST_BY_WHITE);
    rig.press("r");
    let losing = rig.moves();
    rig.click("a1 a3");
    assert_eq!(rig.moves(), format!("{losing}a1a3"));
    rig.coach(CoachCommand::ToFault { forward: false });
    assert_eq!(rig.moves(), losing);
}

#[test]
fn a_review_opens_on_the_losing_move_and_is_kept_in_the_library() {
    let mut rig = Rig::new("--play human --size 15");
    rig.click(LOST_BY_WHITE);
    rig.press("r");
    assert_eq!(rig.moves(), "h8h9i8i10j8g9");
    assert_eq!(rig.get::<Sketch>().stones, ["h8", "i8", "j8"].map(at));
    rig.coach(CoachCommand::ShowPunishment);
    rig.pass(10 * PACE);
    assert_eq!(ghosts(&mut rig).len(), 3);
    let written = comments(&rig);
    assert!(
        written[0].ends_with("Review: White lost the game with move 6, g9."),
        "{written:?}"
    );

    let mut rig = rig.restart("");
    let (id, _) = library(&mut rig).remove(0);
    rig.file(FileCommand::OpenStored(id));
    assert_eq!(comments(&rig), written);
    rig.press("r");
    let record = rig.session().game.record();
    assert_eq!(
        record.notes(NodeId::ROOT).comment.lines().count(),
        2,
        "a second review replaces the first"
    );
    assert_eq!(
        move_text::write(&record.main_line()),
        LOST_BY_WHITE.replace(' ', "")
    );
    assert_eq!(
        record
            .children(
                rig.session()
                    .game
                    .record()
                    .parent(rig.session().game.cursor())
                    .unwrap()
            )
            .count(),
        2
    );
}

#[test]
fn the_review_of_a_file_never_goes_into_it_nor_lengthens_its_game() {
    let mut rig = Rig::new("");
    let (path, sgf) = (
        rig.path("a.sgf"),
        "(;GM[4]SZ[15]RE[B+R];B[hh];W[hg];B[ih];W[if];B[jh];W[gg]C[mine])",
    );
    fs::write(&path, sgf).unwrap();
    rig.file(FileCommand::Open(path.clone(), None));
    rig.press("r ctrl+s");
    assert!(matches!(rig.shell().dialog, Some(Dialog::Save { .. })));
    rig.press("Esc");
    assert_eq!(fs::read_to_string(path).unwrap(), sgf);
    assert!(
        comments(&rig)
            .iter()
            .any(|comment| comment.starts_with("mine\nReview: Blunder. g9 leaves"))
    );
    assert_eq!(rig.session().game.record().main_line().len(), 6);
    assert_eq!(library(&mut rig).len(), 1);
}

#[test]
fn a_cancelled_review_leaves_nothing() {
    let mut rig = studying(LOST_BY_WHITE);
    rig.app
        .world_mut()
        .write_message(CoachCommand::Use(Tool::Review));
    rig.app.update();
    assert!(rig.get::<Coaching>().is_working());
    rig.coach(CoachCommand::Use(Tool::Edit));
    assert!(rig.get::<Coaching>().reviewer.is_none());
    assert_eq!((comments(&rig).len(), library(&mut rig).len()), (0, 0));
}

#[test]
fn another_try_refutes_a_wrong_move_accepts_one_that_holds_and_leaves_the_game_alone() {
    let mut rig = studying(LOST_BY_WHITE);
    rig.press("r");
    let record = rig.session().game.record().clone();
    rig.coach(CoachCommand::Retry);
    rig.click("f8");
    rig.pass(PACE);
    assert_eq!(
        (stage(&rig), ghosts(&mut rig)),
        (Stage::Wrong, vec![at("k8")])
    );
    rig.press("Enter");
    rig.click("g8");
    rig.pass(PACE);
    assert_eq!(
        (stage(&rig), rig.moves().as_str()),
        (Stage::Solved, "h8h9i8i10j8g8")
    );
    rig.press("ctrl+z Esc");
    assert_eq!(
        (rig.shell().screen, &rig.session().mode),
        (Screen::Game, &Mode::STUDY)
    );
    assert_eq!(
        (rig.moves().as_str(), rig.session().game.record()),
        ("h8h9i8i10j8g9", &record)
    );
}

#[test]
fn a_missed_win_is_shown_and_joins_the_players_puzzles() {
    let mut rig = Rig::new("--play human --size 15");
    rig.click("h8 h9 i8 i10 j8 g9 a1 g8");
    rig.press("r End");
    while rig.moves() != "h8h9i8i10j8g9a1" {
        rig.press("[");
    }
    rig.coach(CoachCommand::ShowMissedWin);
    rig.pass(10 * PACE);
    assert_eq!((rig.stone_count(), ghosts(&mut rig).len()), (6, 3));
    let rig = rig.restart("");
    let own = rig.get::<Progress>().set(OWN_SET);
    assert!(
        own.iter()
            .any(|(_, puzzle)| puzzle.to_string() == "win 2 freestyle 15 h8h9i8i10j8g9")
    );
}
