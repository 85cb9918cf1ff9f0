//! Clicks and the wheel on the board.

use std::time::Duration;

use bevy::input::mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel};
use bevy::prelude::*;
use gomoku_core::Point;

use super::Controls;
use crate::game::{GameCommand, Mode, Walk};
use crate::shell::Screen;

const DOUBLE_CLICK_TIME: Duration = Duration::from_millis(450);
const DOUBLE_CLICK_REACH: f32 = 4.0;
/// How far a touchpad scrolls for one move.
const PIXELS_A_STEP: f32 = 40.0;

#[derive(Default)]
pub(super) struct Mouse {
    /// The last press on the menu or a dialog: where, and when.
    covered_press: Option<(Vec2, Duration)>,
    /// Scrolling that has not yet made a whole step.
    scrolled: f32,
}

impl Mouse {
    pub fn button(&mut self, input: &MouseButtonInput, controls: &mut Controls) {
        let is_press = input.button == MouseButton::Left && input.state.is_pressed();
        let Some(pointer) = controls.aim.pointer.filter(|_| is_press) else {
            return;
        };
        let now = controls.time.elapsed();
        if !controls.dispatch.shell.shows_board() {
            self.covered_press = Some((pointer, now));
            return;
        }
        // The second half of a double click on a button must not fall on the board behind it.
        let falls_through = self.covered_press.take().is_some_and(|(at, then)| {
            at.distance(pointer) < DOUBLE_CLICK_REACH && now - then < DOUBLE_CLICK_TIME
        });
        if falls_through {
            return;
        }
        controls.aim.by_keys = None;
        match controls.layout.point_at(pointer) {
            Some(point) => click(point, controls),
            None => controls.aim.clicked = None,
        }
    }

    pub fn wheel(&mut self, wheel: &MouseWheel, controls: &mut Controls) {
        let layout = &controls.layout;
        let board = layout.board();
        let board = Rect::from_corners(layout.in_window(board.min), layout.in_window(board.max));
        let is_over_board = controls.aim.pointer.is_some_and(|at| board.contains(at));
        let shell = &controls.dispatch.shell;
        if !is_over_board || !shell.shows_board() || shell.screen != Screen::Game {
            return;
        }
        self.scrolled += match wheel.unit {
            MouseScrollUnit::Line => wheel.y,
            MouseScrollUnit::Pixel => wheel.y / PIXELS_A_STEP,
        };
        let steps = self.scrolled.trunc();
        self.scrolled -= steps;
        let walk = if steps > 0.0 {
            Walk::Back
        } else {
            Walk::Forward
        };
        for _ in 0..steps.abs() as u8 {
            controls.dispatch.send(GameCommand::Walk(walk));
        }
    }
}

fn click(point: Point, controls: &mut Controls) {
    let (session, game) = (&controls.session, &controls.session.game);
    let would_play = session.mode == Mode::Play
        && controls.dispatch.shell.screen == Screen::Game
        && session.awaits_pick(controls.clocks.is_paused())
        && (game.seat_to_act()).is_some_and(|seat| game.check(seat, game.action_at(point)).is_ok());
    let is_confirmed = controls.aim.unconfirmed(session) == Some(point);
    if controls.dispatch.settings.confirm_moves && would_play && !is_confirmed {
        controls.aim.clicked = Some((point, session.revision()));
    } else {
        controls.aim.clicked = None;
        let pick = controls.pick(point);
        controls.dispatch.send(pick);
    }
}
