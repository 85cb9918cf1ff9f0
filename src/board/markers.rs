//! The two frames of corner brackets: on the newest stone, and where the next will land.

use bevy::prelude::*;
use gomoku_rules::Point;

use super::art::{Art, Shape};
use super::{Aim, BoardLayout, BoardOverride, CoachMarks, Layer, Paint, Shown};
use crate::base::{AddToFrame, UiFocus, paint};
use crate::game::{GameClocks, Mode, Session};

pub(super) fn plugin(app: &mut App) {
    app.add_to_frame(Paint::Entities, (follow_last_move, follow_aim));
}

/// There is one while the board has a stone that was played.
#[derive(Component, PartialEq)]
pub struct LastMoveMarker(pub Point);

/// There is one while a person can pick the point that they aim at.
#[derive(Component, PartialEq)]
pub struct CursorMarker {
    pub point: Point,
    /// The stone that a click would place.
    ghost: Option<gomoku_rules::Color>,
    awaits_confirmation: bool,
    /// Whether it stands back from a stone, which may have the other marker.
    is_wide: bool,
}

fn follow_last_move(
    shown: Res<Shown>,
    layout: Res<BoardLayout>,
    current: Option<Single<(Entity, &LastMoveMarker)>>,
    mut commands: Commands,
) {
    let wanted = shown.position.last_stone().map(LastMoveMarker);
    if let Some(marker) = renew(current, wanted, &layout, &mut commands) {
        let place = Layer::Markers.at(layout.centre(marker.0));
        let strokes = Children::spawn(brackets(&layout, 1.0, paint(layout.palette().last_move)));
        let name = Name::new("Last-move marker");
        commands.spawn((name, marker, place, Visibility::Visible, strokes));
    }
}

fn follow_aim(
    aim: Res<Aim>,
    session: Res<Session>,
    clocks: Res<GameClocks>,
    focus: Res<UiFocus>,
    other: Res<BoardOverride>,
    marks: Res<CoachMarks>,
    shown: Res<Shown>,
    layout: Res<BoardLayout>,
    art: Res<Art>,
    current: Option<Single<(Entity, &CursorMarker)>>,
    mut commands: Commands,
) {
    let in_practice = other.0.as_ref().map(|other| other.awaits_pick);
    let can_pick = focus.shows_board()
        && in_practice.unwrap_or_else(|| session.awaits_pick(clocks.is_paused()));
    let (ghost, picks_stones) = match session.mode {
        Mode::SetUp { brush, .. } if in_practice.is_none() => (brush, true),
        Mode::Study { labelling: true } if in_practice.is_none() => (None, true),
        _ => (Some(shown.position.to_move()), false),
    };
    let wanted = aim.point(&layout).filter(|_| can_pick).and_then(|point| {
        let is_taken = shown.position.stone_at(point).is_some();
        let is_open = !is_taken && shown.area.contains(point) && !shown.forbidden.contains(&point);
        // The keys must not lose their cursor on the way across stones.
        (!is_taken || picks_stones || aim.by_keys.is_some()).then_some(CursorMarker {
            point,
            ghost: ghost.filter(|_| is_open && marks.ghosts.iter().all(|&(at, _)| at != point)),
            awaits_confirmation: aim.unconfirmed(&session) == Some(point),
            is_wide: is_taken,
        })
    });
    let Some(marker) = renew(current, wanted, &layout, &mut commands) else {
        return;
    };
    let place = Layer::Markers.at(layout.centre(marker.point));
    let cells = if marker.is_wide { 1.3 } else { 1.0 };
    let strokes = Children::spawn(brackets(&layout, cells, paint(layout.palette().cursor)));
    let opacity = if marker.awaits_confirmation { 0.8 } else { 0.4 };
    let tint = Color::WHITE.with_alpha(opacity);
    let ghost = marker
        .ghost
        .map(|side| art.sprite(Shape::Stone(side), tint));
    let name = Name::new("Cursor marker");
    let mut entity = commands.spawn((name, marker, place, Visibility::Visible, strokes));
    if let Some(ghost) = ghost {
        entity.insert(ghost);
    }
}

/// Removes a marker that is out of date, and returns the one to draw in its place.
fn renew<M: Component + PartialEq>(
    current: Option<Single<(Entity, &M)>>,
    wanted: Option<M>,
    layout: &Res<BoardLayout>,
    commands: &mut Commands,
) -> Option<M> {
    if let Some((entity, marker)) = current.as_deref() {
        if wanted.as_ref() == Some(marker) && !layout.is_changed() {
            return None;
        }
        commands.entity(*entity).despawn();
    }
    wanted
}

/// Eight strokes, two in each corner of a square so many cells wide.
fn brackets(layout: &BoardLayout, cells: f32, color: Color) -> Vec<(Sprite, Transform)> {
    let whole = |length: f32| (length / layout.pixel()).round().max(2.0) * layout.pixel();
    let (long, thin) = (whole(0.28 * layout.cell()), whole(0.075 * layout.cell()));
    // Just inside the cell, so that the markers of neighbouring points never touch.
    let half = layout.span(cells - layout.pixel() / layout.cell()) / 2.0;
    let corners = [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)].map(Vec2::from);
    let strokes = corners.into_iter().flat_map(|corner| {
        [Vec2::new(long, thin), Vec2::new(thin, long)].map(|size| {
            let middle = corner * (half - size / 2.0);
            let place = Transform::from_translation(middle.extend(0.5));
            (Sprite::from_color(color, size), place)
        })
    });
    strokes.collect()
}
