//! The first steps: short lessons, each a few things to do on the board.

use bevy::prelude::*;
use bevy_egui::egui::{RichText, Ui};
use gomoku_core::Point;
use gomoku_core::coach::{Row, RowKind, rows};
use gomoku_words::Phrase;

use super::AskHint;
use super::exercise::{
    Exercise, ExerciseBoard, ExerciseEvent, Kind, Practice, Source, Stage, go_on, heading,
};
use super::lesson_plans::Task;
pub use super::lesson_plans::{LESSONS, SwapChoice};
use super::puzzles::PuzzlesDialog;
use crate::base::{AddIntent, Dialog, Navigate, RunNow, Screen, Step, Texts};
use crate::board::{Marking, MarksDraft};
use crate::game::Cue;
use crate::progress::PlayerProgress;
use crate::widgets::{self, Form, Themed, button};

const LESSON: Kind = Kind {
    panel: |world, ui| world.draw(ui, panel),
    foot: |world, ui| world.draw(ui, foot),
    way_out: Screen::Menu,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Guidance>()
        .add_intent::<LessonCommand>()
        .add_systems(
            Update,
            (
                (obey, follow_exercise, note_progress)
                    .chain()
                    .in_set(Step::React),
                mark.in_set(Marking::Advice),
            ),
        );
}

#[derive(Message, Clone, Copy, Debug)]
pub enum LessonCommand {
    Open(usize),
    Choose(SwapChoice),
}

/// What the lesson adds to its step's words.
#[derive(Resource, Default)]
struct Guidance {
    feedback: Option<Phrase>,
    /// The point that it is waiting for, once the player has needed it shown.
    pointed_out: Option<Point>,
}

/// The lesson in hand, its step, and what that asks for.
fn place(exercise: &Exercise) -> Option<(usize, usize, Task)> {
    match exercise.source {
        Source::Lesson { index, step } => Some((index, step, LESSONS[index].task(step))),
        _ => None,
    }
}

fn open(index: usize, board: &mut ExerciseBoard, guidance: &mut Guidance) {
    if let Some(position) = LESSONS.get(index).and_then(|lesson| lesson.position(0)) {
        board.begin(Exercise::new(
            Source::Lesson { index, step: 0 },
            LESSON,
            position,
            None,
        ));
        *guidance = default();
    }
}

fn obey(
    mut commands: MessageReader<LessonCommand>,
    mut hints: MessageReader<AskHint>,
    mut board: ExerciseBoard,
    mut guidance: ResMut<Guidance>,
) {
    for &command in commands.read() {
        let asking = board
            .practice
            .0
            .as_mut()
            .filter(|exercise| exercise.awaits_answer());
        match (command, asking) {
            (LessonCommand::Open(index), _) => open(index, &mut board, &mut guidance),
            (LessonCommand::Choose(choice), Some(exercise)) => match place(exercise)
                .map(|(.., task)| task)
            {
                Some(Task::Choose(right)) if right == choice => advance(exercise, &mut guidance),
                Some(Task::Choose(SwapChoice::Black)) => {
                    guidance.feedback = Some(phrase!("lesson-take-black"))
                }
                Some(Task::Choose(_)) => guidance.feedback = Some(phrase!("lesson-place-two")),
                _ => {}
            },
            _ => {}
        }
    }
    if hints.read().count() > 0
        && let Some(exercise) = board
            .practice
            .0
            .as_ref()
            .filter(|exercise| exercise.awaits_answer())
        && let Some((.., task)) = place(exercise)
    {
        guidance.pointed_out = task.answer(&exercise.position);
    }
}

fn follow_exercise(
    time: Res<Time<Real>>,
    mut events: MessageReader<ExerciseEvent>,
    mut board: ExerciseBoard,
    mut guidance: ResMut<Guidance>,
    mut cues: MessageWriter<Cue>,
) {
    for &event in events.read() {
        let Some((exercise, (index, step, task))) = board
            .practice
            .0
            .as_mut()
            .and_then(|e| place(e).map(|at| (e, at)))
        else {
            continue;
        };
        match (event, exercise.stage) {
            (ExerciseEvent::Picked(point), Stage::Asking) => {
                if matches!(task, Task::Choose(_)) || exercise.position.stone_at(point).is_some() {
                    continue;
                } else if !task.is_done_by(&exercise.position, point) {
                    guidance.feedback = Some(phrase!("lesson-not-there"));
                    guidance.pointed_out = task.answer(&exercise.position);
                    continue;
                }
                *guidance = default();
                let mover = exercise.position.to_move();
                cues.write_batch(exercise.position.play(point).ok().map(|_| Cue::Stone));
                let position = &exercise.position;
                let is_four = |row: &Row| row.kind == RowKind::Four && position.outcome().is_none();
                match rows(position, mover).into_iter().find(is_four) {
                    Some(four) if task != Task::PlaceAnywhere => {
                        let block = Some(four.gaps[0]).filter(|&gap| position.check(gap).is_ok());
                        exercise.reply(block, time.elapsed());
                    }
                    // What the player has made stays in view until they go on.
                    _ if LESSONS[index].position(step + 1).is_some() => {
                        exercise.stage = Stage::Reading
                    }
                    _ => advance(exercise, &mut guidance),
                }
            }
            (ExerciseEvent::Replied, _) | (ExerciseEvent::WentOn, Stage::Reading) => {
                advance(exercise, &mut guidance)
            }
            (ExerciseEvent::WentOn, _) if index + 1 < LESSONS.len() => {
                open(index + 1, &mut board, &mut guidance)
            }
            (ExerciseEvent::WentOn, _) => _ = board.navigation.write(Navigate::open(PuzzlesDialog)),
            _ => {}
        }
    }
}

