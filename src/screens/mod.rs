//! The screens, each with its entry, exit, keys and panels, and the dialogs that any of them opens.

mod card;
mod game;
mod help;
mod learn;
mod menu;
mod practice;
mod preferences;
mod programs;
mod puzzles;
mod side;
mod study;

use bevy::prelude::*;

pub use game::LabelDialog;
pub use help::HelpDialog;

use crate::base::{BindKey, Navigate, Screen, sends, shortcuts};
use crate::files::{OpenCommand, OpenDialog, RecordFile};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        game::plugin,
        practice::plugin,
        menu::plugin,
        learn::plugin,
        puzzles::plugin,
        study::plugin,
    ))
    .bind(
        Screen::ALL,
        shortcuts::NEW_GAME,
        sends(|| Navigate::To(Screen::Menu)),
    )
    .bind(Screen::ALL, shortcuts::OPEN, ask_for_file)
    .bind(Screen::ALL, shortcuts::PASTE, sends(|| OpenCommand::Paste))
    .bind(
        Screen::ALL,
        shortcuts::CLOSE,
        sends(|| Navigate::CloseDialog),
    )
    // egui moves the focus itself.
    .bind(Screen::ALL, shortcuts::NEXT_CONTROL, || {})
    .bind(
        Screen::ALL,
        shortcuts::HELP,
        sends(|| Navigate::open(HelpDialog)),
    );
}

fn ask_for_file(file: Res<RecordFile>, mut navigation: MessageWriter<Navigate>) {
    navigation.write(Navigate::open(OpenDialog::new(&file)));
}
