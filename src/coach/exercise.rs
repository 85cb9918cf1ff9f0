//! An exercise on a board of its own, which leaves the game as it is: asking, judging and showing.
//!
//! Puzzles, lessons, drills and the review each make exercises, and answer their events.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{Label, RichText, Sides, Ui};
use gomoku_coach::{Effort, Goal, Judgement, Question};
use gomoku_rules::{Color, Move, Point, Position};
use gomoku_words::Sentence;

use super::demonstration::Demonstration;
use super::{AskHint, ask};
use crate::ai::PACE;
use crate::base::{
    AddIntent, Job, Jobs, Navigate, Notices, Panel, Screen, Step, Texts, Waker, shortcuts,
};
use crate::board::{BoardOverride, Marking, MarksDraft, OtherPosition};
use crate::game::{Cue, explain};
use crate::widgets::{self, ActionButton, Themed, button};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Practice>()
        .add_intent::<ExerciseCommand>()
        .add_message::<ExerciseEvent>()
        .add_systems(
            Update,
            (
                (obey, pass_judgement).chain().in_set(Step::Collect),
                take_board.in_set(Step::Think),
                mark.in_set(Marking::Tool),
            ),
        );
}

#[derive(Message, Clone, Copy, Debug)]
pub enum ExerciseCommand {
    /// A click on the board.
    Answer(Point),
    /// Gives up, and sees the answer.
    ShowMe,
    /// Takes back a wrong answer, or goes on from a right one.
    GoOn,
}

/// For the feature that made the exercise.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum ExerciseEvent {
    /// An answer that the coach does not judge, since the exercise has no goal.
    Picked(Point),
    Solved,
    /// The answer was wrong, or the player gave up.
    Missed,
    /// The player wants what comes next.
    WentOn,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    Puzzle,
    Rush,
    Lesson,
    /// Another try in place of this move.
    Retry(Move),
    /// A moment of the guided review, by its index there.
    Moment(usize),
    /// By its id.
    Drill(String),
    /// A line of the open record.
    Line,
}

/// How a kind of exercise appears.
#[derive(Clone, Copy)]
pub struct Kind {
    pub panel: Panel,
    /// The ways to another exercise, at the panel's foot.
    pub foot: Panel,
    /// The screen that Esc leads to.
    pub way_out: Screen,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Asking,
    Judging,
    Wrong,
    Solved,
    /// The player has given up, and sees the answer.
    Shown,
    /// There is only something to read.
    Reading,
}

#[derive(Resource, Default)]
pub struct Practice(pub Option<Exercise>);

pub struct Exercise {
    pub source: Source,
    pub kind: Kind,
    pub position: Position,
    pub goal: Option<Goal>,
    /// The side that the player has.
    pub color: Color,
    /// False where the player only reads, or has yet to choose a colour.
    pub has_side: bool,
    pub stage: Stage,
    /// Whether the forbidden points are for the player to find.
    pub hides_fouls: bool,
    /// The coach's question, which has an answer to show.
    pub question: Option<Question>,
    /// The last judgement, and the goal that it was about.
    judged: Option<(Judgement, Goal)>,
    job: Option<Job<Judgement>>,
    /// It waits until the eye has followed the player's stone.
    unannounced: Option<Judgement>,
    answered: Duration,
}

impl Exercise {
    pub fn new(source: Source, kind: Kind, position: Position, goal: Option<Goal>) -> Self {
        Self {
            source,
            kind,
            color: position.to_move(),
            position,
            goal,
            has_side: true,
            stage: Stage::Asking,
            hides_fouls: false,
            question: None,
            judged: None,
            job: None,
            unannounced: None,
            answered: Duration::ZERO,
        }
    }

    pub fn of_question(source: Source, kind: Kind, question: Question) -> Self {
        let exercise = Self::new(source, kind, question.position.clone(), Some(question.goal));
        Self {
            question: Some(question),
            ..exercise
        }
    }

    pub fn awaits_answer(&self) -> bool {
        self.stage == Stage::Asking
    }

    /// Whether the coach may be asked. A lesson has hints of its own.
    pub(super) fn can_be_hinted(&self) -> bool {
        self.awaits_answer() && self.goal.is_some() && self.source != Source::Rush
    }

