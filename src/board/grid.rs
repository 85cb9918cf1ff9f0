//! The empty board: its wood, lines and star points.

use bevy::prelude::*;
use gomoku_core::Point;
use gomoku_core::record::is_star_point;

use super::art::{Art, Shape};
use super::{BoardLayout, Layer, Paint};

pub const BOARD_COLOR: Color = Color::srgb_u8(255, 205, 150);
const EDGE_COLOR: Color = Color::srgb_u8(205, 150, 94);
const LINE_COLOR: Color = Color::srgb_u8(74, 50, 28);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        draw_grid
            .run_if(resource_changed::<BoardLayout>)
            .in_set(Paint::Entities),
    );
}

#[derive(Component)]
struct GridPart;

#[derive(Component)]
pub struct StarPoint(pub Point);

fn draw_grid(
    layout: Res<BoardLayout>,
    art: Res<Art>,
    old: Query<Entity, With<GridPart>>,
    mut commands: Commands,
) {
    for part in &old {
        commands.entity(part).despawn();
    }
    let (board, grid, line) = (layout.board(), layout.grid(), layout.line());
    let mut add = |layer: Layer, area, color| {
        commands.spawn((GridPart, layer.rectangle(area, color)));
    };
    add(Layer::Edge, board.inflate(line), EDGE_COLOR);
    add(Layer::Wood, board, BOARD_COLOR);

    let last = layout.size().lines() - 1;
    for index in 0..=last {
        let step = index as f32 * layout.cell();
        let (x, y) = (grid.min.x + step, grid.min.y + step);
        let is_border = index == 0 || index == last;
        let spread = if is_border { 1.5 * line } else { 0.5 * line };
        let column = Rect::new(x, grid.min.y, x, grid.max.y);
        let row = Rect::new(grid.min.x, y, grid.max.x, y);
        for middle in [column, row] {
            let area = Rect::from_corners(middle.min - spread, middle.max + spread);
            add(Layer::Lines, area, LINE_COLOR);
        }
    }
    let size = layout.size();
    for point in size.points().filter(|&point| is_star_point(size, point)) {
        commands.spawn((
            GridPart,
            StarPoint(point),
            art.sprite(Shape::StarPoint, LINE_COLOR),
            Layer::Lines.at(layout.centre(point)),
        ));
    }
}
