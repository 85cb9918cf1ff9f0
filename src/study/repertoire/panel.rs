//! The repertoire's panel.

use bevy::prelude::*;
use bevy_egui::egui::{Key, Sense, Ui, vec2};
use gomoku_rules::Color;
use gomoku_rules::record::{Conflict, NodeId, Record};
use gomoku_study::folded;

use super::merging::MergeDialog;
use super::state::{Repertoire, RepertoireCommand};
use crate::base::{Navigate, Texts};
use crate::game::{GameCommand, Session, Walk};
use crate::widgets::theme::CONTROL_HEIGHT;
use crate::widgets::{self, ActionButton, Cell, LINE_HEIGHT, Themed, button};

const FIND_WIDTH: f32 = 58.0;
const PLACE_WIDTH: f32 = 58.0;

pub(super) fn panel(
    InMut(ui): InMut<Ui>,
    texts: Res<Texts>,
    mut state: ResMut<Repertoire>,
    mut commands: Commands,
) {
    use RepertoireCommand::*;
    let explained = |label, detail, command| (texts.button(label, command), texts.get(detail));
    let [done, count] = state.checked;
    if state.job.is_some() && done > 0 {
        let stop = button(say!(texts, "repertoire-checking", done, count), Stop);
        widgets::button_row(ui, [stop], &mut commands);
    } else {
        let searches = [
            explained(
                "repertoire-unjudged",
                "repertoire-unjudged-detail",
                NextWithoutVerdict,
            ),
            explained(
                "repertoire-doubted",
                "repertoire-doubted-detail",
                NextContradiction,
            ),
        ];
        explained_row(ui, searches, &mut commands);
    }
    let (paste, detail) = explained("repertoire-paste", "repertoire-paste-detail", Paste);
    let copying = [
        explained(
            "repertoire-copy-line",
            "repertoire-copy-line-detail",
            Copy {
                with_variations: false,
            },
        ),
        explained(
            "repertoire-copy-branch",
            "repertoire-copy-branch-detail",
            Copy {
                with_variations: true,
            },
        ),
    ];
    explained_row(ui, copying, &mut commands);
    let merge = texts.button("merge-open", Navigate::open(MergeDialog::default()));
    let adding = [
        (paste.enabled(state.copied.is_some()), detail),
        (merge, texts.get("merge-detail")),
    ];
    explained_row(ui, adding, &mut commands);
    let learning = Color::BOTH.map(|color| {
        let label = say!(texts, "repertoire-learn", side = color.to_string());
        (
            button(label, Learn(color)),
            texts.get("repertoire-learn-detail"),
        )
    });
    explained_row(ui, learning, &mut commands);
    ui.horizontal(|ui| {
        let size = vec2(
            ui.available_width() - FIND_WIDTH - ui.spacing().item_spacing.x,
            CONTROL_HEIGHT,
        );
        let field = ui.allocate_ui(size, |ui| {
            widgets::text_field(ui, &mut state.words, texts.get("repertoire-words"))
        });
        let has_words = !state.words.trim().is_empty();
        if field.inner.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter)) && has_words
        {
            commands.write_message(FindComments);
            field.inner.request_focus();
        } else if field.inner.changed() && !has_words {
            state.found.clear();
        }
        let find = texts
            .button("repertoire-find", FindComments)
            .enabled(has_words);
        find.show(ui, vec2(FIND_WIDTH, CONTROL_HEIGHT), &mut commands);
    });
}

/// What a search or a merge has found.
pub(super) fn found(
    InMut(ui): InMut<Ui>,
    session: Res<Session>,
    texts: Res<Texts>,
    state: Res<Repertoire>,
    mut listed_at: Local<Option<NodeId>>,
    mut commands: Commands,
) {
    let (record, cursor) = (session.game.record(), session.game.cursor());
    let found = state.found.get(&session.tab());
    let conflicts = state.conflicts.get(&session.tab()).map_or(&[][..], |it| it);
    let count = found.map_or(conflicts.len(), |(_, nodes)| nodes.len());
    let node_at =
        |index: usize| found.map_or_else(|| conflicts[index].node, |(_, nodes)| nodes[index]);
    match found {
        Some(_) => widgets::note(ui, say!(texts, "repertoire-found", count)),
        None if count > 0 => widgets::note(ui, say!(texts, "repertoire-conflicts", count)),
        None => {}
    }
    if count == 0 {
        return;
    }
    let has_moved = listed_at.replace(cursor) != Some(cursor);
    let shown = (0..count)
        .filter(|_| has_moved)
        .find(|&index| node_at(index) == cursor);
    let most = if ui.ctx().content_rect().height() < 700.0 {
        3
    } else {
        7
    };
    let height = LINE_HEIGHT * count.min(most) as f32 + 6.0;
    widgets::table(ui, "places", height, (count, shown), |ui, index| {
        let (node, colors) = (node_at(index), ui.colors());
        let said = match found {
            Some((words, _)) => telling_line(&record.notes(node).comment, words).to_owned(),
            None => both_texts(&conflicts[index], record),
        };
        let cells = [
            Cell::new(name_of(record, node, &texts), PLACE_WIDTH, colors.muted),
            Cell::new(said, ui.available_width() - PLACE_WIDTH, colors.ink),
        ];
        if widgets::table_row(ui, &cells, node == cursor, Sense::click()).clicked() {
            commands.write_message(GameCommand::Walk(Walk::To(node)));
        }
    });
}

fn both_texts(conflict: &Conflict, record: &Record) -> String {
    let (text, added) = (conflict.text_in(record), &conflict.added);
    match (conflict.point, text.split_once(&format!("\n{added}"))) {
        (Some(point), _) => format!("{point}: {text}"),
        (None, Some((own, _))) => format!("{own:.60} | {added}"),
        (None, None) => text.to_owned(),
    }
}

fn explained_row(ui: &mut Ui, buttons: [(ActionButton, String); 2], commands: &mut Commands) {
    let size = vec2(widgets::share(ui, 2), CONTROL_HEIGHT - 4.0);
    ui.horizontal(|ui| {
        ui.spacing_mut().button_padding.y = 2.0;
        for (button, detail) in buttons {
            button.show(ui, size, commands).on_hover_text(detail);
        }
    });
}

fn name_of(record: &Record, node: NodeId, texts: &Texts) -> String {
    match record.move_at(node) {
        None => texts.get("repertoire-start"),
        played => format!("{} {}", record.moves_to(node).len(), texts.played(played)),
    }
}

/// From the line that has the first of the words, if that is near the top.
fn telling_line<'a>(comment: &'a str, words: &str) -> &'a str {
    let word = folded(words.split_whitespace().next().unwrap_or_default());
    let start = &comment[..comment.floor_char_boundary(4_000)];
    let line = start.lines().find(|line| folded(line).contains(&word));
    line.map_or(comment, |line| {
        &comment[line.as_ptr().addr() - comment.as_ptr().addr()..]
    })
}