    /// Takes no more answers, and drops the one that is being judged.
    pub(super) fn end(&mut self) {
        (self.stage, self.job, self.unannounced) = (Stage::Reading, None, None);
    }

    /// What the coach has to say of the last answer.
    fn feedback(&self, texts: &Texts) -> Option<Sentence> {
        match (self.stage, &self.question) {
            (Stage::Shown, Some(question)) => Some(texts.answer(question)),
            (Stage::Judging | Stage::Reading, _) => None,
            _ => (self.judged.as_ref())
                .map(|(judgement, goal)| texts.judgement(judgement, *goal, self.color)),
        }
    }

    /// Draws the question if there is one, the feedback, and the buttons. `next` is the label that
    /// leads on from a right answer.
    pub(super) fn show(
        &self,
        ui: &mut Ui,
        texts: &Texts,
        next: &'static str,
        commands: &mut Commands,
    ) {
        if let Some(question) = &self.question {
            widgets::sentence(ui, texts, &texts.question(question), 15.0);
        }
        ui.add_space(4.0);
        if let Some(feedback) = self.feedback(texts) {
            let fill = match self.stage {
                Stage::Wrong => ui.colors().alarm_wash,
                Stage::Solved => ui.colors().accent_wash,
                _ => ui.colors().remark_wash,
            };
            widgets::callout(ui, fill, |ui| widgets::sentence(ui, texts, &feedback, 14.0));
            ui.add_space(4.0);
        }
        let show_me = button(texts.get("button-show-me"), ExerciseCommand::ShowMe)
            .enabled(self.stage != Stage::Judging);
        let show_me = self.question.as_ref().map(|_| show_me);
        let row = match self.stage {
            Stage::Asking | Stage::Judging => [Some(self.hint_button(texts)), show_me],
            Stage::Wrong => [Some(go_on(texts, "button-try-again")), show_me],
            _ => [Some(go_on(texts, next)), None],
        };
        widgets::button_row(ui, row.into_iter().flatten(), commands);
    }

    pub(super) fn hint_button(&self, texts: &Texts) -> ActionButton {
        let hint = button(texts.get("button-hint"), AskHint);
        hint.key(shortcuts::HINT).enabled(self.awaits_answer())
    }
}

pub fn go_on(texts: &Texts, label: &'static str) -> ActionButton {
    button(texts.get(label), ExerciseCommand::GoOn)
        .primary()
        .key(shortcuts::PLACE)
}

impl Exercise {
    /// Its title, the player's stone, and where it stands in its series.
    pub fn heading(&self, ui: &mut Ui, texts: &Texts, title: String, place: Option<String>) {
        let title = |ui: &mut Ui| ui.add(Label::new(RichText::new(title).heading()).wrap());
        let side = |ui: &mut Ui| {
            if self.has_side {
                widgets::stone(ui, self.color, 9.0);
                ui.label(texts.get("name-you"));
            }
        };
        Sides::new().shrink_left().show(ui, title, side);
        place.into_iter().for_each(|place| widgets::note(ui, place));
        ui.add_space(4.0);
    }
}

/// Puts exercises on screen.
#[derive(SystemParam)]
pub struct ExerciseBoard<'w> {
    pub practice: ResMut<'w, Practice>,
    pub demonstration: ResMut<'w, Demonstration>,
    pub navigation: MessageWriter<'w, Navigate>,
}

impl ExerciseBoard<'_> {
    pub fn begin(&mut self, exercise: Exercise) {
        self.practice.0 = Some(exercise);
        self.demonstration.stop();
        self.navigation.write(Navigate::To(Screen::Practice));
    }

    pub fn clear(&mut self) {
        self.practice.0 = None;
        self.demonstration.stop();
    }

    pub fn source(&self) -> Option<Source> {
        self.practice
            .0
            .as_ref()
            .map(|exercise| exercise.source.clone())
    }
}

