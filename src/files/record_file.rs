//! Where the game on screen came from, and how much of it is saved there.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use bevy::prelude::*;
use gomoku_record::{Encoding, Format, Unwritable};
use gomoku_store::{DraftFile, Fingerprint, GameId};

use super::game_list::pairing;
use super::wording;
use crate::base::{AddToFrame, Step, Texts};
use crate::game::{GameEvent, PauseReasons, Session, TabId, Tabs};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<RecordFile>()
        .init_resource::<WaitingFiles>()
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

/// The same for each tab that waits.
#[derive(Resource, Default, Deref)]
pub struct WaitingFiles(HashMap<TabId, RecordFile>);

impl WaitingFiles {
    pub(super) fn find(&self, is_it: impl Fn(&RecordFile) -> bool) -> Option<TabId> {
        self.iter()
            .find_map(|(&tab, file)| is_it(file).then_some(tab))
    }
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

    /// What the store has it under, as a game or as a draft.
    pub(super) fn id(&self) -> Option<&GameId> {
        self.stored.as_ref().or(self.temporary.as_ref())
    }

    /// What a tab or a list calls the record.
    pub fn name(&self, session: &Session, texts: &Texts) -> String {
        let info = &session.game.record().info;
        let name = (self.path().map(wording::file_name)).or_else(|| session.title.clone());
        match session.is_under_way() {
            true => texts.get("tab-game"),
            false => (name.or_else(|| pairing(&info.black, &info.white)))
                .unwrap_or_else(|| texts.get("tab-unnamed")),
        }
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
    tabs: Res<Tabs>,
    mut file: ResMut<RecordFile>,
    mut waiting: ResMut<WaitingFiles>,
) {
    for event in events.read() {
        match event {
            &GameEvent::SetAside(tab) => _ = waiting.0.insert(tab, std::mem::take(&mut file)),
            GameEvent::Replaced => {
                let arrived = arrivals.drain().next().map(|arrived| arrived.0);
                *file = (arrived.or_else(|| waiting.0.remove(&session.tab()))).unwrap_or_default();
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
            | GameEvent::Merged(_)
            | GameEvent::Conceded { .. }
            | GameEvent::AboutToLeave
            | GameEvent::LabelAsked(..) => {}
        }
    }
    if waiting.len() > tabs.waiting().len() {
        waiting.0.retain(|&tab, _| tabs.get(tab).is_some());
    }
}
