//! Fields, switches, lists and rows of a form.

use std::ops::RangeInclusive;

use bevy_egui::egui::{
    self, Align, Color32, ComboBox, DragValue, Layout, Painter, Pos2, Response, ScrollArea, Stroke,
    TextEdit, Ui, vec2,
};
use gomoku_rules::Color;
use gomoku_store::ColorChoice;

use super::spoken::name_control;
use super::theme::{self, CONTROL_HEIGHT, Themed};
use super::{choice_button, mark_focus, named_group, paragraph, share};
use crate::base::{Shortcut, Texts};

const FORM_LABEL_WIDTH: f32 = 112.0;

/// A row of buttons of which one is chosen.
pub fn segments<T: PartialEq>(ui: &mut Ui, value: &mut T, options: Vec<(T, String)>) {
    let size = vec2(share(ui, options.len()), CONTROL_HEIGHT);
    ui.horizontal(|ui| {
        for (option, label) in options {
            if segment(ui, size, *value == option, label).clicked() {
                *value = option;
            }
        }
    });
}

/// One of several choices.
pub fn segment(ui: &mut Ui, size: egui::Vec2, is_chosen: bool, label: String) -> Response {
    let button = choice_button(ui, &label, is_chosen);
    mark_focus(ui.add_sized(size, button))
}

/// A drop-down list as wide as the space left.
pub fn drop_down<T: PartialEq>(
    ui: &mut Ui,
    id: &str,
    value: &mut T,
    options: impl IntoIterator<Item = T>,
    name: impl Fn(&T) -> String,
) {
    let list = ComboBox::from_id_salt(id).selected_text(name(value));
    let list = list.width(ui.available_width()).height(400.0).truncate();
    let shown = list.show_ui(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.spacing_mut().interact_size.y = 26.0;
        for option in options {
            if ui
                .selectable_label(*value == option, name(&option))
                .clicked()
            {
                *value = option;
                // A click closes the list by itself, but Enter does not.
                ui.close();
            }
        }
    });
    name_control(ui, shown.response.id, &name(value));
}

/// The options of a list whose first entry chooses none of them.
pub fn or_none<T>(options: impl Iterator<Item = T>) -> impl Iterator<Item = Option<T>> {
    [None].into_iter().chain(options.map(Some))
}

/// A check box, with the key that also turns it.
pub fn switch(ui: &mut Ui, is_on: &mut bool, label: String, key: Option<Shortcut>) {
    let add = |ui: &mut Ui| {
        let colors = ui.colors();
        let widgets = &mut ui.visuals_mut().widgets;
        (widgets.inactive.bg_fill, widgets.inactive.bg_stroke) =
            (colors.field, Stroke::new(1.0, colors.muted));
        widgets.hovered.bg_stroke = Stroke::new(1.0, colors.ink);
        for look in [
            &mut widgets.inactive,
            &mut widgets.hovered,
            &mut widgets.active,
        ] {
            look.corner_radius = 3.into();
        }
        ui.checkbox(is_on, label)
    };
    let response = ui.scope(add).inner;
    if let Some(key) = key {
        response.on_hover_text(key.label());
    }
}

/// A number to drag or type, followed by its unit.
pub fn number(ui: &mut Ui, value: &mut u32, range: RangeInclusive<u32>, unit: String) {
    let field = ui.add(DragValue::new(value).range(range).speed(0.2));
    field.labelled_by(ui.label(unit).id);
}

pub fn text_field(ui: &mut Ui, text: &mut String, hint: String) -> Response {
    let field = TextEdit::singleline(text).hint_text(&hint);
    let field = field.margin(vec2(8.0, 6.0));
    let field = ui.add(field.desired_width(f32::INFINITY));
    name_control(ui, field.id, &hint);
    field
}

pub fn color_choice(ui: &mut Ui, texts: &Texts, choice: &mut ColorChoice) {
    let colors = vec![
        (ColorChoice::Black, texts.color(Color::Black)),
        (ColorChoice::White, texts.color(Color::White)),
        (ColorChoice::Random, texts.get("menu-random")),
    ];
    form_row(ui, texts.get("menu-color"), |ui| {
        segments(ui, choice, colors)
    });
}