fn advance(exercise: &mut Exercise, guidance: &mut Guidance) {
    let Some((index, step, task)) = place(exercise) else {
        return;
    };
    *guidance = default();
    if step + 1 == LESSONS[index].length() {
        exercise.stage = Stage::Solved;
        return;
    }
    (exercise.source, exercise.stage) = (
        Source::Lesson {
            index,
            step: step + 1,
        },
        Stage::Asking,
    );
    if let Some(position) = LESSONS[index].position(step + 1) {
        exercise.position = position;
    }
    // Black's crosses are not drawn on White's turn.
    if task == Task::ForceFoul {
        guidance.pointed_out = Task::MakeFive.answer(&exercise.position);
    }
}

fn note_progress(
    practice: Res<Practice>,
    mut was_done: Local<bool>,
    mut progress: ResMut<PlayerProgress>,
    mut cues: MessageWriter<Cue>,
) {
    let done = practice
        .0
        .as_ref()
        .filter(|exercise| exercise.stage == Stage::Solved)
        .and_then(place);
    if let (false, Some((index, ..))) = (std::mem::replace(&mut *was_done, done.is_some()), done) {
        progress.lessons.insert(LESSONS[index].name.into());
        cues.write(Cue::Win);
    }
}

fn mark(practice: Res<Practice>, guidance: Res<Guidance>, mut marks: ResMut<MarksDraft>) {
    if practice.0.as_ref().and_then(place).is_some() {
        marks.target = guidance.pointed_out;
    }
}

fn panel(
    InMut(ui): InMut<Ui>,
    practice: Res<Practice>,
    guidance: Res<Guidance>,
    texts: Res<Texts>,
    mut commands: Commands,
) {
    let Some((exercise, (index, step, task))) =
        practice.0.as_ref().and_then(|e| Some((e, place(e)?)))
    else {
        return;
    };
    let (name, total) = (LESSONS[index].name, LESSONS[index].length());
    let place = say!(texts, "lesson-place", number = step + 1, total = total);
    heading(ui, say!(texts, "lesson-title", lesson = name), Some(place));
    let shown = if exercise.stage == Stage::Solved {
        total
    } else {
        step
    };
    ui.label(RichText::new(say!(texts, "lesson-step", step = format!("{name}{shown}"))).size(15.0));
    ui.add_space(4.0);
    if exercise.stage == Stage::Reading {
        widgets::callout(ui, ui.colors().accent_wash, |ui| {
            ui.label(texts.get("lesson-right"))
        });
    } else if let Some(feedback) = &guidance.feedback {
        widgets::callout(ui, ui.colors().remark_wash, |ui| {
            ui.label(texts.say(feedback))
        });
    }
    ui.add_space(4.0);
    let choose = |label, choice| button(texts.get(label), LessonCommand::Choose(choice));
    let main = match (exercise.stage, task) {
        (Stage::Asking, Task::Choose(_)) => {
            let colors = [
                choose("button-take-black", SwapChoice::Black),
                choose("button-take-white", SwapChoice::White),
            ];
            widgets::button_row(ui, colors, &mut commands);
            choose("button-place-two", SwapChoice::PlaceTwo)
        }
        (Stage::Reading, _) => go_on(&texts, "practice-next"),
        (Stage::Solved, _) if index + 1 < LESSONS.len() => go_on(&texts, "lesson-next"),
        (Stage::Solved, _) => go_on(&texts, "lesson-to-puzzles"),
        _ => exercise.hint_button(&texts),
    };
    widgets::button_row(ui, [main], &mut commands);
}

fn foot(InMut(ui): InMut<Ui>, texts: Res<Texts>, mut commands: Commands) {
    let all = button(texts.get("lesson-all"), Navigate::open(LessonsDialog));
    widgets::button_row(ui, [all], &mut commands);
}

#[derive(Resource)]
pub struct LessonsDialog;

impl Dialog for LessonsDialog {
    fn draw(world: &mut World, ui: &mut Ui) {
        world.draw(ui, list);
    }
}

fn list(InMut(ui): InMut<Ui>, progress: Res<PlayerProgress>, mut form: Form) {
    let texts = &form.texts;
    form.title(ui, texts.get("lessons-title"));
    widgets::note(ui, texts.get("lessons-detail"));
    for (index, lesson) in LESSONS.iter().enumerate() {
        let standing = progress
            .lessons
            .contains(lesson.name)
            .then(|| texts.get("lesson-done"));
        let entry = button(
            say!(texts, "lesson-title", lesson = lesson.name),
            LessonCommand::Open(index),
        );
        widgets::list_entry(ui, entry, standing.unwrap_or_default(), &mut form.commands);
    }
    form.close_button(ui);
}
