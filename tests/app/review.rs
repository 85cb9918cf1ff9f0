//! The review: its table, the guided walk, and the drills that it leaves.

use std::collections::BTreeSet;
use std::fs;

use gomoku::base::{Jobs, Navigate, Screen};
use gomoku::board::CoachMarks;
use gomoku::coach::drills::StartDrills;
use gomoku::coach::exercise::{Practice, PracticeCommand, Source};
use gomoku::coach::review::{REVIEW, ReviewCommand, Reviewer};
use gomoku::coach::tool::UseTool;
use gomoku::files::{LibraryCommand, OpenCommand, SaveDialog};
use gomoku::game::{Edit, GameCommand, Mode};
use gomoku::progress::{PlayerProgress, Today};
use gomoku::settings::SetLanguage;
use gomoku_coach::exercise::{ExerciseCommand, Stage};
use gomoku_coach::{Effort, Idea, Review};
use gomoku_rules::record::{NodeId, move_text};
use gomoku_words::Language;

use crate::coach::{LOST_BY_WHITE, ghosts, stage};
use crate::editing::studying;
use crate::rig::{PACE, Rig, at};
use crate::storing::library;

/// Reviews the game, and leaves the guided walk for the table.
pub fn open_table(rig: &mut Rig) {
    rig.press("r");
    assert_eq!(rig.screen(), Screen::Practice);
    rig.press("Esc");
}

/// The person has White against the computer, and has left an open three standing.
pub fn lost_to_the_computer() -> Rig {
    let mut rig = Rig::new("--play ai --level 1 --color white --size 15");
    rig.send(GameCommand::StandIn(true));
    rig.click(LOST_BY_WHITE);
    rig
}

fn review(rig: &Rig) -> &Review {
    rig.get::<Reviewer>()
        .findings
        .as_ref()
        .unwrap()
        .review
        .as_ref()
        .unwrap()
}

fn comments(rig: &Rig) -> Vec<String> {
    let record = rig.session().game.record();
    let all = record
        .nodes()
        .map(|node| record.notes(node).comment.clone());
    all.filter(|comment| !comment.is_empty()).collect()
}

#[test]
fn the_mistakes_beside_a_variation_are_those_beside_its_start() {
    let mut rig = Rig::new("--play human --size 15");
    rig.click(LOST_BY_WHITE);
    open_table(&mut rig);
    let losing = rig.moves();
    rig.click("a1 a3");
    assert_eq!(rig.moves(), format!("{losing}a1a3"));
    rig.send(ReviewCommand::ToFault { forward: false });
    assert_eq!(rig.moves(), losing);
}

#[test]
fn a_review_opens_on_the_turning_move_and_is_kept_in_the_library() {
    // On the edge, so that White is clearly still in the game after blocking the three.
    let game = "h1 h9 i1 i10 j1 g9 k1 l1 g1";
    let mut rig = Rig::new("--play human --size 15");
    rig.click(game);
    open_table(&mut rig);
    assert_eq!(rig.moves(), "h1h9i1i10j1g9");
    let three_and_move = ["h1", "i1", "j1", "g9"];
    assert_eq!(rig.get::<CoachMarks>().stones, three_and_move.map(at));
    rig.send(ReviewCommand::ShowPunishment);
    rig.pass(10 * PACE);
    assert_eq!(ghosts(&mut rig).len(), 3);
    let written = comments(&rig);
    assert!(
        written[0].contains("Review: The game turned on move 6, g9"),
        "{written:?}"
    );

    let mut rig = rig.restart("");
    let (id, _) = library(&mut rig).remove(0);
    rig.send(LibraryCommand::Open(id));
    assert_eq!(comments(&rig), written);
    open_table(&mut rig);
    // A variation may follow the game for a while before it branches off after the fifth move.
    let played = Vec::from_iter(game.split(' ').map(at));
    let branches = |rig: &Rig| {
        let lines = review(rig).moves.iter().enumerate().flat_map(|(ply, one)| {
            let instead = [&played[..ply], &one.better_line()].concat();
            [instead, [&played[..=ply], &one.punishment].concat()]
        });
        Vec::from_iter(lines.filter_map(|line| line.strip_prefix(&played[..5])?.first().copied()))
    };
    let mut expected = BTreeSet::from_iter(branches(&rig));
    rig.send(ReviewCommand::LookDeeper);
    expected.extend(branches(&rig).into_iter().chain([at("g9")]));
    assert_eq!(Some(review(&rig).effort), Effort::NORMAL.deeper());
    let record = rig.session().game.record();
    assert_eq!(
        record.notes(NodeId::ROOT).comment.lines().count(),
        2,
        "a second review replaces the first"
    );
    assert_eq!(move_text::write(&record.main_line()), game.replace(' ', ""));
    let fifth = record.line_from(NodeId::ROOT).nth(5).unwrap();
    assert_eq!(record.position_at(fifth).stone_count(), 5);
    let found = record.children(fifth).map(|child| record.move_at(child));
    let mut found = Vec::from_iter(found.filter_map(|played| played?.point()));
    found.sort();
    assert_eq!(found, Vec::from_iter(expected));
}

