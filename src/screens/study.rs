//! Study: the ways to a record to look at, edit and analyse.

use bevy::prelude::*;
use bevy_egui::egui::Ui;
use gomoku_store::Pairing;

use super::card::titled_card;
use crate::base::{AddScreen, Intent, Keys, Navigate, Screen, Texts, shortcuts};
use crate::files::{Library, LibraryCommand, OpenCommand, OpenDialog, RecordFile};
use crate::game::GameCommand;
use crate::settings::NextGame;
use crate::study::{ExportDialog, ImportDialog, ShowGames, open_renju_board};
use crate::widgets;

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::Study, draw);
    Keys::on(app, &[Screen::Study]).send(shortcuts::GO_ON, || LibraryCommand::Show);
}

fn draw(world: &mut World, root: &mut Ui) {
    titled_card(world, root, "study-title", ways);
}

fn ways(
    InMut(ui): InMut<Ui>,
    library: Res<Library>,
    file: Res<RecordFile>,
    next_game: Res<NextGame>,
    texts: Res<Texts>,
    mut commands: Commands,
) {
    let tile = |label, detail, intent: Intent| (texts.button(label, intent), texts.get(detail));
    let games = texts.button("library-title", LibraryCommand::Show);
    let games = games.primary().key(shortcuts::GO_ON);
    let count = say!(texts, "study-games", count = library.games.len());
    let browse = tile("database-title", "study-database", ShowGames(None).into());
    widgets::tile_row(ui, [(games, count), browse], &mut commands);
    let open = texts.button("file-open", Navigate::open(OpenDialog::new(&file)));
    let paste = texts.button("file-paste", OpenCommand::Paste);
    let records = [
        (open.key(shortcuts::OPEN), texts.get("study-open")),
        (paste.key(shortcuts::PASTE), texts.get("study-paste")),
    ];
    widgets::tile_row(ui, records, &mut commands);
    let (renju, empty) = (open_renju_board(), GameCommand::NewRecord);
    let boards = [
        tile("study-openings", "study-openings-detail", renju.into()),
        tile("study-board", "study-board-detail", empty.into()),
    ];
    widgets::tile_row(ui, boards, &mut commands);
    let import = Navigate::open(ImportDialog::default());
    let export = Navigate::open(ExportDialog::of_analysis());
    let transfers = [
        tile("database-import", "study-import", import.into()),
        tile("study-export", "study-export-detail", export.into()),
    ];
    widgets::tile_row(ui, transfers, &mut commands);
    let watch = GameCommand::Start(next_game.setup(Pairing::Watch));
    let name = texts.player(&next_game.opponent());
    let watched = say!(texts, "study-watch", name);
    let watch = texts.button("menu-watch", watch);
    let sets = tile(
        "sets-title",
        "study-sets",
        Navigate::To(Screen::Sets).into(),
    );
    widgets::tile_row(ui, [sets, (watch, watched)], &mut commands);
}
