//! The dialog that exports games of the database, or the remembered analysis.

use bevy::prelude::*;
use bevy_egui::egui::{RichText, Ui};
use gomoku_record::Format;

use super::{DatabaseCommand, GameDatabase, Scope};
use crate::base::{Dialog, Panel, RunNow};
use crate::files::{Choosing, PathField};
use crate::widgets::{self, Form, Themed};

#[derive(Resource)]
pub struct ExportDialog {
    /// `None` for the analysis.
    games: Option<Scope>,
    pub path: PathField,
    /// Whether the file at the path is the one just written.
    is_sent: bool,
}

impl ExportDialog {
    pub fn of_games(scope: Scope) -> Self {
        Self::new(Some(scope), "games", Format::Sgf)
    }

    pub fn of_analysis() -> Self {
        Self::new(None, "analysis", Format::YixinDb)
    }

    fn new(games: Option<Scope>, name: &str, format: Format) -> Self {
        let name = format!(
            "gomoku-{name}-{}.{}",
            jiff::ZonedDateTime::now().date(),
            format.extension()
        );
        Self {
            games,
            path: PathField::at(&std::env::home_dir().unwrap_or_default().join(name)),
            is_sent: false,
        }
    }
}

impl Dialog for ExportDialog {
    const WIDTH: f32 = 540.0;
    const PANEL: Panel = |world, ui| world.draw(ui, export);
}

fn export(
    InMut(ui): InMut<Ui>,
    database: Res<GameDatabase>,
    mut dialog: ResMut<ExportDialog>,
    mut form: Form,
) {
    let (title, detail, formats) = match dialog.games {
        Some(_) => (
            "export-title",
            "export-detail",
            &[Format::Sgf, Format::Text][..],
        ),
        None => (
            "export-analysis-title",
            "export-analysis-detail",
            &[Format::YixinDb][..],
        ),
    };
    form.title(ui, form.texts.get(title));
    let (is_busy, typed) = (database.is_working(), dialog.path.text.clone());
    let entered = dialog.path.show(ui, &mut form, Choosing::Target, is_busy);
    dialog.is_sent &= typed == dialog.path.text;
    widgets::form_note(ui, form.texts.get(detail));

    let target = dialog.path.target(formats).filter(|_| !is_busy);
    let (is_ready, replaces) = (target.is_some(), target.iter().any(|it| it.0.exists()));
    if replaces && !dialog.is_sent {
        ui.label(RichText::new(form.texts.get("save-exists")).color(ui.colors().alarm));
    }
    let label = match replaces {
        _ if is_busy && dialog.is_sent => "import-stop",
        true => "save-replace",
        false => "export-start",
    };
    let is_clicked = form.offer(ui, label, is_ready || dialog.is_sent);
    if is_clicked && is_busy {
        form.send(DatabaseCommand::Stop);
    } else if let Some((path, format)) = target.filter(|_| is_clicked || entered && !replaces) {
        dialog.is_sent = true;
        form.send(match dialog.games.clone() {
            Some(scope) => DatabaseCommand::Export(scope, path, format),
            None => DatabaseCommand::ExportAnalysis(path),
        });
    }
}