#[test]
fn the_review_of_a_file_never_goes_into_it_nor_lengthens_its_game() {
    let mut rig = Rig::new("");
    let (path, sgf) = (
        rig.path("a.sgf"),
        "(;GM[4]SZ[15]RE[B+R];B[hh];W[hg];B[ih];W[if];B[jh];W[gg]C[mine])",
    );
    fs::write(&path, sgf).unwrap();
    rig.send(OpenCommand::File(path.clone(), None));
    open_table(&mut rig);
    rig.press("ctrl+s");
    assert!(rig.dialog::<SaveDialog>().is_some());
    let mut window = crate::panel_rig::Window::on(rig);
    assert!(window.says("has added comments and variations"));
    let rig = window.rig();
    rig.press("Esc");
    assert_eq!(fs::read_to_string(path).unwrap(), sgf);
    assert!(
        comments(rig)
            .iter()
            .any(|comment| comment.starts_with("mine\nReview: Blunder. g9 leaves"))
    );
    assert_eq!(rig.session().game.record().main_line().len(), 6);
    assert_eq!(library(rig).len(), 1);
}

#[test]
fn a_review_keeps_the_players_own_words_and_edits_to_undo() {
    const OWN: &str = "Review: check this against the book\nmy second line";
    let mut rig = studying(include_str!("../inputs/own-review-comment.sgf"));
    let unedited = rig.session().game.record().clone();
    rig.press("Home");
    rig.send(GameCommand::Edit(Edit::Comment("复盘：mine".into())));
    open_table(&mut rig);
    let once = comments(&rig);
    rig.send(ReviewCommand::LookDeeper);
    for said in [once, comments(&rig)] {
        assert!(said[0].starts_with("复盘：mine\nReview: "), "{said:?}");
        assert_eq!((said[0].lines().count(), said[1].as_str()), (3, OWN));
    }
    while rig.session().can_undo() {
        rig.send(GameCommand::Undo);
    }
    assert_eq!(rig.session().game.record(), &unedited);
}

#[test]
fn a_later_review_replaces_only_the_lines_that_the_player_left_alone() {
    let mut rig = studying(LOST_BY_WHITE);
    open_table(&mut rig);
    let sgf = gomoku_record::write(rig.session().game.record(), gomoku_record::Format::Sgf);
    let sgf = String::from_utf8(sgf.bytes).unwrap();
    // The first is the comment, and the second what the review notes of it.
    let mut rig = studying(&sgf.replacen("Review: Accuracy", "Review: My accuracy", 1));
    rig.send(SetLanguage(Some(Language::Chinese)));
    open_table(&mut rig);
    let summary = comments(&rig).remove(0);
    let starts = ["Review: My accuracy", "复盘：", "复盘："];
    let is_right = |(line, start): (&str, &str)| line.starts_with(start);
    assert!(summary.lines().zip(starts).all(is_right), "{summary}");
    assert_eq!(summary.lines().count(), 3);
}

