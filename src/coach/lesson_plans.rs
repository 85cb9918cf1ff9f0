//! What each lesson asks for, step by step.

use gomoku_core::coach::{RowKind, rows};
use gomoku_core::record::move_text;
use gomoku_core::{Point, Position, Rule, Size};

pub struct Lesson {
    /// Stored progress goes by it, and the Fluent files select its words by it.
    pub name: &'static str,
    rule: Rule,
    steps: &'static [LessonStep],
}

struct LessonStep {
    /// The moves of a new position, or `None` to go on in the last one.
    moves: Option<&'static str>,
    task: Task,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Task {
    MakeFive,
    StopThreat,
    MakeOpenFour,
    MakeFourThree,
    ClickFoul,
    ForceFoul,
    PlaceAnywhere,
    Choose(SwapChoice),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SwapChoice {
    Black,
    White,
    PlaceTwo,
}

const fn from(moves: &'static str, task: Task) -> LessonStep {
    let moves = Some(moves);
    LessonStep { moves, task }
}

const fn then(task: Task) -> LessonStep {
    LessonStep { moves: None, task }
}

pub const LESSONS: [Lesson; 5] = [
    Lesson {
        name: "five",
        rule: Rule::Freestyle,
        steps: &[
            from("h8 h9 i8 i10 j8 g8 k8 j6", Task::MakeFive),
            from("f6 g8 g7 h6 i9 j8 j10 k11", Task::MakeFive),
            from("h8 i8 i10 i9 g7 i7 j7 i6", Task::StopThreat),
        ],
    },
    Lesson {
        name: "three",
        rule: Rule::Freestyle,
        steps: &[
            from("g8 h9 h8 i10 i8 g6", Task::MakeOpenFour),
            then(Task::MakeFive),
            from("h8 i8 g7 i9 j7 i7", Task::StopThreat),
        ],
    },
    Lesson {
        name: "fork",
        rule: Rule::Freestyle,
        steps: &[
            from("f8 e8 g8 g9 h8 h10 i9 g6 i10 k6", Task::MakeFourThree),
            then(Task::MakeOpenFour),
            then(Task::MakeFive),
        ],
    },
    Lesson {
        name: "fouls",
        rule: Rule::Renju,
        steps: &[
            from("g8 g6 h8 k7 i10 f11 i11 l10", Task::ClickFoul),
            from("i10 h5 g8 h7 g9 h6 i9 k7 h4", Task::ForceFoul),
            then(Task::MakeFive),
        ],
    },
    Lesson {
        name: "swap",
        rule: Rule::Standard,
        steps: &[
            from("", Task::PlaceAnywhere),
            then(Task::PlaceAnywhere),
            then(Task::PlaceAnywhere),
            from("h8 b14 i9", Task::Choose(SwapChoice::Black)),
            from("d11 g11 f13", Task::Choose(SwapChoice::PlaceTwo)),
            then(Task::PlaceAnywhere),
            then(Task::PlaceAnywhere),
        ],
    },
];

impl Lesson {
    pub fn length(&self) -> usize {
        self.steps.len()
    }

    pub(super) fn task(&self, step: usize) -> Task {
        self.steps[step].task
    }

    /// Whether a step is answered by a button.
    pub fn asks_choice(&self, step: usize) -> bool {
        matches!(self.steps[step].task, Task::Choose(_))
    }

    /// The position that a step starts afresh from.
    pub(super) fn position(&self, step: usize) -> Option<Position> {
        let mut position = Position::new(Size::TOURNAMENT, self.rule);
        for played in move_text::parse(self.steps.get(step)?.moves?).ok()? {
            position.replay(played).ok()?;
        }
        Some(position)
    }
}

impl Task {
    pub(super) fn is_done_by(self, position: &Position, point: Point) -> bool {
        let (mover, mut next) = (position.to_move(), position.clone());
        if next.play(point).is_err() {
            return self == Self::ClickFoul && position.forbidden(point).is_some();
        }
        let made = rows(&next, mover);
        let four = made.iter().find(|row| row.kind == RowKind::Four);
        match self {
            Self::MakeFive => next.outcome().is_some(),
            Self::StopThreat => rows(&next, mover.opponent()).is_empty(),
            Self::MakeOpenFour => four.is_some_and(|four| four.gaps.len() == 2),
            Self::MakeFourThree => {
                four.is_some() && made.iter().any(|row| row.kind == RowKind::OpenThree)
            }
            Self::ForceFoul => four.is_some_and(|four| next.forbidden(four.gaps[0]).is_some()),
            Self::PlaceAnywhere => true,
            Self::ClickFoul | Self::Choose(_) => false,
        }
    }

    /// The point nearest to the centre that would do.
    pub(super) fn answer(self, position: &Position) -> Option<Point> {
        let answers = position
            .empty_points()
            .filter(|&point| self.is_done_by(position, point));
        answers.min_by_key(|point| point.distance(position.size().centre()))
    }
}
