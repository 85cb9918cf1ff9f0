//! The panel beside the board: players, status, moves and a few buttons.

mod actions;
mod moves;
mod players;
mod status;

use bevy_egui::egui::{Frame, Label, Margin, Panel, RichText, Sides, Ui, vec2};
use gomoku_core::game::Opening;

use super::theme::{self, CONTROL_HEIGHT};
use super::widgets::{self, offer};
use super::{Intents, View, words};
use crate::board::PANEL_WIDTH;
use crate::game::Mode;
use crate::settings::Settings;
use crate::shell::{Intent, Screen};

/// The move list keeps this much room, however much there is to say above it.
const LEAST_LIST_HEIGHT: f32 = 56.0;

pub fn show(root: &mut Ui, view: &View, settings: &Settings, intents: &mut Intents) {
    let frame = Frame::new().fill(theme::PAPER).inner_margin(12);
    let panel = Panel::right("side").exact_size(PANEL_WIDTH).frame(frame);
    panel.resizable(false).show(root, |ui| {
        header(ui, view, intents);
        if let Mode::SetUp { position, brush } = &view.session.mode {
            return actions::set_up_tools(ui, view, position, *brush, intents);
        }
        let gap = Frame::new().inner_margin(Margin {
            top: 6,
            ..Margin::ZERO
        });
        let foot = Panel::bottom("foot").frame(gap).resizable(false);
        foot.show_separator_line(false).show(ui, |ui| {
            moves::comment(ui, view, intents);
            if !view.session.is_live() {
                moves::walk_buttons(ui, view, intents);
            }
            actions::main_row(ui, view, intents);
        });
        let room = ui.available_height() - LEAST_LIST_HEIGHT;
        widgets::fit_or_scroll(ui, "status", room.max(0.0), |ui| {
            players::show(ui, view, settings);
            status::show(ui, view, settings, intents);
            widgets::notices(ui, view, intents);
            if let Mode::Study { labelling } = view.session.mode {
                actions::study_tools(ui, view, labelling, intents);
            }
        });
        moves::list(ui, view, intents);
    });
}

fn header(ui: &mut Ui, view: &View, intents: &mut Intents) {
    let (texts, record) = (view.texts, view.session.game.record());
    let mut terms = vec![texts.rule(record.rule()), words::board_size(record.size())];
    if record.info.opening != Opening::Free {
        terms.push(texts.opening(record.info.opening));
    }
    let terms = |ui: &mut Ui| {
        let terms = RichText::new(terms.join(" · ")).font(theme::bold(12.5));
        let label = ui.add(Label::new(terms.color(theme::MUTED)).wrap());
        label.on_hover_text(texts.rule_summary(record.rule()));
    };
    let menu = |ui: &mut Ui| {
        let menu = offer(texts.get("button-menu"), Intent::Show(Screen::Menu));
        menu.key("Esc")
            .show(ui, vec2(61.0, CONTROL_HEIGHT), intents);
    };
    let sides = Sides::new().height(CONTROL_HEIGHT).shrink_left();
    sides.show(ui, terms, menu);
    ui.add_space(2.0);
}