#[test]
fn reviewing_a_record_again_adds_no_copy_unless_the_player_wrote_in_the_first() {
    let mut rig = Rig::new("");
    let mut review_anew = |moves: &str, comment: Option<&str>| {
        rig.send(OpenCommand::Text(moves.to_owned()));
        rig.press("r");
        rig.send(Navigate::To(Screen::Game));
        if let Some(comment) = comment {
            rig.send(GameCommand::Edit(Edit::Comment(comment.into())));
        }
        library(&mut rig).len()
    };
    let (game, mirrored) = ("h8 h9 i8 i10 j8", "h8 h9 g8 g10 f8");
    assert_eq!(review_anew(game, None), 1);
    assert_eq!(review_anew(game, None), 1);
    assert_eq!(review_anew(mirrored, Some("mine")), 1);
    assert_eq!(review_anew(game, None), 2);
    assert_eq!(review_anew(game, None), 2);
    assert_eq!(review_anew("h8 h9 i8 i10 k8", None), 3);
}

#[test]
fn a_cancelled_review_leaves_nothing() {
    let mut rig = studying(LOST_BY_WHITE);
    rig.app.world_mut().write_message(UseTool(Some(REVIEW)));
    rig.app.update();
    assert!(rig.get::<Jobs>().is_busy());
    rig.send(UseTool(None));
    assert!(rig.get::<Reviewer>().findings.is_none());
    assert_eq!((comments(&rig).len(), library(&mut rig).len()), (0, 0));
}

#[test]
fn another_try_refutes_a_wrong_move_accepts_one_that_holds_and_leaves_the_game_alone() {
    let mut rig = studying(LOST_BY_WHITE);
    open_table(&mut rig);
    let record = rig.session().game.record().clone();
    rig.send(ReviewCommand::Retry);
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
        (rig.screen(), &rig.session().mode),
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
    open_table(&mut rig);
    rig.press("End");
    while rig.moves() != "h8h9i8i10j8g9a1" {
        rig.press("[");
    }
    rig.send(ReviewCommand::ShowWin);
    rig.pass(10 * PACE);
    assert_eq!((rig.stone_count(), ghosts(&mut rig).len()), (6, 3));
    let rig = rig.restart("");
    let own = &rig.get::<PlayerProgress>().own;
    assert!(
        own.iter()
            .any(|(_, puzzle)| puzzle.to_string() == "win 2 freestyle 15 h8h9i8i10j8g9")
    );
}

#[test]
fn a_review_is_the_same_each_time_and_is_stored_with_its_game() {
    let [mut rig, mut again] = [(); 2].map(|()| lost_to_the_computer());
    open_table(&mut rig);
    open_table(&mut again);
    let first = review(&rig).clone();
    assert_eq!(first, *review(&again));

    let mut rig = rig.restart("");
    let (id, _) = library(&mut rig).remove(0);
    rig.send(LibraryCommand::Open(id));
    rig.queue_keys("r");
    rig.app.update();
    assert_eq!(*review(&rig), first, "it is there with no search");
}

/// Goes through the guided review, giving up at each question, until it asks about this position.
fn walk_to(rig: &mut Rig, moves: &str) {
    while rig.moves() != moves || stage(rig) != Stage::Asking {
        rig.send(PracticeCommand(ExerciseCommand::ShowMe));
        rig.press("Enter");
    }
}

#[test]
fn the_guided_review_asks_punishes_a_wrong_try_takes_either_defence_and_then_tells() {
    for defence in ["g8", "k8"] {
        let mut rig = lost_to_the_computer();
        rig.press("r");
        walk_to(&mut rig, "h8h9i8i10j8");
        assert_eq!(rig.get::<CoachMarks>().stones, ["h8", "i8", "j8"].map(at));
        assert_eq!(
            rig.get::<CoachMarks>().points,
            [],
            "the question gives nothing away"
        );
        rig.click("a1");
        rig.pass(PACE);
        rig.pass(10 * PACE);
        assert_eq!((stage(&rig), ghosts(&mut rig).len()), (Stage::Wrong, 3));
        rig.press("Enter");
        rig.click(defence);
        rig.pass(PACE);
        assert_eq!(stage(&rig), Stage::Solved);
        rig.press("Enter");
        assert_eq!(
            (stage(&rig), rig.moves().as_str()),
            (Stage::Reading, "h8h9i8i10j8g9")
        );
    }
}

