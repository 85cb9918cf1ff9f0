//! Tries every point of every step, and has a deeper solver check the verdicts.

use gomoku_coach::course::{Chapter, LessonStep, Task};
use gomoku_coach::exercise::{Answer, Exercise, ExerciseCommand, Grade, Ruling, Stage};
use gomoku_coach::{Goal, Shape};
use gomoku_core::{Limits, Solver, WinKind};
use gomoku_rules::{Color, Move, Point, Position};

use super::{after, check_each, ensure, points, steps, texts};
use crate::exercise::{answer, hint};

/// Several times what the judge spends.
const DEEP: u64 = 100_000;
/// More moves than any step takes.
const LONGEST: usize = 12;

fn check_chapter(chapter: Chapter) {
    let has = |step: &LessonStep| {
        chapter
            .lessons()
            .flat_map(|l| l.plan)
            .any(|s| s.key == step.key)
    };
    check_each(steps().filter(|(step, _)| has(step)), check_step);
}

#[test]
fn the_basics_judge_every_try_rightly() {
    check_chapter(Chapter::Basics);
}

#[test]
fn the_attacks_judge_every_try_rightly() {
    check_chapter(Chapter::Attack);
}

#[test]
fn the_defences_judge_every_try_rightly() {
    check_chapter(Chapter::Defence);
}

#[test]
fn the_openings_judge_every_try_rightly() {
    check_chapter(Chapter::Opening);
}

#[test]
fn the_tournament_rules_judge_every_try_rightly() {
    check_chapter(Chapter::Tournament);
}

fn check_step(step: &'static LessonStep, start: Exercise) -> Result<(), String> {
    let position = &start.position();
    match step.task {
        Task::Read(line) => return played(position, &points(line)).map(drop),
        Task::Choose(_) => return check_choices(&start),
        _ => {}
    }
    let (mut solver, mut accepted) = (Solver::new(), Vec::new());
    for point in position.empty_points() {
        let (exercise, ruling) = tried(&start, point)?;
        let is_accepted = ruling.grade != Grade::Wrong;
        let is_due = is_due(step.task, position, point, &mut solver);
        ensure!(
            is_due.is_none_or(|is_due| is_due == is_accepted),
            "{point} is misjudged"
        );
        if is_accepted {
            accepted.push(point);
            let end = finish(exercise)?;
            check_end(step.task, position, &end, &mut solver)
                .map_err(|e| format!("{point}: {e}"))?;
        }
    }
    let mut listed = points(step.answers);
    let mut slips = step.slips.iter().flat_map(|group| points(group));
    ensure!(
        slips.all(|slip| !accepted.contains(&slip)),
        "a slip is right"
    );
    ensure!(accepted.contains(&listed[0]), "the hint is wrong");
    listed.sort();
    accepted.sort();
    let names: Vec<_> = accepted.iter().map(Point::to_string).collect();
    let is_area = matches!(step.task, Task::Centre | Task::Touch);
    ensure!(
        is_area || accepted == listed,
        "the answers are {}",
        names.join(" ")
    );
    check_later_tries(start)
}

fn check_choices(start: &Exercise) -> Result<(), String> {
    for choice in (0..start.problem().choices.len()).map(Answer::Choice) {
        let mut exercise = start.clone();
        let is_right = answer(&mut exercise, choice).unwrap().grade == Grade::Right;
        ensure!(is_right == (hint(start) == Some(choice)), "{choice:?}");
        texts::check_reply(&exercise)?;
    }
    Ok(())
}

/// Whether a first move has to be accepted, where that can be told without the judge.
fn is_due(task: Task, position: &Position, point: Point, solver: &mut Solver) -> Option<bool> {
    if position.check(point).is_err() || task == Task::FindFoul {
        return Some(task == Task::FindFoul && position.check(point).is_err());
    }
    let from_centre = point.distance(position.size().centre());
    match task {
        Task::Centre => Some(from_centre <= 3),
        Task::Touch => Some(from_centre == 1),
        Task::Reach(Goal::WinIn(moves)) => {
            let (next, limits) = (after(position, Move::Stone(point)), Limits::nodes(DEEP));
            Some(solver.proves(&next, position.to_move(), Some(moves - 1), &limits))
        }
        _ => None,
    }
}

