//! The keys.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;

use super::Controls;
use crate::coach::{CoachCommand, Stage, Tool};
use crate::files::FileCommand;
use crate::game::{GameCommand, Mode, Pairing, Walk};
use crate::shell::{Focus, Intent, Screen};
use crate::ui::Dialog;

/// The modifiers that are held.
#[derive(Default)]
pub(super) struct Keyboard {
    /// Ctrl, or Cmd on macOS.
    command: bool,
    shift: bool,
    alt: bool,
}

impl Keyboard {
    pub fn key(&mut self, input: &KeyboardInput, controls: &mut Controls) {
        let is_down = input.state.is_pressed();
        let on_mac = cfg!(target_os = "macos");
        match input.key_code {
            KeyCode::SuperLeft | KeyCode::SuperRight if on_mac => self.command = is_down,
            KeyCode::ShiftLeft | KeyCode::ShiftRight => self.shift = is_down,
            KeyCode::AltLeft => self.alt = is_down,
            _ if input.logical_key == Key::Control && !on_mac => self.command = is_down,
            _ if is_down && !self.alt => {
                if let Some(intent) = self.press(input, controls) {
                    controls.dispatch.send(intent);
                }
            }
            _ => {}
        }
    }

    fn press(&self, input: &KeyboardInput, controls: &mut Controls) -> Option<Intent> {
        let shell = &controls.dispatch.shell;
        if input.logical_key == Key::Escape {
            return escape(controls).filter(|_| !input.repeat);
        }
        if input.logical_key == Key::F11 && !input.repeat {
            controls.dispatch.settings.full_screen ^= true;
            return None;
        }
        if shell.dialog.is_some() || shell.focus == Focus::Popup {
            return None;
        }
        let (screen, is_typing) = (shell.screen, shell.focus == Focus::Text);
        match (&input.logical_key, letter(input)) {
            (Key::F1, _) => Some(Dialog::Help.into()),
            (_, Some('n')) if self.command => Some(Intent::Show(Screen::Menu)),
            (_, Some('o')) if self.command => Some(Dialog::open(&controls.session).into()),
            (_, Some('s')) if self.command && screen == Screen::Game => Some(match self.shift {
                true => Dialog::save(&controls.session, None).into(),
                false => FileCommand::Save.into(),
            }),
            _ if is_typing => None,
            (_, Some('v')) if self.command => Some(FileCommand::Paste.into()),
            _ if screen == Screen::Menu && !self.command => menu_key(input, controls),
            _ if screen != Screen::Game && self.command => None,
            (_, Some('r')) if self.command && controls.session.game.result().is_some() => {
                Some(GameCommand::Rematch.into())
            }
            (_, Some('z')) if self.command && !self.shift => Some(GameCommand::Undo.into()),
            (_, Some('y' | 'z')) if self.command => Some(GameCommand::Redo.into()),
            (_, Some('c')) if self.command => Some(FileCommand::Copy.into()),
            _ if self.command => None,
            _ => board_key(input, controls)
                .or_else(|| record_key(input, controls).filter(|_| screen == Screen::Game)),
        }
    }
}

/// The key's Latin letter, or on a layout without them the one that its place has in English.
fn letter(input: &KeyboardInput) -> Option<char> {
    if let Key::Character(text) = &input.logical_key
        && let Some(typed) = text.chars().next().filter(char::is_ascii_graphic)
    {
        return Some(typed.to_ascii_lowercase());
    }
    Some(match input.key_code {
        KeyCode::BracketLeft => '[',
        KeyCode::BracketRight => ']',
        KeyCode::KeyA => 'a',
        KeyCode::KeyC => 'c',
        KeyCode::KeyE => 'e',
        KeyCode::KeyF => 'f',
        KeyCode::KeyH => 'h',
        KeyCode::KeyR => 'r',
        KeyCode::KeyT => 't',
        KeyCode::KeyW => 'w',
        KeyCode::KeyM => 'm',
        KeyCode::KeyN => 'n',
        KeyCode::KeyO => 'o',
        KeyCode::KeyP => 'p',
        KeyCode::KeyS => 's',
        KeyCode::KeyV => 'v',
        KeyCode::KeyY => 'y',
        KeyCode::KeyZ => 'z',
        _ => return None,
    })
}

