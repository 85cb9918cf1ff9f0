//! Asks before a rated game is given up, by leaving it or by taking help.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use gomoku_store::{GameId, Versus};

use crate::base::{AddToFrame, Dialog, Navigate, Panel, RunNow, Step};
use crate::files::{Library, LibraryCommand};
use crate::game::{GameCommand, RatingAtRisk, Risk, Session};
use crate::progress::PlayerProgress;
use crate::widgets::{self, Form};

pub(super) fn plugin(app: &mut App) {
    app.add_to_frame(Step::React, ask);
}

#[derive(Resource)]
pub struct ConcedeDialog {
    command: Option<Box<GameCommand>>,
    risk: Risk,
}

impl Dialog for ConcedeDialog {
    const WIDTH: f32 = 440.0;
    const PANEL: Panel = |world, ui| world.draw(ui, concede);
}

fn ask(mut at_risk: ResMut<Messages<RatingAtRisk>>, mut navigation: MessageWriter<Navigate>) {
    for RatingAtRisk(command, risk) in at_risk.drain() {
        let command = Some(Box::new(command));
        navigation.write(Navigate::open(ConcedeDialog { command, risk }));
    }
}

fn concede(
    InMut(ui): InMut<Ui>,
    session: Res<Session>,
    library: Res<Library>,
    progress: Res<PlayerProgress>,
    mut dialog: ResMut<ConcedeDialog>,
    mut form: Form,
) {
    let texts = &form.texts;
    let on_screen = Versus::of(&session.game, &session.players).map(|versus| versus.level);
    let (risk, level, go_on) = match dialog.risk {
        Risk::Help => ("help", on_screen, "concede-take-help"),
        Risk::Leaving => ("leaving", on_screen, "concede-give-up"),
        Risk::Waiting(level) => ("waiting", Some(level), "concede-give-up"),
    };
    let name = level.map(|level| texts.opponent(level)).unwrap_or_default();
    form.title(ui, say!(texts, "concede-title", risk));
    let mut lost = progress.ladder.clone();
    lost.give_up(None);
    let (before, after) = (progress.ladder.current(), lost.current());
    let detail = say!(texts, "concede-detail", risk, name, points = before - after);
    widgets::paragraph(ui, detail, 14.0, widgets::Themed::colors(ui).ink);

    let is_open = |id: &&GameId| progress.ladder.is_open(id);
    let waiting = library.games.iter().map(|(id, _)| id).find(is_open);
    // Only a game that waits elsewhere needs a button to get back to.
    let elsewhere = waiting.filter(|_| matches!(dialog.risk, Risk::Waiting(_)));
    let choices = [("concede-play-on", true), (go_on, true)];
    let choices = &choices[usize::from(elsewhere.is_none())..];
    match (form.foot(ui, choices, "button-cancel"), elsewhere) {
        (None, _) => {}
        (Some(0), Some(id)) => form.finish(LibraryCommand::Open(id.clone())),
        (Some(_), _) => {
            if let Some(command) = dialog.command.take() {
                form.finish(GameCommand::Conceding(command));
            }
        }
    }
}
