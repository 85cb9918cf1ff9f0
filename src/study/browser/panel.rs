//! The controls above and below the table of games.

use bevy::prelude::*;
use bevy_egui::egui::{Button, FocusDirection, Key, Sides, Ui, vec2};

use super::state::{Browser, BrowserCommand, SearchKind};
use crate::base::{Navigate, Notices, Texts, UiFocus, Waker, shortcuts};
use crate::study::requests::open_board;
use crate::study::{
    DatabaseCommand, ExportDialog, GameDatabase, ImportDialog, OpenReport, PastImportsDialog,
    Subject,
};
use crate::widgets::theme::{self, CONTROL_HEIGHT};
use crate::widgets::{self, Themed};

pub fn filters(
    InMut(ui): InMut<Ui>,
    texts: Res<Texts>,
    waker: Res<Waker>,
    focus: Res<UiFocus>,
    mut browser: ResMut<Browser>,
    mut database: ResMut<GameDatabase>,
    mut commands: Commands,
) {
    let title = |ui: &mut Ui| ui.label(theme::bold_text(texts.get("database-title"), 20.0));
    let back = texts
        .button("database-leave", BrowserCommand::Leave)
        .key(shortcuts::LEAVE);
    let back = |ui: &mut Ui| back.show(ui, vec2(72.0, CONTROL_HEIGHT), &mut commands);
    Sides::new().height(CONTROL_HEIGHT).show(ui, title, back);
    // A player who goes from the name into the table wants the other arrows there too.
    if ui.input(|it| it.key_pressed(Key::ArrowUp) || it.key_pressed(Key::ArrowDown))
        && ui.ctx().text_edit_focused()
        && !focus.has_dialog()
    {
        ui.memory_mut(|memory| {
            memory.stop_text_input();
            memory.move_focus(FocusDirection::None);
        });
    }
    let before = database.filter.clone();
    browser.form.show(ui, &texts, &mut database.filter);
    if before != database.filter {
        waker.now();
    }
    let size = vec2(widgets::share(ui, 4), CONTROL_HEIGHT);
    ui.horizontal(|ui| {
        for (kind, label, detail) in [
            (SearchKind::All, "search-all", "search-all-detail"),
            (
                SearchKind::Position,
                "search-position",
                "search-position-detail",
            ),
            (
                SearchKind::Shifted,
                "search-shifted",
                "search-shifted-detail",
            ),
            (
                SearchKind::Pattern,
                "search-pattern",
                "search-pattern-detail",
            ),
        ] {
            let search = texts.button(label, BrowserCommand::Search(kind));
            let shown = search
                .selected(kind == browser.search.kind)
                .show(ui, size, &mut commands);
            shown.on_hover_text(texts.get(detail));
        }
    });
}

pub fn actions(
    InMut(ui): InMut<Ui>,
    database: Res<GameDatabase>,
    texts: Res<Texts>,
    mut browser: ResMut<Browser>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let scope = browser.search.scope(&database.filter);
    let (count, size) = (
        browser.ids().len(),
        vec2(widgets::share(ui, 5), CONTROL_HEIGHT),
    );
    browser.removing.take_if(|asked| *asked != scope);
    if browser.removing.is_some() {
        let warning = say!(texts, "database-remove-warning", count);
        widgets::callout(ui, ui.colors().remark_wash, |ui| ui.label(warning));
        ui.horizontal(|ui| {
            let size = vec2(widgets::share(ui, 2), CONTROL_HEIGHT);
            let remove = texts.button("database-really-remove", DatabaseCommand::Remove(scope));
            let is_removed = remove.show(ui, size, &mut commands).clicked();
            let is_kept = widgets::segment(ui, size, false, texts.get("button-cancel")).clicked();
            browser.removing.take_if(|_| is_removed || is_kept);
        });
        return;
    }
    let game = browser.shown_game();
    let (cursor, last) = game.map_or((0, 0), |it| (it.cursor, it.line.len() - 1));
    let steps = [
        (isize::MIN, cursor > 0),
        (-1, cursor > 0),
        (1, cursor < last),
        (isize::MAX, cursor < last),
    ];
    if let Some(by) = widgets::walk_row(ui, &texts, steps) {
        commands.write_message(BrowserCommand::StepMoves(by));
    }
    let (board, is_shown) = (browser.position(), game.is_some());
    let has_games = count > 0 && !database.is_working() && browser.listing_job.is_none();
    let subject = match &scope.filter {
        filter if !filter.player.trim().is_empty() => Some(Subject::Named(filter.clone())),
        filter => filter.only_own.then_some(Subject::Own),
    };
    ui.horizontal(|ui| {
        let open = texts
            .button("database-open", BrowserCommand::Open)
            .key(shortcuts::OPEN_GAME);
        open.primary()
            .enabled(is_shown)
            .show(ui, size, &mut commands);
        let openings = texts.button("database-openings", open_board(board.size(), board.rule()));
        let openings = openings.enabled(is_shown).show(ui, size, &mut commands);
        openings.on_hover_text(texts.get("database-openings-detail"));
        let report = ui.add_enabled_ui(has_games, |ui| {
            widgets::segment(ui, size, false, texts.get("report-open"))
        });
        match subject {
            _ if !report.inner.clicked() => {}
            Some(subject) => _ = commands.write_message(OpenReport(subject)),
            None => notices.set_remark(phrase!("report-needs-name")),
        }
        let import = texts.button("database-import", Navigate::open(ImportDialog::default()));
        import.show(ui, size, &mut commands);
        let more = ui.add_sized(size, Button::new(texts.get("button-more")));
        widgets::menu(&more, texts.get("button-more"), |ui| {
            let export = texts.button(
                "database-export",
                Navigate::open(ExportDialog::of_games(scope.clone())),
            );
            export.enabled(has_games).show_in_menu(ui, &mut commands);
            let imports =
                texts.button("imports-open", Navigate::open(PastImportsDialog::default()));
            imports.show_in_menu(ui, &mut commands);
            if ui
                .add_enabled(has_games, Button::new(texts.get("database-remove")))
                .clicked()
            {
                browser.removing = Some(scope);
                ui.close();
            }
        });
    });
}
