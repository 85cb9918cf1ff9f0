//! Names the chord that was pressed, and runs what is bound to it.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;

use crate::base::{KeyBindings, Screen, navigate};

/// The modifiers that are held.
#[derive(Default)]
pub(super) struct Keyboard {
    /// Ctrl, or Cmd on macOS.
    command: bool,
    shift: bool,
    alt: bool,
}

impl Keyboard {
    pub fn key(&mut self, input: &KeyboardInput, world: &mut World) {
        let is_down = input.state.is_pressed();
        let on_mac = cfg!(target_os = "macos");
        match input.key_code {
            KeyCode::SuperLeft | KeyCode::SuperRight if on_mac => self.command = is_down,
            KeyCode::AltLeft => self.alt = is_down,
            _ if input.logical_key == Key::Shift => self.shift = is_down,
            _ if input.logical_key == Key::Control && !on_mac => self.command = is_down,
            _ if is_down && !self.alt => self.press(input, world),
            _ => {}
        }
    }

    fn press(&self, input: &KeyboardInput, world: &mut World) {
        let Some(name) = key_name(input) else {
            return;
        };
        // Shift alone makes no other chord: some layouts need it for a digit or a bracket.
        let chord = match (self.command, self.shift) {
            (true, true) => format!("Ctrl+Shift+{name}"),
            (true, false) => format!("Ctrl+{name}"),
            (false, _) => name,
        };
        let (bindings, screen) = (
            world.resource::<KeyBindings>(),
            world.resource::<State<Screen>>(),
        );
        if let Some(handler) = bindings.handler(&chord, input.repeat, **screen, world.resource()) {
            world
                .run_system(handler)
                .expect("a handler's resources exist");
            navigate(world);
        }
    }
}

/// A key's Latin letter, or on a layout without them the one that its place has in English.
fn key_name(input: &KeyboardInput) -> Option<String> {
    let name = match (&input.logical_key, input.key_code) {
        (Key::ArrowLeft, _) => "←",
        (Key::ArrowRight, _) => "→",
        (Key::ArrowUp, _) => "↑",
        (Key::ArrowDown, _) => "↓",
        (Key::Escape, _) => "Esc",
        (Key::PageUp, _) => "Page Up",
        (Key::PageDown, _) => "Page Down",
        (_, KeyCode::Digit1) => "1",
        (_, KeyCode::Digit2) => "2",
        (_, KeyCode::Digit3) => "3",
        (_, KeyCode::Digit4) => "4",
        (_, KeyCode::Digit5) => "5",
        (Key::Character(text), _) if text.is_ascii() => return Some(text.to_ascii_uppercase()),
        (_, KeyCode::BracketLeft) => "[",
        (_, KeyCode::BracketRight) => "]",
        (Key::Character(_), code) => {
            return Some(format!("{code:?}").strip_prefix("Key")?.to_owned());
        }
        (named, _) => return Some(format!("{named:?}")),
    };
    Some(name.to_owned())
}
