//! What the screens with a board share: the side panel's frame, and the keys of the board.

use bevy::prelude::*;
use bevy_egui::egui::{self, Frame, Label, Margin, Sides, Ui, vec2};
use gomoku_rules::game::Opening;

use crate::base::texts::board_size;
use crate::base::{Keys, Navigate, RunNow, Screen, Texts, shortcuts};
use crate::board::{BoardOverride, PANEL_WIDTH, Shown, move_aim};
use crate::coach::AskHint;
use crate::game::Session;
use crate::widgets::Themed;
use crate::widgets::theme::{self, CONTROL_HEIGHT};

/// `sideways` makes the handlers of ← and →, from −1 and 1.
pub fn bind_board_keys<S: IntoSystem<(), (), M> + 'static, M>(
    app: &mut App,
    screens: &'static [Screen],
    sideways: impl Fn(i32) -> S,
) {
    Keys::on(app, screens)
        .run(shortcuts::LEFT, sideways(-1))
        .run(shortcuts::RIGHT, sideways(1))
        .run(shortcuts::UP, move_aim(0, 1))
        .run(shortcuts::DOWN, move_aim(0, -1))
        .send(shortcuts::HINT, || AskHint);
}

/// The panel beside the board: its header, and then `content`.
pub fn side_panel(world: &mut World, root: &mut Ui, content: impl FnOnce(&mut World, &mut Ui)) {
    framed(egui::Panel::right("side"), PANEL_WIDTH, root, |ui| {
        world.draw(ui, header);
        content(world, ui);
    });
}

/// The second panel, which a record has in a wide window.
pub fn left_panel(root: &mut Ui, content: impl FnOnce(&mut Ui)) {
    framed(egui::Panel::left("left"), PANEL_WIDTH, root, content);
}

pub fn framed(panel: egui::Panel, width: f32, root: &mut Ui, content: impl FnOnce(&mut Ui)) {
    let frame = Frame::new().fill(root.colors().paper).inner_margin(12);
    let panel = panel.exact_size(width).frame(frame);
    panel.resizable(false).show(root, content);
}

/// The part at the panel's bottom, which is drawn before the rest.
pub fn foot(ui: &mut Ui, content: impl FnOnce(&mut Ui)) {
    let gap = Frame::new().inner_margin(Margin {
        top: 6,
        ..Margin::ZERO
    });
    let foot = egui::Panel::bottom(ui.id().with("foot"))
        .frame(gap)
        .resizable(false);
    foot.show_separator_line(false).show(ui, content);
}

fn header(
    InMut(ui): InMut<Ui>,
    session: Res<Session>,
    shown: Res<Shown>,
    other: Res<BoardOverride>,
    texts: Res<Texts>,
    mut commands: Commands,
) {
    let position = &shown.position;
    let mut terms = vec![texts.rule(position.rule()), board_size(position.size())];
    let opening = session.game.record().info.opening;
    if opening != Opening::Free && other.0.is_none() {
        terms.push(texts.opening(opening));
    }
    let terms = |ui: &mut Ui| {
        let terms = theme::bold_text(terms.join(" · "), 12.5);
        let label = ui.add(Label::new(terms.color(ui.colors().muted)).wrap());
        label.on_hover_text(texts.rule_summary(position.rule()));
    };
    let menu = |ui: &mut Ui| {
        let menu = texts.button("button-menu", Navigate::To(Screen::Menu));
        let key = if other.0.is_none() {
            shortcuts::LEAVE
        } else {
            shortcuts::NEW_GAME
        };
        menu.key(key)
            .show(ui, vec2(61.0, CONTROL_HEIGHT), &mut commands);
    };
    Sides::new()
        .height(CONTROL_HEIGHT)
        .shrink_left()
        .show(ui, terms, menu);
    ui.add_space(2.0);
}
