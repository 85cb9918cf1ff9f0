//! The database's dialog: the filter, its games, and what can be done with them.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Layout, Ui};
use gomoku_rules::Position;
use gomoku_study::GameRow;

use super::database::Lookup;
use super::filter_form::FilterForm;
use super::report::{OpenReport, Subject};
use super::requests::ShowGames;
use super::{DatabaseCommand, ExportDialog, GameDatabase, ImportDialog, PastImportsDialog, Scope};
use crate::base::{
    AddIntent, AddToFrame, Dialog, Navigate, Notices, Panel, RunNow, Step, Texts, Waker,
};
use crate::files::game_list::{ListedGame, ROW_HEIGHT, joined, outcome, pairing, row_button};
use crate::widgets::{self, Form, theme};

/// The list grows by so many games whenever its end comes into view.
const PAGE: usize = 200;

pub(super) fn plugin(app: &mut App) {
    app.add_intent::<ShowGames>()
        .add_to_frame(Step::React, show.run_if(on_message::<ShowGames>))
        .add_to_frame(Step::Present, look_up);
}

fn show(database: Res<GameDatabase>, mut navigation: MessageWriter<Navigate>) {
    navigation.write(Navigate::open(DatabaseDialog::new(&database, None)));
}

#[derive(Resource)]
pub struct DatabaseDialog {
    /// The position on the board, and whether the list keeps to the games that reach it.
    at: Option<(Position, bool)>,
    form: FilterForm,
    lookup: Lookup,
    listed: usize,
    /// The games that Remove has been clicked once for.
    removing: Option<Scope>,
}

impl DatabaseDialog {
    pub fn new(database: &GameDatabase, at: Option<Position>) -> Self {
        Self {
            at: at.map(|position| (position, true)),
            form: FilterForm::new(&database.filter),
            lookup: Lookup::default(),
            listed: PAGE,
            removing: None,
        }
    }

    fn scope(&self, database: &GameDatabase) -> Scope {
        Scope {
            filter: database.filter.clone(),
            at: self.at.clone().and_then(|(at, keeps)| keeps.then_some(at)),
        }
    }
}

impl Dialog for DatabaseDialog {
    const WIDTH: f32 = 720.0;
    const PANEL: Panel = |world, ui| world.draw(ui, browse);
}

fn look_up(
    dialog: Option<ResMut<DatabaseDialog>>,
    mut database: ResMut<GameDatabase>,
    mut notices: ResMut<Notices>,
) {
    if let Some(dialog) = dialog.map(ResMut::into_inner) {
        let at = dialog.scope(&database).at;
        dialog
            .lookup
            .follow(&mut database, at.as_ref(), dialog.listed, &mut notices);
    }
}

fn browse(
    InMut(ui): InMut<Ui>,
    waker: Res<Waker>,
    dialog: ResMut<DatabaseDialog>,
    mut database: ResMut<GameDatabase>,
    mut form: Form,
) {
    let (dialog, texts) = (dialog.into_inner(), &form.texts);
    let before = (dialog.scope(&database), dialog.listed);
    form.title(ui, texts.get("database-title"));
    dialog.form.show(ui, texts, &mut database.filter);
    let found = dialog.lookup.found.as_ref();
    let count = found.map(|found| found.explored.games);
    ui.horizontal(|ui| {
        widgets::switch(
            ui,
            &mut database.filter.only_own,
            texts.get("filter-own"),
            None,
        );
        if let Some((_, keeps)) = &mut dialog.at {
            widgets::switch(ui, keeps, texts.get("filter-position"), None);
        }
        let title = match count.filter(|_| !database.is_working()) {
            Some(count) => say!(texts, "explorer-games", count),
            None => texts.get("file-working"),
        };
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.label(theme::bold_text(title, 14.0))
        });
    });

    let scope = dialog.scope(&database);
    let games = found.map_or(&[][..], |found| &found.games);
    let area = widgets::scroll_area("games", widgets::room(ui, 350.0));
    area.show_rows(ui, ROW_HEIGHT, games.len(), |ui, in_view| {
        widgets::scroll_by_keys(ui);
        if count == Some(0) {
            let is_whole = scope.filter.takes_all() && scope.at.is_none();
            ui.weak(texts.get(if is_whole {
                "database-empty"
            } else {
                "list-nothing"
            }));
        }
        dialog.listed += PAGE * usize::from(in_view.end == dialog.listed);
        for game in &games[in_view] {
            if row_button(ui, game_row(texts, game), ui.available_width()) {
                form.commands
                    .write_message(DatabaseCommand::Open(game.id, scope.at.clone()));
            }
        }
    });
    if before != (scope.clone(), dialog.listed) {
        waker.now();
    }

    let has_games = count > Some(0) && !database.is_working();
    dialog.removing.take_if(|asked| *asked != scope);
    let is_sure = dialog.removing.is_some();
    let remove = if is_sure {
        "database-really-remove"
    } else {
        "database-remove"
    };
    let choices = [
        ("database-import", true),
        ("database-export", has_games),
        ("imports-open", true),
        ("report-open", has_games),
        (remove, has_games),
    ];
    match form.foot(ui, &choices, "button-close") {
        Some(0) => form.send(Navigate::open(ImportDialog::default())),
        Some(1) => form.send(Navigate::open(ExportDialog::of_games(scope))),
        Some(2) => form.send(Navigate::open(PastImportsDialog::default())),
        Some(3) if !scope.filter.player.trim().is_empty() => {
            form.send(OpenReport(Subject::Named(scope.filter)));
        }
        Some(3) if scope.filter.only_own => form.send(OpenReport(Subject::Own)),
        Some(3) => form.notices.set_remark(phrase!("report-needs-name")),
        Some(_) if is_sure => {
            dialog.removing = None;
            form.send(DatabaseCommand::Remove(scope));
        }
        Some(_) => {
            dialog.removing = Some(scope);
            form.notices.set_remark(phrase!(
                "database-remove-warning",
                count = count.unwrap_or(0)
            ));
        }
        None => {}
    }
}

pub(super) fn game_row(texts: &Texts, game: &GameRow) -> ListedGame {
    let outcome = outcome(texts, game.result, game.length as usize);
    ListedGame {
        players: pairing(&game.black, &game.white).unwrap_or_else(|| game.source.clone()),
        details: joined(&[&outcome, &game.date, &game.event]),
    }
}