#[test]
fn the_guided_review_has_a_few_moments_and_ends_at_the_table() {
    let mut rig = lost_to_the_computer();
    rig.press("r");
    let mut moments = Vec::new();
    while let Some(exercise) = &rig.get::<Practice>().0 {
        moments.push(exercise.source.clone());
        rig.send(PracticeCommand(ExerciseCommand::ShowMe));
        rig.press("Enter");
    }
    moments.dedup();
    assert!((2..=4).contains(&moments.len()), "{moments:?}");
    assert_eq!(
        (rig.screen(), rig.moves().as_str()),
        (Screen::Game, "h8h9i8i10j8g9")
    );
}

#[test]
fn a_lesson_leads_back_to_the_moment_that_it_was_opened_from() {
    let mut window = crate::panel_rig::Window::on(lost_to_the_computer());
    window.rig().press("r");
    window.click(&[
        "Next",
        "Show me",
        "What happened",
        "Lesson",
        "Back to the review",
    ]);
    let exercise = window.rig().get::<Practice>().0.as_ref().unwrap();
    assert_eq!(
        (&exercise.source, exercise.stage()),
        (&Source::Moment(1), Stage::Reading)
    );
}

#[test]
fn a_mistake_comes_back_as_a_drill_sooner_after_a_wrong_answer_than_after_right_ones() {
    let mut rig = lost_to_the_computer();
    open_table(&mut rig);
    let mut rig = rig.restart("");
    let summary = rig.get::<PlayerProgress>().drills.summary();
    assert_eq!(
        (summary.games, summary.ideas[0]),
        (1, (Idea::LeftAnOpenThree, 1))
    );
    let mut days = Vec::new();
    for answer in ["g8", "k8", "a1", "g8"] {
        rig.send(StartDrills);
        assert!(matches!(
            rig.get::<Practice>().0.as_ref().unwrap().source,
            Source::Drill(..)
        ));
        assert_eq!(
            (rig.stone_count(), rig.last_move_markers()),
            (5, vec![at("j8")])
        );
        rig.click(answer);
        rig.pass(PACE);
        let (drills, today) = (&rig.get::<PlayerProgress>().drills, rig.get::<Today>().day);
        assert!(drills.due(today).is_empty());
        let wait = drills.next_day(today).unwrap() - today;
        days.push(wait);
        rig.get_mut::<Today>().days_ahead += wait;
    }
    assert_eq!(days, [1, 3, 1, 1]);
}

#[test]
fn a_long_win_shows_its_plan_and_is_stepped_through() {
    let mut rig = studying("h8 h9 h6 g10 i7 g9 g7 i9 f9 j8");
    rig.press("End h h h");
    rig.pass(10 * PACE);
    let marks = rig.get::<CoachMarks>();
    assert!(marks.lines.len() == 2 && marks.target.is_some() && marks.ghosts.is_empty());
    let mut window = crate::panel_rig::Window::on(rig);
    assert!(window.says("cross at"));
    window.click(&["Step on", "Step on", "Step on", "← Step back"]);
    assert_eq!(ghosts(window.rig()).len(), 2);
}

#[test]
fn a_fault_leads_to_its_lesson_and_back() {
    let mut rig = studying("h1 h9 i1 i10 j1 g9 k1 l1 g1");
    open_table(&mut rig);
    let mut window = crate::panel_rig::Window::on(rig);
    window.click(&["Lesson: Open threes"]);
    assert!(window.says("Lesson 3 · step 1"));
    window.click(&["Back to the review"]);
    assert!(window.says("6. g9 · The turning move"));
}

#[test]
fn a_review_of_an_earlier_release_opens_and_is_made_again_on_request() {
    let mut rig = Rig::prepared("", |home| {
        fs::create_dir(home.join("games")).unwrap();
        fs::write(
            home.join("games/old.game"),
            include_str!("../fixtures/reviewed-1.game"),
        )
        .unwrap();
    });
    let (id, _) = library(&mut rig).remove(0);
    rig.send(LibraryCommand::Open(id));
    open_table(&mut rig);
    assert!(review(&rig).is_outdated() && review(&rig).turning_move().is_some());
    let mut window = crate::panel_rig::Window::on(rig);
    window.click(&["Review it again"]);
    let again = review(window.rig());
    assert!(!again.is_outdated() && again.moves.iter().any(|it| it.diagnosis.is_some()));
}
