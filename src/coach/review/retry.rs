//! Another try at one move of the table.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::{REVIEW, ReviewCommand, Reviewer};
use crate::base::{Navigate, RunNow, Screen, Step, Texts, shortcuts};
use crate::coach::exercise::{Exercise, ExerciseBoard, ExerciseEvent, Kind, Practice, Source};
use crate::coach::tool::ActiveTool;
use crate::game::Session;
use crate::widgets::{self, button};

const RETRY: Kind = Kind {
    panel: |world, ui| world.draw(ui, panel),
    foot: |world, ui| world.draw(ui, foot),
    way_out: Screen::Game,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (leave, begin).chain().in_set(Step::React));
}

fn begin(
    reviewer: Res<Reviewer>,
    session: Res<Session>,
    tool: Res<ActiveTool>,
    mut asked: MessageReader<ReviewCommand>,
    mut board: ExerciseBoard,
) {
    if asked
        .read()
        .filter(|&&command| command == ReviewCommand::Retry)
        .count()
        > 0
        && let Some(findings) = reviewer.findings.as_ref().filter(|_| tool.shows(REVIEW))
        && let Some((review, index)) = findings
            .review
            .as_ref()
            .zip(findings.index_at(session.game.cursor()))
        && let Some(question) = review.question(&findings.line, index)
    {
        board.begin(Exercise::of_question(
            Source::Retry(review.moves[index].played),
            RETRY,
            question,
        ));
    }
}

fn leave(mut events: MessageReader<ExerciseEvent>, mut board: ExerciseBoard) {
    for &event in events.read() {
        if event == ExerciseEvent::WentOn && matches!(board.source(), Some(Source::Retry(_))) {
            board.navigation.write(Navigate::To(Screen::Game));
        }
    }
}

fn panel(InMut(ui): InMut<Ui>, practice: Res<Practice>, texts: Res<Texts>, mut commands: Commands) {
    if let Some(
        exercise @ &Exercise {
            source: Source::Retry(played),
            ..
        },
    ) = practice.0.as_ref()
    {
        let place = say!(
            texts,
            "retry-place",
            color = texts.color(exercise.color),
            point = texts.played(Some(played))
        );
        exercise.heading(ui, &texts, texts.get("button-try-again"), Some(place));
        exercise.show(ui, &texts, "button-done", &mut commands);
    }
}

fn foot(InMut(ui): InMut<Ui>, texts: Res<Texts>, mut commands: Commands) {
    let back = button(texts.get("practice-back"), Navigate::To(Screen::Game));
    widgets::button_row(ui, [back.key(shortcuts::LEAVE)], &mut commands);
}
