//! The dialog that opens a file or a folder as a problem set.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use gomoku_store::RecentSet;

use super::state::{SetCommand, Sets};
use crate::base::{Dialog, Panel, RunNow};
use crate::files::{Choosing, PathField};
use crate::widgets::{self, Form};

#[derive(Resource, Default)]
pub(super) struct OpenSetDialog(PathField);

impl Dialog for OpenSetDialog {
    const WIDTH: f32 = 640.0;
    const PANEL: Panel = |world, ui| world.draw(ui, open);
}

fn open(InMut(ui): InMut<Ui>, sets: Res<Sets>, mut dialog: ResMut<OpenSetDialog>, mut form: Form) {
    form.title(ui, form.texts.get("sets-open-title"));
    let is_busy = sets.reading.is_some();
    let entered = dialog
        .0
        .show(ui, &mut form, Choosing::RecordOrFolder, is_busy);
    widgets::form_note(ui, form.texts.get("sets-open-help"));
    let is_ready = !dialog.0.text.trim().is_empty() && !is_busy;
    if form.confirm(ui, "open-button", is_ready) || entered && is_ready {
        let (path, rule) = (dialog.0.path(), None);
        form.send(SetCommand::Open(RecentSet { path, rule }));
    }
}
