//! Keeps one entity for each stone on screen, and lets a new one settle.

use std::collections::HashMap;
use std::time::Duration;

use bevy::prelude::*;
use gomoku_rules::{Color as Side, Point};

use super::art::{Art, Shape};
use super::{BoardLayout, Layer, Paint, Shown, position_or_layout_changed};
use crate::base::{AddToFrame, Waker};

const SETTLING_TIME: Duration = Duration::from_millis(130);
/// How much larger a stone looks just before it touches the board.
const LIFT: f32 = 0.22;

pub(super) fn plugin(app: &mut App) {
    app.add_to_frame(
        Paint::Entities,
        (match_position.run_if(position_or_layout_changed), settle),
    );
}

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stone {
    pub point: Point,
    pub color: Side,
}

/// When the stone was placed.
#[derive(Component)]
struct Settling(Duration);

fn match_position(
    shown: Res<Shown>,
    layout: Res<BoardLayout>,
    art: Res<Art>,
    time: Res<Time<Real>>,
    stones: Query<(Entity, &Stone)>,
    mut commands: Commands,
) {
    let looks = |stone: &Stone| {
        let sprite = art.sprite(Shape::Stone(stone.color), Color::WHITE);
        let mut place = Layer::Stones.at(layout.centre(stone.point));
        // Shadows fall to the lower right, so the stones there go on top of them.
        place.translation.z += (stone.point.column() - stone.point.row()) as f32 / 100.0;
        (sprite, place)
    };
    let mut missing: HashMap<_, _> = shown.position.stones().collect();
    for (entity, stone) in &stones {
        if missing.get(&stone.point) == Some(&stone.color) {
            missing.remove(&stone.point);
            if layout.is_changed() {
                commands.entity(entity).insert(looks(stone));
            }
        } else {
            commands.entity(entity).despawn();
        }
    }
    let is_a_move = missing.len() == 1;
    for (point, color) in missing {
        let stone = Stone { point, color };
        let mut entity = commands.spawn((Name::new("Stone"), stone, looks(&stone)));
        entity.insert_if(Settling(time.elapsed()), || is_a_move);
    }
}

fn settle(
    time: Res<Time<Real>>,
    waker: Res<Waker>,
    stones: Query<(Entity, &Settling, &mut Transform)>,
    mut commands: Commands,
) {
    for (entity, placed, mut transform) in stones {
        let progress = (time.elapsed() - placed.0).div_duration_f32(SETTLING_TIME);
        let height = (1.0 - progress).max(0.0).powi(2);
        transform.scale = Vec2::splat(1.0 + LIFT * height).extend(1.0);
        if progress < 1.0 {
            waker.now();
        } else {
            commands.entity(entity).remove::<Settling>();
        }
    }
}
