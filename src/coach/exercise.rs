//! Drives the exercise, on a board of its own that leaves the game as it is.
//!
//! A feature gives [`ExerciseBoard::begin`] a problem, and reads [`PracticeEvent`]s.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use gomoku_coach::exercise::{Answer, Exercise, ExerciseCommand, ExerciseEvent, Problem, Ruling};
use gomoku_coach::{Idea, Reviewed};
use gomoku_rules::{Color, Move, Position};
use gomoku_words::Sentence;

use super::AskHint;
use crate::base::{
    AddIntent, AddToFrame, Job, Jobs, Navigate, Notices, Screen, Step, Texts, Waker,
};
use crate::board::{BoardOverride, Marking, MarksDraft, OtherPosition};
use crate::game::{Cue, explain};
use crate::widgets::ActionButton;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Practice>()
        .add_intent::<PracticeCommand>()
        .add_message::<PracticeEvent>()
        .add_to_frame(Step::Collect, (handle_commands, announce))
        .add_to_frame(Step::Think, take_board)
        .add_to_frame(Marking::Tool, mark);
}

#[derive(Message, Clone, Copy, Debug)]
pub struct PracticeCommand(pub ExerciseCommand);

/// For the feature that began the exercise.
#[derive(Message, Debug)]
pub struct PracticeEvent(pub Source, pub ExerciseEvent);

#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    Puzzle,
    Rush,
    Lesson {
        lesson: usize,
        step: usize,
    },
    /// Another try in place of this move.
    Retry(Move),
    /// A moment of the guided review, by its index there.
    Moment(usize),
    /// By its id, with the mistake that it comes from.
    Drill(String, Option<Idea>),
    /// A move that the report shows.
    Example,
    /// One of the positions in which the report's first idea was missed, by its index.
    Habit(usize),
    /// A line of the open record, as this side.
    Line(Color),
    /// A line of a repertoire that is due, by its id.
    DueLine(String),
    /// A problem of the open set, by its index.
    Set(usize),
    /// The losing side of the proof that the open record holds.
    Proof,
}

/// How a feature's exercises appear.
#[derive(Clone, Copy)]
pub struct Appearance {
    pub framing: fn(&World, &Texts, &CurrentExercise) -> Option<Framing>,
    /// The screen that Esc leads to.
    pub way_out: Screen,
    /// The label of the button that gives a hint. `None` allows no hints.
    pub hint: Option<&'static str>,
    pub solved: Cue,
}

impl Appearance {
    pub const fn new(
        framing: fn(&World, &Texts, &CurrentExercise) -> Option<Framing>,
        way_out: Screen,
    ) -> Self {
        Self {
            framing,
            way_out,
            hint: Some("button-hint"),
            solved: Cue::Right,
        }
    }
}

/// What a feature says around its exercise, from the top of the panel to its foot.
#[derive(Default)]
pub struct Framing {
    pub title: String,
    /// Where the exercise stands in its series.
    pub place: Option<String>,
    /// A score and a clock.
    pub counters: Option<[String; 2]>,
    pub intro: Sentence,
    /// A move and the position before it, to show its line beside the better one.
    pub compared: Option<(Position, Reviewed)>,
    /// What is to be learnt, once the exercise is over.
    pub moral: Sentence,
    /// How the series has ended, once the exercise is over.
    pub headline: Option<String>,
    pub notes: Vec<String>,
    /// The label of the button that leads on, and a button that goes under it.
    pub next: Option<&'static str>,
    pub more: Option<ActionButton>,
    pub link: Option<ActionButton>,
    /// The ways to another exercise.
    pub foot: Vec<ActionButton>,
}

#[derive(Resource, Default)]
pub struct Practice(pub Option<CurrentExercise>);

#[derive(Deref)]
pub struct CurrentExercise {
    pub source: Source,
    pub appearance: Appearance,
    #[deref]
    exercise: Exercise,
    job: Option<Job<Ruling>>,
}