fn obey(
    jobs: Res<Jobs>,
    time: Res<Time<Real>>,
    mut commands: MessageReader<ExerciseCommand>,
    mut practice: ResMut<Practice>,
    mut demonstration: ResMut<Demonstration>,
    mut notices: ResMut<Notices>,
    mut events: MessageWriter<ExerciseEvent>,
    mut cues: MessageWriter<Cue>,
) {
    for &command in commands.read() {
        let Some(exercise) = &mut practice.0 else {
            continue;
        };
        match (command, exercise.stage, exercise.goal) {
            (ExerciseCommand::Answer(point), Stage::Asking, None) => {
                _ = events.write(ExerciseEvent::Picked(point))
            }
            (ExerciseCommand::Answer(point), Stage::Asking, Some(goal)) => {
                let before = exercise.position.clone();
                let played = exercise.position.play(point);
                notices.set_remark(played.err().and_then(|illegal| explain(illegal.into())));
                if played.is_ok() {
                    cues.write(Cue::Stone);
                    let question = exercise.question.clone();
                    exercise.job = Some(ask(&jobs, Effort::NORMAL, move |coach| match question {
                        Some(question) => coach.judge_try(&question, &before, point, goal),
                        None => coach.judge(&before, point, goal),
                    }));
                    (exercise.stage, exercise.answered) = (Stage::Judging, time.elapsed());
                }
            }
            (ExerciseCommand::ShowMe, Stage::Asking | Stage::Wrong, _) => {
                if let Some(question) = &exercise.question {
                    (exercise.stage, exercise.position) = (Stage::Shown, question.position.clone());
                    demonstration.start(question.position.clone(), question.answer_line());
                    events.write(ExerciseEvent::Missed);
                }
            }
            (ExerciseCommand::GoOn | ExerciseCommand::Answer(_), Stage::Wrong, _) => {
                exercise.take_back()
            }
            (ExerciseCommand::GoOn, Stage::Solved | Stage::Shown | Stage::Reading, _) => {
                events.write(ExerciseEvent::WentOn);
            }
            _ => {}
        }
    }
}

impl Exercise {
    fn take_back(&mut self) {
        self.position.undo();
        (self.stage, self.judged) = (Stage::Asking, None);
    }
}

fn pass_judgement(
    time: Res<Time<Real>>,
    waker: Res<Waker>,
    mut practice: ResMut<Practice>,
    mut demonstration: ResMut<Demonstration>,
    mut events: MessageWriter<ExerciseEvent>,
    mut cues: MessageWriter<Cue>,
) {
    let Some(exercise) = &mut practice.0 else {
        return;
    };
    match Job::finish(&mut exercise.job) {
        Some(Ok(judgement)) => exercise.unannounced = Some(judgement),
        Some(Err(_)) => exercise.take_back(),
        None => {}
    }
    let wait = (exercise.answered + PACE).saturating_sub(time.elapsed());
    let Some(judgement) = exercise.unannounced.take_if(|_| wait.is_zero()) else {
        return exercise.unannounced.iter().for_each(|_| waker.after(wait));
    };
    exercise.judged = exercise.goal.map(|goal| (judgement.clone(), goal));
    let event;
    (exercise.stage, event) = match judgement {
        Judgement::Right => {
            cues.write(Cue::Right);
            (Stage::Solved, Some(ExerciseEvent::Solved))
        }
        Judgement::GoesOn(reply) => {
            let _ = exercise
                .position
                .replay(reply.map_or(Move::Pass, Move::Stone));
            exercise.goal = exercise.goal.map(Goal::next);
            cues.write_batch(reply.map(|_| Cue::Stone));
            (Stage::Asking, None)
        }
        wrong => {
            demonstration.start(exercise.position.clone(), wrong.punishment().to_vec());
            cues.write(Cue::Wrong);
            (Stage::Wrong, Some(ExerciseEvent::Missed))
        }
    };
    events.write_batch(event);
}

fn take_board(practice: Res<Practice>, mut board: ResMut<BoardOverride>) {
    board.0 = practice.0.as_ref().map(|exercise| OtherPosition {
        position: exercise.position.clone(),
        awaits_pick: exercise.awaits_answer(),
        hides_fouls: exercise.hides_fouls,
    });
}

fn mark(practice: Res<Practice>, texts: Res<Texts>, mut marks: ResMut<MarksDraft>) {
    let Some(exercise) = &practice.0 else {
        return;
    };
    let asked = exercise
        .question
        .as_ref()
        .filter(|_| exercise.awaits_answer());
    if let Some(sentence) = exercise
        .feedback(&texts)
        .or_else(|| Some(texts.question(asked?)))
    {
        marks.point_out(&sentence);
    }
}
