//! The coach's parts of the side panel, and its dialogs' lists.

pub mod analysis;
pub mod practice;
pub mod review;

use bevy_egui::egui::{Color32, Ui};
use gomoku_core::coach::Class;

use super::theme::Themed;
use super::widgets::{self, offer};
use super::{Intents, View, theme};
use crate::coach::{CoachCommand, Tool};

/// The tools for a record, of which one is in use.
pub fn tabs(ui: &mut Ui, view: &View, intents: &mut Intents) {
    let tabs = [
        (Tool::Edit, "tab-edit", "E"),
        (Tool::Analyse, "tab-analyse", "A"),
        (Tool::Review, "tab-review", "R"),
    ];
    let offers = tabs.map(|(tool, label, key)| {
        let tab = offer(view.texts.get(label), CoachCommand::Use(tool)).key(key);
        tab.selected(view.coaching.tool == tool)
    });
    widgets::button_row(ui, offers, intents);
}

pub fn hint(ui: &mut Ui, view: &View) {
    let words = match &view.coaching.hint {
        Some(hint) if hint.is_working() => view.texts.get("hint-working"),
        Some(hint) if let Some(found) = &hint.found => {
            view.texts.reason(found, view.shown.position.to_move())
        }
        _ => return,
    };
    theme::inset(ui.colors().accent_wash).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.label(words);
    });
}

/// The usual sign after such a move, and its colour.
pub fn class_mark(ui: &Ui, class: Class) -> (&'static str, Color32) {
    let colors = ui.colors();
    match class {
        Class::Best | Class::Good => ("", colors.accent),
        Class::Inaccuracy => ("?!", colors.caution),
        Class::Mistake => ("?", colors.alarm),
        Class::Blunder => ("??", colors.alarm),
    }
}
