//! Tries every point of every step, and has a deeper solver check the verdicts.

use gomoku_coach::course::{Answer, Attempt, Chapter, Reply, Shape, Step, Task, Verdict};
use gomoku_core::engine::Limits;
use gomoku_core::solver::{self, Kind, Solver};
use gomoku_rules::{Color, Move, Point, Position};

use super::{GO_ON, after, check_each, ensure, points, steps, texts};

/// Several times what the judge spends.
const DEEP: u64 = 100_000;
/// More moves than any step takes.
const LONGEST: usize = 12;

fn check_chapter(chapter: Chapter) {
    let has = |step: &Step| {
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

fn check_step(step: &'static Step, start: Attempt) -> Result<(), String> {
    let position = start.position();
    match step.task {
        Task::Read(line) => return played(position, &points(line)).map(drop),
        Task::Choose(_) => return check_choices(&start),
        _ => {}
    }
    let (mut solver, mut accepted) = (Solver::default(), Vec::new());
    for point in position.empty_points() {
        let (attempt, reply) = tried(&start, point)?;
        let is_accepted = reply.verdict != Verdict::Wrong;
        let is_due = is_due(step.task, position, point, &mut solver);
        ensure!(
            is_due.is_none_or(|is_due| is_due == is_accepted),
            "{point} is misjudged"
        );
        if is_accepted {
            accepted.push(point);
            let end = finish(attempt)?;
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

fn check_choices(start: &Attempt) -> Result<(), String> {
    for &choice in start.choices() {
        let reply = start.clone().answer(Answer::Choice(choice), &GO_ON);
        let is_hint = start.hint() == Some(Answer::Choice(choice));
        ensure!((reply.verdict == Verdict::Right) == is_hint, "{choice:?}");
        texts::check_reply(&reply, start.position())?;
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
        Task::WinIn(moves) => {
            let (next, limits) = (after(position, Move::Stone(point)), Limits::nodes(DEEP));
            Some(solver.proves(&next, position.to_move(), Some(moves - 1), limits, &GO_ON))
        }
        _ => None,
    }
}

/// Answers with a point, and checks what every reply promises.
fn tried(before: &Attempt, point: Point) -> Result<(Attempt, Reply), String> {
    let mut attempt = before.clone();
    let reply = attempt.answer(Answer::Point(point), &GO_ON);
    let check = || {
        let end = played(attempt.position(), &reply.line)?;
        if reply.verdict != Verdict::Wrong {
            return texts::check_reply(&reply, attempt.position());
        }
        let position = before.position();
        ensure!(attempt.position().moves() == position.moves(), "it moved");
        let first = Some(point).filter(|&point| position.check(point).is_ok());
        ensure!(
            reply.line.first().copied() == first,
            "the line begins wrongly"
        );
        let is_punished = reply.line.len() <= 2 || has_won(&end, position.to_move().opponent());
        ensure!(is_punished, "the line ends in no loss");
        texts::check_reply(&reply, &played(position, first.as_slice())?)
    };
    check().map_err(|error| format!("{point}: {error}"))?;
    Ok((attempt, reply))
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

fn hinted(attempt: &Attempt) -> Result<Attempt, String> {
    let Some(Answer::Point(hint)) = attempt.hint() else {
        return Err("there is no hint".to_owned());
    };
    let (attempt, reply) = tried(attempt, hint)?;
    ensure!(reply.verdict != Verdict::Wrong, "the hint {hint} is wrong");
    Ok(attempt)
}

/// The position that the hints lead to.
fn finish(mut attempt: Attempt) -> Result<Position, String> {
    for _ in 0..LONGEST {
        if attempt.is_done() {
            return Ok(attempt.position().clone());
        }
        attempt = hinted(&attempt)?;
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
        Task::WinIn(moves) => {
            let played = (end.moves().len() - start.moves().len()).div_ceil(2);
            ensure!(
                has_won(end, learner) && played <= moves,
                "no win in {moves}"
            );
            let is_quicker = solver.proves(start, learner, Some(moves - 1), limits, &GO_ON);
            ensure!(!is_quicker, "there is a quicker win");
        }
        Task::WinByFours | Task::Make(Shape::Five) => ensure!(has_won(end, learner), "no five"),
        Task::Make(Shape::OpenFour | Shape::DoubleFour | Shape::FourThree | Shape::DoubleThree) => {
            ensure!(solver.proves(end, learner, None, limits, &GO_ON), "no win");
        }
        Task::Hold => {
            let verdict = solver
                .solve_and_shorten(end, Kind::Vct, limits, 0, &GO_ON)
                .verdict;
            ensure!(!matches!(verdict, solver::Verdict::Win(_)), "it loses");
        }
        _ => {}
    }
    Ok(())
}

/// Further along the hints, tries every threat, every point beside the newest stone, and a corner.
fn check_later_tries(start: Attempt) -> Result<(), String> {
    let mut attempt = hinted(&start)?;
    while !attempt.is_done() {
        let position = attempt.position();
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
            let (next, reply) = tried(&attempt, point)?;
            if reply.verdict != Verdict::Wrong {
                finish(next)?;
            }
        }
        attempt = hinted(&attempt)?;
    }
    Ok(())
}
