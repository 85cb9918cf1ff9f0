//! Files, the clipboard and stored games. The work is done on other threads.

mod chooser;
mod errands;
mod queue;
mod records;
mod storing;

use std::path::PathBuf;

use bevy::prelude::*;
use bevy_egui::EguiClipboard;
use gomoku_record::{Encoding, Format};

pub use errands::Errands;
pub use records::typed_path;
pub use storing::Shelf;

use crate::Step;
use crate::coach::Progress;
use crate::game::{GameCommand, Session};
use crate::home::Home;
use crate::shell::Dispatch;
use crate::store::{GameId, Store};

pub(super) fn plugin(app: &mut App) {
    let store = Store::at(&app.world().resource::<Home>().data);
    app.insert_resource(Errands::new(app.world().resource(), store))
        .add_message::<FileCommand>()
        .add_plugins(storing::plugin)
        .add_systems(Update, run_errands.in_set(Step::Collect));
}

#[derive(Message, Debug)]
pub enum FileCommand {
    /// Opens a record, in the encoding given or the one detected.
    Open(PathBuf, Option<Encoding>),
    /// Opens this game of the file whose games are on offer.
    Pick(usize),
    /// Opens a record that was pasted.
    Read(String),
    Paste,
    Copy,
    /// Saves to the record's own file, or asks for one.
    Save,
    /// Saves or exports, and if nothing was lost by it carries out the command that waited.
    SaveAs(PathBuf, Format, Option<Box<GameCommand>>),
    /// Fills the dialog's path from the system's file chooser.
    Browse,
    /// Tries the engine at a path, and adds it to the settings if it answers.
    AddEngine(PathBuf),

    Continue,
    ShowLibrary,
    OpenStored(GameId),
    DeleteStored(GameId),
    KeepProgress(Progress),
}

/// What errands start from and end at.
#[derive(bevy::ecs::system::SystemParam)]
struct Desk<'w> {
    errands: ResMut<'w, Errands>,
    session: ResMut<'w, Session>,
    home: Res<'w, Home>,
    shelf: ResMut<'w, Shelf>,
    clipboard: Option<ResMut<'w, EguiClipboard>>,
    dispatch: Dispatch<'w>,
}

fn run_errands(mut desk: Desk) {
    while let Some(outcome) = desk.errands.take_outcome() {
        outcome(&mut desk);
    }
    for command in desk.dispatch.take_file_commands() {
        match command {
            FileCommand::Open(path, encoding) => desk.open(path, encoding),
            FileCommand::Pick(index) => desk.pick(index),
            FileCommand::Read(text) => desk.read(text),
            FileCommand::Paste => desk.paste(),
            FileCommand::Copy => desk.copy(),
            FileCommand::Save => desk.save(),
            FileCommand::SaveAs(path, format, then) => desk.save_as(path, format, then),
            FileCommand::Browse => desk.browse(),
            FileCommand::AddEngine(path) => desk.add_engine(path),
            FileCommand::Continue => desk.continue_game(),
            FileCommand::ShowLibrary => desk.show_library(),
            FileCommand::OpenStored(id) => desk.open_stored(id),
            FileCommand::DeleteStored(id) => desk.delete_stored(id),
            FileCommand::KeepProgress(progress) => desk.keep_progress(progress),
        }
    }
}
