//! In what order the board is worked out, and what lies on what.

use bevy::prelude::*;

/// When the position on screen and the layout are those of this frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct AfterLayout;

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Paint {
    Position,
    Layout,
    Art,
    CoachMarks,
    Entities,
}

/// What lies on what, from the bottom.
#[derive(Clone, Copy)]
pub(super) enum Layer {
    Edge,
    Wood,
    Lines,
    Shade,
    UnderStones,
    Stones,
    Threats,
    OverStones,
    Markers,
}

impl Layer {
    pub fn at(self, place: Vec2) -> Transform {
        Transform::from_translation(place.extend(f32::from(self as u8)))
    }

    pub fn bar(self, [from, to]: [Vec2; 2], width: f32, color: Color) -> (Sprite, Transform) {
        let turn = Quat::from_rotation_z((to - from).to_angle());
        let sprite = Sprite::from_color(color, Vec2::new(from.distance(to), width));
        (sprite, self.at(from.midpoint(to)).with_rotation(turn))
    }

    pub fn rectangle(self, area: Rect, color: Color) -> (Sprite, Transform) {
        (
            Sprite::from_color(color, area.size()),
            self.at(area.center()),
        )
    }
}

/// Makes way for a system that draws all of these anew.
pub(super) fn despawn_all<C: Component>(all: Query<Entity, With<C>>, mut commands: Commands) {
    for entity in &all {
        commands.entity(entity).despawn();
    }
}