/// Answers with a point, and checks what every reply promises.
fn tried(before: &Exercise, point: Point) -> Result<(Exercise, Ruling), String> {
    let mut exercise = before.clone();
    let ruling = answer(&mut exercise, Answer::Point(point)).unwrap();
    let check = || {
        let end = played(&exercise.position(), &ruling.line)?;
        texts::check_reply(&exercise)?;
        if ruling.grade != Grade::Wrong {
            return Ok(());
        }
        let position = before.position();
        let stone = Some(point).filter(|&point| position.check(point).is_ok());
        ensure!(
            exercise.position() == played(&position, stone.as_slice())?,
            "the line begins wrongly"
        );
        let mut again = exercise.clone();
        again.handle(ExerciseCommand::GoOn);
        ensure!(
            again.awaits_answer() && again.position() == position,
            "it moved"
        );
        let is_punished = ruling.line.len() <= 1 || has_won(&end, position.to_move().opponent());
        ensure!(is_punished, "the line ends in no loss");
        Ok(())
    };
    check().map_err(|error| format!("{point}: {error}"))?;
    Ok((exercise, ruling))
}

fn played(position: &Position, line: &[Point]) -> Result<Position, String> {
    let mut position = position.clone();
    for &point in line {
        position.play(point).map_err(|error| error.to_string())?;
    }
    Ok(position)
}

/// Whether a colour has five, or a four that may not be blocked.
fn has_won(end: &Position, color: Color) -> bool {
    let is_trap = |point| {
        end.check(point).is_err() && Shape::made(&after(end, Move::Pass), point) == [Shape::Five]
    };
    match end.outcome() {
        Some(outcome) => outcome.winner() == Some(color),
        None => end.to_move() != color && end.empty_points().any(is_trap),
    }
}

fn hinted(exercise: &Exercise) -> Result<Exercise, String> {
    let Some(Answer::Point(hint)) = hint(exercise) else {
        return Err("there is no hint".to_owned());
    };
    let (exercise, ruling) = tried(exercise, hint)?;
    ensure!(ruling.grade != Grade::Wrong, "the hint {hint} is wrong");
    Ok(exercise)
}

/// The position that the hints lead to.
fn finish(mut exercise: Exercise) -> Result<Position, String> {
    for _ in 0..LONGEST {
        if exercise.stage() == Stage::Solved {
            return Ok(exercise.position());
        }
        exercise = hinted(&exercise)?;
    }
    Err("the hints do not end".to_owned())
}

fn check_end(
    task: Task,
    start: &Position,
    end: &Position,
    solver: &mut Solver,
) -> Result<(), String> {
    let (learner, limits) = (start.to_move(), Limits::nodes(DEEP));
    match task {
        Task::Reach(Goal::WinIn(moves)) => {
            let played = (end.moves().len() - start.moves().len()).div_ceil(2);
            ensure!(
                has_won(end, learner) && played <= moves,
                "no win in {moves}"
            );
            let is_quicker = solver.proves(start, learner, Some(moves - 1), &limits);
            ensure!(!is_quicker, "there is a quicker win");
        }
        Task::Reach(Goal::WinByFours) | Task::Reach(Goal::Make(Shape::Five)) => {
            ensure!(has_won(end, learner), "no five")
        }
        Task::Reach(Goal::Make(
            Shape::OpenFour | Shape::DoubleFour | Shape::FourThree | Shape::DoubleThree,
        )) => {
            ensure!(solver.proves(end, learner, None, &limits), "no win");
        }
        Task::Reach(Goal::Hold) => {
            let verdict = solver.solve_and_shorten(end, WinKind::Vct, &limits, 0);
            ensure!(
                !matches!(verdict, Ok(gomoku_core::Verdict::Win(_))),
                "it loses"
            );
        }
        _ => {}
    }
    Ok(())
}

/// Further along the hints, tries every threat, every point beside the newest stone, and a corner.
fn check_later_tries(start: Exercise) -> Result<(), String> {
    let mut exercise = hinted(&start)?;
    while exercise.stage() != Stage::Solved {
        let position = &exercise.position();
        let is_tried = |&point: &Point| {
            (point.column(), point.row()) == (0, 0)
                || position
                    .last_stone()
                    .is_some_and(|last| last.distance(point) == 1)
                || Shape::made(position, point)
                    .first()
                    .is_some_and(|&made| made <= Shape::OpenThree)
        };
        for point in position.empty_points().filter(is_tried) {
            let (next, ruling) = tried(&exercise, point)?;
            if ruling.grade != Grade::Wrong {
                finish(next)?;
            }
        }
        exercise = hinted(&exercise)?;
    }
    Ok(())
}
