//! Turns the window's events into intents.
//!
//! Events are read in the order that they came, because a slow frame can hold a whole click, or a
//! whole Ctrl+Z, and the state at its end would tell neither where nor with what.

mod keyboard;
mod mouse;

use bevy::ecs::message::MessageCursor;
use bevy::prelude::*;
use bevy::window::WindowEvent;

use crate::base::{AddToFrame, RunNow, Step, navigate};
use crate::board::Aim;
use crate::files::OpenCommand;
use crate::game::GameCommand;

pub fn plugin(app: &mut App) {
    app.add_to_frame(Step::Input, read_events);
}

fn read_events(
    world: &mut World,
    mut unread: Local<MessageCursor<WindowEvent>>,
    mut keyboard: Local<keyboard::Keyboard>,
) {
    // What the panels asked for in the last frame comes before this one's keys.
    navigate(world);
    let events: Vec<_> = unread.read(world.resource()).cloned().collect();
    for event in events {
        match event {
            WindowEvent::CursorMoved(moved) => {
                let mut aim = world.resource_mut::<Aim>();
                (aim.pointer, aim.by_keys) = (Some(moved.position), None);
            }
            WindowEvent::CursorLeft(_) => world.resource_mut::<Aim>().pointer = None,
            WindowEvent::MouseButtonInput(input) => world.run_now(mouse::press, input),
            WindowEvent::MouseWheel(wheel) => world.run_now(mouse::scroll, wheel),
            WindowEvent::KeyboardInput(input) => keyboard.key(&input, world),
            WindowEvent::KeyboardFocusLost(_) => *keyboard = default(),
            WindowEvent::FileDragAndDrop(FileDragAndDrop::DroppedFile { path_buf, .. }) => {
                world.write_message(OpenCommand::File(path_buf, None));
            }
            WindowEvent::WindowCloseRequested(_) => _ = world.write_message(GameCommand::Quit),
            _ => {}
        }
    }
}
