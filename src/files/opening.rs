//! Opens records from files and from the clipboard.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::EguiClipboard;
use gomoku_record::{Encoding, ReadOptions, Unwritable};
use gomoku_remote::{Invitation, InvitationError};
use gomoku_rules::Size;
use gomoku_store::{DraftFile, Fingerprint};
use gomoku_words::Phrase;

use super::opened::{Opened, Reading};
use super::record_file::DiskFile;
use super::{
    ImportAsked, InvitationPasted, OpenCommand, PickDialog, RecordFile, WaitingFiles, wording,
};
use crate::base::{AddIntent, AddToFrame, Job, Jobs, Navigate, Notices, Screen, Step};
use crate::game::{GameCommand, Session};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Reading>()
        .add_intent::<OpenCommand>()
        .add_intent::<ImportAsked>()
        .add_intent::<InvitationPasted>()
        .add_to_frame(Step::Collect, (show_what_was_read, start_reading));
}

fn start_reading(
    jobs: Res<Jobs>,
    session: Res<Session>,
    screen: Res<State<Screen>>,
    mut commands: MessageReader<OpenCommand>,
    mut clipboard: Option<ResMut<EguiClipboard>>,
    mut reading: ResMut<Reading>,
    mut imports: MessageWriter<ImportAsked>,
    mut invitations: MessageWriter<InvitationPasted>,
) {
    let Some(command) = commands.read().last() else {
        return;
    };
    let mut read = |path: &PathBuf, encoding, size| {
        let path = path.clone();
        match path.is_dir() {
            true => _ = imports.write(ImportAsked(path)),
            false => reading.0 = Some(jobs.start(move |_| read_file(path, encoding, size))),
        }
    };
    let text = match command {
        OpenCommand::File(path, encoding) => return read(path, *encoding, None),
        OpenCommand::FileOn(path, encoding, size) => return read(path, *encoding, Some(*size)),
        OpenCommand::Text(text) => text.clone(),
        OpenCommand::Paste => clipboard
            .as_mut()
            .and_then(|board| board.get_text())
            .unwrap_or_default(),
    };
    if Invitation::find(&text) != Err(InvitationError::Missing) {
        invitations.write(InvitationPasted(text));
        return;
    }
    let mut options = ReadOptions {
        encoding: Some(Encoding::UTF_8),
        ..default()
    };
    if *screen == Screen::Game {
        let record = session.game.record();
        (options.size, options.rule) = (record.size(), record.rule());
    }
    reading.0 = Some(jobs.start(move |_| read_text(&text, &options)));
}

fn read_file(
    path: PathBuf,
    encoding: Option<Encoding>,
    asked_size: Option<Size>,
) -> Result<Opened, Phrase> {
    let problem = |error| {
        phrase!(
            "problem-open",
            name = wording::file_name(&path),
            cause = wording::cause(&error)
        )
    };
    let bytes = gomoku_record::file_bytes(&path).map_err(problem)?;
    let options = ReadOptions {
        asked_size,
        ..ReadOptions::for_file(&path, encoding)
    };
    let document = gomoku_record::read(&bytes, &options).map_err(problem)?;
    let disk = Some(DiskFile {
        write_back: document.write_back(&bytes),
        encoding: document.encoding,
        is_encoding_unsure: document.warnings.iter().any(wording::doubts_encoding),
        bytes: Arc::new(bytes),
        path,
    });
    Ok(Opened { document, disk })
}

/// The file that a draft was made of. It is not written over if it has changed since.
pub(super) fn file_of_draft(draft: &DraftFile) -> DiskFile {
    let encoding = draft.encoding.as_deref().and_then(Encoding::from_name);
    let read = read_file(draft.path.clone().into(), encoding, None).ok();
    let is_unchanged = |disk: &DiskFile| Fingerprint::of_bytes(&disk.bytes) == draft.fingerprint;
    let unchanged = read.and_then(|read| read.disk).filter(is_unchanged);
    unchanged.unwrap_or_else(|| DiskFile {
        path: draft.path.clone().into(),
        bytes: Arc::default(),
        write_back: Err(Unwritable::ChangedOnDisk),
        encoding: None,
        is_encoding_unsure: false,
    })
}

fn read_text(text: &str, options: &ReadOptions) -> Result<Opened, Phrase> {
    if text.trim().is_empty() {
        return Err(phrase!("problem-paste-empty"));
    }
    match gomoku_record::read(text.as_bytes(), options) {
        Ok(document) => Ok(Opened {
            document,
            disk: None,
        }),
        Err(error) => Err(phrase!("problem-paste", cause = wording::cause(&error))),
    }
}

fn show_what_was_read(
    file: Res<RecordFile>,
    others: Res<WaitingFiles>,
    mut reading: ResMut<Reading>,
    mut notices: ResMut<Notices>,
    mut game: MessageWriter<GameCommand>,
    mut navigation: MessageWriter<Navigate>,
) {
    let opened = match Job::finish(&mut reading.0) {
        Some(Ok(Ok(opened))) => opened,
        Some(Ok(Err(problem))) => return notices.report(problem),
        _ => return,
    };
    for solved in ["problem-open", "problem-paste", "problem-paste-empty"] {
        notices.withdraw(solved);
    }
    if opened.document.games.len() > 1 {
        navigation.write(Navigate::open(PickDialog::new(opened)));
    } else {
        // A file that is open already is read again in its tab.
        let path = opened.path();
        let is_it = |open: &RecordFile| path.as_ref().is_some_and(|it| open.disk_at(it).is_some());
        let tab = others.find(is_it).filter(|_| !is_it(&file));
        game.write_batch(tab.map(GameCommand::Switch));
        game.write(opened.load(0, tab.is_some() || is_it(&file)));
    }
}
