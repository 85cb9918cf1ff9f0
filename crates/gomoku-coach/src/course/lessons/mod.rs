//! The positions of the lessons, a file for each chapter. Their texts are in `course.ftl`.

mod attack;
mod basics;
mod defence;
mod opening;
mod tournament;

use crate::course::{Chapter, Lesson};

/// In teaching order.
pub static LESSONS: [Lesson; 20] = [
    basics::FIVE,
    basics::FOUR,
    basics::THREE,
    basics::BROKEN,
    attack::DOUBLE,
    attack::FORK,
    attack::VCF,
    attack::VCT,
    attack::FORCING,
    defence::END,
    defence::TWOS,
    defence::INITIATIVE,
    defence::COUNTER,
    opening::SHAPES,
    opening::JOBS,
    opening::OPENING,
    opening::WHITE,
    tournament::FOULS,
    tournament::TRAPS,
    tournament::SWAP,
];

impl Chapter {
    pub fn lessons(self) -> impl Iterator<Item = &'static Lesson> {
        LESSONS.iter().filter(move |lesson| lesson.chapter == self)
    }
}
