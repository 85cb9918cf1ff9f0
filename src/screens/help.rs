//! The rules, the keys and the players' words.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Layout, Ui, vec2};
use gomoku_rules::Rule;
use gomoku_rules::game::Opening;
use gomoku_words::Term;

use crate::base::{Dialog, KeyBindings, KeyGroup, Panel, RunNow};
use crate::widgets::{self, Form, Themed, theme};

const TERM_WIDTH: f32 = 190.0;

#[derive(Resource)]
pub struct HelpDialog;

impl Dialog for HelpDialog {
    const WIDTH: f32 = 620.0;
    const PANEL: Panel = |world, ui| world.draw(ui, help);
}

fn help(InMut(ui): InMut<Ui>, bindings: Res<KeyBindings>, mut form: Form) {
    let texts = &form.texts;
    form.title(ui, texts.get("help-title"));
    widgets::fit_or_scroll(ui, "help", widgets::room(ui, 170.0), |ui| {
        ui.spacing_mut().interact_size.y = 0.0;
        widgets::scroll_by_keys(ui);
        ui.label(texts.get("help-goal"));
        ui.label(texts.get("help-markers"));
        for rows in bindings.help(texts).chunk_by(|a, b| a.group == b.group) {
            section(
                ui,
                texts.get(match rows[0].group {
                    KeyGroup::Play => "keys-play",
                    KeyGroup::Coach => "keys-coach",
                    KeyGroup::Record => "keys-record",
                    KeyGroup::Window => "keys-window",
                    KeyGroup::Menu => "keys-menu",
                }),
            );
            for row in rows {
                define(ui, row.keys.join(", "), row.meaning.clone());
            }
        }
        section(ui, texts.get("help-rules"));
        for &rule in Rule::ALL {
            define(ui, texts.rule(rule), texts.rule_summary(rule));
        }
        section(ui, texts.get("help-openings"));
        for opening in Opening::ALL {
            define(ui, texts.opening(opening), texts.opening_summary(opening));
        }
        section(ui, texts.get("help-terms"));
        for term in Term::ALL {
            define(ui, texts.term(term), texts.explain(term));
        }
    });
    form.close_button(ui);
}

fn section(ui: &mut Ui, title: String) {
    ui.add_space(8.0);
    ui.label(theme::bold_text(title, 15.0));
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