fn escape(controls: &Controls) -> Option<Intent> {
    let shell = &controls.dispatch.shell;
    match (shell.focus, shell.screen) {
        (Focus::Popup, _) => None,
        _ if shell.dialog.is_some() => Some(Intent::CloseDialog),
        (Focus::Text, _) => None,
        (_, Screen::Game) => Some(Intent::Show(Screen::Menu)),
        (_, Screen::Practice) => Some(Intent::Show(controls.coaching.practice.as_ref()?.way_out())),
        (_, Screen::Menu) if controls.session.mode == Mode::Idle => None,
        (_, Screen::Menu) => Some(Intent::Show(Screen::Game)),
    }
}

fn menu_key(input: &KeyboardInput, controls: &mut Controls) -> Option<Intent> {
    turn_switch(input, controls);
    let pairing = match (input.key_code, letter(input)) {
        _ if input.repeat => return None,
        (KeyCode::Digit1, _) | (_, Some('1')) => Pairing::Ai,
        (KeyCode::Digit2, _) | (_, Some('2')) => Pairing::Human,
        _ => return None,
    };
    let setup = controls.dispatch.shell.choices.setup(pairing);
    Some(GameCommand::Start(setup).into())
}

/// The keys of any board.
fn board_key(input: &KeyboardInput, controls: &mut Controls) -> Option<Intent> {
    let is_for_board = controls.dispatch.shell.focus == Focus::Board && !input.repeat;
    let practice = controls.coaching.practice.as_ref();
    let waits_to_go_on = practice.is_some_and(|practice| practice.stage != Stage::Asking);
    match (&input.logical_key, letter(input)) {
        (Key::ArrowLeft, _) => move_aim(-1, 0, controls),
        (Key::ArrowRight, _) => move_aim(1, 0, controls),
        (Key::ArrowUp, _) => move_aim(0, 1, controls),
        (Key::ArrowDown, _) => move_aim(0, -1, controls),
        (Key::Enter | Key::Space, _) if is_for_board => {
            match controls.aim.point(&controls.layout) {
                _ if waits_to_go_on => return Some(CoachCommand::GoOn.into()),
                Some(point) => return Some(controls.pick(point)),
                None => move_aim(0, 0, controls),
            }
        }
        _ if input.repeat => {}
        (_, Some('h')) => return Some(CoachCommand::Hint.into()),
        _ => turn_switch(input, controls),
    }
    None
}

fn turn_switch(input: &KeyboardInput, controls: &mut Controls) {
    let settings = &mut controls.dispatch.settings;
    match letter(input).filter(|_| !input.repeat) {
        Some('m') => settings.sound ^= true,
        Some('n') => settings.move_numbers ^= true,
        Some('t') => settings.show_threats ^= true,
        Some('w') => settings.warn_of_losses ^= true,
        _ => {}
    }
}

/// The keys of a game and its record.
fn record_key(input: &KeyboardInput, controls: &Controls) -> Option<Intent> {
    Some(match (&input.logical_key, letter(input)) {
        (Key::PageUp, _) => GameCommand::Walk(Walk::Back).into(),
        (Key::PageDown, _) => GameCommand::Walk(Walk::Forward).into(),
        (Key::Home, _) => GameCommand::Walk(Walk::Start).into(),
        (Key::End, _) => GameCommand::Walk(Walk::End).into(),
        (_, Some('[')) => CoachCommand::ToFault { forward: false }.into(),
        (_, Some(']')) => CoachCommand::ToFault { forward: true }.into(),
        _ if input.repeat => return None,
        (_, Some('p')) if controls.session.mode == Mode::Play => {
            GameCommand::Pause(!controls.clocks.is_paused()).into()
        }
        (_, Some('e')) => CoachCommand::Use(Tool::Edit).into(),
        (_, Some('a')) => CoachCommand::Use(Tool::Analyse).into(),
        (_, Some('r')) => CoachCommand::Use(Tool::Review).into(),
        (_, Some('f')) => CoachCommand::FindWin.into(),
        _ => return None,
    })
}

/// Moves the cursor marker. Where there was none, it appears on the newest stone or the centre.
fn move_aim(right: i32, up: i32, controls: &mut Controls) {
    let position = &controls.shown.position;
    let size = position.size();
    controls.aim.by_keys = Some(match controls.aim.point(&controls.layout) {
        Some(at) => (size.point(at.column() + right, at.row() + up)).unwrap_or(at),
        None => position.last_stone().unwrap_or(size.centre()),
    });
    controls.dispatch.shell.focus = Focus::Board;
}