/// A line of a form: its label, then its controls.
pub fn form_row<R>(ui: &mut Ui, label: String, controls: impl FnOnce(&mut Ui) -> R) -> R {
    let row = ui.horizontal(|ui| {
        let size = vec2(FORM_LABEL_WIDTH, CONTROL_HEIGHT);
        ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
            ui.set_min_size(size);
            ui.label(&label);
        });
        named_group(ui, label, controls)
    });
    row.inner
}

/// Small print under a form's controls.
pub fn form_note(ui: &mut Ui, text: String) {
    ui.horizontal_top(|ui| {
        ui.add_space(FORM_LABEL_WIDTH + ui.spacing().item_spacing.x);
        ui.vertical(|ui| note(ui, text));
    });
}

pub fn note(ui: &mut Ui, text: String) {
    paragraph(ui, text, 12.0, ui.colors().muted);
}

/// Content that is as tall as it needs to be, and scrolls past `most`.
pub fn fit_or_scroll(ui: &mut Ui, id: &str, most: f32, content: impl FnOnce(&mut Ui)) {
    let area = scroll_area(id, most).auto_shrink([false, true]);
    area.show(ui, content);
}

/// An area that is this tall, however little it holds.
pub fn scroll_area(id: &str, height: f32) -> ScrollArea {
    let area = ScrollArea::vertical().id_salt(id).auto_shrink(false);
    area.max_height(height).min_scrolled_height(height)
}

pub fn paint_stone(painter: &Painter, centre: Pos2, radius: f32, color: Color) {
    let (fill, edge) = match color {
        Color::Black => (Color32::from_gray(20), Color32::from_gray(130)),
        Color::White => (Color32::WHITE, Color32::from_gray(120)),
    };
    painter.circle(centre, radius, fill, Stroke::new(1.0, edge));
    // On a dark panel a black stone without a gleam would pass for a ring, and so for a white one.
    if color == Color::Black && painter.ctx().global_style().visuals.dark_mode {
        let gleam = centre - vec2(0.3, 0.3) * radius;
        painter.circle_filled(centre, radius - 0.5, Color32::from_gray(8));
        painter.circle_filled(gleam, 0.42 * radius, Color32::from_gray(62));
        painter.circle_filled(gleam, 0.2 * radius, Color32::from_gray(135));
    }
}

/// A stone in a line of text.
pub fn stone(ui: &mut Ui, color: Color, radius: f32) {
    let (place, _) = ui.allocate_exact_size(vec2(2.0, 2.0) * (radius + 1.0), egui::Sense::hover());
    paint_stone(ui.painter(), place.center(), radius, color);
}

/// A tinted box as wide as the panel.
pub fn callout<R>(ui: &mut Ui, fill: Color32, content: impl FnOnce(&mut Ui) -> R) -> R {
    let framed = theme::inset(fill).show(ui, |ui| {
        ui.set_width(ui.available_width());
        content(ui)
    });
    framed.inner
}

/// Lets the arrows and Page Up and Down scroll the area that `ui` is in.
pub fn scroll_by_keys(ui: &Ui) {
    use egui::Key::{ArrowDown, ArrowUp, PageDown, PageUp};
    let steps = [
        (ArrowUp, 40.0),
        (ArrowDown, -40.0),
        (PageUp, 300.0),
        (PageDown, -300.0),
    ];
    for (key, distance) in steps {
        if ui.input(|input| input.key_pressed(key)) {
            ui.scroll_with_delta(vec2(0.0, distance));
        }
    }
}

pub fn select_all(field: &Response, text: &str) {
    let mut state = egui::TextEdit::load_state(&field.ctx, field.id).unwrap_or_default();
    let [start, end] = [0, text.chars().count()].map(egui::text::CCursor::new);
    let all = egui::text::CCursorRange::two(start, end);
    state.cursor.set_char_range(Some(all));
    state.store(&field.ctx, field.id);
}

/// A thin bar that is filled from 0 to 1.
pub fn progress_bar(ui: &mut Ui, share: f32) {
    let bar = egui::ProgressBar::new(share).desired_height(6.0);
    ui.add(bar.fill(ui.colors().accent));
}
