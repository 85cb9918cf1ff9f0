//! Holds the lessons to what they say.

mod attempts;
mod claims;
mod texts;
mod tries;

use std::sync::LazyLock;
use std::sync::atomic::AtomicBool;

use gomoku_coach::CoachWords;
use gomoku_coach::course::{Attempt, LESSONS, Step};
use gomoku_rules::{Move, Point, Position};
use gomoku_words::Language;

static GO_ON: AtomicBool = AtomicBool::new(false);
static WORDS: LazyLock<[CoachWords; 2]> = LazyLock::new(|| Language::ALL.map(CoachWords::new));

/// Every step of the course, with a new attempt at it.
fn steps() -> impl Iterator<Item = (&'static Step, Attempt)> {
    LESSONS.iter().flat_map(|lesson| {
        let steps = lesson.plan.iter().enumerate();
        steps.map(move |(index, step)| (step, Attempt::new(lesson, index)))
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
    steps: impl Iterator<Item = (&'static Step, Attempt)>,
    check: impl Fn(&'static Step, Attempt) -> Result<(), String>,
) {
    let failure = |(step, attempt): (&'static Step, _)| {
        Some(format!("{}: {}", step.key, check(step, attempt).err()?))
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
