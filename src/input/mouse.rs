//! Clicks and the wheel on the board.

use std::time::Duration;

use bevy::input::mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel};
use bevy::prelude::*;

use crate::base::UiFocus;
use crate::board::{Aim, BoardLayout, BoardScrolled, PointPicked};

const DOUBLE_CLICK_TIME: Duration = Duration::from_millis(450);
const DOUBLE_CLICK_REACH: f32 = 4.0;
/// How far a touchpad scrolls for one move.
const PIXELS_A_STEP: f32 = 40.0;

pub(super) fn press(
    In(input): In<MouseButtonInput>,
    focus: Res<UiFocus>,
    layout: Res<BoardLayout>,
    time: Res<Time<Real>>,
    mut aim: ResMut<Aim>,
    mut covered_press: Local<Option<(Vec2, Duration)>>,
    mut commands: Commands,
) {
    let is_press = input.button == MouseButton::Left && input.state.is_pressed();
    let Some(pointer) = aim.pointer.filter(|_| is_press) else {
        return;
    };
    let now = time.elapsed();
    if !focus.shows_board() {
        *covered_press = Some((pointer, now));
        return;
    }
    // The second half of a double click on a button must not fall on the board behind it.
    let falls_through = covered_press.take().is_some_and(|(at, then)| {
        at.distance(pointer) < DOUBLE_CLICK_REACH && now - then < DOUBLE_CLICK_TIME
    });
    if falls_through {
        return;
    }
    aim.by_keys = None;
    match layout.point_at(pointer) {
        Some(point) => commands.trigger(PointPicked {
            point,
            by_mouse: true,
        }),
        None => aim.clicked = None,
    }
}

pub(super) fn scroll(
    In(wheel): In<MouseWheel>,
    focus: Res<UiFocus>,
    layout: Res<BoardLayout>,
    aim: Res<Aim>,
    mut scrolled: Local<f32>,
    mut commands: Commands,
) {
    if !focus.shows_board() || !aim.pointer.is_some_and(|at| layout.covers(at)) {
        return;
    }
    *scrolled += match wheel.unit {
        MouseScrollUnit::Line => wheel.y,
        MouseScrollUnit::Pixel => wheel.y / PIXELS_A_STEP,
    };
    let steps = scrolled.trunc();
    *scrolled -= steps;
    for _ in 0..steps.abs() as u8 {
        commands.trigger(BoardScrolled { is_up: steps > 0.0 });
    }
}
