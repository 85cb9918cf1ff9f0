//! The machine that every kind of exercise runs on.

use std::sync::Arc;
use std::time::Duration;

use gomoku_coach::course::LESSONS;
use gomoku_coach::exercise::ExerciseCommand::{self, GoOn, Hint, Replay, ShowMe, Step};
use gomoku_coach::exercise::ExerciseEvent::{
    GaveUp, Hinted, Missed, Moved, Refused, Solved, WentOn,
};
use gomoku_coach::exercise::{Answer, Exercise, Grade, Problem, Ruling, Stage};
use gomoku_coach::{CoachWords, Goal, Question};
use gomoku_rules::record::{PositionIndex, move_text};
use gomoku_rules::{Color, IllegalMove};
use gomoku_words::Language;

use crate::positions::at;
use crate::{LEFT_THREE, freestyle, record_of, review};

const LONG: Duration = Duration::from_secs(60);

/// Answers, and waits for the other side. `None` if the answer was not taken.
pub fn answer(exercise: &mut Exercise, answer: Answer) -> Option<Ruling> {
    let attempt = exercise.handle(ExerciseCommand::Answer(answer))?;
    let ruling = attempt.rule(&Arc::default());
    exercise.pass_time(LONG);
    exercise.receive(Some(ruling.clone()));
    Some(ruling)
}

pub fn click(exercise: &mut Exercise, point: &str) -> Option<Ruling> {
    answer(exercise, Answer::Point(at(point)))
}

/// The first answer that a hint would show.
pub fn hint(exercise: &Exercise) -> Option<Answer> {
    let mut exercise = exercise.clone();
    exercise.handle(Hint);
    exercise.hints()?.first().copied()
}

fn moves(exercise: &Exercise) -> String {
    move_text::write(exercise.position().moves())
}

fn english(exercise: &Exercise) -> Option<String> {
    let (_, said) = exercise.feedback(&CoachWords::new(Language::English))?;
    Some(said.to_string())
}

/// Black has an open three.
fn win_in_two() -> Exercise {
    let position = freestyle("h8 h9 i8 i10 j8 a1");
    Exercise::new(Problem::puzzle(position, Goal::WinIn(2), 2))
}

/// White is to stop an open three.
fn question() -> Question {
    let (line, review) = review(&freestyle(LEFT_THREE));
    review.question(&line, 5).unwrap()
}

fn line_drill(line: &str, player: Color) -> Exercise {
    let (position, record) = (freestyle(line), record_of(&freestyle(line)));
    let index = PositionIndex::new(&record);
    Exercise::new(Problem::line_drill((record, index), position, player, 1))
}

#[test]
fn the_other_side_answers_after_a_pause_and_what_is_left_of_the_goal_is_asked_next() {
    let mut exercise = win_in_two();
    let first = ExerciseCommand::Answer(Answer::Point(at("k8")));
    let attempt = exercise.handle(first).unwrap();
    exercise.receive(Some(attempt.rule(&Arc::default())));
    assert_eq!(exercise.position().stone_count(), 7);
    for command in [first, Hint, GoOn, ShowMe] {
        assert!(exercise.handle(command).is_none());
        assert_eq!(exercise.stage(), Stage::Judging);
    }
    exercise.pass_time(exercise.next_change().unwrap());
    assert_eq!(exercise.position().stone_count(), 8);
    assert_eq!(exercise.take_events(), [Moved, Moved]);
    assert_eq!(
        (exercise.stage(), exercise.next_change()),
        (Stage::Asking, None)
    );

    let is_free = |end: &&str| exercise.position().stone_at(at(end)).is_none();
    let five = ["g8", "l8"].into_iter().find(is_free).unwrap();
    assert_eq!(click(&mut exercise, five).unwrap().grade, Grade::Right);
    exercise.handle(GoOn);
    assert_eq!(exercise.take_events(), [Moved, Solved, WentOn]);
}

#[test]
fn a_wrong_stone_stays_until_it_is_taken_back_with_all_that_was_said_of_it() {
    for taking_back in [GoOn, ExerciseCommand::Answer(Answer::Point(at("k8")))] {
        let mut exercise = win_in_two();
        click(&mut exercise, "o15");
        assert_eq!(exercise.take_events(), [Moved, Missed]);
        assert!(moves(&exercise).ends_with("o15") && english(&exercise).is_some());
        assert!(exercise.handle(taking_back).is_none() && exercise.awaits_answer());
        assert_eq!(moves(&exercise), moves(&win_in_two()));
        assert!(english(&exercise).is_none() && exercise.playback().is_none());
    }
}

#[test]
fn an_illegal_stone_is_refused_and_a_ruling_that_fails_or_comes_late_changes_nothing() {
    let mut exercise = win_in_two();
    assert!(click(&mut exercise, "h8").is_none());
    let refusal = Refused(IllegalMove::Occupied(at("h8")));
    assert_eq!(exercise.take_events(), [refusal]);

    let four = ExerciseCommand::Answer(Answer::Point(at("k8")));
    exercise.handle(four);
    exercise.receive(None);
    assert!(exercise.awaits_answer() && moves(&exercise) == moves(&win_in_two()));

    exercise.handle(four);
    exercise.end();
    exercise.receive(Some(Ruling::new(Grade::Right, None)));
    assert_eq!(exercise.stage(), Stage::Reading);
    assert!(!exercise.take_events().contains(&Solved));
}

