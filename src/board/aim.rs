//! Where the player is pointing, by mouse or by keys.

use bevy::prelude::*;
use gomoku_rules::Point;

use super::{BoardLayout, Shown};
use crate::base::{Focus, UiFocus};
use crate::game::Session;

#[derive(Resource, Default)]
pub struct Aim {
    /// The mouse, in logical pixels from the window's top left.
    pub pointer: Option<Vec2>,
    /// The arrow keys' point, until the mouse moves again.
    pub by_keys: Option<Point>,
    /// A point that was clicked once, and the revision of the game then.
    pub clicked: Option<(Point, u64)>,
}

/// A point was clicked or entered. The screen that is on gives it a meaning.
#[derive(Event)]
pub struct PointPicked {
    pub point: Point,
    pub by_mouse: bool,
}

/// The wheel turned one step over the board.
#[derive(Event)]
pub struct BoardScrolled {
    pub is_up: bool,
}

impl Aim {
    pub fn point(&self, layout: &BoardLayout) -> Option<Point> {
        match self.by_keys {
            Some(point) => Some(point).filter(|&point| layout.size().contains(point)),
            None => layout.point_at(self.pointer?),
        }
    }

    /// The point that waits for a second click.
    pub fn unconfirmed(&self, session: &Session) -> Option<Point> {
        let (point, revision) = self.clicked?;
        (revision == session.revision()).then_some(point)
    }

    /// Where there was no cursor marker, it appears on the newest stone or the centre.
    fn step(&mut self, right: i32, up: i32, shown: &Shown, layout: &BoardLayout) {
        let size = shown.position.size();
        self.by_keys = Some(match self.point(layout) {
            Some(at) => (size.point(at.column() + right, at.row() + up)).unwrap_or(at),
            None => shown.position.last_stone().unwrap_or(size.centre()),
        });
    }
}

/// An arrow key's handler.
pub fn move_aim(
    right: i32,
    up: i32,
) -> impl Fn(Res<Shown>, Res<BoardLayout>, ResMut<Aim>, ResMut<UiFocus>) {
    move |shown, layout, mut aim, mut focus| {
        aim.step(right, up, &shown, &layout);
        focus.owner = Focus::Board;
    }
}

pub fn pick_aimed_point(
    shown: Res<Shown>,
    layout: Res<BoardLayout>,
    mut aim: ResMut<Aim>,
    mut commands: Commands,
) {
    match aim.point(&layout) {
        Some(point) => commands.trigger(PointPicked {
            point,
            by_mouse: false,
        }),
        None => aim.step(0, 0, &shown, &layout),
    }
}
