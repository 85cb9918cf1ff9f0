//! The empty board: its wood, lines and star points.

use bevy::prelude::*;
use gomoku_rules::Point;
use gomoku_rules::record::is_star_point;
use gomoku_store::Theme;

use super::art::{Art, Shape};
use super::{BoardLayout, Layer, Paint, despawn_all, grain};
use crate::base::{AddToFrame, paint};

pub(super) fn plugin(app: &mut App) {
    let redraw = (despawn_all::<GridPart>, draw_grid).chain();
    let is_outdated = resource_changed::<BoardLayout>;
    app.add_to_frame(Paint::Entities, redraw.run_if(is_outdated));
}

#[derive(Component)]
struct GridPart;

#[derive(Component)]
pub struct StarPoint(pub Point);

fn draw_grid(
    layout: Res<BoardLayout>,
    art: Res<Art>,

    mut images: ResMut<Assets<Image>>,
    mut wood: Local<Option<Handle<Image>>>,
    mut commands: Commands,
) {
    let (board, grid, line) = (layout.board(), layout.grid(), layout.line());
    let palette = layout.palette();
    let (mut surface, place) = Layer::Wood.rectangle(board, paint(palette.board));
    if layout.theme() == Theme::Wood {
        surface.image = wood
            .get_or_insert_with(|| images.add(grain::image()))
            .clone();
    }
    commands.spawn((GridPart, surface, place));
    let mut add = |layer: Layer, area, color| {
        commands.spawn((GridPart, layer.rectangle(area, color)));
    };
    add(Layer::Edge, board.inflate(line), paint(palette.board_edge));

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
            add(Layer::Lines, area, paint(palette.lines));
        }
    }
    let size = layout.size();
    for point in size.points().filter(|&point| is_star_point(size, point)) {
        commands.spawn((
            GridPart,
            StarPoint(point),
            art.sprite(Shape::StarPoint, paint(palette.lines)),
            Layer::Lines.at(layout.centre(point)),
        ));
    }
}
