//! Buttons that send an intent.

use bevy::prelude::Commands;
use bevy_egui::egui::{Button, Response, RichText, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::theme::{self, CONTROL_HEIGHT, Themed};
use crate::base::{Intent, Shortcut};

/// A button, and what it asks for.
pub struct ActionButton {
    label: String,
    intent: Intent,
    is_enabled: bool,
    is_primary: bool,
    is_selected: bool,
    key: Option<String>,
}

pub fn button(label: String, intent: impl Into<Intent>) -> ActionButton {
    ActionButton {
        label,
        intent: intent.into(),
        is_enabled: true,
        is_primary: false,
        is_selected: false,
        key: None,
    }
}

impl ActionButton {
    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    pub fn primary(self) -> Self {
        let is_primary = true;
        Self { is_primary, ..self }
    }

    pub fn selected(self, is_selected: bool) -> Self {
        Self {
            is_selected,
            ..self
        }
    }

    /// Names the key that does the same.
    pub fn key(self, shortcut: Shortcut) -> Self {
        let key = Some(shortcut.label());
        Self { key, ..self }
    }

    pub fn show(self, ui: &mut Ui, size: Vec2, commands: &mut Commands) {
        let button = match self.is_primary {
            true => primary_button(ui, &self.label),
            false => choice_button(ui, &self.label, self.is_selected),
        };
        let add = |ui: &mut Ui| {
            ui.spacing_mut().button_padding.x = 3.0;
            ui.add_sized(size, button)
        };
        let mut response = mark_focus(ui.add_enabled_ui(self.is_enabled, add).inner);
        if let Some(key) = self.key {
            response = response.on_hover_text(key);
        }
        if response.clicked() {
            self.intent.send(commands);
        }
    }

    /// Draws it as a line of a menu.
    pub fn show_in_menu(self, ui: &mut Ui, commands: &mut Commands) {
        let button = Button::new(self.label).shortcut_text(self.key.unwrap_or_default());
        if ui.add_enabled(self.is_enabled, button).clicked() {
            self.intent.send(commands);
            ui.close();
        }
    }

    /// Draws it as small print to click.
    pub fn show_as_link(self, ui: &mut Ui, commands: &mut Commands) {
        let label = RichText::new(self.label).small().underline();
        if ui.link(label.color(ui.colors().accent)).clicked() {
            self.intent.send(commands);
        }
    }
}

/// Rings the button that has the keyboard, since its own colours would hide the usual sign.
pub fn mark_focus(response: Response) -> Response {
    if response.has_focus() {
        let ring = Stroke::new(2.0, response.ctx.colors().ink);
        let painter = response.ctx.layer_painter(response.layer_id);
        painter.rect_stroke(
            response.interact_rect,
            theme::CORNER,
            ring,
            StrokeKind::Middle,
        );
    }
    response
}

pub fn primary_button(ui: &Ui, label: &str) -> Button<'static> {
    let label = RichText::new(label).font(theme::bold(14.0));
    Button::new(label.color(ui.colors().on_accent)).fill(ui.colors().accent)
}

/// A chosen button is bold and outlined as well as tinted.
pub fn choice_button(ui: &Ui, label: &str, is_chosen: bool) -> Button<'static> {
    if !is_chosen {
        return Button::new(label);
    }
    let button = Button::new(RichText::new(label).font(theme::bold(14.0)));
    button.selected(true).stroke((1.0, ui.colors().accent))
}

/// The width of each of so many controls that fill a row.
pub fn share(ui: &Ui, count: usize) -> f32 {
    let gaps = ui.spacing().item_spacing.x * (count.max(1) - 1) as f32;
    ((ui.available_width() - gaps) / count.max(1) as f32).floor()
}

/// Buttons of equal width that fill a row.
pub fn button_row(
    ui: &mut Ui,
    buttons: impl IntoIterator<Item = ActionButton>,
    commands: &mut Commands,
) {
    let buttons: Vec<_> = buttons.into_iter().collect();
    if !buttons.is_empty() {
        let size = vec2(share(ui, buttons.len()), CONTROL_HEIGHT);
        ui.horizontal(|ui| {
            buttons
                .into_iter()
                .for_each(|button| button.show(ui, size, commands))
        });
    }
}

/// A wide button in a list of things to choose from, with a word on how it stands.
pub fn list_entry(ui: &mut Ui, entry: ActionButton, standing: String, commands: &mut Commands) {
    let button = Button::new(RichText::new(entry.label).font(theme::bold(14.0)));
    let button = button.right_text(RichText::new(standing).weak());
    let button = button.min_size(vec2(ui.available_width(), 38.0));
    if ui.add_enabled(entry.is_enabled, button).clicked() {
        entry.intent.send(commands);
    }
}
