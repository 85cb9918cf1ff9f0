//! Takes the player through a lesson of the course, step by step.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui::{RichText, Ui};
use gomoku_coach::course::{Answer, Attempt, Choice, LESSONS, Reply, Verdict};

use super::AskHint;
use super::exercise::{
    Exercise, ExerciseBoard, ExerciseEvent, Kind, Practice, Source, Stage, go_on,
};
use crate::ai::PACE;
use crate::base::{AddIntent, Job, Jobs, Navigate, RunNow, Screen, Step, Texts, Waker, shortcuts};
use crate::board::{Marking, MarksDraft};
use crate::game::Cue;
use crate::progress::PlayerProgress;
use crate::widgets::{self, Themed, button, theme};

const LESSON: Kind = Kind {
    panel: |world, ui| world.draw(ui, panel),
    foot: |world, ui| world.draw(ui, foot),
    way_out: Screen::Learn,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<CurrentLesson>()
        .add_intent::<LessonCommand>()
        .add_systems(
            Update,
            (
                (turn_page, ask, reply, note_progress)
                    .chain()
                    .in_set(Step::React),
                mark.in_set(Marking::Advice),
            ),
        );
}

#[derive(Message, Clone, Copy, Debug)]
pub enum LessonCommand {
    Open(usize),
    Choose(Choice),
}

#[derive(Resource, Default)]
pub struct CurrentLesson(pub Option<LessonStep>);

pub struct LessonStep {
    lesson: usize,
    step: usize,
    pub attempt: Attempt,
    job: Option<Job<(Attempt, Reply)>>,
    /// It waits until the eye has followed the player's stone.
    unannounced: Option<(Attempt, Reply)>,
    answered: Duration,
    reply: Option<Reply>,
    is_hinted: bool,
}

impl LessonStep {
    fn is_last(&self) -> bool {
        self.step + 1 == LESSONS[self.lesson].steps()
    }

    /// A wrong stone's reply goes when the stone is taken back.
    fn reply_shown(&self, stage: Stage) -> Option<&Reply> {
        let is_over = |reply: &Reply| {
            reply.verdict == Verdict::Wrong && !reply.line.is_empty() && stage != Stage::Wrong
        };
        self.reply.as_ref().filter(|reply| !is_over(reply))
    }
}

fn in_hand<'a>(
    practice: &'a Practice,
    current: &'a CurrentLesson,
) -> Option<(&'a Exercise, &'a LessonStep)> {
    let exercise = practice
        .0
        .as_ref()
        .filter(|exercise| exercise.source == Source::Lesson);
    exercise.zip(current.0.as_ref())
}

fn open(lesson: usize, step: usize, board: &mut ExerciseBoard) -> Option<LessonStep> {
    let attempt = Attempt::new(LESSONS.get(lesson)?, step);
    let mut exercise = Exercise::new(Source::Lesson, LESSON, attempt.position().clone(), None);
    exercise.has_side = attempt.reading().is_none() && attempt.choices().is_empty();
    exercise.hides_fouls = attempt.asks_for_foul();
    if attempt.reading().is_some() {
        exercise.stage = Stage::Reading;
    }
    board.begin(exercise);
    (board.demonstration).start(
        attempt.position().clone(),
        attempt.reading().unwrap_or_default(),
    );
    Some(LessonStep {
        lesson,
        step,
        attempt,
        job: None,
        unannounced: None,
        answered: Duration::ZERO,
        reply: None,
        is_hinted: false,
    })
}

