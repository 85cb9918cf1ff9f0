//! What the rules draw on the board: the winning row, forbidden points, areas and offered stones.

use bevy::prelude::*;
use gomoku_rules::game::Area;
use gomoku_rules::{Color as Side, Outcome, Point};

use super::art::{Art, Shape};
use super::flourish::LIGHT;
use super::{BoardLayout, Layer, Paint, Shown, despawn_all, position_or_layout_changed};
use crate::base::{AddToFrame, paint};

const SHADE_COLOR: Color = Color::srgba_u8(24, 14, 6, 96);

pub(super) fn plugin(app: &mut App) {
    let draw = (mark_ending, mark_points, shade_closed_area).chain();
    let redraw = (despawn_all::<Overlay>, draw).chain();
    app.add_to_frame(Paint::Entities, redraw.run_if(position_or_layout_changed));
}

#[derive(Component, Default)]
struct Overlay;

#[derive(Component)]
#[require(Overlay)]
pub struct WinningStone(pub Point);

#[derive(Component)]
#[require(Overlay)]
pub struct ForbiddenMark(pub Point);

#[derive(Component)]
#[require(Overlay)]
pub struct OfferedStone(pub Point);

/// Shade over a part of the board where the next stone may not go.
#[derive(Component)]
#[require(Overlay)]
pub struct OutOfBounds;

fn mark_ending(shown: Res<Shown>, layout: Res<BoardLayout>, art: Res<Art>, mut commands: Commands) {
    let row_color = paint(layout.palette().winning_row);
    let over = |point| Layer::OverStones.at(layout.centre(point));
    match shown.position.outcome() {
        Some(Outcome::Five { row, .. }) => {
            for &point in row {
                let ring = art.sprite(Shape::Ring, row_color);
                commands.spawn((WinningStone(point), ring, over(point)));
                let halo = Layer::Shade
                    .at(layout.centre(point))
                    .with_scale(Vec3::new(1.7, 1.7, 1.0));
                commands.spawn((Overlay, art.sprite(Shape::Glow, LIGHT), halo));
            }
            if let [first, .., last] = row[..] {
                let ends = [first, last].map(|point| layout.centre(point));
                let bar = Layer::UnderStones.bar(ends, 0.2 * layout.cell(), row_color);
                commands.spawn((Overlay, bar));
            }
        }
        Some(&Outcome::Foul { point, .. }) => {
            let cross = art.sprite(Shape::Cross, paint(layout.palette().last_move));
            commands.spawn((ForbiddenMark(point), cross, over(point)));
        }
        _ => {}
    }
}

fn mark_points(shown: Res<Shown>, layout: Res<BoardLayout>, art: Res<Art>, mut commands: Commands) {
    let under = |point| Layer::UnderStones.at(layout.centre(point));
    for &point in &shown.forbidden {
        let cross = art.sprite(Shape::Cross, paint(layout.palette().last_move));
        commands.spawn((ForbiddenMark(point), cross, under(point)));
    }
    for &point in &shown.offers {
        let ghost = art.sprite(Shape::Stone(Side::Black), Color::WHITE.with_alpha(0.8));
        commands.spawn((OfferedStone(point), ghost, under(point)));
    }
}

fn shade_closed_area(shown: Res<Shown>, layout: Res<BoardLayout>, mut commands: Commands) {
    let square = |centre, radius: i32| {
        let side = layout.span((2 * radius + 1) as f32);
        Rect::from_center_size(layout.centre(centre), Vec2::splat(side))
    };
    let closed = match shown.area {
        Area::Anywhere => Vec::new(),
        Area::Outside { centre, radius } => vec![square(centre, radius)],
        Area::Inside { centre, radius } => {
            let (all, open) = (layout.board(), square(centre, radius));
            vec![
                Rect::new(all.min.x, all.min.y, all.max.x, open.min.y),
                Rect::new(all.min.x, open.max.y, all.max.x, all.max.y),
                Rect::new(all.min.x, open.min.y, open.min.x, open.max.y),
                Rect::new(open.max.x, open.min.y, all.max.x, open.max.y),
            ]
        }
    };
    if let Area::Inside { centre, radius } | Area::Outside { centre, radius } = shown.area {
        let Rect { min, max } = square(centre, radius);
        let corners = [min, min.with_y(max.y), max, max.with_y(min.y), min];
        for side in corners.windows(2) {
            let edge = Layer::UnderStones.bar(
                [side[0], side[1]],
                2.0 * layout.line(),
                paint(layout.palette().coach),
            );
            commands.spawn((Overlay, edge));
        }
    }
    for area in closed {
        commands.spawn((OutOfBounds, Layer::Shade.rectangle(area, SHADE_COLOR)));
    }
}
