//! Turns the window's events into commands.
//!
//! Events are read in the order that they came, because a slow frame can hold a whole click, or a
//! whole Ctrl+Z, and the state at its end would tell neither where nor with what.

mod keys;
mod pointer;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::WindowEvent;
use gomoku_core::Point;

use crate::Step;
use crate::board::{BoardLayout, Shown};
use crate::coach::{CoachCommand, Coaching};
use crate::files::FileCommand;
use crate::game::{GameClocks, GameCommand, Session};
use crate::shell::{Dispatch, Intent, Screen};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Aim>()
        .add_systems(Update, read_events.in_set(Step::Input));
}

/// Where the player is pointing.
#[derive(Resource, Default)]
pub struct Aim {
    /// The mouse, in logical pixels from the window's top left.
    pointer: Option<Vec2>,
    /// The arrow keys' point, until the mouse moves again.
    by_keys: Option<Point>,
    /// A point that was clicked once, and the revision of the game then.
    clicked: Option<(Point, u64)>,
}

impl Aim {
    pub fn point(&self, layout: &BoardLayout) -> Option<Point> {
        match self.by_keys {
            Some(point) => Some(point).filter(|&point| layout.size().contains(point)),
            None => layout.point_at(self.pointer?),
        }
    }

    pub fn is_by_keys(&self) -> bool {
        self.by_keys.is_some()
    }

    /// The point that waits for a second click.
    pub fn unconfirmed(&self, session: &Session) -> Option<Point> {
        let (point, revision) = self.clicked?;
        (revision == session.revision()).then_some(point)
    }
}

/// What the mouse and the keys act on.
#[derive(SystemParam)]
struct Controls<'w> {
    aim: ResMut<'w, Aim>,
    dispatch: Dispatch<'w>,
    session: Res<'w, Session>,
    clocks: Res<'w, GameClocks>,
    coaching: Res<'w, Coaching>,
    shown: Res<'w, Shown>,
    layout: Res<'w, BoardLayout>,
    time: Res<'w, Time<Real>>,
}

impl Controls<'_> {
    /// What it means to pick a point on the board in view.
    fn pick(&self, point: Point) -> Intent {
        match self.dispatch.shell.screen {
            Screen::Practice => CoachCommand::Answer(point).into(),
            _ => GameCommand::Pick(point).into(),
        }
    }
}

fn read_events(
    mut events: MessageReader<WindowEvent>,
    mut mouse: Local<pointer::Mouse>,
    mut keyboard: Local<keys::Keyboard>,
    mut controls: Controls,
) {
    for event in events.read() {
        match event {
            WindowEvent::CursorMoved(moved) => {
                controls.aim.pointer = Some(moved.position);
                controls.aim.by_keys = None;
            }
            WindowEvent::CursorLeft(_) => controls.aim.pointer = None,
            WindowEvent::MouseButtonInput(input) => mouse.button(input, &mut controls),
            WindowEvent::MouseWheel(wheel) => mouse.wheel(wheel, &mut controls),
            WindowEvent::KeyboardInput(input) => keyboard.key(input, &mut controls),
            WindowEvent::KeyboardFocusLost(_) => *keyboard = default(),
            WindowEvent::FileDragAndDrop(FileDragAndDrop::DroppedFile { path_buf, .. }) => {
                let open = FileCommand::Open(path_buf.clone(), None);
                controls.dispatch.send(open);
            }
            WindowEvent::WindowCloseRequested(_) => controls.dispatch.send(GameCommand::Quit),
            _ => {}
        }
    }
}
