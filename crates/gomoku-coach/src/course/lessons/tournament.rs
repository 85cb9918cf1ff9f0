//! Renju and Swap2.

use gomoku_rules::Rule;

use crate::Goal;
use crate::course::{Chapter, Choice, Lesson, LessonStep, Task};

pub const FOULS: Lesson = Lesson {
    name: "fouls",
    chapter: Chapter::Tournament,
    rule: Rule::Renju,
    plan: &[
        LessonStep {
            key: "course-fouls-threes",
            moves: "h8 g7 i10 g8 h10 g6 g9 f8",
            task: Task::FindFoul,
            answers: "f10",
            rings: "h8 g9 h10 i10",
            slips: &[],
        },
        LessonStep {
            key: "course-fouls-fours",
            moves: "h8 g8 i9 g7 g9 h9 i7 j6 i10 i8 h10 j7 g10 j10",
            task: Task::FindFoul,
            answers: "f10",
            rings: "g10 h10 i10 g9 h8 i7",
            slips: &[],
        },
        LessonStep {
            key: "course-fouls-six",
            moves: "h8 i7 g9 i8 h10 i9 i10 h9 i11 f8 j10 g10 j12 k13 j7 k9 j9 l10 j8 j6",
            task: Task::FindFoul,
            answers: "j11",
            rings: "",
            slips: &[],
        },
        LessonStep {
            key: "course-fouls-win",
            moves: "h8 g7 h10 h7 i7 g6 g9 f10 i9 f5 i8 i6",
            task: Task::Reach(Goal::WinIn(3)),
            answers: "i11",
            rings: "",
            slips: &["f8 j8"],
        },
    ],
};

pub const TRAPS: Lesson = Lesson {
    name: "traps",
    chapter: Chapter::Tournament,
    rule: Rule::Renju,
    plan: &[
        LessonStep {
            key: "course-traps-three",
            moves: "h8 g8 i6 h9 i7 g9 g7 f9 e9",
            task: Task::Reach(Goal::WinIn(2)),
            answers: "j9",
            rings: "f9 g9 h9",
            slips: &["i9"],
        },
        LessonStep {
            key: "course-traps-four",
            moves: "h8 g8 i8 i9 j9 j7 i10 i6 h11 g12 j8 h5 g4",
            task: Task::Reach(Goal::WinIn(2)),
            answers: "l9",
            rings: "",
            slips: &["k8"],
        },
        LessonStep {
            key: "course-traps-make",
            moves: "h8 g8 g10 h9 i10 f10 h11 f9 g12 f13 g11 g9 j9 k8 i9",
            task: Task::Reach(Goal::WinIn(3)),
            answers: "e9",
            rings: "",
            slips: &["f12"],
        },
        LessonStep {
            key: "course-traps-escape",
            moves: "h8 h9 i7 g9 i6 h7 g7 f9 e9 h6",
            task: Task::Reach(Goal::Hold),
            answers: "j9 e5 f6 i4 i5 i8 i10 i11 j10 k11",
            rings: "f9 g9 h9",
            slips: &["i9"],
        },
    ],
};

pub const SWAP: Lesson = Lesson {
    name: "swap",
    chapter: Chapter::Tournament,
    rule: Rule::Standard,
    plan: &[
        LessonStep {
            key: "course-swap-rule",
            moves: "",
            task: Task::Read("d11 g11 f13"),
            answers: "",
            rings: "",
            slips: &[],
        },
        LessonStep {
            key: "course-swap-black",
            moves: "h8 b14 i9",
            task: Task::Choose(Choice::Black),
            answers: "",
            rings: "",
            slips: &[],
        },
        LessonStep {
            key: "course-swap-white",
            moves: "c3 h8 m12",
            task: Task::Choose(Choice::White),
            answers: "",
            rings: "",
            slips: &[],
        },
        LessonStep {
            key: "course-swap-two",
            moves: "d11 g11 f13",
            task: Task::Choose(Choice::PlaceTwo),
            answers: "",
            rings: "",
            slips: &[],
        },
    ],
};
