//! The course: lessons played on the board, with a reply to every try. `docs/course.md` explains
//! how one is written and checked.

mod attempt;
mod finding;
mod judge;
mod lesson;
mod lessons;
mod reply;
mod shape;

pub use attempt::Attempt;
pub use lesson::{Answer, Chapter, Choice, Lesson, Step, Task};
pub use lessons::LESSONS;
pub use reply::{Reply, Verdict};
pub use shape::Shape;

use gomoku_rules::{Move, Point, Position};

/// The position after a pass, or after a stone on an empty point.
fn after(position: &Position, played: Move) -> Position {
    let mut next = position.clone();
    next.replay(played).expect("the point is empty");
    next
}

/// The points of a list in a lesson.
fn points(list: &str) -> impl Iterator<Item = Point> {
    (list.split_whitespace()).map(|name| name.parse().expect("the lessons' points are valid"))
}
