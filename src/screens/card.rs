//! What the screens without a side panel share: a card over the board, and its heading.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Area, Id, Sides, Ui, vec2};

use crate::base::{Navigate, RunNow, Screen, Texts, UiFocus, shortcuts};
use crate::widgets::theme::{self, CONTROL_HEIGHT};
use crate::widgets::{self, Themed};

const WIDTH: f32 = 540.0;
const USUAL_HEIGHT: f32 = 540.0;
/// What the card needs besides its content: its margins and its heading.
const FIXED_HEIGHT: f32 = 96.0;

pub fn card(
    world: &mut World,
    root: &mut Ui,
    heading: impl FnOnce(&mut World, &mut Ui),
    content: impl FnOnce(&mut World, &mut Ui),
) {
    if world.resource::<UiFocus>().has_dialog() {
        return;
    }
    let window = root.max_rect();
    root.painter().rect_filled(window, 0, theme::VEIL);
    // Anchored by its top, so that nothing moves under the pointer when a line is added.
    let top = ((window.height() - USUAL_HEIGHT) / 2.0).max(8.0).round();
    let id = Id::new(*world.resource::<State<Screen>>().get());
    let area = Area::new(id).anchor(Align2::CENTER_TOP, vec2(0.0, top));
    area.show(root.ctx(), |ui| {
        theme::card(ui.colors()).inner_margin(18).show(ui, |ui| {
            ui.set_width(WIDTH);
            heading(world, ui);
            ui.add_space(2.0);
            widgets::fit_or_scroll(ui, "card", window.height() - top - FIXED_HEIGHT, |ui| {
                world.draw(ui, widgets::notices);
                content(world, ui);
            });
        });
    });
}

/// The card of a screen that the menu leads to, with its title and the way back.
pub fn titled_card<M>(
    world: &mut World,
    root: &mut Ui,
    title: &'static str,
    content: impl IntoSystem<InMut<'static, Ui>, (), M> + 'static,
) {
    let heading = |world: &mut World, ui: &mut Ui| world.run_now(title_and_way_back, (ui, title));
    card(world, root, heading, |world, ui| world.draw(ui, content));
}

fn title_and_way_back(
    (InMut(ui), In(title)): (InMut<Ui>, In<&'static str>),
    texts: Res<Texts>,
    mut commands: Commands,
) {
    let title = |ui: &mut Ui| ui.label(theme::bold_text(texts.get(title), 24.0));
    let back = texts
        .button("button-menu", Navigate::To(Screen::Menu))
        .key(shortcuts::LEAVE);
    let back = |ui: &mut Ui| back.show(ui, vec2(72.0, CONTROL_HEIGHT), &mut commands);
    Sides::new().height(36.0).show(ui, title, back);
}

/// The name of a part of the card.
pub fn section(ui: &mut Ui, name: String) {
    ui.label(theme::bold_text(name, 13.0).color(ui.colors().muted));
}
