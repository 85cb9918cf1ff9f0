//! Asks before anything leaves a friend in mid-game.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::state::FriendLine;
use crate::base::{Dialog, Intent, Navigate, Panel, RunNow};
use crate::game::FriendAtRisk;
use crate::widgets::{self, Form, Themed};

#[derive(Resource)]
pub struct LeaveDialog(Option<Intent>);

impl LeaveDialog {
    pub(super) fn then(intent: impl Into<Intent>) -> Self {
        Self(Some(intent.into()))
    }
}

impl Dialog for LeaveDialog {
    const WIDTH: f32 = 440.0;
    const PANEL: Panel = |world, ui| world.draw(ui, leave);
}

pub(super) fn ask(
    mut at_risk: ResMut<Messages<FriendAtRisk>>,
    mut navigation: MessageWriter<Navigate>,
) {
    for FriendAtRisk(command) in at_risk.drain() {
        navigation.write(Navigate::open(LeaveDialog::then(command)));
    }
}

fn leave(
    InMut(ui): InMut<Ui>,
    mut dialog: ResMut<LeaveDialog>,
    mut line: ResMut<FriendLine>,
    mut form: Form,
    mut commands: Commands,
) {
    form.title(ui, form.texts.get("friend-leave-title"));
    widgets::paragraph(
        ui,
        form.texts.get("friend-leave-detail"),
        14.0,
        ui.colors().ink,
    );
    if form.confirm(ui, "friend-leave-now", true)
        && let Some(intent) = dialog.0.take()
    {
        line.0 = None;
        form.send(Navigate::CloseDialog);
        intent.send(&mut commands);
    }
}
