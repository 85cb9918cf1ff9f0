//! The dialog that imports a file or a folder, with its progress and the list of what was skipped.

use bevy::prelude::*;
use bevy_egui::egui::{Label, RichText, Ui};
use gomoku_study::{Counts, Imported, Note, Reason};
use gomoku_words::Phrase;

use super::requests::{ShowGames, open_board};
use super::waiting::show_wait;
use super::{DatabaseCommand, GameDatabase, PastImportsDialog};
use crate::base::{AddToFrame, Dialog, Navigate, Notices, Panel, RunNow, Step, Texts};
use crate::files::{Choosing, ImportAsked, PathField, wording};
use crate::widgets::{self, Form};

const NOTE_HEIGHT: f32 = 16.0;

pub(super) fn plugin(app: &mut App) {
    app.add_to_frame(Step::Think, (open_when_asked, announce_end));
}

#[derive(Resource, Default)]
pub struct ImportDialog {
    path: PathField,
}

impl Dialog for ImportDialog {
    const WIDTH: f32 = 680.0;
    const PANEL: Panel = |world, ui| world.draw(ui, import);
}

fn open_when_asked(mut asked: MessageReader<ImportAsked>, mut navigation: MessageWriter<Navigate>) {
    for ImportAsked(path) in asked.read() {
        let path = PathField::at(path);
        navigation.write(Navigate::open(ImportDialog { path }));
    }
}

/// An import goes on when its dialog is closed.
fn announce_end(
    database: Res<GameDatabase>,
    dialog: Option<Res<ImportDialog>>,
    mut was_running: Local<bool>,
    mut notices: ResMut<Notices>,
) {
    let has_ended = std::mem::replace(&mut *was_running, database.progress.is_some());
    if let Some(imported) = database
        .imported
        .as_ref()
        .filter(|_| has_ended && dialog.is_none())
    {
        notices.set_remark(summary(imported));
    }
}

fn import(
    InMut(ui): InMut<Ui>,
    database: Res<GameDatabase>,
    mut dialog: ResMut<ImportDialog>,
    mut form: Form,
) {
    form.title(ui, form.texts.get("import-title"));
    if database.upgraded.is_some() {
        show_wait(ui, &form.texts, &database);
    }
    if let Some(counts) = database.progress {
        let share = counts.files_done as f32 / counts.files.max(1) as f32;
        let number = (counts.files_done + 1).min(counts.files);
        ui.label(say!(
            form.texts,
            "import-running",
            number,
            files = counts.files,
            counts = parts(counts)
        ));
        if counts.files > 1 {
            widgets::progress_bar(ui, share);
        }
        widgets::note(ui, form.texts.get("import-running-detail"));
        if form.offer(ui, "import-stop", true) {
            form.send(DatabaseCommand::Stop);
        }
        return;
    }
    let entered = dialog
        .path
        .show(ui, &mut form, Choosing::RecordOrFolder, false);
    widgets::form_note(ui, form.texts.get("import-detail"));
    let is_ready = !dialog.path.text.trim().is_empty();
    let mut choices = vec![("import-start", is_ready), ("imports-open", true)];
    let board =
        (database.imported.as_ref()).and_then(|done| done.board.filter(|_| done.counts.added == 0));
    if let Some(imported) = &database.imported {
        ui.add_space(4.0);
        ui.label(form.texts.say(&summary(imported)));
        notes(ui, &form.texts, &imported.notes);
        choices.push((
            if board.is_some() {
                "import-show-board"
            } else {
                "import-show-games"
            },
            true,
        ));
    }
    match (
        form.foot(ui, &choices, "button-close")
            .or((entered && is_ready).then_some(0)),
        board,
    ) {
        (Some(0), _) => form.send(DatabaseCommand::Import(dialog.path.path())),
        (Some(1), _) => form.send(Navigate::open(PastImportsDialog::default())),
        (Some(_), Some((size, rule))) => form.finish(open_board(size, rule)),
        (Some(_), None) => form.send(ShowGames(None)),
        (None, _) => {}
    }
}

fn summary(imported: &Imported) -> Phrase {
    let counts = imported.counts;
    match imported.was_stopped {
        true => phrase!("import-stopped", counts = parts(counts)),
        false if counts.added + counts.duplicates + counts.positions == 0 => {
            phrase!("import-nothing")
        }
        false => phrase!("import-done", counts = parts(counts)),
    }
}

fn parts(counts: Counts) -> Vec<Phrase> {
    let Counts {
        added,
        duplicates,
        positions,
        skipped,
        warnings,
        ..
    } = counts;
    let parts = [
        (
            added > 0 || positions == 0,
            phrase!("import-added", count = added),
        ),
        (
            positions > 0,
            phrase!("import-positions", count = positions),
        ),
        (
            duplicates > 0,
            phrase!("import-duplicates", count = duplicates),
        ),
        (skipped > 0, phrase!("import-skipped", count = skipped)),
        (warnings > 0, phrase!("import-warnings", count = warnings)),
    ];
    parts
        .into_iter()
        .filter_map(|(is_said, part)| is_said.then_some(part))
        .collect()
}

fn notes(ui: &mut Ui, texts: &Texts, notes: &[Note]) {
    let area = widgets::scroll_area("notes", widgets::room(ui, 340.0)).auto_shrink([false, true]);
    area.show_rows(ui, NOTE_HEIGHT, notes.len(), |ui, in_view| {
        widgets::scroll_by_keys(ui);
        for note in &notes[in_view] {
            let text = RichText::new(texts.say(&said(note))).size(12.5);
            let whole = note.path.display().to_string();
            ui.add(Label::new(text).truncate()).on_hover_text(whole);
        }
    });
}

fn said(Note { path, game, reason }: &Note) -> Phrase {
    let what = match reason {
        Reason::Unreadable(error) => phrase!("import-unreadable", cause = wording::cause(error)),
        Reason::NoMoves => phrase!("import-no-moves"),
        Reason::Go => phrase!("import-go"),
        Reason::Duplicates(count) => phrase!("import-duplicates", count = *count),
        Reason::Warning(warning) => wording::warning(warning),
    };
    let name = wording::file_name(path);
    phrase!(
        "import-note",
        name,
        game = game.unwrap_or(0),
        what = vec![what]
    )
}
