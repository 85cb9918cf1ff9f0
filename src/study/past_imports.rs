//! The dialog that lists the imports so far, and takes one back.

use std::path::Path;

use bevy::prelude::*;
use bevy_egui::egui::{StrokeKind, Ui};
use gomoku_study::{ImportId, PastImport};
use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::{DatabaseCommand, GameDatabase};
use crate::base::{Dialog, Panel, RunNow, Texts, Waker};
use crate::files::game_list::{ListedGame, ROW_HEIGHT, joined, row_button};
use crate::files::wording;
use crate::widgets::{self, Form, Themed, theme};

#[derive(Resource, Default)]
pub struct PastImportsDialog {
    chosen: Option<ImportId>,
    is_listed: bool,
}

impl Dialog for PastImportsDialog {
    const WIDTH: f32 = 680.0;
    const PANEL: Panel = |world, ui| world.draw(ui, list);
}

fn list(
    InMut(ui): InMut<Ui>,
    waker: Res<Waker>,
    database: Res<GameDatabase>,
    mut dialog: ResMut<PastImportsDialog>,
    mut form: Form,
) {
    let is_listed = std::mem::replace(&mut dialog.is_listed, true);
    if !is_listed {
        form.send(DatabaseCommand::ListImports);
    }
    form.title(ui, form.texts.get("imports-title"));
    widgets::note(ui, form.texts.get("imports-detail"));
    let is_busy = !is_listed || database.is_working();
    let imports = if is_busy {
        &[][..]
    } else {
        &database.past_imports
    };
    let area = widgets::scroll_area("imports", widgets::room(ui, 290.0));
    area.show_rows(ui, ROW_HEIGHT, imports.len(), |ui, in_view| {
        widgets::scroll_by_keys(ui);
        if imports.is_empty() {
            ui.weak(form.texts.get(if is_busy {
                "file-working"
            } else {
                "imports-none"
            }));
        }
        for import in &imports[in_view] {
            let drawn =
                ui.scope(|ui| row_button(ui, row(&form.texts, import), ui.available_width()));
            if drawn.inner {
                dialog.chosen = Some(import.id);
                waker.now();
            }
            if dialog.chosen == Some(import.id) {
                let (rect, stroke) = (drawn.response.rect, (2.0, ui.colors().accent));
                (ui.painter()).rect_stroke(rect, theme::CORNER, stroke, StrokeKind::Inside);
            }
        }
    });
    let chosen = (dialog.chosen).filter(|&id| imports.iter().any(|import| import.id == id));
    let choices = [("imports-take-back", chosen.is_some())];
    if let Some(id) = form.foot(ui, &choices, "button-close").and(chosen) {
        form.send(DatabaseCommand::TakeBack(id));
        *dialog = default();
    }
}

fn row(texts: &Texts, import: &PastImport) -> ListedGame {
    let counted = |count, text| if count > 0 { text } else { String::new() };
    let games = counted(
        import.games,
        say!(texts, "imports-games", count = import.games),
    );
    let positions = counted(
        import.positions,
        say!(texts, "import-positions", count = import.positions),
    );
    let began = Timestamp::from_microsecond(import.id)
        .ok()
        .filter(|_| import.id > 0);
    let (time, folder) = match began {
        Some(began) => (
            began
                .to_zoned_datetime(TimeZone::system())
                .strftime("%F %R")
                .to_string(),
            import.path.clone(),
        ),
        None => (texts.get("imports-earlier"), String::new()),
    };
    ListedGame {
        players: match import.path.is_empty() {
            true => texts.get("imports-yixin"),
            false => wording::file_name(Path::new(&import.path)),
        },
        details: joined(&[&games, &positions, &time, &folder]),
    }
}
