//! The rules and the keys.

use bevy_egui::egui::{Align, Layout, RichText, Ui, vec2};
use gomoku_core::Rule;
use gomoku_core::game::Opening;

use super::Form;
use crate::ui::theme::Themed;
use crate::ui::{theme, widgets};

const TERM_WIDTH: f32 = 230.0;
const KEYS: [(&str, &str); 13] = [
    ("Ctrl+Z, Ctrl+Y", "key-undo"),
    ("Ctrl+N, Ctrl+O, Ctrl+S", "key-files"),
    ("Ctrl+C, Ctrl+V", "key-clipboard"),
    ("Page Up, Page Down, Home, End", "key-walk"),
    ("H", "key-hint"),
    ("T, W", "key-aids"),
    ("R, A, E", "key-tools"),
    ("Ctrl+R", "button-rematch"),
    ("F11", "settings-full-screen"),
    ("P, M, N", "key-toggles"),
    ("Tab", "key-tab"),
    ("Esc", "key-escape"),
    ("1, 2", "key-start"),
];

pub fn show(form: &mut Form) {
    let texts = form.view.texts;
    form.title(texts.get("help-title"));
    widgets::fit_or_scroll(form.ui, "help", form.room(170.0), |ui| {
        ui.spacing_mut().interact_size.y = 0.0;
        widgets::scroll_by_keys(ui);
        ui.label(texts.get("help-goal"));
        ui.label(texts.get("help-markers"));
        section(ui, texts.get("help-keys"));
        define(ui, texts.get("key-arrows"), texts.get("key-place"));
        for (keys, meaning) in KEYS {
            define(ui, widgets::key_name(keys), texts.get(meaning));
        }
        section(ui, texts.get("help-rules"));
        for &rule in Rule::ALL {
            define(ui, texts.rule(rule), texts.rule_summary(rule));
        }
        section(ui, texts.get("help-openings"));
        for opening in Opening::ALL {
            define(ui, texts.opening(opening), texts.opening_summary(opening));
        }
    });
    form.foot(&[], form.close());
}

fn section(ui: &mut Ui, title: String) {
    ui.add_space(8.0);
    ui.label(RichText::new(title).font(theme::bold(15.0)));
}

fn define(ui: &mut Ui, term: String, meaning: String) {
    ui.horizontal_top(|ui| {
        ui.allocate_ui_with_layout(vec2(TERM_WIDTH, 0.0), Layout::top_down(Align::Min), |ui| {
            ui.set_width(TERM_WIDTH);
            ui.colored_label(ui.colors().accent, term);
        });
        ui.vertical(|ui| ui.label(meaning));
    });
}
