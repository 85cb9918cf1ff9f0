//! Blocks, the initiative and saving fours.

use gomoku_rules::Rule;

use crate::course::{Chapter, Lesson, LessonStep, Task};
use crate::{Goal, Shape};

pub const END: Lesson = Lesson {
    name: "end",
    chapter: Chapter::Defence,
    rule: Rule::Freestyle,
    plan: &[
        LessonStep {
            key: "course-end-cross",
            moves: "h8 g9 i6 h9 i9 g7 g8 e7 f8",
            task: Task::Reach(Goal::Hold),
            answers: "i8",
            rings: "f8 g8 h8 i6 i9",
            slips: &["e8"],
        },
        LessonStep {
            key: "course-end-black",
            moves: "h8 h7 g8 i8 g9 g6 j9 i7 i9 h9 g11 g10",
            task: Task::Reach(Goal::Hold),
            answers: "j7",
            rings: "g10 h9 i8",
            slips: &["f11"],
        },
        LessonStep {
            key: "course-end-beyond",
            moves: "h8 i9 j10 j8 h10 h9 g9 i11 i10",
            task: Task::Reach(Goal::Hold),
            answers: "g10",
            rings: "h10 i10 j10",
            slips: &["k10"],
        },
    ],
};

pub const INITIATIVE: Lesson = Lesson {
    name: "initiative",
    chapter: Chapter::Defence,
    rule: Rule::Freestyle,
    plan: &[
        LessonStep {
            key: "course-initiative-first",
            moves: "h8 h9 i8 i9 g8 j9",
            task: Task::Reach(Goal::WinIn(2)),
            answers: "j8 f8",
            rings: "g8 h8 i8 h9 i9 j9",
            slips: &["g9 k9"],
        },
        LessonStep {
            key: "course-initiative-block",
            moves: "h8 i8 h9 h7 i9 g6",
            task: Task::Reach(Goal::Make(Shape::OpenThree)),
            answers: "j9",
            rings: "g6 h7 i8",
            slips: &["f5"],
        },
        LessonStep {
            key: "course-initiative-four",
            moves: "h8 i9 i6 h10 h5 g9 h6 h9 f9 i11",
            task: Task::Reach(Goal::WinIn(3)),
            answers: "h7",
            rings: "g9 h10 i11",
            slips: &["f8 j12"],
        },
        LessonStep {
            key: "course-initiative-turn",
            moves: "h8 g9 f10 f8 h10 g10 g11 f9 h9",
            task: Task::Reach(Goal::Hold),
            answers: "h11",
            rings: "h8 h9 h10",
            slips: &["h7"],
        },
    ],
};

pub const COUNTER: Lesson = Lesson {
    name: "counter",
    chapter: Chapter::Defence,
    rule: Rule::Freestyle,
    plan: &[
        LessonStep {
            key: "course-counter-tempo",
            moves: "h8 g8 g10 f9 j10 e10 d11 e9 h9 f11 h10",
            task: Task::Reach(Goal::Hold),
            answers: "h7",
            rings: "h8 h9 h10 g10 j10",
            slips: &["i6"],
        },
        LessonStep {
            key: "course-counter-point",
            moves: "h8 i8 g7 i9 g9 i7 i10 g10 h9 h11 g8 f7 f9 g6 h7",
            task: Task::Reach(Goal::Hold),
            answers: "i6",
            rings: "h7 h8 h9 g8 f9",
            slips: &["i5"],
        },
        LessonStep {
            key: "course-counter-gap",
            moves: "h8 h7 i10 i9 g8 h9 j9 j8 k7 k8 g9 f8 g10 g11 f10",
            task: Task::Reach(Goal::Hold),
            answers: "h10",
            rings: "",
            slips: &["f12"],
        },
    ],
};

pub const TWOS: Lesson = Lesson {
    name: "twos",
    chapter: Chapter::Defence,
    rule: Rule::Freestyle,
    plan: &[
        LessonStep {
            key: "course-twos-see",
            moves: "h8 h9 i8 j10",
            task: Task::Read("j8"),
            answers: "",
            rings: "h8 i8",
            slips: &[],
        },
        LessonStep {
            key: "course-twos-cross",
            moves: "h8 g9 f9 f8 h10 h9 i9 j8 i10",
            task: Task::Reach(Goal::Hold),
            answers: "j10 g10",
            rings: "h8 i9 h10 i10",
            slips: &[],
        },
        LessonStep {
            key: "course-twos-black",
            moves: "h8 h9 i7 g9 i9 g7 i6 i8",
            task: Task::Reach(Goal::Hold),
            answers: "g10 g8",
            rings: "g7 g9 h9 i8",
            slips: &[],
        },
    ],
};
