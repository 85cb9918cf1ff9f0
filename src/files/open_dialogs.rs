//! The dialogs that open a file, open it again in another encoding or size, and pick one of its games.

use std::path::PathBuf;

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use gomoku_record::Encoding;
use gomoku_rules::Size;

use super::game_list::{GameList, ListedGame, joined, outcome, pairing};
use super::opened::{Opened, Reading};
use super::path_field::{Choosing, PathField};
use super::{ImportAsked, OpenCommand, RecordFile, wording};
use crate::base::texts::board_size;
use crate::base::{Dialog, Panel, RunNow};
use crate::game::GameCommand;
use crate::widgets::{self, Form, form_row};

#[derive(Resource)]
pub struct OpenDialog {
    path: PathField,
    encoding: Option<Encoding>,
}

impl OpenDialog {
    /// Starts in the folder of the record on screen.
    pub fn new(file: &RecordFile) -> Self {
        let folder = file.path().and_then(|path| path.parent());
        let path = PathField::at(&folder.map(|folder| folder.join("")).unwrap_or_default());
        Self {
            path,
            encoding: None,
        }
    }
}

impl Dialog for OpenDialog {
    const WIDTH: f32 = 540.0;
    const PANEL: Panel = |world, ui| world.draw(ui, open);
}

fn open(
    InMut(ui): InMut<Ui>,
    reading: Res<Reading>,
    mut dialog: ResMut<OpenDialog>,
    mut form: Form,
) {
    form.title(ui, form.texts.get("open-title"));
    let is_busy = reading.0.is_some();
    let entered = dialog.path.show(ui, &mut form, Choosing::Record, is_busy);
    let texts = &form.texts;
    widgets::form_note(ui, texts.get("open-detail"));
    form_row(ui, texts.get("open-encoding"), |ui| {
        let options = widgets::or_none(Encoding::ALL.iter().copied());
        let name = |choice: &Option<Encoding>| match choice {
            Some(encoding) => wording::encoding(texts, *encoding),
            None => texts.get("open-automatic"),
        };
        widgets::drop_down(ui, "encoding", &mut dialog.encoding, options, name);
    });
    let is_ready = !dialog.path.text.trim().is_empty() && !is_busy;
    if form.confirm(ui, "open-button", is_ready) || (entered && is_ready) {
        form.send(OpenCommand::File(dialog.path.path(), dialog.encoding));
    }
}

#[derive(Resource)]
pub struct ReopenDialog {
    path: PathBuf,
    encoding: Encoding,
}

impl ReopenDialog {
    /// `None` if the record has no file, or no text that an encoding would change.
    pub fn new(file: &RecordFile) -> Option<Self> {
        let disk = file.disk.as_ref()?;
        Some(Self {
            path: disk.path.clone(),
            encoding: disk.encoding?,
        })
    }
}

impl Dialog for ReopenDialog {
    const PANEL: Panel = |world, ui| world.draw(ui, reopen);
}

fn reopen(InMut(ui): InMut<Ui>, mut dialog: ResMut<ReopenDialog>, mut form: Form) {
    let texts = &form.texts;
    form.title(ui, texts.get("reopen-title"));
    ui.label(say!(
        texts,
        "reopen-detail",
        name = wording::file_name(&dialog.path)
    ));
    form_row(ui, texts.get("open-encoding"), |ui| {
        let name = |&encoding: &Encoding| wording::encoding(texts, encoding);
        widgets::drop_down(
            ui,
            "encoding",
            &mut dialog.encoding,
            Encoding::ALL.iter().copied(),
            name,
        );
    });
    if form.confirm(ui, "reopen-button", true) {
        form.finish(OpenCommand::File(
            dialog.path.clone(),
            Some(dialog.encoding),
        ));
    }
}

/// For a file that does not state its board.
#[derive(Resource)]
pub struct ResizeDialog {
    path: PathBuf,
    encoding: Option<Encoding>,
    size: Size,
}

impl ResizeDialog {
    /// `None` if the record has no file.
    pub fn new(file: &RecordFile, size: Size) -> Option<Self> {
        let disk = file.disk.as_ref()?;
        Some(Self {
            path: disk.path.clone(),
            encoding: disk.encoding.filter(|_| !disk.is_encoding_unsure),
            size,
        })
    }
}

impl Dialog for ResizeDialog {
    const PANEL: Panel = |world, ui| world.draw(ui, resize);
}

fn resize(InMut(ui): InMut<Ui>, mut dialog: ResMut<ResizeDialog>, mut form: Form) {
    form.title(ui, form.texts.get("resize-title"));
    form_row(ui, form.texts.get("menu-board"), |ui| {
        let sizes = (0..=Size::MAX.lines()).rev().flat_map(Size::new);
        widgets::drop_down(ui, "size", &mut dialog.size, sizes, |&s| board_size(s));
    });
    if form.confirm(ui, "reopen-button", true) {
        let path = dialog.path.clone();
        form.finish(OpenCommand::FileOn(path, dialog.encoding, dialog.size));
    }
}

/// The games of a file that has several.
#[derive(Resource)]
pub struct PickDialog {
    opened: Option<Opened>,
    list: GameList,
}

impl PickDialog {
    pub(super) fn new(opened: Opened) -> Self {
        Self {
            opened: Some(opened),
            list: GameList::default(),
        }
    }

    /// The command that opens one of them.
    pub fn pick(&mut self, index: usize) -> Option<GameCommand> {
        Some(self.opened.take()?.load(index, false))
    }
}

impl Dialog for PickDialog {
    const WIDTH: f32 = 620.0;
    const PANEL: Panel = |world, ui| world.draw(ui, pick);
}

fn pick(InMut(ui): InMut<Ui>, mut dialog: ResMut<PickDialog>, mut form: Form) {
    let PickDialog {
        opened: Some(opened),
        list,
    } = &mut *dialog
    else {
        return;
    };
    let (texts, games) = (&form.texts, &opened.document.games);
    form.title(ui, say!(texts, "pick-title", count = games.len()));
    let row = |index: usize| {
        let record = &games[index].record;
        let (info, number) = (&record.info, say!(texts, "list-game", number = index + 1));
        let moves = record.main_line().len();
        ListedGame {
            players: pairing(&info.black, &info.white).unwrap_or(number),
            details: joined(&[&info.date, &info.event, &outcome(texts, info.result, moves)]),
        }
    };
    let picked = list.show(ui, texts, games.len(), widgets::room(ui, 230.0), row, None);
    let path = opened.path();
    if let Some(load) = picked.and_then(|index| dialog.pick(index)) {
        form.finish(load);
    }
    let import = path.as_ref().map(|_| ("database-import", true));
    if let Some(path) = form.foot(ui, import.as_slice(), "button-cancel").and(path) {
        form.finish(ImportAsked(path));
    }
}
