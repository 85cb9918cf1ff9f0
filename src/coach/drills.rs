//! The player's own mistakes, which come back over days, and which kinds they make most.

use bevy::prelude::*;
use bevy_egui::egui::{Grid, Ui};

use super::AskHint;
use super::exercise::{Exercise, ExerciseBoard, ExerciseEvent, Kind, Practice, Source, Stage};
use crate::base::{AddIntent, Dialog, Navigate, RunNow, Screen, Step, Texts};
use crate::progress::{PlayerProgress, Today};
use crate::widgets::{self, Form, button};

const DRILL: Kind = Kind {
    panel: |world, ui| world.draw(ui, panel),
    foot: |world, ui| world.draw(ui, foot),
    way_out: Screen::Learn,
};

pub(super) fn plugin(app: &mut App) {
    app.add_intent::<StartDrills>().add_systems(
        Update,
        (note_answers, open_next).chain().in_set(Step::React),
    );
}

#[derive(Message)]
pub struct StartDrills;

/// Only the first try counts, since any answer moves a drill to a later day.
fn note_answers(
    practice: Res<Practice>,
    today: Res<Today>,
    mut events: MessageReader<ExerciseEvent>,
    mut hints: MessageReader<AskHint>,
    mut progress: ResMut<PlayerProgress>,
) {
    let missed = hints.read().map(|_| &ExerciseEvent::Missed);
    for &event in missed.chain(events.read()) {
        if let Some(Source::Drill(id)) = practice.0.as_ref().map(|exercise| &exercise.source)
            && matches!(event, ExerciseEvent::Solved | ExerciseEvent::Missed)
        {
            progress
                .drills
                .record(id, event == ExerciseEvent::Solved, today.day);
        }
    }
}

fn open_next(
    progress: Res<PlayerProgress>,
    today: Res<Today>,
    mut starts: MessageReader<StartDrills>,
    mut events: MessageReader<ExerciseEvent>,
    mut board: ExerciseBoard,
) {
    let goes_on = |&&event: &&_| {
        event == ExerciseEvent::WentOn && matches!(board.source(), Some(Source::Drill(_)))
    };
    if starts.read().count() + events.read().filter(goes_on).count() == 0 {
        return;
    }
    match progress.drills.due(today.day).first() {
        Some(drill) => board.begin(Exercise::of_question(
            Source::Drill(drill.id.clone()),
            DRILL,
            drill.question.clone(),
        )),
        None => _ = board.navigation.write(Navigate::open(DrillsDialog)),
    }
}

fn panel(
    InMut(ui): InMut<Ui>,
    practice: Res<Practice>,
    progress: Res<PlayerProgress>,
    today: Res<Today>,
    texts: Res<Texts>,
    mut commands: Commands,
) {
    let Some(exercise) = &practice.0 else {
        return;
    };
    let left = progress.drills.due(today.day).len();
    exercise.heading(
        ui,
        &texts,
        texts.get("drills-title"),
        Some(say!(texts, "drill-place", left = left)),
    );
    exercise.show(
        ui,
        &texts,
        if left > 0 {
            "practice-next"
        } else {
            "button-done"
        },
        &mut commands,
    );
    if let (Stage::Solved | Stage::Shown, Some(fault)) = (
        exercise.stage,
        exercise.question.as_ref().and_then(|asked| asked.fault),
    ) {
        ui.add_space(4.0);
        widgets::sentence(ui, &texts, &texts.lesson(fault), 14.0);
    }
}

fn foot(InMut(ui): InMut<Ui>, texts: Res<Texts>, mut commands: Commands) {
    let summary = button(texts.get("drills-summary"), Navigate::open(DrillsDialog));
    widgets::button_row(ui, [summary], &mut commands);
}

#[derive(Resource)]
pub struct DrillsDialog;

impl Dialog for DrillsDialog {
    fn draw(world: &mut World, ui: &mut Ui) {
        world.draw(ui, summary);
    }
}

fn summary(InMut(ui): InMut<Ui>, progress: Res<PlayerProgress>, today: Res<Today>, mut form: Form) {
    let (texts, drills) = (&form.texts, &progress.drills);
    let (summary, due) = (drills.summary(), drills.due(today.day).len());
    form.title(ui, texts.get("drills-title"));
    if summary.games == 0 {
        ui.label(texts.get("drills-none"));
        return form.close_button(ui);
    }
    widgets::fit_or_scroll(ui, "kinds", widgets::room(ui, 230.0), |ui| {
        widgets::sentence(ui, texts, &texts.summary(&summary), 14.0);
        ui.add_space(4.0);
        Grid::new("counts")
            .min_row_height(18.0)
            .min_col_width(24.0)
            .show(ui, |ui| {
                for &(fault, count) in &summary.faults {
                    ui.strong(format!("{count}×"));
                    ui.label(texts.fault(fault));
                    ui.end_row();
                }
            });
    });
    ui.add_space(4.0);
    widgets::note(
        ui,
        match (due, drills.next_day(today.day)) {
            (0, Some(day)) => say!(texts, "drills-later", days = day - today.day),
            (0, None) => texts.get("drills-done"),
            _ => say!(texts, "drills-due", count = due),
        },
    );
    if form
        .foot(ui, &[("drills-start", due > 0)], "button-close")
        .is_some()
    {
        form.commands.write_message(StartDrills);
    }
}
