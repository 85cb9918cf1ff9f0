//! The lines of a repertoire, which come back over days.

use std::collections::BTreeMap;

use bevy::prelude::*;
use bevy_egui::egui::{Label, Sides, Ui};
use gomoku_coach::exercise::{ExerciseEvent, Problem};
use gomoku_rules::Color;

use crate::base::{
    AddIntent, AddToFrame, Dialog, Navigate, Panel, RunNow, Screen, Step, Texts, shortcuts,
};
use crate::coach::exercise::{
    Appearance, CurrentExercise, ExerciseBoard, Framing, PracticeEvent, Source,
};
use crate::progress::{PlayerProgress, Today};
use crate::widgets::{self, Form, Themed, theme};

const LINE: Appearance = Appearance {
    hint: Some("button-show-me"),
    ..Appearance::new(framing, Screen::Learn)
};

pub(super) fn plugin(app: &mut App) {
    app.add_intent::<StartDueLines>()
        .add_to_frame(Step::React, follow_exercise);
}

#[derive(Message)]
pub struct StartDueLines;

fn follow_exercise(
    today: Res<Today>,
    mut starts: MessageReader<StartDueLines>,
    mut events: MessageReader<PracticeEvent>,
    mut progress: ResMut<PlayerProgress>,
    mut board: ExerciseBoard,
) {
    use ExerciseEvent::*;
    let mut wants_next = starts.read().count() > 0;
    for PracticeEvent(source, event) in events.read() {
        match (source, event) {
            (Source::DueLine(id), Solved | Missed | Hinted) => {
                progress
                    .drills
                    .lines
                    .record(id, *event == Solved, today.day);
            }
            (Source::DueLine(_), WentOn) => wants_next = true,
            _ => {}
        }
    }
    match wants_next
        .then(|| progress.drills.lines.due(today.day))
        .as_deref()
    {
        Some([line, ..]) => board.begin(
            Source::DueLine(line.id.clone()),
            LINE,
            Problem::due_line(line),
        ),
        Some([]) => {
            _ = (board.navigation).write_batch([
                Navigate::To(Screen::Learn),
                Navigate::open(DueLinesDialog::default()),
            ])
        }
        None => {}
    }
}

fn framing(world: &World, texts: &Texts, exercise: &CurrentExercise) -> Option<Framing> {
    let lines = &world.resource::<PlayerProgress>().drills.lines;
    let left = lines.due(world.resource::<Today>().day).len();
    let line = lines
        .unlearnt()
        .find(|it| exercise.source == Source::DueLine(it.id.clone()));
    let is_shown = exercise.hints().is_some_and(|hints| !hints.is_empty());
    let place = [
        line.map(|it| it.name.clone()),
        Some(say!(texts, "lines-left", left)),
    ];
    Some(Framing {
        title: texts.get("lines-title"),
        place: Some(Vec::from_iter(place.into_iter().flatten()).join(" · ")),
        notes: Vec::from_iter(is_shown.then(|| texts.get("line-shown"))),
        next: Some(if left == 0 {
            "button-done"
        } else {
            "lines-next"
        }),
        foot: vec![
            texts
                .button("button-close", Navigate::To(Screen::Learn))
                .key(shortcuts::LEAVE),
        ],
        ..default()
    })
}

#[derive(Resource, Default)]
pub struct DueLinesDialog {
    /// The lines for which Stop has been clicked once.
    forgetting: Option<(String, usize)>,
}

impl Dialog for DueLinesDialog {
    const WIDTH: f32 = 480.0;
    const PANEL: Panel = |world, ui| world.draw(ui, summary);
}

fn summary(
    InMut(ui): InMut<Ui>,
    today: Res<Today>,
    mut progress: ResMut<PlayerProgress>,
    mut dialog: ResMut<DueLinesDialog>,
    mut form: Form,
) {
    let (texts, lines) = (&form.texts, &progress.drills.lines);
    let mut counts = BTreeMap::<_, usize>::new();
    for line in lines.unlearnt() {
        *counts
            .entry((line.name.clone(), line.player as usize))
            .or_default() += 1;
    }
    let (due, next) = (
        lines.due(today.day).len(),
        lines.unlearnt().map(|it| it.schedule.due).min(),
    );
    form.title(ui, texts.get("lines-title"));
    widgets::fit_or_scroll(ui, "records", widgets::room(ui, 260.0), |ui| {
        for ((name, side), count) in counts {
            let words = say!(
                texts,
                "lines-of-record",
                name = &*name,
                side = Color::BOTH[side].to_string(),
                count
            );
            let describe = |ui: &mut Ui| ui.add(Label::new(words).truncate());
            let is_sure = dialog.forgetting == Some((name.clone(), side));
            let label = texts.get(if is_sure {
                "lines-really-forget"
            } else {
                "lines-forget"
            });
            let forget = |ui: &mut Ui| ui.button(label).clicked();
            let row = |ui: &mut Ui| Sides::new().shrink_left().show(ui, describe, forget);
            if theme::inset(ui.colors().well).show(ui, row).inner.1 {
                if is_sure {
                    progress.drills.lines.forget(&name, Color::BOTH[side]);
                }
                dialog.forgetting = Some((name, side));
            }
        }
    });
    let standing = match next {
        None => texts.get("lines-none"),
        Some(day) if due == 0 => say!(texts, "lines-later", days = day - today.day),
        Some(_) => say!(texts, "lines-due", count = due),
    };
    widgets::note(ui, standing);
    if form.offer(ui, "drills-start", due > 0) {
        form.send(StartDueLines);
    }
}