impl CurrentExercise {
    /// Whether a hint is for the coach to find. A lesson or a line has its own.
    pub(super) fn takes_coachs_hint(&self) -> bool {
        self.awaits_answer() && self.hints().is_none() && self.appearance.hint.is_some()
    }

    /// Takes no more answers.
    pub(super) fn end(&mut self) {
        self.job = None;
        self.exercise.end();
    }
}

/// Puts exercises on screen.
#[derive(SystemParam)]
pub struct ExerciseBoard<'w> {
    pub practice: ResMut<'w, Practice>,
    pub navigation: MessageWriter<'w, Navigate>,
}

impl ExerciseBoard<'_> {
    pub fn begin(&mut self, source: Source, appearance: Appearance, problem: Problem) {
        self.practice.0 = Some(CurrentExercise {
            source,
            appearance,
            exercise: Exercise::new(problem),
            job: None,
        });
        self.navigation.write(Navigate::To(Screen::Practice));
    }
}

fn handle_commands(
    jobs: Res<Jobs>,
    time: Res<Time<Real>>,
    mut commands: MessageReader<PracticeCommand>,
    mut hints: MessageReader<AskHint>,
    mut practice: ResMut<Practice>,
) {
    let (is_hinted, commands) = (hints.read().count() > 0, Vec::from_iter(commands.read()));
    let Some(current) = &mut practice.0 else {
        return;
    };
    current.exercise.pass_time(time.delta());
    if let Some(ruling) = Job::finish(&mut current.job) {
        current.exercise.receive(ruling.ok());
    }
    if is_hinted && current.appearance.hint.is_some() {
        current.exercise.handle(ExerciseCommand::Hint);
    }
    for &PracticeCommand(command) in commands {
        if let Some(attempt) = current.exercise.handle(command) {
            current.job = Some(jobs.start(move |context| attempt.rule(&context.stop)));
        }
    }
}

fn announce(
    mut practice: ResMut<Practice>,
    mut notices: ResMut<Notices>,
    mut events: MessageWriter<PracticeEvent>,
    mut cues: MessageWriter<Cue>,
) {
    let Some(current) = &mut practice.0 else {
        return;
    };
    for event in current.exercise.take_events() {
        match event {
            ExerciseEvent::Moved => {
                notices.set_remark(None);
                cues.write(Cue::Stone);
            }
            ExerciseEvent::Refused(illegal) => notices.set_remark(explain(illegal.into())),
            ExerciseEvent::Missed => _ = cues.write(Cue::Wrong),
            ExerciseEvent::Solved => _ = cues.write(current.appearance.solved),
            ExerciseEvent::Hinted | ExerciseEvent::GaveUp | ExerciseEvent::WentOn => {}
        }
        events.write(PracticeEvent(current.source.clone(), event));
    }
}

fn take_board(practice: Res<Practice>, waker: Res<Waker>, mut board: ResMut<BoardOverride>) {
    let Some(exercise) = &practice.0 else {
        return;
    };
    board.0 = Some(OtherPosition {
        position: exercise.position(),
        awaits_pick: exercise.awaits_answer(),
        hides_fouls: exercise.problem().hides_fouls,
    });
    if let Some(wait) = exercise.next_change() {
        waker.after(wait);
    }
}

fn mark(practice: Res<Practice>, texts: Res<Texts>, mut marks: ResMut<MarksDraft>) {
    let Some(exercise) = &practice.0 else {
        return;
    };
    marks.point_out(&exercise.marking(&texts).unwrap_or_default());
    for &hint in exercise.hints().unwrap_or_default() {
        if let Answer::Point(point) = hint {
            marks.target.get_or_insert(point);
            marks.points.push(point);
        }
    }
    if !exercise.ghosts().is_empty() {
        marks.play_out(&exercise.position(), exercise.ghosts());
        marks.lines = exercise
            .plan()
            .map(|plan| plan.rows.clone())
            .unwrap_or_default();
    }
}
