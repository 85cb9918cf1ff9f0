//! Another try at one move of the table.

use bevy::prelude::*;
use gomoku_coach::exercise::{ExerciseEvent, Problem};

use super::{REVIEW, ReviewCommand, Reviewer};
use crate::base::{AddToFrame, Navigate, Screen, Step, Texts, shortcuts};
use crate::coach::exercise::{
    Appearance, CurrentExercise, ExerciseBoard, Framing, PracticeEvent, Source,
};
use crate::coach::tool::ActiveTool;
use crate::game::Session;

const RETRY: Appearance = Appearance::new(framing, Screen::Game);

pub(super) fn plugin(app: &mut App) {
    app.add_to_frame(Step::React, (leave, begin));
}

fn begin(
    reviewer: Res<Reviewer>,
    session: Res<Session>,
    tool: Res<ActiveTool>,
    mut asked: MessageReader<ReviewCommand>,
    mut board: ExerciseBoard,
) {
    for &command in asked.read() {
        if command == ReviewCommand::Retry
            && let Some(findings) = reviewer.findings.as_ref().filter(|_| tool.shows(REVIEW))
            && let Some(review) = &findings.review
            && let Some(index) = findings.index_at(session.game.cursor())
            && let Some(question) = review.question(&findings.line, index)
        {
            let source = Source::Retry(review.moves[index].played);
            board.begin(source, RETRY, Problem::question(&question));
        }
    }
}

fn leave(mut events: MessageReader<PracticeEvent>, mut navigation: MessageWriter<Navigate>) {
    for event in events.read() {
        if let PracticeEvent(Source::Retry(_), ExerciseEvent::WentOn) = event {
            navigation.write(Navigate::To(Screen::Game));
        }
    }
}

fn framing(_: &World, texts: &Texts, exercise: &CurrentExercise) -> Option<Framing> {
    let Source::Retry(played) = exercise.source else {
        return None;
    };
    let color = texts.color(exercise.problem().player?);
    let point = texts.played(Some(played));
    let back = texts.button("practice-back", Navigate::To(Screen::Game));
    Some(Framing {
        title: texts.get("button-try-again"),
        place: Some(say!(texts, "retry-place", color, point)),
        next: Some("button-done"),
        foot: vec![back.key(shortcuts::LEAVE)],
        ..default()
    })
}
