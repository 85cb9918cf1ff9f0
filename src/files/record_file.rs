//! Where the game on screen came from, and how much of it is saved there.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use bevy::prelude::*;
use gomoku_record::{Encoding, Format, Unwritable};
use gomoku_store::{DraftFile, Fingerprint, GameId};

use crate::base::{AddToFrame, Step};
use crate::game::{GameEvent, PauseReasons, Session};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<RecordFile>()
        .add_message::<Arrived>()
        .add_to_frame(Step::Clock, hold_unsaved_edits)
        .add_to_frame(Step::React, follow_game);
}

#[derive(Resource, Default)]
pub struct RecordFile {
    /// The file that it was read from, or last saved in.
    pub(super) disk: Option<DiskFile>,
    /// Whether Save writes that file without asking for a name.
    pub(super) saves_in_place: bool,
    /// Its place in the library, once it has one.
    pub(super) stored: Option<GameId>,
    /// Where its edits are stored while it has no such place.
    pub(super) temporary: Option<GameId>,
    /// What it was before its review, if that is all that the library has it for.
    pub(super) review_of: Option<Fingerprint>,
    /// The session's edit count when it was saved.
    pub(super) saved_edits: u64,
    /// Whether the record named no board size.
    pub size_assumed: bool,
}

#[derive(Clone)]
pub(super) struct DiskFile {
    pub path: PathBuf,
    /// As they were read or written, to notice a change by another program.
    pub bytes: Arc<Vec<u8>>,
    /// The format to write it in, or why writing it would lose something.
    pub write_back: Result<Format, Unwritable>,
    /// `None` if no choice of encoding would change its text.
    pub encoding: Option<Encoding>,
    pub is_encoding_unsure: bool,
}

impl DiskFile {
    /// `None` for a path that is not text, which a draft cannot name.
    pub fn for_draft(&self, saves_in_place: bool) -> Option<DraftFile> {
        let encoding = self.encoding.filter(|_| self.write_back.is_ok());
        Some(DraftFile {
            path: std::path::absolute(&self.path).ok()?.to_str()?.to_owned(),
            fingerprint: Fingerprint::of_bytes(&self.bytes),
            encoding: encoding.map(|encoding| encoding.name().to_owned()),
            saves_in_place,
        })
    }
}

/// The origin of the game that has just come on screen.
#[derive(Message)]
pub(super) struct Arrived(pub RecordFile);

impl RecordFile {
    pub fn has_unsaved_edits(&self, session: &Session) -> bool {
        session.edit_count() != self.saved_edits
    }

    pub fn stored_id(&self) -> Option<&GameId> {
        self.stored.as_ref()
    }

    pub fn path(&self) -> Option<&Path> {
        self.disk.as_ref().map(|disk| disk.path.as_path())
    }

    pub fn doubts_encoding(&self) -> bool {
        self.disk
            .as_ref()
            .is_some_and(|disk| disk.is_encoding_unsure)
    }

    /// The record's own file, if that is what this path leads to.
    pub(super) fn disk_at(&self, path: &Path) -> Option<&DiskFile> {
        let is_it = |disk: &&DiskFile| same_file::is_same_file(&disk.path, path).unwrap_or(false);
        self.disk.as_ref().filter(is_it)
    }
}

fn hold_unsaved_edits(
    file: Res<RecordFile>,
    session: Res<Session>,
    mut pauses: ResMut<PauseReasons>,
) {
    pauses.unsaved_edits = file.has_unsaved_edits(&session);
}

fn follow_game(
    session: Res<Session>,
    mut events: MessageReader<GameEvent>,
    mut arrivals: ResMut<Messages<Arrived>>,
    mut file: ResMut<RecordFile>,
) {
    for event in events.read() {
        match event {
            GameEvent::Replaced => {
                *file = arrivals
                    .drain()
                    .next()
                    .map_or_else(default, |arrived| arrived.0)
            }
            GameEvent::Forked => {
                (file.saves_in_place, file.size_assumed) = default();
                (file.stored, file.review_of) = default();
            }
            // A review goes into the library, and into a file only under a name that the player gives.
            &GameEvent::Annotated(record) => {
                file.saves_in_place = false;
                if file.stored.is_none() {
                    (file.stored, file.review_of) = (Some(GameId::fresh()), Some(record));
                }
            }
            GameEvent::Quit => file.saved_edits = session.edit_count(),
            GameEvent::Ended
            | GameEvent::Conceded { .. }
            | GameEvent::AboutToLeave
            | GameEvent::LabelAsked(..) => {}
        }
    }
}