fn turn_page(
    mut commands: MessageReader<LessonCommand>,
    mut events: MessageReader<ExerciseEvent>,
    mut board: ExerciseBoard,
    mut current: ResMut<CurrentLesson>,
) {
    for &command in commands.read() {
        if let LessonCommand::Open(lesson) = command {
            current.0 = open(lesson, 0, &mut board);
        }
    }
    if events
        .read()
        .filter(|&&event| event == ExerciseEvent::WentOn)
        .count()
        > 0
        && let Some((_, done)) = in_hand(&board.practice, &current)
    {
        current.0 = match (done.lesson, done.step) {
            (lesson, _) if done.is_last() => open(lesson + 1, 0, &mut board),
            (lesson, step) => open(lesson, step + 1, &mut board),
        };
        if current.0.is_none() {
            board.navigation.write(Navigate::To(Screen::Puzzles));
        }
    }
}

fn ask(
    jobs: Res<Jobs>,
    time: Res<Time<Real>>,
    mut commands: MessageReader<LessonCommand>,
    mut events: MessageReader<ExerciseEvent>,
    mut hints: MessageReader<AskHint>,
    mut practice: ResMut<Practice>,
    mut current: ResMut<CurrentLesson>,
    mut cues: MessageWriter<Cue>,
) {
    let choices = commands.read().filter_map(|command| match *command {
        LessonCommand::Choose(choice) => Some(Answer::Choice(choice)),
        LessonCommand::Open(_) => None,
    });
    let points = events.read().filter_map(|event| match *event {
        ExerciseEvent::Picked(point) => Some(Answer::Point(point)),
        _ => None,
    });
    let (answer, wants_hint) = (choices.chain(points).last(), hints.read().count() > 0);
    let is_asking =
        |exercise: &&mut Exercise| exercise.source == Source::Lesson && exercise.awaits_answer();
    let Some((exercise, step)) = practice
        .0
        .as_mut()
        .filter(is_asking)
        .zip(current.0.as_mut())
    else {
        return;
    };
    step.is_hinted |= wants_hint;
    let choices = step.attempt.choices();
    let Some(answer) = answer.filter(|answer| match *answer {
        Answer::Point(point) => choices.is_empty() && exercise.position.stone_at(point).is_none(),
        Answer::Choice(choice) => choices.contains(&choice),
    }) else {
        return;
    };
    if let Answer::Point(point) = answer {
        cues.write_batch(exercise.position.play(point).ok().map(|_| Cue::Stone));
    }
    let mut attempt = step.attempt.clone();
    step.job = Some(jobs.start(move |context| {
        let reply = attempt.answer(answer, &context.stop);
        (attempt, reply)
    }));
    (step.reply, step.is_hinted, step.answered) = (None, false, time.elapsed());
    exercise.stage = Stage::Judging;
}

fn reply(
    time: Res<Time<Real>>,
    waker: Res<Waker>,
    mut board: ExerciseBoard,
    mut current: ResMut<CurrentLesson>,
    mut cues: MessageWriter<Cue>,
) {
    let exercise = board
        .practice
        .0
        .as_mut()
        .filter(|exercise| exercise.source == Source::Lesson);
    let Some((exercise, step)) = exercise.zip(current.0.as_mut()) else {
        current.0 = None;
        return;
    };
    match Job::finish(&mut step.job) {
        Some(Ok(answered)) => step.unannounced = Some(answered),
        Some(Err(_)) => {
            (exercise.position, exercise.stage) = (step.attempt.position().clone(), Stage::Asking)
        }
        None => {}
    }
    let wait = (step.answered + PACE).saturating_sub(time.elapsed());
    let is_due = |(_, reply): &mut (_, Reply)| {
        wait.is_zero() || !matches!(reply.verdict, Verdict::GoesOn(_))
    };
    let Some((attempt, reply)) = step.unannounced.take_if(is_due) else {
        return step.unannounced.iter().for_each(|_| waker.after(wait));
    };
    let (mut position, mut line) = (attempt.position().clone(), reply.line.as_slice());
    let cue;
    (exercise.stage, cue) = match (reply.verdict, line) {
        (Verdict::Right, _) if step.is_last() => (Stage::Solved, Cue::Win),
        (Verdict::Right, _) => (Stage::Solved, Cue::Right),
        (Verdict::GoesOn(_), _) => (Stage::Asking, Cue::Stone),
        (Verdict::Wrong, [tried, rest @ ..]) if position.play(*tried).is_ok() => {
            line = rest;
            (Stage::Wrong, Cue::Wrong)
        }
        (Verdict::Wrong, _) => (Stage::Asking, Cue::Wrong),
    };
    cues.write(cue);
    exercise.position = position.clone();
    board.demonstration.start(position, line.to_vec());
    (step.attempt, step.reply) = (attempt, Some(reply));
}

