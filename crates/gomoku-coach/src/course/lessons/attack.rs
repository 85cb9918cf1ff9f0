//! Double threats and forced wins.

use gomoku_rules::Rule;

use crate::course::{Chapter, Lesson, LessonStep, Task};
use crate::{Goal, Shape};

pub const DOUBLE: Lesson = Lesson {
    name: "double",
    chapter: Chapter::Attack,
    rule: Rule::Freestyle,
    plan: &[
        LessonStep {
            key: "course-double-threes",
            moves: "h8 h9 i8 i9 j9 g7 j10 h7",
            task: Task::Reach(Goal::Make(Shape::DoubleThree)),
            answers: "j8",
            rings: "h8 i8 j9 j10",
            slips: &[],
        },
        LessonStep {
            key: "course-double-win",
            moves: "h8 i7 f7 j7 g7 i9 i8 j8 j9",
            task: Task::Reach(Goal::WinIn(3)),
            answers: "k7",
            rings: "",
            slips: &[],
        },
        LessonStep {
            key: "course-double-fours",
            moves: "h8 h7 f9 i7 g7 f6 f8 g8 e9 d10 d9 c9 e11 e10 f10 f11",
            task: Task::Reach(Goal::Make(Shape::DoubleFour)),
            answers: "g9",
            rings: "d9 e9 f9 e11 f10 h8",
            slips: &[],
        },
        LessonStep {
            key: "course-double-prevent",
            moves: "h8 h7 h9 g8 i6 g6 i8 j7",
            task: Task::Reach(Goal::Hold),
            answers: "g7 f7 g5 g9 i4 i5 i7 i9 i10 k7",
            rings: "g6 g8 h7 j7",
            slips: &[],
        },
    ],
};

pub const FORK: Lesson = Lesson {
    name: "fork",
    chapter: Chapter::Attack,
    rule: Rule::Freestyle,
    plan: &[
        LessonStep {
            key: "course-fork-make",
            moves: "h8 g9 g8 h10 f8 e8 i9 g6 i10 k6",
            task: Task::Reach(Goal::Make(Shape::FourThree)),
            answers: "i8",
            rings: "f8 g8 h8 i9 i10",
            slips: &["j8"],
        },
        LessonStep {
            key: "course-fork-win",
            moves: "h8 g8 i10 g9 j10 g10 g7 i9 h9 h10 j11",
            task: Task::Reach(Goal::WinIn(3)),
            answers: "g11",
            rings: "g8 g9 g10",
            slips: &["g12"],
        },
        LessonStep {
            key: "course-fork-gap",
            moves: "h8 h9 i8 g8 i10 i7 j10 i9 j9 k10 k8 l7",
            task: Task::Reach(Goal::WinIn(3)),
            answers: "j8",
            rings: "",
            slips: &["l8"],
        },
        LessonStep {
            key: "course-fork-prevent",
            moves: "h8 h7 i8 g8 f9 g7 g9 i7 j7 h9",
            task: Task::Reach(Goal::Hold),
            answers: "f7 e7 e6 i10",
            rings: "g7 h7 i7 g8 h9",
            slips: &[],
        },
    ],
};

pub const VCF: Lesson = Lesson {
    name: "vcf",
    chapter: Chapter::Attack,
    rule: Rule::Freestyle,
    plan: &[
        LessonStep {
            key: "course-vcf-two",
            moves: "h8 i9 f9 i10 i8 j8 g9 h10 g11 f10 g10 g12",
            task: Task::Reach(Goal::WinByFours),
            answers: "g8",
            rings: "g9 g10 g11 h8 i8",
            slips: &["g7"],
        },
        LessonStep {
            key: "course-vcf-white",
            moves: "h8 h7 h6 i8 i7 i6 j6 g9 j8 g5 j7 j9 k10",
            task: Task::Reach(Goal::WinByFours),
            answers: "g6",
            rings: "",
            slips: &["f5"],
        },
        LessonStep {
            key: "course-vcf-race",
            moves: "h8 g8 j9 h9 i10 f9 i9 i8 g10 h7 e10 i6 j5 g6",
            task: Task::Reach(Goal::WinByFours),
            answers: "h10",
            rings: "",
            slips: &["f10"],
        },
        LessonStep {
            key: "course-vcf-long",
            moves: "h8 g7 j6 i7 h7 h6 j8 i5 j4 j5 i8 g8 g6 f5 h5 i4",
            task: Task::Reach(Goal::WinByFours),
            answers: "k8 j9",
            rings: "",
            slips: &[],
        },
    ],
};

pub const VCT: Lesson = Lesson {
    name: "vct",
    chapter: Chapter::Attack,
    rule: Rule::Freestyle,
    plan: &[
        LessonStep {
            key: "course-vct-three",
            moves: "h8 i7 g6 j8 h6 h7 g7 i6",
            task: Task::Reach(Goal::WinIn(4)),
            answers: "g8",
            rings: "g6 g7 h6 h8",
            slips: &["g5"],
        },
        LessonStep {
            key: "course-vct-choose",
            moves: "h8 h7 f9 i7 g7 f6 g10 e8 f11 f8",
            task: Task::Reach(Goal::WinIn(4)),
            answers: "h9",
            rings: "",
            slips: &[],
        },
        LessonStep {
            key: "course-vct-quiet",
            moves: "h8 i7 h9 h7 j9 i9 i10 g8 j7 j8",
            task: Task::Reach(Goal::WinIn(4)),
            answers: "h10",
            rings: "h8 h9 i10 j9",
            slips: &[],
        },
        LessonStep {
            key: "course-vct-long",
            moves: "h8 h9 h6 g10 i7 g9 g7 i9 f9 j8",
            task: Task::Reach(Goal::WinIn(5)),
            answers: "f8",
            rings: "",
            slips: &[],
        },
    ],
};

pub const FORCING: Lesson = Lesson {
    name: "forcing",
    chapter: Chapter::Attack,
    rule: Rule::Freestyle,
    plan: &[
        LessonStep {
            key: "course-forcing-block",
            moves: "h8 h9 f8 g8 f7 f9 h7 g9 i9",
            task: Task::Read("g10 g7"),
            answers: "",
            rings: "g8 g9",
            slips: &[],
        },
        LessonStep {
            key: "course-forcing-way",
            moves: "h8 g9 g7 f6 h10 f7 h9 h7 g10 f5 f8",
            task: Task::Reach(Goal::Make(Shape::OpenThree)),
            answers: "i8",
            rings: "f5 h7",
            slips: &["g6"],
        },
        LessonStep {
            key: "course-forcing-wait",
            moves: "h8 g8 h6 i6 h7 h9 f7 g7 f5",
            task: Task::Reach(Goal::Hold),
            answers: "h5",
            rings: "g7 g8",
            slips: &["g10 g9"],
        },
        LessonStep {
            key: "course-forcing-four",
            moves: "h8 g8 i8 h9 j8 i10",
            task: Task::Read("k8 l8"),
            answers: "",
            rings: "h8 i8 j8",
            slips: &[],
        },
    ],
};