#[test]
fn giving_up_shows_the_answer_in_the_first_position_where_there_is_one() {
    let (question, mut puzzle) = (question(), win_in_two());
    puzzle.handle(ShowMe);
    assert!(puzzle.awaits_answer());
    let mut exercise = Exercise::new(Problem::question(&question));
    click(&mut exercise, "a1");
    exercise.handle(ShowMe);
    exercise.pass_time(LONG);
    assert_eq!(exercise.take_events(), [Moved, Missed, GaveUp]);
    assert_eq!(exercise.stage(), Stage::Shown);
    assert_eq!(exercise.position(), question.position);
    assert_eq!(exercise.ghosts(), question.answer.line());
}

#[test]
fn a_move_that_the_review_faulted_is_wrong_even_if_a_fresh_look_would_take_it() {
    for (weak_move, stage) in [(None, Stage::Solved), (Some(at("g8")), Stage::Wrong)] {
        let question = Question {
            weak_move,
            ..question()
        };
        let mut exercise = Exercise::new(Problem::question(&question));
        click(&mut exercise, "g8");
        assert_eq!(exercise.stage(), stage);
    }
}

#[test]
fn a_punishment_plays_by_itself_until_a_step_stops_it_and_can_be_replayed() {
    let mut exercise = Exercise::new(Problem::question(&question()));
    let line = click(&mut exercise, "f8").unwrap().line;
    assert_eq!((line.len(), exercise.ghosts().len()), (3, 0));
    exercise.pass_time(exercise.next_change().unwrap());
    assert_eq!(exercise.ghosts(), &line[..1]);
    for (by, shown) in [(1, 2), (1, 3), (1, 3), (-2, 1), (-1, 0), (-1, 0), (2, 2)] {
        exercise.handle(Step(by));
        exercise.pass_time(LONG);
        assert_eq!(exercise.ghosts(), &line[..shown]);
        assert!(moves(&exercise).ends_with("f8"));
    }
    exercise.handle(Replay);
    assert_eq!(exercise.ghosts(), []);
    exercise.pass_time(LONG);
    assert_eq!(
        (exercise.ghosts(), exercise.next_change()),
        (&line[..], None)
    );
}

#[test]
fn a_solution_is_stepped_back_to_its_first_position_and_no_further() {
    let lesson = LESSONS.iter().find(|it| it.name == "vcf").unwrap();
    let mut exercise = Exercise::new(lesson.problem(0));
    let (words, start) = (CoachWords::new(Language::English), exercise.position());
    while let Some(hint) = hint(&exercise) {
        assert!(exercise.playback().is_none());
        answer(&mut exercise, hint);
    }
    let end = exercise.position();
    assert!(end.outcome().is_some() && exercise.marking(&words).is_some());
    exercise.handle(Step(-1));
    assert_eq!(exercise.position().stone_count(), end.stone_count() - 1);
    assert_eq!(
        exercise.marking(&words),
        None,
        "its stones are not all there"
    );
    exercise.handle(Step(-99));
    assert_eq!(exercise.position(), start);
    exercise.handle(Replay);
    exercise.pass_time(LONG);
    assert_eq!(
        (exercise.position(), exercise.stage()),
        (end, Stage::Solved)
    );
}

#[test]
fn a_line_drill_opens_for_the_other_side_and_counts_each_missed_move_once() {
    let mut exercise = line_drill("h8 i9 j8 i8 i7", Color::White);
    assert_eq!(
        (exercise.stage(), moves(&exercise)),
        (Stage::Judging, "".into())
    );
    exercise.pass_time(LONG);
    click(&mut exercise, "i9");
    click(&mut exercise, "a1");
    exercise.handle(GoOn);
    assert_eq!(exercise.hints(), Some(&[][..]));
    exercise.handle(Hint);
    assert_eq!(exercise.hints(), Some(&[Answer::Point(at("i8"))][..]));
    assert!(exercise.take_events().ends_with(&[Missed, Hinted]));
    click(&mut exercise, "i8");
    assert_eq!(
        (exercise.stage(), moves(&exercise)),
        (Stage::Solved, "h8i9j8i8i7".into())
    );
    let expected = gomoku_words::say!(CoachWords::new(Language::English), "line-done", missed = 1);
    assert_eq!(english(&exercise), Some(expected));
}

#[test]
fn a_line_with_nothing_for_the_player_ends_by_itself() {
    let mut exercise = line_drill("h8", Color::White);
    exercise.pass_time(LONG);
    assert_eq!(exercise.take_events(), [Moved, Solved]);
}

#[test]
fn only_the_five_solves_a_puzzle_that_asks_for_one() {
    // Black has an open four, and so wins after any move.
    let position = freestyle("h8 a1 i8 a3 j8 a5 k8 a7");
    for (point, grade) in [("o15", Grade::Wrong), ("l8", Grade::Right)] {
        let mut exercise = Exercise::new(Problem::puzzle(position.clone(), Goal::Win, 1));
        assert_eq!(click(&mut exercise, point).unwrap().grade, grade);
    }
}
