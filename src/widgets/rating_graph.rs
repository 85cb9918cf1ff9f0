//! A rating over time.

use bevy_egui::egui::{Align2, FontId, Sense, Shape, Stroke, Ui, pos2, remap, vec2};

use super::Themed;
use super::theme::CORNER;

/// Older ones are left off, so that a change can still be seen.
const MAX_RATINGS: usize = 150;
/// The least range of ratings from the bottom to the top.
const LEAST_RANGE: i32 = 200;

/// `marks` are ratings to draw a named line at, if they are in sight.
pub fn rating_graph(ui: &mut Ui, height: f32, ratings: &[i32], marks: &[(i32, String)]) {
    let ratings = &ratings[ratings.len().saturating_sub(MAX_RATINGS)..];
    let (Some(&lowest), Some(&highest)) = (ratings.iter().min(), ratings.iter().max()) else {
        return;
    };
    let (frame, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    let (painter, colors) = (ui.painter(), ui.colors());
    let (rect, margin) = (frame.shrink(12.0), (LEAST_RANGE + highest - lowest) / 3);
    let range = (lowest - margin) as f32..=(highest + margin) as f32;
    let height_of = |rating: i32| remap(rating as f32, range.clone(), rect.bottom()..=rect.top());
    painter.rect_filled(frame, CORNER, colors.well);
    let mut last_label = f32::INFINITY;
    for (rating, name) in marks
        .iter()
        .filter(|(rating, _)| range.contains(&(*rating as f32)))
    {
        let y = height_of(*rating);
        if last_label - y >= 16.0 {
            last_label = y;
            painter.hline(rect.x_range(), y, Stroke::new(1.0, colors.hairline));
            let font = FontId::proportional(11.0);
            painter.text(
                pos2(rect.left(), y),
                Align2::LEFT_BOTTOM,
                name,
                font,
                colors.muted,
            );
        }
    }
    let left = rect.left() + 76.0;
    let step = (rect.right() - left) / (ratings.len() - 1).max(1) as f32;
    let place = |(index, &rating)| pos2(left + step * index as f32, height_of(rating));
    let points: Vec<_> = ratings.iter().enumerate().map(place).collect();
    painter.circle_filled(points[points.len() - 1], 4.0, colors.accent);
    painter.add(Shape::line(points, Stroke::new(2.0, colors.accent)));
}
