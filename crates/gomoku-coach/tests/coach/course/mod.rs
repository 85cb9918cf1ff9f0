//! Holds the lessons to what they say.

mod attempts;
mod claims;
mod texts;
mod tries;

use std::sync::LazyLock;

use gomoku_coach::CoachWords;
use gomoku_coach::course::{LESSONS, LessonStep};
use gomoku_coach::exercise::Exercise;
use gomoku_rules::{Move, Point, Position};
use gomoku_words::Language;

static WORDS: LazyLock<[CoachWords; 2]> = LazyLock::new(|| Language::ALL.map(CoachWords::new));

/// Every step of the course, as a new exercise.
fn steps() -> impl Iterator<Item = (&'static LessonStep, Exercise)> {
    LESSONS.iter().flat_map(|lesson| {
        let steps = lesson.plan.iter().enumerate();
        steps.map(move |(index, step)| (step, Exercise::new(lesson.problem(index))))
    })
}

fn at(name: &str) -> Point {
    name.parse().unwrap()
}

fn points(list: &str) -> Vec<Point> {
    list.split_whitespace().map(at).collect()
}

fn after(position: &Position, played: Move) -> Position {
    let mut next = position.clone();
    next.replay(played).unwrap();
    next
}

/// Runs a check on each step, and reports all that fail.
fn check_each(
    steps: impl Iterator<Item = (&'static LessonStep, Exercise)>,
    check: impl Fn(&'static LessonStep, Exercise) -> Result<(), String>,
) {
    let failure = |(step, exercise): (&'static LessonStep, _)| {
        Some(format!("{}: {}", step.key, check(step, exercise).err()?))
    };
    let failures: Vec<_> = steps.filter_map(failure).collect();
    assert!(failures.is_empty(), "\n{}", failures.join("\n"));
}

macro_rules! ensure {
    ($holds:expr, $($message:tt)*) => {
        match $holds {
            true => {}
            false => return Err(format!($($message)*)),
        }
    };
}
use ensure;
