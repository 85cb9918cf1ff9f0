//! Buttons that send an intent.

use bevy::prelude::Commands;
use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{
    Align, Button, FontId, Id, Response, RichText, Stroke, StrokeKind, Ui, Vec2, WidgetInfo,
    WidgetType, vec2,
};

use super::theme::{self, CONTROL_HEIGHT, Themed};
use crate::base::{Intent, Shortcut, Texts};

const TILE_HEIGHT: f32 = 56.0;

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

impl Texts {
    /// A button whose label is the text with this key.
    pub fn button(&self, key: &'static str, intent: impl Into<Intent>) -> ActionButton {
        button(self.get(key), intent)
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

    pub fn show(self, ui: &mut Ui, size: Vec2, commands: &mut Commands) -> Response {
        let button = match self.is_primary && self.is_enabled {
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
        if response.clicked() && !is_stray(&response) {
            self.intent.send(commands);
        }
        response
    }

    /// Draws it as a large button with a line of small print under its label.
    pub fn show_as_tile(self, ui: &mut Ui, size: Vec2, detail: &str, commands: &mut Commands) {
        let (label, is_enabled, colors) = (self.label.clone(), self.is_enabled, ui.colors());
        let (ink, small_ink) = match (self.is_primary, is_enabled) {
            (true, true) => (colors.on_accent, colors.on_accent),
            (false, true) => (colors.ink, colors.muted),
            (_, false) => (colors.muted, colors.muted),
        };
        let rect = self.show_blank(ui, size, detail, commands).rect;
        let (painter, width) = (ui.painter(), size.x - 10.0);
        let lines = [
            (label, theme::bold(16.0), ink),
            (detail.to_owned(), FontId::proportional(12.0), small_ink),
        ];
        let [title, detail] = lines.map(|(text, font, ink)| {
            let mut job = LayoutJob::simple(text, font, ink, width);
            (job.halign, job.wrap.max_rows) = (Align::Center, 2);
            painter.layout_job(job)
        });
        let top = rect.center() - vec2(0.0, (title.size().y + detail.size().y + 2.0) / 2.0);
        painter.galley(top + vec2(0.0, title.size().y + 2.0), detail, small_ink);
        painter.galley(top, title, ink);
    }

    /// Draws it without its label, for the caller to paint on. `detail` is read out after the label.
    pub fn show_blank(
        self,
        ui: &mut Ui,
        size: Vec2,
        detail: &str,
        commands: &mut Commands,
    ) -> Response {
        let name = format!("{}\n{detail}", self.label);
        let (is_enabled, label) = (self.is_enabled, String::new());
        let response = Self { label, ..self }.show(ui, size, commands);
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, is_enabled, &name));
        response
    }

    /// Draws it as an entry of a list, with a word on how it stands.
    pub fn show_as_entry(
        self,
        ui: &mut Ui,
        size: Vec2,
        standing: Option<String>,
        commands: &mut Commands,
    ) -> Response {
        let standing = RichText::new(standing.unwrap_or_default())
            .small()
            .color(ui.colors().accent);
        let button = choice_button(ui, &self.label, self.is_selected).right_text(standing);
        let add = |ui: &mut Ui| {
            ui.spacing_mut().button_padding.y = 2.0;
            ui.add(button.truncate().min_size(size))
        };
        let response = mark_focus(ui.allocate_ui(size, add).inner);
        if response.clicked() {
            self.intent.send(commands);
        }
        response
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

/// Whether a click is the second half of a double click on a button that has gone since.
fn is_stray(clicked: &Response) -> bool {
    let last = Id::new("last button clicked");
    let before = clicked.ctx.data(|data| data.get_temp(last));
    (clicked.ctx).data_mut(|data| data.insert_temp(last, clicked.rect));
    clicked.double_clicked() && before != Some(clicked.rect)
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
    let label = theme::bold_text(label, 14.0);
    Button::new(label.color(ui.colors().on_accent)).fill(ui.colors().accent)
}

/// A chosen button is bold and outlined as well as tinted.
pub fn choice_button(ui: &Ui, label: &str, is_chosen: bool) -> Button<'static> {
    if !is_chosen {
        return Button::new(label);
    }
    let button = Button::new(theme::bold_text(label, 14.0));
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
                .for_each(|button| _ = button.show(ui, size, commands))
        });
    }
}

/// Large buttons of equal width that fill a row, each with its small print.
pub fn tile_row<const N: usize>(
    ui: &mut Ui,
    tiles: [(ActionButton, String); N],
    commands: &mut Commands,
) {
    let size = vec2(share(ui, N), TILE_HEIGHT);
    ui.horizontal(|ui| {
        for (button, detail) in tiles {
            button.show_as_tile(ui, size, &detail, commands);
        }
    });
}
