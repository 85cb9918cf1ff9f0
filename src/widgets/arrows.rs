//! The four buttons that walk through a game.

use bevy_egui::egui::{Button, Rect, Shape, Stroke, StrokeKind, Ui, WidgetInfo, WidgetType, vec2};

use super::share;
use super::theme::{CONTROL_HEIGHT, Themed};
use crate::base::{Texts, shortcuts};

/// To the start, back, on, and to the end, each with what it gives and whether it can be taken.
pub fn walk_row<T>(ui: &mut Ui, texts: &Texts, steps: [(T, bool); 4]) -> Option<T> {
    let (size, mut taken) = (vec2(share(ui, 4), CONTROL_HEIGHT), None);
    let looks = [
        (shortcuts::START, -1.0, true),
        (shortcuts::BACK, -1.0, false),
        (shortcuts::FORWARD, 1.0, false),
        (shortcuts::END, 1.0, true),
    ];
    ui.horizontal(|ui| {
        for ((step, is_open), (key, direction, has_bar)) in steps.into_iter().zip(looks) {
            let response = ui.add_enabled(is_open, Button::new("").min_size(size));
            let name = texts.get(key.help);
            response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, is_open, &name));
            paint_arrow(ui, response.rect, direction, has_bar, is_open);
            if response
                .on_hover_text(format!("{name} ({})", key.label()))
                .clicked()
            {
                taken = Some(step);
            }
        }
    });
    taken
}

fn paint_arrow(ui: &Ui, button: Rect, direction: f32, has_bar: bool, is_open: bool) {
    let color = ui
        .colors()
        .ink
        .gamma_multiply(if is_open { 1.0 } else { 0.3 });
    let at = |x: f32, y: f32| button.center() + vec2(x * direction, y);
    let corners = vec![at(-4.0, -6.0), at(5.0, 0.0), at(-4.0, 6.0)];
    let painter = ui.painter();
    painter.add(Shape::convex_polygon(corners, color, Stroke::NONE));
    if has_bar {
        let bar = Rect::from_two_pos(at(5.0, -6.0), at(7.0, 6.0));
        painter.rect(bar, 0, color, Stroke::NONE, StrokeKind::Inside);
    }
}
