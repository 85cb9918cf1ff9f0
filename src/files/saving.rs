//! Saves, exports and copies the record. Its own file is never written if that would lose anything.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::EguiClipboard;
use gomoku_coach::CoachWords;
use gomoku_record::booklet::Booklet;
use gomoku_record::{Encoding, Format, Loss, Unwritable, check_unchanged};
use gomoku_rules::record::{NodeId, Record, move_text};
use gomoku_words::Language;

use super::record_file::DiskFile;
use super::{RecordFile, SaveCommand, SaveDialog, wording};
use crate::base::{AddIntent, AddToFrame, Job, Jobs, Navigate, Notices, Step, Texts, Worker};
use crate::game::{GameCommand, Session};

pub(super) fn plugin(app: &mut App) {
    let saving = Saving {
        jobs: VecDeque::new(),
        worker: app.world().resource::<Jobs>().worker(default()),
    };
    app.insert_resource(saving)
        .add_intent::<SaveCommand>()
        .add_to_frame(Step::Collect, (finish_saves, handle_commands, tell_dialog));
}

/// Apart from the library's worker, so that a long export does not hold up the storing of a move.
#[derive(Resource)]
struct Saving {
    jobs: VecDeque<Job<(Request, Result<Saved, Failure>)>>,
    /// Its state is the bytes last written, which a save that was queued meanwhile cannot know.
    worker: Worker<Arc<Vec<u8>>>,
}

struct Request {
    path: PathBuf,
    format: Format,
    /// Of the captions, if the format has any.
    language: Language,
    /// The record's own file, if `path` leads to it.
    own: Option<DiskFile>,
    /// Whether the player has chosen the format, and so what it loses.
    accepts_losses: bool,
    serial: u64,
    edit_count: u64,
    then: Option<Box<GameCommand>>,
}

struct Saved {
    bytes: Arc<Vec<u8>>,
    losses: Vec<Loss>,
}

enum Failure {
    Protected(Unwritable),
    WouldLose(Vec<Loss>),
    Io(String),
}

impl Request {
    fn write(
        &self,
        record: &Record,
        cursor: NodeId,
        last_written: &mut Arc<Vec<u8>>,
    ) -> Result<Saved, Failure> {
        let written = match self.format {
            Format::Html => Booklet::of_games(
                [record],
                CoachWords::new(self.language).captions(&self.path),
            )
            .write(),
            format => gomoku_record::write_at(record, cursor, format),
        };
        if let Some(own) = &self.own {
            let is_unchanged = |_| {
                check_unchanged(&self.path, &own.bytes)
                    .or_else(|_| check_unchanged(&self.path, last_written))
            };
            own.write_back
                .and_then(is_unchanged)
                .map_err(Failure::Protected)?;
        }
        if !self.accepts_losses && !written.losses.is_empty() {
            return Err(Failure::WouldLose(written.losses));
        }
        gomoku_record::save_file(&self.path, &written.bytes)
            .map_err(|error| Failure::Io(error.to_string()))?;
        *last_written = Arc::new(written.bytes);
        Ok(Saved {
            bytes: last_written.clone(),
            losses: written.losses,
        })
    }
}

fn handle_commands(
    session: Res<Session>,
    file: Res<RecordFile>,
    texts: Res<Texts>,
    mut commands: ResMut<Messages<SaveCommand>>,
    mut saving: ResMut<Saving>,
    mut clipboard: Option<ResMut<EguiClipboard>>,
    mut notices: ResMut<Notices>,
    mut navigation: MessageWriter<Navigate>,
) {
    for command in commands.drain() {
        let own = file.disk.as_ref().filter(|_| file.saves_in_place);
        let (path, format, then, accepts_losses) = match (command, own) {
            (SaveCommand::As(path, format, then), _) => (path, format, then, true),
            (
                SaveCommand::Save,
                Some(DiskFile {
                    path,
                    write_back: Ok(format),
                    ..
                }),
            ) => (path.clone(), *format, None, false),
            (SaveCommand::Save | SaveCommand::Ask, _) => {
                navigation.write(Navigate::open(SaveDialog::new(&file, None)));
                continue;
            }
            (SaveCommand::Copy, _) => {
                if let Some(clipboard) = &mut clipboard {
                    copy(&session, clipboard, &mut notices);
                }
                continue;
            }
        };
        let request = Request {
            own: file.disk_at(&path).cloned(),
            path,
            format,
            language: texts.language(),
            accepts_losses,
            serial: session.serial(),
            edit_count: session.edit_count(),
            then,
        };
        let (record, cursor) = (session.game.record().clone(), session.game.cursor());
        let job = saving.worker.start(move |last_written, _| {
            let saved = request.write(&record, cursor, last_written);
            (request, saved)
        });
        saving.jobs.push_back(job);
    }
}

