//! The two sides' chances as a bar.

use bevy_egui::egui::{
    Align2, Color32, Sense, Stroke, StrokeKind, Ui, WidgetInfo, WidgetType, vec2,
};
use gomoku_rules::Color;

use super::theme::{self, Themed};
use crate::base::Texts;
use crate::base::texts::percent;

/// Black's chances from the left, White's from the right.
pub fn chances_bar(ui: &mut Ui, texts: &Texts, black: Option<f32>) {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 22.0), Sense::hover());
    let share = black.unwrap_or(0.5);
    let (dark, light) = rect.split_left_right_at_fraction(share);
    let label = |color, share| format!("{} {}", texts.color(color), percent(share));
    let (left, right) = (label(Color::Black, share), label(Color::White, 1.0 - share));
    response.widget_info(|| WidgetInfo::labeled(WidgetType::ProgressIndicator, true, &left));
    // Each half paints both labels, so that a label that the divide crosses stays readable.
    for (part, fill, ink) in [
        (dark, theme::BLACK_SHARE, Color32::WHITE),
        (light, theme::WHITE_SHARE, Color32::BLACK),
    ] {
        let painter = ui.painter().with_clip_rect(part.intersect(ui.clip_rect()));
        painter.rect_filled(rect, 4, fill);
        if black.is_some() {
            for (label, align) in [(&left, Align2::LEFT_CENTER), (&right, Align2::RIGHT_CENTER)] {
                let place = align.pos_in_rect(&rect.shrink(7.0));
                painter.text(place, align, label, theme::bold(12.0), ink);
            }
        }
    }
    let edge = Stroke::new(1.0, ui.colors().muted);
    ui.painter().rect_stroke(rect, 4, edge, StrokeKind::Inside);
}
