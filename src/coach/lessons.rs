//! The first steps: short lessons, each a few things to do on the board.

use gomoku_core::coach::{Goal, Judgement, Row, RowKind, rows};
use gomoku_core::record::move_text;
use gomoku_core::{Point, Position, Rule, Size};

use super::{Practice, Source, Stage, Tutor};
use crate::game::Cue;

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
enum Task {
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

    /// Whether a step is answered by a button.
    pub fn asks_choice(&self, step: usize) -> bool {
        matches!(self.steps[step].task, Task::Choose(_))
    }

    /// The position that a step starts afresh from.
    fn position(&self, step: usize) -> Option<Position> {
        let mut position = Position::new(Size::TOURNAMENT, self.rule);
        for played in move_text::parse(self.steps.get(step)?.moves?).ok()? {
            position.replay(played).ok()?;
        }
        Some(position)
    }
}

impl Task {
    fn is_done_by(self, position: &Position, point: Point) -> bool {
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
}

impl Practice {
    fn task(&self) -> Option<Task> {
        match self.source {
            Source::Lesson { index, step } => Some(LESSONS[index].steps[step].task),
            _ => None,
        }
    }

    /// Marks a point that the step accepts, and returns whether this is a lesson.
    pub(super) fn point_out_lesson_answer(&mut self) -> bool {
        let (task, position) = (self.task(), &self.position);
        let answers = position
            .empty_points()
            .filter(|&p| task.is_some_and(|t| t.is_done_by(position, p)));
        let nearest = answers.min_by_key(|point| point.distance(position.size().centre()));
        self.pointed_out = nearest.filter(|_| self.awaits_answer());
        task.is_some()
    }
}

impl Tutor<'_> {
    pub fn open_lesson(&mut self, index: usize) {
        if let Some(position) = LESSONS.get(index).and_then(|lesson| lesson.position(0)) {
            self.begin(Practice::new(
                Source::Lesson { index, step: 0 },
                position,
                Goal::Win,
            ));
        }
    }

    pub fn answer_in_lesson(&mut self, point: Point) {
        let Some(practice) = &mut self.coaching.practice else {
            return;
        };
        let Some(task) = practice
            .task()
            .filter(|task| !matches!(task, Task::Choose(_)))
        else {
            return;
        };
        if practice.position.stone_at(point).is_some() {
            return;
        } else if !task.is_done_by(&practice.position, point) {
            practice.feedback = Some(phrase!("lesson-not-there"));
            practice.point_out_lesson_answer();
            return;
        }
        let mover = practice.position.to_move();
        if practice.position.play(point).is_ok() {
            self.cues.write(Cue::Stone);
        }
        (practice.feedback, practice.pointed_out) = (None, None);
        let is_four =
            |row: &Row| row.kind == RowKind::Four && practice.position.outcome().is_none();
        match rows(&practice.position, mover).into_iter().find(is_four) {
            Some(four) if task != Task::PlaceAnywhere => {
                let block = Some(four.gaps[0]).filter(|&gap| practice.position.check(gap).is_ok());
                practice.announce(Judgement::GoesOn(block), self.time.elapsed());
            }
            _ => self.pause_before_new_position(),
        }
    }

    pub fn choose(&mut self, choice: SwapChoice) {
        let Some(practice) = self.coaching.open_question() else {
            return;
        };
        match practice.task() {
            Some(Task::Choose(right)) if right == choice => self.advance_lesson(),
            Some(Task::Choose(SwapChoice::Black)) => {
                practice.feedback = Some(phrase!("lesson-take-black"))
            }
            Some(Task::Choose(_)) => practice.feedback = Some(phrase!("lesson-place-two")),
            _ => {}
        }
    }

    /// What the player has made stays in view until they go on.
    fn pause_before_new_position(&mut self) {
        match self
            .coaching
            .practice
            .as_mut()
            .map(|practice| (&practice.source, &mut practice.stage))
        {
            Some((&Source::Lesson { index, step }, stage))
                if LESSONS[index].position(step + 1).is_some() =>
            {
                *stage = Stage::StepDone;
            }
            _ => self.advance_lesson(),
        }
    }

    pub fn advance_lesson(&mut self) {
        let Some(practice) = &mut self.coaching.practice else {
            return;
        };
        let Source::Lesson { index, step } = &mut practice.source else {
            return;
        };
        let lesson = &LESSONS[*index];
        if *step + 1 == lesson.length() {
            return self.solve();
        }
        *step += 1;
        if let Some(position) = lesson.position(*step) {
            practice.position = position;
        }
        // Black's crosses are not drawn on White's turn.
        if lesson.steps[*step - 1].task == Task::ForceFoul {
            practice.pointed_out = practice
                .position
                .empty_points()
                .find(|&point| Task::MakeFive.is_done_by(&practice.position, point));
        }
        (practice.stage, practice.feedback) = (Stage::Asking, None);
    }
}