fn finish_saves(
    session: Res<Session>,
    mut saving: ResMut<Saving>,
    mut file: ResMut<RecordFile>,
    mut dialog: Option<ResMut<SaveDialog>>,
    mut notices: ResMut<Notices>,
    mut navigation: MessageWriter<Navigate>,
    mut game: MessageWriter<GameCommand>,
) {
    while let Some(finished) = Job::finish_first(&mut saving.jobs) {
        let Ok((request, saved)) = finished else {
            continue;
        };
        let (name, is_on_screen) = (
            wording::file_name(&request.path),
            request.serial == session.serial(),
        );
        let failure = match saved {
            Ok(saved) => {
                notices.withdraw("problem-save");
                notices.set_remark(wording::saved(name, request.format, &saved.losses));
                navigation.write_batch(dialog.as_ref().map(|_| Navigate::CloseDialog));
                if is_on_screen {
                    game.write_batch(file.note_save(request, saved));
                }
                continue;
            }
            Err(failure) => failure,
        };
        match failure {
            Failure::Io(cause) => notices.report(phrase!("problem-save", name, cause)),
            Failure::WouldLose(losses) => {
                notices.set_remark(phrase!(
                    "remark-would-lose",
                    name,
                    losses = wording::losses(&losses)
                ));
            }
            // The dialog gives the reason.
            Failure::Protected(reason) if is_on_screen => {
                file.disk
                    .iter_mut()
                    .for_each(|disk| disk.write_back = Err(reason));
            }
            Failure::Protected(reason) => notices.report(wording::protected(name, reason)),
        }
        match &mut dialog {
            Some(dialog) => dialog.then = request.then,
            None if is_on_screen => {
                file.saves_in_place = false;
                navigation.write(Navigate::open(SaveDialog::new(&file, request.then)));
            }
            None => {}
        }
    }
}

fn tell_dialog(saving: Res<Saving>, dialog: Option<ResMut<SaveDialog>>) {
    if let Some(mut dialog) = dialog {
        dialog.is_busy = !saving.jobs.is_empty();
    }
}

impl RecordFile {
    /// Returns the command that waited for the edits to be safe.
    fn note_save(
        &mut self,
        request: Request,
        Saved { bytes, losses }: Saved,
    ) -> Option<GameCommand> {
        if !losses.is_empty() || request.format.is_picture() {
            self.disk
                .iter_mut()
                .filter(|_| request.own.is_some())
                .for_each(|disk| disk.bytes = bytes.clone());
            return None;
        }
        (self.saved_edits, self.saves_in_place) = (request.edit_count, true);
        self.disk = Some(DiskFile {
            path: request.path,
            write_back: Ok(request.format),
            encoding: Some(Encoding::UTF_8).filter(|_| !bytes.is_ascii()),
            is_encoding_unsure: false,
            bytes,
        });
        request.then.map(GameCommand::Discarding)
    }
}

fn copy(session: &Session, clipboard: &mut EguiClipboard, notices: &mut Notices) {
    let (record, cursor) = (session.game.record(), session.game.cursor());
    let is_set_up = (record.ancestors(cursor)).any(|node| record.notes(node).setup.is_some());
    let (text, remark) = if is_set_up {
        let sgf = gomoku_record::write(record, Format::Sgf).bytes;
        (
            String::from_utf8_lossy(&sgf).into_owned(),
            phrase!("remark-copied-sgf"),
        )
    } else {
        (
            move_text::write(&record.moves_to(cursor)),
            phrase!("remark-copied"),
        )
    };
    if !text.is_empty() {
        clipboard.set_text(&text);
        notices.set_remark(remark);
    }
}
