//! Fives, fours and threes.

use gomoku_rules::Rule;

use crate::course::{Chapter, Lesson, LessonStep, Task};
use crate::{Goal, Shape};

pub const FIVE: Lesson = Lesson {
    name: "five",
    chapter: Chapter::Basics,
    rule: Rule::Freestyle,
    plan: &[
        LessonStep {
            key: "course-five-row",
            moves: "h8 h9 i8 i10 j8 g8 k8 j6",
            task: Task::Reach(Goal::Make(Shape::Five)),
            answers: "l8",
            rings: "h8 i8 j8 k8",
            slips: &[],
        },
        LessonStep {
            key: "course-five-gap",
            moves: "g7 g8 f6 h6 i9 j8 j10 k11",
            task: Task::Reach(Goal::Make(Shape::Five)),
            answers: "h8",
            rings: "f6 g7 i9 j10",
            slips: &["e5"],
        },
        LessonStep {
            key: "course-five-first",
            moves: "h8 h7 h9 i7 g7 j7 h10 i9 h11 k7",
            task: Task::Reach(Goal::Make(Shape::Five)),
            answers: "h12",
            rings: "",
            slips: &["l7"],
        },
    ],
};

pub const FOUR: Lesson = Lesson {
    name: "four",
    chapter: Chapter::Basics,
    rule: Rule::Freestyle,
    plan: &[
        LessonStep {
            key: "course-four-block",
            moves: "h8 g8 i10 h7 f9 g7 i7 g9 g10 g6",
            task: Task::Reach(Goal::Hold),
            answers: "g5",
            rings: "g6 g7 g8 g9",
            slips: &[],
        },
        LessonStep {
            key: "course-four-gap",
            moves: "h8 i7 f6 g7 h7 h6 g5 i5 j4 e9",
            task: Task::Reach(Goal::Hold),
            answers: "f8",
            rings: "",
            slips: &["d10"],
        },
        LessonStep {
            key: "course-four-make",
            moves: "h8 g8 i8 h9 j8 i7",
            task: Task::Reach(Goal::Make(Shape::Four)),
            answers: "k8 l8",
            rings: "h8 i8 j8",
            slips: &[],
        },
        LessonStep {
            key: "course-four-open",
            moves: "h8 h9 i9 i8 g7 j8",
            task: Task::Reach(Goal::Make(Shape::OpenFour)),
            answers: "j10 f6",
            rings: "g7 h8 i9",
            slips: &["e5 k11"],
        },
    ],
};

pub const THREE: Lesson = Lesson {
    name: "three",
    chapter: Chapter::Basics,
    rule: Rule::Freestyle,
    plan: &[
        LessonStep {
            key: "course-three-make",
            moves: "h8 h9 i8 i7",
            task: Task::Reach(Goal::Make(Shape::OpenThree)),
            answers: "j8 g8 f8 k8",
            rings: "h8 i8",
            slips: &[],
        },
        LessonStep {
            key: "course-three-win",
            moves: "h8 h9 i8 i10 g8 g6",
            task: Task::Reach(Goal::WinIn(2)),
            answers: "j8 f8",
            rings: "g8 h8 i8",
            slips: &["e8 k8"],
        },
        LessonStep {
            key: "course-three-stop",
            moves: "h8 g9 i9 g7 i8 g8",
            task: Task::Reach(Goal::Hold),
            answers: "g10 g6",
            rings: "g7 g8 g9",
            slips: &["g5 g11"],
        },
        LessonStep {
            key: "course-three-room",
            moves: "h8 g8 i8 h9 i9 j10",
            task: Task::Reach(Goal::Make(Shape::OpenThree)),
            answers: "i10 i7 i6 i11",
            rings: "h8 i8 i9",
            slips: &["j8 k8 l8 g7 f6 e5"],
        },
    ],
};

pub const BROKEN: Lesson = Lesson {
    name: "broken",
    chapter: Chapter::Basics,
    rule: Rule::Freestyle,
    plan: &[
        LessonStep {
            key: "course-broken-make",
            moves: "h8 i9 g8 h7",
            task: Task::Reach(Goal::Make(Shape::BrokenThree)),
            answers: "j8 e8",
            rings: "g8 h8",
            slips: &["f8 i8"],
        },
        LessonStep {
            key: "course-broken-win",
            moves: "h8 h9 i7 g8 k5 i8",
            task: Task::Reach(Goal::WinIn(2)),
            answers: "j6",
            rings: "",
            slips: &["g9 l4"],
        },
        LessonStep {
            key: "course-broken-stop",
            moves: "h8 g8 j7 h7 j6 j5",
            task: Task::Reach(Goal::Hold),
            answers: "i6 f9 k4",
            rings: "g8 h7 j5",
            slips: &[],
        },
        LessonStep {
            key: "course-broken-find",
            moves: "h8 i8 g8 h7 f6 g7 f7 f5",
            task: Task::Reach(Goal::Hold),
            answers: "g6 e4 j9",
            rings: "",
            slips: &[],
        },
    ],
};
