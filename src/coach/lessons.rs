//! Takes the player through a lesson of the course, step by step.

use bevy::prelude::*;
use gomoku_coach::course::LESSONS;
use gomoku_coach::exercise::ExerciseEvent;

use super::exercise::{
    Appearance, CurrentExercise, ExerciseBoard, Framing, Practice, PracticeEvent, Source,
};
use crate::base::{AddIntent, AddToFrame, Navigate, Screen, Step, Texts, shortcuts};
use crate::game::Cue;
use crate::progress::PlayerProgress;

pub(super) fn plugin(app: &mut App) {
    app.add_intent::<OpenLesson>()
        .add_to_frame(Step::React, (turn_page, note_progress));
}

#[derive(Message, Clone, Copy, Debug)]
pub struct OpenLesson(pub usize);

fn is_last(lesson: usize, step: usize) -> bool {
    step + 1 == LESSONS[lesson].steps()
}

fn turn_page(
    mut asked: MessageReader<OpenLesson>,
    mut events: MessageReader<PracticeEvent>,
    mut board: ExerciseBoard,
) {
    let next = events.read().filter_map(|event| match *event {
        PracticeEvent(Source::Lesson { lesson, step }, ExerciseEvent::WentOn) => {
            Some(match is_last(lesson, step) {
                true => (lesson + 1, 0),
                false => (lesson, step + 1),
            })
        }
        _ => None,
    });
    for (lesson, step) in next.chain(asked.read().map(|&OpenLesson(lesson)| (lesson, 0))) {
        let Some(problem) = LESSONS.get(lesson).map(|it| it.problem(step)) else {
            board.navigation.write(Navigate::To(Screen::Puzzles));
            continue;
        };
        let mut appearance = Appearance::new(framing, Screen::Learn);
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
    let all = texts.button("lesson-all", Navigate::To(Screen::Learn));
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
            true if lesson + 1 == LESSONS.len() => "lesson-to-puzzles",
            true => "lesson-next",
        }),
        foot: vec![all.key(shortcuts::LEAVE)],
        ..default()
    })
}
