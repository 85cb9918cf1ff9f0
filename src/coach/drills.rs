//! The player's own mistakes, which come back over days, and which kinds they make most.

use bevy::prelude::*;
use bevy_egui::egui::{Grid, Ui};
use gomoku_coach::exercise::{ExerciseEvent, Problem};

use super::exercise::{Appearance, CurrentExercise, ExerciseBoard, Framing, PracticeEvent, Source};
use super::lessons::lesson_button;
use crate::base::{AddIntent, AddToFrame, Dialog, Navigate, Panel, RunNow, Screen, Step, Texts};
use crate::progress::{PlayerProgress, Today};
use crate::widgets::{self, Form};

const DRILL: Appearance = Appearance::new(framing, Screen::Learn);

pub(super) fn plugin(app: &mut App) {
    app.add_intent::<StartDrills>()
        .add_to_frame(Step::React, follow_exercise);
}

#[derive(Message)]
pub struct StartDrills;

fn follow_exercise(
    today: Res<Today>,
    mut starts: MessageReader<StartDrills>,
    mut events: MessageReader<PracticeEvent>,
    mut progress: ResMut<PlayerProgress>,
    mut board: ExerciseBoard,
) {
    use ExerciseEvent::*;
    let mut wants_next = starts.read().count() > 0;
    for PracticeEvent(source, event) in events.read() {
        match (source, event) {
            // Only the first try counts, since any answer moves a drill to a later day.
            (Source::Drill(id, _), Solved | Missed | Hinted | GaveUp) => {
                progress.drills.record(id, *event == Solved, today.day);
            }
            (Source::Drill(..), WentOn) => wants_next = true,
            _ => {}
        }
    }
    if !wants_next {
        return;
    }
    match progress.drills.due(today.day).first() {
        Some(drill) => {
            let source = Source::Drill(drill.id.clone(), drill.question.idea());
            board.begin(source, DRILL, Problem::question(&drill.question));
        }
        None => _ = board.navigation.write(Navigate::open(DrillsDialog)),
    }
}

fn framing(world: &World, texts: &Texts, exercise: &CurrentExercise) -> Option<Framing> {
    let Source::Drill(_, idea) = exercise.source else {
        return None;
    };
    let drills = &world.resource::<PlayerProgress>().drills;
    let left = drills.due(world.resource::<Today>().day).len();
    let summary = texts.button("drills-summary", Navigate::open(DrillsDialog));
    Some(Framing {
        title: texts.get("drills-title"),
        place: Some(say!(texts, "drill-place", left)),
        moral: idea.map(|idea| texts.advice(idea)).unwrap_or_default(),
        more: (idea.filter(|_| exercise.is_over()))
            .and_then(|it| lesson_button(texts, it, Screen::Learn)),
        next: Some(match left {
            0 => "button-done",
            _ => "practice-next",
        }),
        foot: vec![summary],
        ..default()
    })
}

#[derive(Resource)]
pub struct DrillsDialog;

impl Dialog for DrillsDialog {
    const PANEL: Panel = |world, ui| world.draw(ui, summary);
}

fn summary(InMut(ui): InMut<Ui>, progress: Res<PlayerProgress>, today: Res<Today>, mut form: Form) {
    let (texts, drills) = (&form.texts, &progress.drills);
    let (summary, due) = (drills.summary(), drills.due(today.day).len());
    form.title(ui, texts.get("drills-title"));
    if summary.games == 0 && drills.is_empty() {
        ui.label(texts.get("drills-none"));
        return form.close_button(ui);
    }
    widgets::fit_or_scroll(ui, "kinds", widgets::room(ui, 230.0), |ui| {
        if summary.games > 0 {
            widgets::sentence(ui, texts, &texts.summary(&summary), 14.0);
        }
        ui.add_space(4.0);
        Grid::new("counts")
            .min_row_height(18.0)
            .min_col_width(24.0)
            .show(ui, |ui| {
                for &(idea, count) in &summary.ideas {
                    ui.strong(format!("{count}×"));
                    ui.label(texts.idea(idea));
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
    if form.offer(ui, "drills-start", due > 0) {
        form.send(StartDrills);
    }
}
