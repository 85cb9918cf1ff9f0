//! The tabs of a record that is studied, the tools for editing it, and those for setting one up.

use bevy::prelude::*;
use bevy_egui::egui::{RichText, Ui};
use gomoku_rules::Color;
use gomoku_rules::record::NodeId;

use super::dialogs::DetailsDialog;
use crate::base::texts::board_size;
use crate::base::{Navigate, Screen, Texts, shortcuts};
use crate::board::Shown;
use crate::coach::tool::{ActiveTool, Tools, UseTool};
use crate::files::{RecordFile, ReopenDialog, ResizeDialog};
use crate::game::{Edit, GameCommand, Mode, Session};
use crate::share::ShareDialog;
use crate::widgets::{self, button};

const TABS_IN_A_ROW: usize = 4;

pub fn tabs(
    InMut(ui): InMut<Ui>,
    session: Res<Session>,
    tools: Res<Tools>,
    active: Res<ActiveTool>,
    texts: Res<Texts>,
    mut commands: Commands,
) {
    let edit = texts.button("tab-edit", UseTool(None)).key(shortcuts::EDIT);
    let tools = tools.with_tabs().map(|&tool| {
        let tab = texts
            .button(tool.name, UseTool(Some(tool)))
            .key(tool.shortcut);
        tab.selected(active.is(tool))
    });
    let mut tabs = [edit.selected(active.get().is_none())]
        .into_iter()
        .chain(tools)
        .peekable();
    while tabs.peek().is_some() {
        widgets::button_row(ui, tabs.by_ref().take(TABS_IN_A_ROW), &mut commands);
    }
    if let Some(list) = session.came_from {
        let label = if list == Screen::Sets {
            "set-back"
        } else {
            "database-back"
        };
        texts
            .button(label, Navigate::To(list))
            .show_as_link(ui, &mut commands);
    }
}

/// What the record does not state, with the way to put it right.
pub fn assumptions(
    InMut(ui): InMut<Ui>,
    session: Res<Session>,
    file: Res<RecordFile>,
    texts: Res<Texts>,
    mut commands: Commands,
) {
    let record = session.game.record();
    if file.size_assumed {
        let size = board_size(record.size());
        match ResizeDialog::new(&file, record.size()) {
            Some(resize) => {
                let words = say!(texts, "assumed-size-of-file", size);
                button(words, Navigate::open(resize)).show_as_link(ui, &mut commands);
            }
            None => widgets::note(ui, say!(texts, "assumed-size", size)),
        }
    }
    if !session.is_match && file.stored_id().is_some() && file.path().is_none() {
        widgets::note(ui, texts.get("kept-in-library"));
    }
    if record.info.rule_assumed {
        let words = say!(texts, "assumed-rule", rule = texts.rule(record.rule()));
        button(words, Navigate::open(DetailsDialog::new(record))).show_as_link(ui, &mut commands);
    }
    if let Some(reopen) = ReopenDialog::new(&file).filter(|_| file.doubts_encoding()) {
        texts
            .button("assumed-encoding", Navigate::open(reopen))
            .show_as_link(ui, &mut commands);
    }
}

pub fn edit_tools(
    InMut(ui): InMut<Ui>,
    session: Res<Session>,
    shown: Res<Shown>,
    texts: Res<Texts>,
    mut commands: Commands,
) {
    let labelling = session.mode == Mode::Study { labelling: true };
    let label = texts.button("tool-label", GameCommand::Labelling(!labelling));
    let promote = texts.button("tool-promote", GameCommand::Edit(Edit::Promote));
    let delete = texts.button("tool-delete", GameCommand::Edit(Edit::Delete));
    let tools = [
        label.selected(labelling),
        promote.enabled(!shown.is_on_main_line),
        delete.enabled(session.game.cursor() != NodeId::ROOT),
        texts.button(
            "share-title",
            Navigate::open(ShareDialog::new(shown.position.clone())),
        ),
    ];
    widgets::button_row(ui, tools, &mut commands);
    widgets::note(
        ui,
        texts.get(if labelling {
            "tool-hint-label"
        } else {
            "tool-hint-move"
        }),
    );
}

pub fn set_up_tools(
    InMut(ui): InMut<Ui>,
    session: Res<Session>,
    texts: Res<Texts>,
    mut commands: Commands,
) {
    let Mode::SetUp { position, brush } = &session.mode else {
        return;
    };
    ui.label(RichText::new(texts.get("setup-title")).heading());
    ui.label(texts.get("setup-hint"));
    ui.add_space(6.0);
    let brushes = [Some(Color::Black), Some(Color::White), None].map(|choice| {
        let name = choice.map_or_else(|| texts.get("setup-erase"), |color| texts.color(color));
        button(name, GameCommand::Brush(choice)).selected(choice == *brush)
    });
    widgets::button_row(ui, brushes, &mut commands);
    let clear = texts.button("setup-clear", GameCommand::ClearBoard);
    widgets::button_row(ui, [clear], &mut commands);
    ui.add_space(12.0);
    let movers = Color::BOTH.map(|color| {
        let label = say!(texts, "status-to-move", color = texts.color(color));
        button(label, GameCommand::SetToMove(color)).selected(color == position.to_move())
    });
    widgets::button_row(ui, movers, &mut commands);
    ui.add_space(12.0);
    let endings = [
        texts
            .button("button-done", GameCommand::FinishSetUp)
            .primary(),
        texts.button("button-cancel", GameCommand::CancelSetUp),
    ];
    widgets::button_row(ui, endings, &mut commands);
}
