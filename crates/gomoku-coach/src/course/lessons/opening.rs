//! Shapes and the first moves of either colour.

use gomoku_rules::Rule;

use crate::course::{Chapter, Lesson, LessonStep, Task};
use crate::{Goal, Shape};

pub const SHAPES: Lesson = Lesson {
    name: "shapes",
    chapter: Chapter::Opening,
    rule: Rule::Freestyle,
    plan: &[
        LessonStep {
            key: "course-shapes-triangle",
            moves: "h8 h9 i9 g7",
            task: Task::Reach(Goal::Make(Shape::DoubleTwo)),
            answers: "i8 i7 j8",
            rings: "h8 i9",
            slips: &[],
        },
        LessonStep {
            key: "course-shapes-grow",
            moves: "h8 h9 i9 e11 h10 k6",
            task: Task::Read("j10 k11 i10 g10 i8 i7 j8 k7 g8 f8 k8"),
            answers: "",
            rings: "h8 i9 h10",
            slips: &[],
        },
        LessonStep {
            key: "course-shapes-block",
            moves: "h8 h9 i8 i9 j7 g9",
            task: Task::Reach(Goal::Make(Shape::DoubleTwo)),
            answers: "j9",
            rings: "g9 h9 i9",
            slips: &["f9"],
        },
        LessonStep {
            key: "course-shapes-quiet",
            moves: "h8 i7 g10 h7 g7 g8 j10 i9 i6 i10 j7",
            task: Task::Reach(Goal::WinIn(4)),
            answers: "j9",
            rings: "i7 i9 i10 h7",
            slips: &[],
        },
    ],
};

pub const OPENING: Lesson = Lesson {
    name: "opening",
    chapter: Chapter::Opening,
    rule: Rule::Freestyle,
    plan: &[
        LessonStep {
            key: "course-opening-centre",
            moves: "",
            task: Task::Centre,
            answers: "h8",
            rings: "",
            slips: &[],
        },
        LessonStep {
            key: "course-opening-second",
            moves: "h8 i9",
            task: Task::Reach(Goal::Make(Shape::OpenTwo)),
            answers: "i7 e8 e11 f8 f10 g8 g9 h5 h6 h7 h9 h10 h11 i8 j6 j8 k5 k8",
            rings: "h8",
            slips: &[],
        },
        LessonStep {
            key: "course-opening-named",
            moves: "h8 h9",
            task: Task::Read("i9"),
            answers: "",
            rings: "",
            slips: &[],
        },
        LessonStep {
            key: "course-opening-build",
            moves: "h8 i9 i7 i8",
            task: Task::Reach(Goal::Make(Shape::DoubleTwo)),
            answers: "h7 h6",
            rings: "h8 i7",
            slips: &["g9 j6 f10 k5"],
        },
    ],
};

pub const WHITE: Lesson = Lesson {
    name: "white",
    chapter: Chapter::Opening,
    rule: Rule::Freestyle,
    plan: &[
        LessonStep {
            key: "course-white-close",
            moves: "h8",
            task: Task::Touch,
            answers: "i9",
            rings: "h8",
            slips: &[],
        },
        LessonStep {
            key: "course-white-early",
            moves: "h8 i8 j7 j9 h7 i7 i6",
            task: Task::Reach(Goal::Hold),
            answers: "h5 h6",
            rings: "h7 h8 i6 j7",
            slips: &[],
        },
        LessonStep {
            key: "course-white-turn",
            moves: "h8 h9 i10 i8 j7 j9 i7 g9 i9 g6 h7",
            task: Task::Reach(Goal::Hold),
            answers: "g7",
            rings: "h7 i7 j7",
            slips: &["k7"],
        },
        LessonStep {
            key: "course-white-strike",
            moves: "h8 i8 j6 i7 i6 h6 j7 j8 g5 i9 k8 l9 j5",
            task: Task::Reach(Goal::WinIn(3)),
            answers: "k9",
            rings: "",
            slips: &[],
        },
    ],
};

pub const JOBS: Lesson = Lesson {
    name: "jobs",
    chapter: Chapter::Opening,
    rule: Rule::Freestyle,
    plan: &[
        LessonStep {
            key: "course-jobs-row",
            moves: "h8 i9 h10 h11 i11 j12 g8 f8 g10",
            task: Task::Reach(Goal::Hold),
            answers: "f10",
            rings: "g10 h10 f8",
            slips: &[],
        },
        LessonStep {
            key: "course-jobs-column",
            moves: "h8 h7 i7 g9 j8 g8 k9 h6 l10 m11",
            task: Task::Reach(Goal::Hold),
            answers: "i6",
            rings: "g8 h7",
            slips: &[],
        },
        LessonStep {
            key: "course-jobs-black",
            moves: "h8 h9 i9 g7 j8 g8 k7 h10 l6 m5",
            task: Task::Reach(Goal::Hold),
            answers: "i10",
            rings: "",
            slips: &[],
        },
    ],
};
