//! The list of outside engines, and adding one by its path.

use std::path::PathBuf;

use bevy::prelude::*;
use bevy_egui::egui::{Label, RichText, Sides, Ui};
use gomoku_protocol::host;
use gomoku_rules::{Rule, Size};
use gomoku_store::OutsideEngine;
use gomoku_words::Phrase;

use super::path_field::{Choosing, PathField};
use crate::ai::{describe, host_options};
use crate::base::{AddIntent, AddToFrame, Dialog, Job, Jobs, Notices, Panel, RunNow, Step};
use crate::settings::{HomeFolder, Settings};
use crate::widgets::{self, Form, Themed, theme};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Greeting>()
        .add_intent::<AddEngine>()
        .add_to_frame(Step::Collect, (add_if_it_answered, greet));
}

/// Tries the engine at a path, and adds it to the settings if it answers.
#[derive(Message)]
pub struct AddEngine(pub PathBuf);

#[derive(Resource, Default)]
struct Greeting(Option<Job<Result<OutsideEngine, Phrase>>>);

fn greet(
    jobs: Res<Jobs>,
    home: Res<HomeFolder>,
    mut asked: MessageReader<AddEngine>,
    mut greeting: ResMut<Greeting>,
) {
    let Some(AddEngine(path)) = asked.read().last() else {
        return;
    };
    let (path, options) = (
        std::path::absolute(path).unwrap_or_else(|_| path.clone()),
        host_options(&home),
    );
    greeting.0 = Some(jobs.start(move |context| {
        let mut engine = host::Engine::new(&path, options);
        let started = engine.new_game(Size::TOURNAMENT, Rule::Freestyle, &context.stop);
        let name = engine.name().to_owned();
        match started {
            // One that refuses this board speaks the protocol, and may play on another.
            Err(error) if !error.is_unsupported() => Err(describe(&name, &error)),
            _ => Ok(OutsideEngine { name, path }),
        }
    }));
}

fn add_if_it_answered(
    mut greeting: ResMut<Greeting>,
    mut settings: ResMut<Settings>,
    mut notices: ResMut<Notices>,
    dialog: Option<ResMut<EnginesDialog>>,
) {
    match Job::finish(&mut greeting.0) {
        Some(Ok(Ok(engine))) => {
            notices.withdraw("problem-engine");
            settings.engines.retain(|known| known.path != engine.path);
            settings.engines.push(engine);
            dialog
                .into_iter()
                .for_each(|mut dialog| dialog.0.text.clear());
        }
        Some(Ok(Err(problem))) => notices.report(problem),
        _ => {}
    }
}

#[derive(Resource, Default)]
pub struct EnginesDialog(PathField);

impl Dialog for EnginesDialog {
    const WIDTH: f32 = 540.0;
    const PANEL: Panel = |world, ui| world.draw(ui, engines);
}

fn engines(
    InMut(ui): InMut<Ui>,
    greeting: Res<Greeting>,
    mut settings: ResMut<Settings>,
    mut dialog: ResMut<EnginesDialog>,
    mut form: Form,
) {
    let texts = &form.texts;
    form.title(ui, texts.get("engines-title"));
    ui.label(texts.get("engines-detail"));
    widgets::fit_or_scroll(ui, "engines", widgets::room(ui, 380.0), |ui| {
        settings.engines.retain(|engine| {
            let describe = |ui: &mut Ui| {
                ui.label(theme::bold_text(&engine.name, 14.0));
                let path = RichText::new(engine.path.display().to_string()).small();
                ui.add(Label::new(path.color(ui.colors().muted)).truncate());
            };
            let remove = |ui: &mut Ui| ui.button(texts.get("engines-remove")).clicked();
            let row = |ui: &mut Ui| {
                Sides::new()
                    .shrink_left()
                    .truncate()
                    .show(ui, describe, remove)
            };
            !theme::inset(ui.colors().well).show(ui, row).inner.1
        });
    });
    let is_busy = greeting.0.is_some();
    let entered = dialog.0.show(ui, &mut form, Choosing::Program, is_busy);
    let is_ready = !dialog.0.text.trim().is_empty() && !is_busy;
    if form.offer(ui, "engines-add", is_ready) || (entered && is_ready) {
        form.send(AddEngine(dialog.0.path()));
    }
}
