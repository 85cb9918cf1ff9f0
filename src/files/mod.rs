//! Files, the clipboard and stored games, with their dialogs. The work is done in jobs.

mod autosave;
mod commands;
mod engines;
pub mod game_list;
mod library;
mod library_dialog;
mod library_tasks;
mod open_dialogs;
mod opened;
mod opening;
mod path_field;
mod record_file;
mod save_dialogs;
mod saving;
pub mod wording;

use bevy::prelude::*;

pub use commands::{ImportAsked, InvitationPasted, OpenCommand, SaveCommand};
pub use engines::{AddEngine, EnginesDialog};
pub use library::{Library, LibraryCommand, LibraryListed};
pub use library_dialog::draft_name;
pub use open_dialogs::{OpenDialog, PickDialog, ReopenDialog, ResizeDialog};
pub use path_field::{Choosing, PathField, typed_path};
pub use record_file::{RecordFile, WaitingFiles};
pub use save_dialogs::{SaveDialog, UnsavedDialog, free_path};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        record_file::plugin,
        opening::plugin,
        saving::plugin,
        save_dialogs::plugin,
        library_tasks::plugin,
        autosave::plugin,
        engines::plugin,
    ));
}
