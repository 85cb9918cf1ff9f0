//! Study: the ways to a record to look at, edit and analyse.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use gomoku_store::Pairing;

use super::card::{bind_way_back, card, heading};
use crate::base::{AddScreen, BindKey, Navigate, RunNow, Screen, Texts, sends, shortcuts};
use crate::files::{Library, LibraryCommand, OpenCommand, OpenDialog, RecordFile};
use crate::game::GameCommand;
use crate::settings::NextGame;
use crate::study::{DatabaseDialog, ExportDialog, GameDatabase, ImportDialog, open_renju_board};
use crate::widgets::{self, button};

const HERE: &[Screen] = &[Screen::Study];

pub(super) fn plugin(app: &mut App) {
    bind_way_back(app, HERE);
    app.add_screen(Screen::Study, draw).bind(
        HERE,
        shortcuts::GO_ON,
        sends(|| LibraryCommand::Show),
    );
}

fn draw(world: &mut World, root: &mut Ui) {
    card(
        world,
        root,
        |world, ui| heading(world, ui, "study-title"),
        |world, ui| world.draw(ui, ways),
    );
}

fn ways(
    InMut(ui): InMut<Ui>,
    library: Res<Library>,
    database: Res<GameDatabase>,
    file: Res<RecordFile>,
    next_game: Res<NextGame>,
    texts: Res<Texts>,
    mut commands: Commands,
) {
    let games = button(texts.get("library-title"), LibraryCommand::Show)
        .primary()
        .key(shortcuts::GO_ON);
    let count = say!(texts, "study-games", count = library.games.len());
    let browse = Navigate::open(DatabaseDialog::new(&database, None));
    let browse = (
        button(texts.get("database-title"), browse),
        texts.get("study-database"),
    );
    widgets::tile_row(ui, [(games, count), browse], &mut commands);
    let open = button(
        texts.get("file-open"),
        Navigate::open(OpenDialog::new(&file)),
    );
    let paste = button(texts.get("file-paste"), OpenCommand::Paste);
    let records = [
        (open.key(shortcuts::OPEN), texts.get("study-open")),
        (paste.key(shortcuts::PASTE), texts.get("study-paste")),
    ];
    widgets::tile_row(ui, records, &mut commands);
    let watch = GameCommand::Start(next_game.setup(Pairing::Watch));
    let watched = say!(
        texts,
        "study-watch",
        name = texts.player(&next_game.opponent())
    );
    let boards = [
        (
            button(texts.get("study-openings"), open_renju_board()),
            texts.get("study-openings-detail"),
        ),
        (
            button(texts.get("study-board"), GameCommand::NewRecord),
            texts.get("study-board-detail"),
        ),
    ];
    widgets::tile_row(ui, boards, &mut commands);
    let import = button(
        texts.get("database-import"),
        Navigate::open(ImportDialog::default()),
    );
    let export = button(
        texts.get("study-export"),
        Navigate::open(ExportDialog::of_analysis()),
    );
    let transfers = [
        (import, texts.get("study-import")),
        (export, texts.get("study-export-detail")),
    ];
    widgets::tile_row(ui, transfers, &mut commands);
    let watch = button(texts.get("menu-watch"), watch);
    widgets::tile_row(ui, [(watch, watched)], &mut commands);
}
