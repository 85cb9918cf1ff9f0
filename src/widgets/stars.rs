//! The three stars that can be earned against an opponent.

use std::f32::consts::PI;

use bevy_egui::egui::{Color32, Mesh, Painter, Pos2, Shape, Stroke, Vec2, vec2};

use super::Themed;

const GOLD: Color32 = Color32::from_rgb(250, 184, 20);
const GOLD_EDGE: Color32 = Color32::from_rgb(150, 98, 0);

/// A star of size 0 is an outline, and one of size 1 fills it.
pub fn paint_stars(painter: &Painter, centre: Pos2, radius: f32, sizes: [f32; 3]) {
    for (place, size) in [-1.0, 0.0, 1.0].into_iter().zip(sizes) {
        let centre = centre + vec2(2.2 * radius * place, 0.0);
        if size < 1.0 {
            let outline = Stroke::new(1.0, painter.ctx().colors().muted);
            painter.add(Shape::closed_line(corners(centre, radius), outline));
        }
        if size > 0.0 {
            let corners = corners(centre, radius * size);
            let mut fill = Mesh::default();
            for &corner in corners.iter().chain([&centre]) {
                fill.colored_vertex(corner, GOLD);
            }
            (0..10).for_each(|index| fill.add_triangle(index, (index + 1) % 10, 10));
            painter.add(fill);
            painter.add(Shape::closed_line(corners, Stroke::new(1.0, GOLD_EDGE)));
        }
    }
}

fn corners(centre: Pos2, radius: f32) -> Vec<Pos2> {
    let corner = |index: usize| {
        let reach = radius * [1.0, 0.5][index % 2];
        centre + reach * Vec2::angled(PI * (index as f32 / 5.0 - 0.5))
    };
    (0..10).map(corner).collect()
}