fn note_progress(
    practice: Res<Practice>,
    current: Res<CurrentLesson>,
    mut progress: ResMut<PlayerProgress>,
) {
    if let Some((exercise, step)) = in_hand(&practice, &current)
        && step.is_last()
        && matches!(exercise.stage, Stage::Solved | Stage::Reading)
        && !progress.lessons.contains(LESSONS[step.lesson].name)
    {
        progress.lessons.insert(LESSONS[step.lesson].name.into());
    }
}

fn mark(
    practice: Res<Practice>,
    current: Res<CurrentLesson>,
    texts: Res<Texts>,
    mut marks: ResMut<MarksDraft>,
) {
    let Some((exercise, step)) = in_hand(&practice, &current) else {
        return;
    };
    marks.point_out(&match step.reply_shown(exercise.stage) {
        Some(reply) => reply.sentence(&texts),
        None => step.attempt.text(&texts),
    });
    if let (true, Some(Answer::Point(point))) = (step.is_hinted, step.attempt.hint()) {
        marks.target = Some(point);
    }
}

fn panel(
    InMut(ui): InMut<Ui>,
    practice: Res<Practice>,
    current: Res<CurrentLesson>,
    texts: Res<Texts>,
    mut commands: Commands,
) {
    let Some((exercise, step)) = in_hand(&practice, &current) else {
        return;
    };
    let lesson = &LESSONS[step.lesson];
    let place = say!(
        texts,
        "lesson-place",
        lesson = step.lesson + 1,
        number = step.step + 1,
        total = lesson.steps()
    );
    exercise.heading(ui, &texts, lesson.title(&texts), Some(place));
    widgets::sentence(ui, &texts, &step.attempt.text(&texts), 15.0);
    ui.add_space(4.0);
    if let Some(reply) = step.reply_shown(exercise.stage) {
        let fill = match reply.verdict {
            Verdict::Wrong => ui.colors().alarm_wash,
            _ => ui.colors().accent_wash,
        };
        widgets::callout(ui, fill, |ui| {
            widgets::sentence(ui, &texts, &reply.sentence(&texts), 14.0)
        });
        ui.add_space(4.0);
    }
    let main = match exercise.stage {
        Stage::Asking | Stage::Judging => {
            for &choice in step.attempt.choices() {
                let is_hinted =
                    step.is_hinted && step.attempt.hint() == Some(Answer::Choice(choice));
                let choose = button(choice.label(&texts), LessonCommand::Choose(choice));
                widgets::button_row(ui, [choose.selected(is_hinted)], &mut commands);
            }
            exercise.hint_button(&texts)
        }
        Stage::Wrong => go_on(&texts, "button-try-again"),
        _ if !step.is_last() => go_on(&texts, "practice-next"),
        _ => {
            ui.label(RichText::new(texts.get("lesson-finished")).font(theme::bold(15.0)));
            let is_end = step.lesson + 1 == LESSONS.len();
            go_on(
                &texts,
                if is_end {
                    "lesson-to-puzzles"
                } else {
                    "lesson-next"
                },
            )
        }
    };
    widgets::button_row(ui, [main], &mut commands);
}

fn foot(InMut(ui): InMut<Ui>, texts: Res<Texts>, mut commands: Commands) {
    let all = button(texts.get("lesson-all"), Navigate::To(Screen::Learn));
    widgets::button_row(ui, [all.key(shortcuts::LEAVE)], &mut commands);
}
