//! Takes the player through a lesson of the course, step by step.

use bevy::prelude::*;
use gomoku_coach::Idea;
use gomoku_coach::course::LESSONS;
use gomoku_coach::exercise::ExerciseEvent;

use super::exercise::{
    Appearance, CurrentExercise, ExerciseBoard, Framing, Practice, PracticeEvent, Source,
};
use crate::base::{AddIntent, AddToFrame, Navigate, Screen, Step, Texts, shortcuts};
use crate::game::Cue;
use crate::progress::PlayerProgress;
use crate::widgets::{ActionButton, button};

pub(super) fn plugin(app: &mut App) {
    app.add_intent::<OpenLesson>()
        .add_intent::<VisitLesson>()
        .add_to_frame(Step::React, (turn_page, note_progress));
}

#[derive(Message, Clone, Copy, Debug)]
pub struct OpenLesson(pub usize);

/// Opens one lesson, and comes back to this screen after it.
#[derive(Message, Clone, Copy)]
struct VisitLesson(usize, Screen);

/// Leads to the lesson that teaches an idea, and then back to a screen.
pub fn lesson_button(texts: &Texts, idea: Idea, back: Screen) -> Option<ActionButton> {
    let index = LESSONS
        .iter()
        .position(|lesson| lesson.name == idea.lesson())?;
    let label = say!(texts, "lesson-visit", title = LESSONS[index].title(texts));
    Some(button(label, VisitLesson(index, back)))
}

/// The screen that a visit to a lesson ends on.
fn way_back(exercise: &CurrentExercise) -> Option<Screen> {
    Some(exercise.appearance.way_out).filter(|&screen| screen != Screen::Learn)
}

fn is_last(lesson: usize, step: usize) -> bool {
    step + 1 == LESSONS[lesson].steps()
}

fn turn_page(
    mut asked: MessageReader<OpenLesson>,
    mut visits: MessageReader<VisitLesson>,
    mut events: MessageReader<PracticeEvent>,
    mut board: ExerciseBoard,
) {
    let back = board.practice.0.as_ref().and_then(way_back);
    let next = events.read().filter_map(|event| match *event {
        PracticeEvent(Source::Lesson { lesson, step }, ExerciseEvent::WentOn) => {
            Some(match is_last(lesson, step) {
                true if back.is_some() => (LESSONS.len(), 0, back),
                true => (lesson + 1, 0, back),
                false => (lesson, step + 1, back),
            })
        }
        _ => None,
    });
    let opened = asked.read().map(|&OpenLesson(lesson)| (lesson, 0, None));
    let visited = visits
        .read()
        .map(|&VisitLesson(lesson, back)| (lesson, 0, Some(back)));
    for (lesson, step, back) in next.chain(opened).chain(visited) {
        let Some(problem) = LESSONS.get(lesson).map(|it| it.problem(step)) else {
            board
                .navigation
                .write(Navigate::To(back.unwrap_or(Screen::Puzzles)));
            continue;
        };
        let mut appearance = Appearance::new(framing, back.unwrap_or(Screen::Learn));
        if is_last(lesson, step) {
            appearance.solved = Cue::Win;
        }
        board.begin(Source::Lesson { lesson, step }, appearance, problem);
    }
}

fn note_progress(practice: Res<Practice>, mut progress: ResMut<PlayerProgress>) {
    if let Some(exercise) = &practice.0
        && let Source::Lesson { lesson, step } = exercise.source
        && is_last(lesson, step)
        && exercise.is_over()
        && !progress.lessons.contains(LESSONS[lesson].name)
    {
        progress.lessons.insert(LESSONS[lesson].name.into());
    }
}

fn framing(_: &World, texts: &Texts, exercise: &CurrentExercise) -> Option<Framing> {
    let Source::Lesson { lesson, step } = exercise.source else {
        return None;
    };
    let all = match way_back(exercise) {
        Some(Screen::Game) => texts.button("practice-back", Navigate::To(Screen::Game)),
        Some(screen) => texts.button("button-close", Navigate::To(screen)),
        None => texts.button("lesson-all", Navigate::To(Screen::Learn)),
    };
    Some(Framing {
        title: LESSONS[lesson].title(texts),
        place: Some(say!(
            texts,
            "lesson-place",
            lesson = lesson + 1,
            number = step + 1,
            total = LESSONS[lesson].steps()
        )),
        headline: is_last(lesson, step).then(|| texts.get("lesson-finished")),
        next: Some(match is_last(lesson, step) {
            false => "practice-next",
            true if way_back(exercise).is_some() => "button-done",
            true if lesson + 1 == LESSONS.len() => "lesson-to-puzzles",
            true => "lesson-next",
        }),
        foot: vec![all.key(shortcuts::LEAVE)],
        ..default()
    })
}
