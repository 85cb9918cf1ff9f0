//! Asks the positions in which one idea was missed. They need not be the player's own, so only one
//! that is answered wrongly joins the player's drills.

use bevy::prelude::*;
use gomoku_coach::Question;
use gomoku_coach::exercise::{ExerciseEvent, Problem};

use super::state::{OpenReport, Reports};
use crate::base::Texts;
use crate::coach::exercise::{
    Appearance, CurrentExercise, ExerciseBoard, Framing, PracticeEvent, Source,
};
use crate::progress::{PlayerProgress, Today};

#[derive(Message)]
pub struct DrillQuestions(pub Vec<Question>);

pub(super) fn follow_exercise(
    today: Res<Today>,
    mut asked: MessageReader<DrillQuestions>,
    mut events: MessageReader<PracticeEvent>,
    mut reports: ResMut<Reports>,
    mut progress: ResMut<PlayerProgress>,
    mut reopen: MessageWriter<OpenReport>,
    mut board: ExerciseBoard,
) {
    let mut next = None;
    if let Some(DrillQuestions(questions)) = asked.read().last() {
        (reports.questions, next) = (questions.clone(), Some(0));
    }
    for event in events.read() {
        match *event {
            PracticeEvent(Source::Habit(index), ExerciseEvent::WentOn) => next = Some(index + 1),
            PracticeEvent(Source::Habit(index), ExerciseEvent::Missed | ExerciseEvent::GaveUp) => {
                let question = reports.questions[index].clone();
                let id = progress.drills.add(question, today.day);
                progress.drills.record(&id, false, today.day);
            }
            _ => {}
        }
    }
    let Some((index, (subject, behind))) = next.zip(reports.last.as_ref()) else {
        return;
    };
    match reports.questions.get(index).map(Problem::question) {
        Some(problem) => {
            let appearance = Appearance::new(framing, *behind);
            board.begin(Source::Habit(index), appearance, problem);
        }
        None => _ = reopen.write(OpenReport(subject.clone())),
    }
}

fn framing(world: &World, texts: &Texts, exercise: &CurrentExercise) -> Option<Framing> {
    let (Source::Habit(index), reports) = (&exercise.source, world.resource::<Reports>()) else {
        return None;
    };
    let idea = reports.questions.get(*index)?.idea()?;
    let (number, total) = (index + 1, reports.questions.len());
    let back = texts.button("report-back", OpenReport(reports.last.clone()?.0));
    Some(Framing {
        title: texts.idea(idea),
        place: Some(say!(texts, "report-drill-place", number, total)),
        moral: texts.advice(idea),
        next: Some(match number == total {
            true => "button-done",
            false => "practice-next",
        }),
        foot: vec![back],
        ..default()
    })
}
