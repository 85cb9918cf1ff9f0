//! The course: lessons played on the board, with a reply to every try. `docs/course.md` explains
//! how one is written and checked.

mod lesson;
mod lessons;
mod replies;

pub use lesson::{Chapter, Choice, Lesson, LessonStep, Task};
pub use lessons::LESSONS;
