//! Opening, saving, and the question about unsaved edits.

use bevy_egui::egui::{RichText, vec2};
use gomoku_record::{Encoding, Format};

use super::{Dialog, Form, is_entered};
use crate::files::{FileCommand, typed_path};
use crate::game::GameCommand;
use crate::shell::Intent;
use crate::ui::theme::CONTROL_HEIGHT;
use crate::ui::theme::Themed;
use crate::ui::widgets::{self, form_row, offer};

const BROWSE_WIDTH: f32 = 88.0;

/// A path to type or browse for. Returns whether Enter was pressed in it.
pub fn path_row(form: &mut Form, label: &'static str, path: &mut String) -> bool {
    let (texts, is_busy) = (form.view.texts, form.view.is_busy);
    let entered = form_row(form.ui, texts.get(label), |ui| {
        let width = ui.available_width() - BROWSE_WIDTH - ui.spacing().item_spacing.x;
        let field = ui.allocate_ui(vec2(width, CONTROL_HEIGHT), |ui| {
            widgets::text_field(ui, path, texts.get("file-path-hint"))
        });
        let browse = offer(texts.get("file-browse"), FileCommand::Browse).enabled(!is_busy);
        browse.show(ui, vec2(BROWSE_WIDTH, CONTROL_HEIGHT), form.intents);
        is_entered(&field.inner)
    });
    if is_busy {
        widgets::form_note(form.ui, texts.get("file-working"));
    }
    entered
}

pub fn open(form: &mut Form, path: &mut String, encoding: &mut Option<Encoding>) {
    let texts = form.view.texts;
    form.title(texts.get("open-title"));
    let entered = path_row(form, "file-path", path);
    widgets::form_note(form.ui, texts.get("open-detail"));
    form_row(form.ui, texts.get("open-encoding"), |ui| {
        let options = [None]
            .into_iter()
            .chain(Encoding::ALL.iter().copied().map(Some));
        widgets::drop_down(ui, "encoding", encoding, options, |choice| match choice {
            Some(encoding) => encoding.name().to_owned(),
            None => texts.get("open-automatic"),
        });
    });
    let is_ready = !path.trim().is_empty() && !form.view.is_busy;
    if form.confirm("open-button", is_ready) || (entered && is_ready) {
        let open = FileCommand::Open(typed_path(path), *encoding);
        form.intents.push(open);
    }
}

pub fn save(form: &mut Form, path: &mut String, then: &mut Option<Box<GameCommand>>) {
    let (texts, session) = (form.view.texts, form.view.session);
    form.title(texts.get("save-title"));
    let entered = path_row(form, "file-path", path);

    // The extension is the format, so that the two can never disagree.
    let mut file = typed_path(path);
    let is_named = file.file_name().is_some() && !file.is_dir();
    let typed = Format::of_path(&file).unwrap_or_else(|| {
        file.add_extension(Format::Sgf.extension());
        Format::Sgf
    });
    let mut format = typed;
    form_row(form.ui, texts.get("save-format"), |ui| {
        let name =
            |format: &Format| say!(texts, "save-format-name", extension = format.extension());
        widgets::drop_down(ui, "format", &mut format, Format::ALL.iter().copied(), name);
    });
    if format != typed && is_named {
        file.set_extension(format.extension());
        *path = file.display().to_string();
    }

    let is_own = session.saves_in_place && session.file.as_ref() == Some(&file);
    let replaces = is_named && !is_own && !form.view.is_busy && file.exists();
    if replaces {
        let warning = RichText::new(texts.get("save-exists"));
        form.ui.label(warning.color(form.ui.colors().alarm));
    }
    let is_ready = is_named && !form.view.is_busy;
    let clicked = form.confirm(
        if replaces {
            "save-replace"
        } else {
            "button-save"
        },
        is_ready,
    );
    if clicked || (entered && is_ready && !replaces) {
        let save = FileCommand::SaveAs(file, format, then.take());
        form.intents.push(save);
    }
}

pub fn unsaved(form: &mut Form, command: &mut Option<GameCommand>) {
    let texts = form.view.texts;
    form.title(texts.get("unsaved-title"));
    form.ui.label(texts.get("unsaved-detail"));
    let choices = ["unsaved-save", "unsaved-discard"].map(|key| (texts.get(key), true));
    match form.foot(&choices, form.cancel()) {
        Some(0) => form
            .intents
            .push(Dialog::save(form.view.session, command.take())),
        Some(_) => {
            form.intents.push(Intent::CloseDialog);
            if let Some(command) = command.take() {
                form.intents
                    .push(GameCommand::Discarding(Box::new(command)));
            }
        }
        None => {}
    }
}
