//! Problem sets: the ways to one, or the problems of the one that is open.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::card::titled_card;
use crate::base::{AddScreen, Keys, Screen, shortcuts};
use crate::study::sets::{SetCommand, panel};

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::Sets, draw);
    Keys::on(app, &[Screen::Sets]).send(shortcuts::GO_ON, || SetCommand::SolveFrom(0));
}

fn draw(world: &mut World, root: &mut Ui) {
    titled_card(world, root, "sets-title", panel);
}
