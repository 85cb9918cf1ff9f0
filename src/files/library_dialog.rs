//! The library: the player's record against each level, and the stored games.

use bevy::prelude::*;
use bevy_egui::egui::{Button, RichText, Ui};
use gomoku_rules::record::{Cause, GameResult};
use gomoku_store::{Draft, Ending, Summary};

use super::game_list::{GameList, ListedGame, SIDE_BUTTON_WIDTH, joined, outcome, pairing};
use super::{Library, LibraryCommand, wording};
use crate::base::texts::board_size;
use crate::base::{Dialog, Panel, RunNow, Texts};
use crate::widgets::{self, Form, theme};

#[derive(Resource, Default)]
pub(super) struct LibraryDialog {
    list: GameList,
    /// The row whose Delete has been clicked once.
    deleting: Option<usize>,
}

impl Dialog for LibraryDialog {
    const WIDTH: f32 = 620.0;
    const PANEL: Panel = |world, ui| world.draw(ui, library);
}

fn library(
    InMut(ui): InMut<Ui>,
    library: Res<Library>,
    mut dialog: ResMut<LibraryDialog>,
    mut form: Form,
) {
    let (texts, games) = (&form.texts, &library.games);
    form.title(ui, texts.get("library-title"));
    let top = ui.cursor().top();
    standings(ui, texts, &library);
    let room = widgets::room(ui, 230.0 + ui.cursor().top() - top);
    let (LibraryDialog { list, deleting }, mut deleted) = (&mut *dialog, None);
    let mut delete = |ui: &mut Ui, index| {
        let is_sure = *deleting == Some(index);
        let label = if is_sure {
            "library-really-delete"
        } else {
            "library-delete"
        };
        let button = Button::new(texts.get(label)).selected(is_sure);
        if ui
            .add_sized([SIDE_BUTTON_WIDTH, theme::CONTROL_HEIGHT], button)
            .clicked()
        {
            deleted = deleting.replace(index).filter(|_| is_sure);
        }
    };
    let row = |index: usize| row(texts, &games[index].1);
    if let Some(index) = list.show(ui, texts, games.len(), room, row, Some(&mut delete)) {
        form.send(LibraryCommand::Open(games[index].0.clone()));
    } else if let Some(index) = deleted {
        *deleting = None;
        form.send(LibraryCommand::Delete(games[index].0.clone()));
    }
    form.close_button(ui);
}

fn standings(ui: &mut Ui, texts: &Texts, library: &Library) {
    if library.standings.is_empty() {
        return;
    }
    widgets::note(ui, texts.get("library-your-record"));
    ui.columns(2, |columns| {
        for (index, (&level, &[wins, losses, draws])) in library.standings.iter().enumerate() {
            let level = texts.level(level);
            let line = say!(texts, "library-record", level, wins, losses, draws);
            columns[index % 2].label(RichText::new(line).size(13.0));
        }
    });
}

fn row(texts: &Texts, game: &Summary) -> ListedGame {
    let result = game.ending.map(Ending::winner).map(|winner| GameResult {
        winner,
        cause: Cause::Unknown,
    });
    let help = [
        (game.help.hints, "library-hints"),
        (game.help.undo, "library-undo"),
    ];
    let [hints, undo] = help.map(|(used, key)| if used { texts.get(key) } else { String::new() });
    let terms = format!("{} {}", texts.rule(game.rule), board_size(game.size));
    let draft = game.draft.as_ref().map(|draft| draft_name(texts, draft));
    let draft = draft.unwrap_or_default();
    let details = [
        &draft,
        &game.date,
        &terms,
        &outcome(texts, result, game.moves),
        &hints,
        &undo,
    ];
    ListedGame {
        players: pairing(&game.black, &game.white).unwrap_or_else(|| texts.get("list-nameless")),
        details: joined(&details),
    }
}

/// What a list or a button calls a game's unsaved edits.
pub fn draft_name(texts: &Texts, draft: &Draft) -> String {
    match &draft.file {
        Some(file) => say!(
            texts,
            "draft-of-file",
            name = wording::file_name(file.path.as_ref())
        ),
        None => texts.get("draft-of-record"),
    }
}
