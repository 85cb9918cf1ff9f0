//! What a file or a pasted text holds, once it is read.

use std::path::PathBuf;

use bevy::prelude::*;
use gomoku_record::Document;
use gomoku_words::Phrase;

use super::record_file::{Arrived, DiskFile};
use super::{RecordFile, wording};
use crate::base::Job;
use crate::game::{GameCommand, Load};

#[derive(Resource, Default)]
pub(super) struct Reading(pub Option<Job<Result<Opened, Phrase>>>);

/// The games of a file or a pasted text.
pub(super) struct Opened {
    pub document: Document,
    pub disk: Option<DiskFile>,
}

impl Opened {
    pub fn path(&self) -> Option<PathBuf> {
        Some(self.disk.as_ref()?.path.clone())
    }

    /// The command that puts one of its games on screen, perhaps in place of the record there.
    pub fn load(mut self, index: usize, replaces: bool) -> GameCommand {
        let greeting = wording::warnings(self.document.warnings_of(index));
        let game = self.document.games.swap_remove(index);
        let file = RecordFile {
            saves_in_place: self.disk.is_some(),
            disk: self.disk,
            size_assumed: game.size_assumed,
            ..default()
        };
        let load = Load::of_record(game.record, Arrived(file));
        GameCommand::Load(Box::new(Load {
            greeting,
            replaces,
            ..load
        }))
    }
}
