//! Puzzles, the daily one, the rush, and stored progress.

use std::fs;
use std::time::Duration;

use gomoku::base::{Navigate, Screen};
use gomoku::board::{CoachMarks, Shown};
use gomoku::coach::puzzles::{CurrentPuzzle, OpenPuzzle, PuzzleRule};
use gomoku::coach::rush::{CurrentRush, StartRush};
use gomoku::progress::{PlayerProgress, Today};
use gomoku_coach::exercise::Stage;
use gomoku_coach::puzzles::{FIRST_RATING, RatedPuzzle, Theme};
use gomoku_rules::Rule;

use crate::coach::{ghosts, stage, targets};
use crate::panel_rig::Window;
use crate::rig::{PACE, Rig};

const VERSION_1: &str = include_str!("../fixtures/progress-1.json");

fn on_board(rig: &Rig) -> &'static RatedPuzzle {
    rig.get::<CurrentPuzzle>()
        .0
        .as_ref()
        .unwrap()
        .rated
        .unwrap()
}

fn progress(rig: &Rig) -> &PlayerProgress {
    rig.get()
}

fn answer(rig: &mut Rig, point: impl ToString) {
    rig.click(&point.to_string());
    rig.pass(PACE);
}

/// A corner, which wins and stops nothing.
pub fn answer_wrongly(rig: &mut Rig) {
    let position = &rig.get::<Shown>().position;
    let is_lonely = |name: &&str| {
        position
            .stones()
            .all(|(stone, _)| stone.distance(name.parse().unwrap()) > 2)
    };
    let corner = ["a1", "o1", "a15", "o15"]
        .into_iter()
        .find(is_lonely)
        .unwrap();
    answer(rig, corner);
}

pub fn solve_by_hints(rig: &mut Rig) {
    for _ in 0..20 {
        if stage(rig) == Stage::Asking {
            rig.press("h h h");
            let point = targets(rig)[0];
            answer(rig, point);
        }
    }
    assert_eq!(stage(rig), Stage::Solved, "{}", rig.moves());
}

fn solve_in_one(rig: &mut Rig, theme: Theme) {
    rig.send(OpenPuzzle::Rated(Some(theme)));
    answer(rig, on_board(rig).answer);
    assert_eq!(stage(rig), Stage::Solved);
}

#[test]
fn a_puzzle_of_each_theme_is_solved_against_the_computers_defence_and_remembered() {
    let mut rig = Rig::new("--play human");
    rig.click("a1");
    for theme in Theme::ALL {
        rig.send(OpenPuzzle::Rated(Some(theme)));
        assert_eq!(on_board(&rig).theme, theme);
        solve_by_hints(&mut rig);
    }
    rig.press("Esc Esc Esc");
    assert_eq!(rig.moves(), "a1");
    let rig = rig.restart("");
    assert_eq!(progress(&rig).solved.len(), Theme::ALL.len());
    assert_eq!(
        progress(&rig).puzzle_rating(),
        FIRST_RATING,
        "hints earn no rating"
    );
}

#[test]
fn the_first_puzzle_is_one_move_and_only_first_tries_move_the_rating() {
    let mut rig = Rig::new("");
    rig.press("4 Enter");
    let first = on_board(&rig);
    assert!(
        matches!(first.theme, Theme::Five | Theme::BlockFour),
        "{first:?}"
    );
    answer(&mut rig, first.answer);
    let raised = progress(&rig).puzzle_rating();
    assert!(raised > FIRST_RATING);

    rig.press("Enter");
    assert_ne!(on_board(&rig).id, first.id);
    answer_wrongly(&mut rig);
    let lowered = progress(&rig).puzzle_rating();
    assert!(lowered < raised);
    rig.press("Enter");
    answer_wrongly(&mut rig);
    rig.press("Enter");
    solve_by_hints(&mut rig);
    assert_eq!(progress(&rig.restart("")).puzzle_rating(), lowered);
}

#[test]
fn puzzles_keep_to_the_players_rule_unless_another_is_asked_for() {
    for &rule in Rule::ALL {
        let mut rig = Rig::new(&format!("--rule {rule}"));
        for kind in [OpenPuzzle::Rated(None), OpenPuzzle::Daily] {
            rig.send(kind);
            assert_eq!(rig.get::<Shown>().position.rule(), rule);
        }
        rig.get_mut::<PuzzleRule>().0 = Some(Rule::Caro);
        rig.send(OpenPuzzle::Rated(None));
        assert_eq!(rig.get::<Shown>().position.rule(), Rule::Caro);
    }
}

#[test]
fn a_wrong_defence_is_refuted_on_the_board_and_the_only_one_is_accepted() {
    let mut rig = Rig::new("");
    rig.send(OpenPuzzle::Rated(Some(Theme::OnlyDefence)));
    answer_wrongly(&mut rig);
    rig.pass(60 * PACE);
    assert!(stage(&rig) == Stage::Wrong && ghosts(&mut rig).len() >= 3);
    rig.press("Enter");
    let only = on_board(&rig).answer;
    answer(&mut rig, only);
    assert_eq!(stage(&rig), Stage::Solved);
}

#[test]
fn the_daily_puzzle_changes_with_the_day_and_a_missed_day_ends_the_streak() {
    let (mut rig, mut ids) = (Rig::new(""), Vec::new());
    for (day, before, after) in [(0, 0, 1), (1, 1, 2), (3, 0, 1)] {
        rig.get_mut::<Today>().days_ahead = day;
        rig.send(OpenPuzzle::Daily);
        let streak = |rig: &Rig| progress(rig).puzzles.streak(rig.get::<Today>().day);
        assert!(streak(&rig) == before && !ids.contains(&on_board(&rig).id));
        ids.push(on_board(&rig).id.clone());
        solve_by_hints(&mut rig);
        assert_eq!(streak(&rig), after);
        rig = rig.restart("");
    }
}

