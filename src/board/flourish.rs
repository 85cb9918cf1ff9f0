//! A light that runs along a five as it is made, with sparks for a person's win or a right answer.

use std::f32::consts::{PI, TAU};
use std::time::Duration;

use bevy::prelude::*;
use gomoku_rules::{Outcome, Point};

use super::art::{Art, Shape};
use super::{BoardLayout, Layer, Paint, Shown};
use crate::base::{AddToFrame, Waker};
use crate::game::Cue;

pub(super) const LIGHT: Color = Color::srgb_u8(255, 250, 190);
const SPARK_COLORS: [Color; 2] = [Color::srgb_u8(255, 176, 0), Color::WHITE];
/// From one stone of the five to the next, in step with the chime.
const BEAT: Duration = Duration::from_millis(100);
const LIFE: Duration = Duration::from_millis(650);
const SPARKS_A_STONE: usize = 9;

pub(super) fn plugin(app: &mut App) {
    app.add_to_frame(Paint::Entities, (kindle, burn));
}

#[derive(Component)]
pub struct Spark {
    from: Point,
    /// How far it flies, in cells. The light on a stone stays where it is.
    flight: Vec2,
    starts: Duration,
}

fn kindle(
    shown: Res<Shown>,
    art: Res<Art>,
    time: Res<Time<Real>>,
    mut cues: MessageReader<Cue>,
    mut commands: Commands,
) {
    for &cue in cues
        .read()
        .filter(|cue| matches!(cue, Cue::Win | Cue::Loss | Cue::Right))
    {
        let row = match shown.position.outcome() {
            Some(Outcome::Five { row, .. }) => row.clone(),
            _ => Vec::from_iter(shown.position.last_stone().filter(|_| cue == Cue::Right)),
        };
        for (index, &from) in row.iter().enumerate() {
            let starts = time.elapsed() + BEAT * index as u32;
            let mut spawn = |shape, color, flight| {
                let place = Layer::Markers.at(Vec2::ZERO).with_scale(Vec3::ZERO);
                commands.spawn((
                    Spark {
                        from,
                        flight,
                        starts,
                    },
                    art.sprite(shape, color),
                    place,
                ));
            };
            spawn(Shape::Glow, LIGHT, Vec2::ZERO);
            for spark in (0..SPARKS_A_STONE).filter(|_| cue != Cue::Loss) {
                let angle = TAU * spark as f32 / SPARKS_A_STONE as f32 + index as f32;
                let reach = 1.3 + 0.5 * (spark % 3) as f32;
                spawn(
                    Shape::StarPoint,
                    SPARK_COLORS[spark % 2],
                    reach * Vec2::from_angle(angle),
                );
            }
        }
    }
}

fn burn(
    shown: Res<Shown>,
    layout: Res<BoardLayout>,
    time: Res<Time<Real>>,
    waker: Res<Waker>,
    sparks: Query<(Entity, &Spark, &mut Sprite, &mut Transform)>,
    mut commands: Commands,
) {
    if !sparks.is_empty() {
        waker.now();
    }
    for (entity, spark, mut sprite, mut transform) in sparks {
        let age = time
            .elapsed()
            .saturating_sub(spark.starts)
            .div_duration_f32(LIFE);
        if age >= 1.0 || shown.position.stone_at(spark.from).is_none() {
            commands.entity(entity).despawn();
            continue;
        }
        let flown = 1.0 - (1.0 - age).powi(3);
        let place = layout.centre(spark.from) + spark.flight * flown * layout.cell();
        *transform = Layer::Markers
            .at(place)
            .with_scale(Vec2::splat(1.3).extend(1.0));
        let strongest = if spark.flight == Vec2::ZERO {
            0.45
        } else {
            1.0
        };
        sprite.color.set_alpha(strongest * (PI * age.sqrt()).sin());
    }
}
