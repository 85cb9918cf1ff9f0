//! The dialog that saves or exports, and the question about unsaved edits.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use bevy_egui::egui::{Label, RichText, Ui};
use gomoku_record::Format;

use super::path_field::{Choosing, PathField};
use super::{RecordFile, SaveCommand, wording};
use crate::base::{AddToFrame, Dialog, Navigate, Panel, RunNow, Step};
use crate::game::{EditsAtRisk, GameCommand, Session, Tabs};
use crate::widgets::{self, Form, Themed, form_row, theme};

pub(super) fn plugin(app: &mut App) {
    app.add_to_frame(Step::React, ask_about_edits);
}

#[derive(Resource)]
pub struct SaveDialog {
    pub path: PathField,
    /// What the player was about to do when asked to save.
    pub(super) then: Option<Box<GameCommand>>,
    pub(super) is_busy: bool,
}

impl SaveDialog {
    /// Suggests the record's own file, or else a name that is free.
    pub(super) fn new(file: &RecordFile, then: Option<Box<GameCommand>>) -> Self {
        let path = free_path(file.path(), Format::Sgf, |path| file.is_saved_in(path));
        Self {
            path: PathField::at(&path),
            then,
            is_busy: false,
        }
    }
}

/// A name like `base`, or else one with today's date, that no other file has.
pub fn free_path(base: Option<&Path>, format: Format, is_own: impl Fn(&Path) -> bool) -> PathBuf {
    let dated = || {
        let name = format!("gomoku-{}", jiff::ZonedDateTime::now().date());
        std::env::home_dir().unwrap_or_default().join(name)
    };
    let (base, extension) = (base.map_or_else(dated, Into::into), format.extension());
    let stem = base.file_stem().unwrap_or_default().to_string_lossy();
    let numbered = (2..).map(|number| base.with_file_name(format!("{stem}-{number}.{extension}")));
    let mut names = [base.with_extension(extension)].into_iter().chain(numbered);
    names
        .find(|path| is_own(path) || !path.exists())
        .unwrap_or_default()
}

impl RecordFile {
    fn is_saved_in(&self, path: &Path) -> bool {
        self.saves_in_place
            && self
                .disk_at(path)
                .is_some_and(|disk| disk.write_back.is_ok())
    }
}

impl Dialog for SaveDialog {
    const WIDTH: f32 = 540.0;
    const PANEL: Panel = |world, ui| world.draw(ui, save);
}

fn save(
    InMut(ui): InMut<Ui>,
    file: Res<RecordFile>,
    mut dialog: ResMut<SaveDialog>,
    mut form: Form,
) {
    form.title(ui, form.texts.get("save-title"));
    if let Some(disk) = &file.disk
        && let Err(reason) = disk.write_back
    {
        let words = form
            .texts
            .say(&wording::protected(wording::file_name(&disk.path), reason));
        widgets::callout(ui, ui.colors().remark_wash, |ui| ui.label(words));
    } else if let Some(disk) = &file.disk
        && file.review_of.is_some()
        && !file.saves_in_place
    {
        let words = say!(
            form.texts,
            "save-reviewed",
            name = wording::file_name(&disk.path)
        );
        widgets::callout(ui, ui.colors().remark_wash, |ui| ui.label(words));
    }
    let is_busy = dialog.is_busy;
    let entered = dialog.path.show(ui, &mut form, Choosing::Target, is_busy);

    // The extension is the format, so that the two can never disagree.
    let (texts, mut path) = (&form.texts, dialog.path.path());
    let is_named = path.file_name().is_some() && !path.is_dir();
    let typed = Format::of_path(&path).unwrap_or_else(|| {
        path.add_extension(Format::Sgf.extension());
        Format::Sgf
    });
    let mut format = typed;
    form_row(ui, texts.get("save-format"), |ui| {
        let name =
            |format: &Format| say!(texts, "save-format-name", extension = format.extension());
        widgets::drop_down(ui, "format", &mut format, Format::ALL.iter().copied(), name);
    });
    if format != typed && is_named {
        path.set_extension(format.extension());
        dialog.path = PathField::at(&path);
    }

    let is_protected = file
        .disk_at(&path)
        .is_some_and(|disk| disk.write_back.is_err());
    let replaces =
        is_named && !is_busy && !is_protected && !file.is_saved_in(&path) && path.exists();
    if is_protected || replaces {
        let warning = texts.get(if replaces {
            "save-exists"
        } else {
            "save-other-name"
        });
        ui.label(RichText::new(warning).color(ui.colors().alarm));
    }
    let is_ready = is_named && !is_busy && !is_protected;
    let label = if replaces {
        "save-replace"
    } else {
        "button-save"
    };
    if form.confirm(ui, label, is_ready) || (entered && is_ready && !replaces) {
        form.send(SaveCommand::As(path, format, dialog.then.take()));
    }
}

/// Holds a command that would drop unsaved edits, or a game that could not be stored.
#[derive(Resource)]
pub struct UnsavedDialog(Option<Box<GameCommand>>);

impl Dialog for UnsavedDialog {
    const PANEL: Panel = |world, ui| world.draw(ui, unsaved);
}

fn ask_about_edits(
    mut at_risk: ResMut<Messages<EditsAtRisk>>,
    mut navigation: MessageWriter<Navigate>,
) {
    for EditsAtRisk(command) in at_risk.drain() {
        navigation.write(Navigate::open(UnsavedDialog(Some(Box::new(command)))));
    }
}

fn unsaved(
    InMut(ui): InMut<Ui>,
    session: Res<Session>,
    tabs: Res<Tabs>,
    file: Res<RecordFile>,
    mut dialog: ResMut<UnsavedDialog>,
    mut form: Form,
) {
    let (title, detail) = match file.has_unsaved_edits(&session) {
        true => ("unsaved-title", "unsaved-detail"),
        false => ("unstored-title", "unstored-detail"),
    };
    form.title(ui, form.texts.get(title));
    if !tabs.waiting().is_empty() {
        ui.add(Label::new(theme::bold_text(file.name(&session, &form.texts), 14.0)).truncate());
    }
    ui.label(form.texts.get(detail));
    let chosen = form.foot(
        ui,
        &[("unsaved-save", true), ("unsaved-discard", true)],
        "button-cancel",
    );
    match (chosen, dialog.0.take_if(|_| chosen.is_some())) {
        (Some(0), then) => form.send(Navigate::open(SaveDialog::new(&file, then))),
        (_, Some(command)) => form.finish(GameCommand::Discarding(command)),
        _ => {}
    }
}
