//! The screens, each with its entry, exit, keys and panels, and the dialogs that any of them opens.

mod card;
mod database;
mod game;
mod help;
mod learn;
mod menu;
mod practice;
mod preferences;
mod programs;
mod puzzles;
mod sets;
mod side;
mod study;

use bevy::prelude::*;

pub use game::LabelDialog;
pub use help::HelpDialog;

use crate::base::{Keys, Navigate, Screen, shortcuts};
use crate::files::{OpenCommand, OpenDialog, RecordFile};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        game::plugin,
        practice::plugin,
        menu::plugin,
        learn::plugin,
        puzzles::plugin,
        study::plugin,
        sets::plugin,
        database::plugin,
    ));
    let cards = &[Screen::Learn, Screen::Puzzles, Screen::Study, Screen::Sets];
    Keys::on(app, cards).send(shortcuts::LEAVE, || Navigate::To(Screen::Menu));
    Keys::on(app, Screen::ALL)
        .send(shortcuts::NEW_GAME, || Navigate::To(Screen::Menu))
        .run(shortcuts::OPEN, ask_for_file)
        .send(shortcuts::PASTE, || OpenCommand::Paste)
        .send(shortcuts::CLOSE, || Navigate::CloseDialog)
        // egui moves the focus itself.
        .run(shortcuts::NEXT_CONTROL, || {})
        .send(shortcuts::HELP, || Navigate::open(HelpDialog));
}

fn ask_for_file(file: Res<RecordFile>, mut navigation: MessageWriter<Navigate>) {
    navigation.write(Navigate::open(OpenDialog::new(&file)));
}
