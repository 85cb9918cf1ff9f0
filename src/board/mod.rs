//! The board as entities: grid, stones, markers and what else is drawn on points.

mod aim;
mod art;
mod coach_marks;
mod flourish;
mod grain;
mod grid;
mod known;
mod layout;
mod lettering;
mod markers;
mod overlays;
mod reading;
mod shown;
mod stones;

use bevy::prelude::*;

pub use aim::{Aim, BoardScrolled, PointPicked, move_aim, pick_aimed_point};
pub use coach_marks::{CoachMarks, GhostStone, Marking, MarksDraft, TargetMark, Tone};
pub use flourish::Spark;
pub use grid::StarPoint;
pub use known::KnownHere;
pub use layout::{BoardLayout, PANEL_WIDTH};
pub use lettering::lettering;
pub use markers::{CursorMarker, LastMoveMarker};
pub use overlays::{ForbiddenMark, OfferedStone, OutOfBounds, WinningStone};
pub use reading::{ScreenReader, reading};
pub use shown::{BoardOverride, Entry, OtherPosition, Shown};
pub use stones::Stone;

use crate::base::Step;

pub fn plugin(app: &mut App) {
    use Paint::*;
    let order = (Position, Layout, Art, CoachMarks, Entities).chain();
    app.configure_sets(Update, order.in_set(Step::Present))
        .configure_sets(Update, AfterLayout.in_set(CoachMarks))
        .init_resource::<Aim>()
        .add_plugins((
            shown::plugin,
            known::plugin,
            layout::plugin,
            art::plugin,
            grid::plugin,
            stones::plugin,
            markers::plugin,
            overlays::plugin,
            flourish::plugin,
            coach_marks::plugin,
        ));
}

/// When the position on screen and the layout are those of this frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct AfterLayout;

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Paint {
    Position,
    Layout,
    Art,
    CoachMarks,
    Entities,
}

/// What lies on what, from the bottom.
#[derive(Clone, Copy)]
enum Layer {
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
    fn at(self, place: Vec2) -> Transform {
        Transform::from_translation(place.extend(f32::from(self as u8)))
    }

    fn bar(self, [from, to]: [Vec2; 2], width: f32, color: Color) -> (Sprite, Transform) {
        let turn = Quat::from_rotation_z((to - from).to_angle());
        let sprite = Sprite::from_color(color, Vec2::new(from.distance(to), width));
        (sprite, self.at(from.midpoint(to)).with_rotation(turn))
    }

    fn rectangle(self, area: Rect, color: Color) -> (Sprite, Transform) {
        (
            Sprite::from_color(color, area.size()),
            self.at(area.center()),
        )
    }
}

fn position_or_layout_changed(shown: Res<Shown>, layout: Res<BoardLayout>) -> bool {
    shown.is_changed() || layout.is_changed()
}
