//! The coach's sketch as entities: rings, ghost stones, and the threes and fours.

use bevy::prelude::*;
use gomoku_core::Point;
use gomoku_core::coach::RowKind;

use super::art::{Art, Shape};
use super::{BoardLayout, Layer, Paint};
use crate::coach::Sketch;
use crate::palette::paint;

pub(super) fn plugin(app: &mut App) {
    let is_outdated = resource_changed::<Sketch>.or_eager(resource_changed::<BoardLayout>);
    app.add_systems(Update, draw.run_if(is_outdated).in_set(Paint::Entities));
}

#[derive(Component, Default)]
struct Chalk;

/// The point that the coach recommends.
#[derive(Component)]
#[require(Chalk)]
pub struct TargetMark(pub Point);

#[derive(Component)]
#[require(Chalk)]
pub struct GhostStone(pub Point);

fn draw(
    sketch: Res<Sketch>,
    layout: Res<BoardLayout>,
    art: Res<Art>,
    old: Query<Entity, With<Chalk>>,
    mut commands: Commands,
) {
    for entity in &old {
        commands.entity(entity).despawn();
    }
    let (palette, cell) = (layout.palette(), layout.cell());
    let over = |point| Layer::OverStones.at(layout.centre(point));
    let chalk = paint(palette.chalk);
    for &point in &sketch.stones {
        commands.spawn((Chalk, art.sprite(Shape::Ring, chalk), over(point)));
    }
    if let Some(point) = sketch.target {
        commands.spawn((
            TargetMark(point),
            art.sprite(Shape::Target, chalk),
            over(point),
        ));
    }
    for &(point, color) in &sketch.ghosts {
        let ghost = art.sprite(Shape::Ghost(color), Color::WHITE);
        commands.spawn((GhostStone(point), ghost, over(point)));
    }
    for row in &sketch.rows {
        // A four's line is thicker than a three's, as well as another colour.
        let (color, width) = match row.kind {
            RowKind::Four => (paint(palette.last_move), 0.16 * cell),
            RowKind::OpenThree => (chalk, 0.08 * cell),
        };
        let points = || row.stones.iter().chain(&row.gaps).copied();
        if let Some((first, last)) = points().min().zip(points().max()) {
            let ends = [first, last].map(|point| layout.centre(point));
            commands.spawn((Chalk, Layer::Threats.bar(ends, width, color)));
        }
        for &gap in &row.gaps {
            let mut place = Layer::Threats.at(layout.centre(gap));
            place.scale = Vec2::splat(1.0 + 6.0 * width / cell).extend(1.0);
            commands.spawn((Chalk, art.sprite(Shape::StarPoint, color), place));
        }
    }
}