fn rush(rig: &Rig) -> (&'static RatedPuzzle, bool) {
    let rush = rig.get::<CurrentRush>().0.as_ref().unwrap();
    (rush.dealt.last().unwrap(), rush.is_over())
}

#[test]
fn a_rush_deals_by_itself_gives_no_hints_and_ends_with_the_third_miss() {
    let mut rig = Rig::new("");
    rig.send(StartRush);
    rig.press("h h h");
    assert_eq!(targets(&mut rig), []);
    let first = rush(&rig).0;
    answer(&mut rig, first.answer);
    rig.pass(PACE);
    assert_ne!(rush(&rig).0, first);
    for _ in 0..3 {
        assert!(!rush(&rig).1);
        answer_wrongly(&mut rig);
        rig.pass(4 * PACE);
    }
    let mut window = Window::on(rig);
    assert!(window.says("third miss") && window.says("1 solved") && window.says("your best yet"));
    assert_eq!(progress(&window.rig().beside("")).puzzles.best_rush, 1);
}

#[test]
fn a_rush_lasts_three_minutes_of_which_a_dialog_takes_none() {
    let mut rig = Rig::new("");
    rig.send(StartRush);
    rig.pass(Duration::from_secs(179));
    rig.press("F1");
    rig.pass(Duration::from_secs(60));
    rig.send(Navigate::CloseDialog);
    // Nor does the machine's sleep.
    rig.frames([Duration::from_secs(3600)]);
    assert!(!rush(&rig).1);
    rig.pass(Duration::from_secs(1));
    let (puzzle, is_over) = rush(&rig);
    answer(&mut rig, puzzle.answer);
    assert!(is_over && progress(&rig).puzzles.best_rush == 0);
    rig.press("Esc");
    assert_eq!(rig.screen(), Screen::Puzzles);
}

#[test]
fn version_1_progress_opens_whole_and_two_windows_add_to_it() {
    let content = format!("\u{feff}{}", VERSION_1.replace('\n', "\r\n"));
    let mut first = Rig::prepared("", |home| {
        fs::write(home.join("progress.json"), content).unwrap()
    });
    let before = progress(&first).0.clone();
    let own_solved = before
        .own
        .iter()
        .filter(|(id, _)| before.solved.contains(id));
    assert_eq!((own_solved.count(), before.own.len()), (1, 2));
    assert_eq!(Vec::from_iter(&before.lessons), ["five", "three"]);
    assert_eq!(progress(&first).lessons_done(), 2);
    first.send(OpenPuzzle::Own);
    let unsolved = &first.get::<CurrentPuzzle>().0.as_ref().unwrap().id;
    assert!(!before.solved.contains(unsolved));

    let mut second = first.beside("");
    solve_in_one(&mut first, Theme::Five);
    solve_in_one(&mut second, Theme::BlockFour);
    let rig = first.restart("");
    let both = progress(&rig);
    assert_eq!((both.solved.len(), both.puzzle_ratings().len()), (3, 3));
    assert_eq!((&both.own, &both.lessons), (&before.own, &before.lessons));
}

#[test]
fn damaged_progress_is_kept_aside_and_reported() {
    let rig = Rig::prepared("", |home| {
        fs::write(home.join("progress.json"), &VERSION_1[..30]).unwrap()
    });
    assert!(
        rig.problems()
            .starts_with("Your puzzle progress could not be read")
    );
    assert_eq!(
        fs::read_to_string(rig.path("progress.damaged.1.json")).unwrap(),
        VERSION_1[..30]
    );
}

#[test]
fn the_marks_on_threes_and_fours_wait_until_a_puzzle_is_solved() {
    let mut rig = Rig::new("");
    rig.press("t");
    rig.send(StartRush);
    assert_eq!(rig.get::<CoachMarks>().rows, []);
    rig.send(OpenPuzzle::Rated(Some(Theme::StopThree)));
    assert_eq!(rig.get::<CoachMarks>().rows, []);
    rig.press("Esc Esc 2");
    rig.click("h8 a1 i8 a3 j8");
    assert_eq!(rig.get::<CoachMarks>().rows.len(), 1);
}

#[test]
fn leaving_before_the_ruling_wins_no_second_first_try() {
    let mut rig = Rig::new("");
    rig.send(OpenPuzzle::Rated(Some(Theme::Five)));
    let puzzle = on_board(&rig);
    let wrong = rig.get::<Shown>().position.empty_points().next().unwrap();
    rig.queue_click(rig.place_of(wrong));
    rig.app.update();
    rig.press("Esc");
    assert_eq!(
        Vec::from_iter(progress(&rig).puzzles.tried_ids()),
        [&puzzle.id]
    );
}

#[test]
fn a_rush_waits_for_a_player_who_steps_through_a_miss() {
    let mut rig = Rig::new("");
    rig.send(StartRush);
    answer_wrongly(&mut rig);
    rig.press("r");
    let dealt = |rig: &Rig| rig.get::<CurrentRush>().0.as_ref().unwrap().dealt.len();
    rig.pass(Duration::from_secs(3));
    assert_eq!(dealt(&rig), 1);
    rig.pass(Duration::from_secs(2));
    assert_eq!(dealt(&rig), 2);
}
