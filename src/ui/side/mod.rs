//! The panel beside the board: players, status, moves and a few buttons.

mod actions;
mod moves;
mod players;
mod status;

use bevy_egui::egui::{Frame, Label, Margin, Panel, RichText, Sides, Ui, vec2};
use gomoku_core::game::Opening;

use super::theme::{self, CONTROL_HEIGHT};
use super::widgets::{self, offer};
use super::{Intents, View, coach, words};
use crate::board::PANEL_WIDTH;
use crate::coach::Tool;
use crate::game::Mode;
use crate::settings::Settings;
use crate::shell::{Intent, Screen};
use crate::ui::theme::Themed;

/// The move list keeps this much room, however much there is to say above it.
const LEAST_LIST_HEIGHT: f32 = 56.0;

pub fn show(root: &mut Ui, view: &View, settings: &mut Settings, intents: &mut Intents) {
    let frame = Frame::new().fill(root.colors().paper).inner_margin(12);
    let panel = Panel::right("side").exact_size(PANEL_WIDTH).frame(frame);
    panel.resizable(false).show(root, |ui| {
        header(ui, view, intents);
        let gap = Frame::new().inner_margin(Margin {
            top: 6,
            ..Margin::ZERO
        });
        let foot = Panel::bottom("foot")
            .frame(gap)
            .resizable(false)
            .show_separator_line(false);
        if let Some(practice) = &view.coaching.practice {
            foot.show(ui, |ui| coach::practice::foot(ui, view, practice, intents));
            let show = |ui: &mut Ui| coach::practice::show(ui, view, practice, intents);
            return widgets::fit_or_scroll(ui, "practice", ui.available_height(), show);
        }
        if let Mode::SetUp { position, brush } = &view.session.mode {
            return actions::set_up_tools(ui, view, position, *brush, intents);
        }
        let tool = view.session.is_studied().then_some(view.coaching.tool);
        foot.show(ui, |ui| {
            if matches!(tool, None | Some(Tool::Edit)) {
                moves::comment(ui, view, intents);
                moves::branch_buttons(ui, view, intents);
            }
            if !view.session.is_live() {
                moves::walk_buttons(ui, view, intents);
            }
            actions::main_row(ui, view, settings, intents);
        });
        let room = ui.available_height() - LEAST_LIST_HEIGHT;
        widgets::fit_or_scroll(ui, "status", room.max(0.0), |ui| {
            if tool.is_some() {
                coach::tabs(ui, view, intents);
            }
            match tool {
                Some(Tool::Analyse) => coach::analysis::show(ui, view, intents),
                Some(Tool::Review) => coach::review::show(ui, view, intents),
                Some(Tool::Edit) => actions::study_tools(ui, view, intents),
                None => {}
            }
            if matches!(tool, None | Some(Tool::Edit)) {
                players::show(ui, view, settings);
            }
            status::show(ui, view, settings, intents);
            coach::hint(ui, view);
            widgets::notices(ui, view, intents);
        });
        moves::list(ui, view, intents);
    });
}

fn header(ui: &mut Ui, view: &View, intents: &mut Intents) {
    let (texts, position) = (view.texts, &view.shown.position);
    let mut terms = vec![
        texts.rule(position.rule()),
        words::board_size(position.size()),
    ];
    let opening = view.session.game.record().info.opening;
    if opening != Opening::Free && view.coaching.practice.is_none() {
        terms.push(texts.opening(opening));
    }
    let terms = |ui: &mut Ui| {
        let terms = RichText::new(terms.join(" · ")).font(theme::bold(12.5));
        let label = ui.add(Label::new(terms.color(ui.colors().muted)).wrap());
        label.on_hover_text(texts.rule_summary(position.rule()));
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
