//! The table of key bindings, from which the input, the tooltips and the help are made.

use bevy::ecs::system::SystemId;
use bevy::prelude::*;

use super::{Focus, Screen, Texts, UiFocus};

/// Keys that do one thing.
#[derive(Clone, Copy, Debug)]
pub struct Shortcut {
    /// As the help prints them, such as `Ctrl+Z`. A tooltip shows the first.
    pub chords: &'static [&'static str],
    /// The text that says what they do. Shortcuts with the same one share a row of the help.
    pub help: &'static str,
    pub group: KeyGroup,
    pub reach: Reach,
    /// Whether holding the key does it again.
    pub repeats: bool,
}

/// The sections of the help, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum KeyGroup {
    Play,
    Coach,
    Record,
    Window,
    Menu,
}

/// What may be in front for a shortcut to work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// Nothing: a button with the keyboard takes the key itself.
    BoardOnly,
    OverButtons,
    OverText,
    /// A dialog, and only a dialog.
    InDialog,
    Everywhere,
}

impl Shortcut {
    pub const fn new(group: KeyGroup, chords: &'static [&'static str], help: &'static str) -> Self {
        Self {
            chords,
            help,
            group,
            reach: Reach::OverButtons,
            repeats: false,
        }
    }

    pub const fn reaching(self, reach: Reach) -> Self {
        Self { reach, ..self }
    }

    pub const fn repeating(self) -> Self {
        let repeats = true;
        Self { repeats, ..self }
    }

    /// The key as this system's keyboard names it.
    pub fn label(&self) -> String {
        on_this_system(self.chords[0])
    }

    fn reaches(&self, focus: &UiFocus) -> bool {
        match (self.reach, focus.owner) {
            (Reach::Everywhere, _) => true,
            (_, Focus::Popup) => false,
            (Reach::InDialog, _) => focus.has_dialog(),
            _ if focus.has_dialog() => false,
            (Reach::OverText, _) => true,
            (Reach::OverButtons, focus) => focus != Focus::Text,
            (Reach::BoardOnly, focus) => focus == Focus::Board,
        }
    }
}

fn on_this_system(chord: &str) -> String {
    match cfg!(target_os = "macos") {
        true => chord.replace("Ctrl", "Cmd"),
        false => chord.to_owned(),
    }
}

struct Binding {
    shortcut: Shortcut,
    screens: &'static [Screen],
    handler: SystemId,
}

#[derive(Resource, Default)]
pub struct KeyBindings(Vec<Binding>);

/// A row of the help.
#[derive(Debug, PartialEq)]
pub struct KeyHelp {
    pub group: KeyGroup,
    pub keys: Vec<String>,
    pub meaning: String,
}

impl KeyBindings {
    /// The system that a chord runs now.
    pub fn handler(
        &self,
        chord: &str,
        is_repeat: bool,
        screen: Screen,
        focus: &UiFocus,
    ) -> Option<SystemId> {
        let found = self.0.iter().find(|binding| {
            let shortcut = binding.shortcut;
            shortcut.chords.contains(&chord)
                && binding.screens.contains(&screen)
                && shortcut.reaches(focus)
                && (shortcut.repeats || !is_repeat)
        });
        found.map(|binding| binding.handler)
    }

    pub fn help(&self, texts: &Texts) -> Vec<KeyHelp> {
        let mut rows: Vec<KeyHelp> = Vec::new();
        for Binding { shortcut, .. } in &self.0 {
            let (group, meaning) = (shortcut.group, texts.get(shortcut.help));
            let index = rows.iter().position(|row| row.meaning == meaning);
            let index = index.unwrap_or_else(|| {
                let keys = Vec::new();
                rows.push(KeyHelp {
                    group,
                    keys,
                    meaning,
                });
                rows.len() - 1
            });
            for key in shortcut.chords.iter().copied().map(on_this_system) {
                if !rows[index].keys.contains(&key) {
                    rows[index].keys.push(key);
                }
            }
        }
        rows.sort_by_key(|row| row.group);
        rows
    }
}

/// Binds the keys of some screens.
pub struct Keys<'a> {
    world: &'a mut World,
    screens: &'static [Screen],
}

impl<'a> Keys<'a> {
    pub fn on(app: &'a mut App, screens: &'static [Screen]) -> Self {
        let world = app.world_mut();
        Self { world, screens }
    }

    /// Sends a message when the shortcut is pressed.
    pub fn send<M: Message>(
        self,
        shortcut: Shortcut,
        message: impl Fn() -> M + Send + Sync + 'static,
    ) -> Self {
        self.run(shortcut, move |mut writer: MessageWriter<M>| {
            writer.write(message());
        })
    }

    /// Runs a system when the shortcut is pressed.
    pub fn run<M>(self, shortcut: Shortcut, handler: impl IntoSystem<(), (), M> + 'static) -> Self {
        let (handler, screens) = (self.world.register_system(handler), self.screens);
        let bindings = &mut self.world.resource_mut::<KeyBindings>().into_inner().0;
        // Of two that differ in reach, as Esc's do, only one works at a time.
        let clashes = |known: &&Binding| {
            (known.shortcut.reach == Reach::InDialog) == (shortcut.reach == Reach::InDialog)
                && known.screens.iter().any(|screen| screens.contains(screen))
                && (known.shortcut.chords.iter()).any(|chord| shortcut.chords.contains(chord))
        };
        let taken = bindings.iter().find(clashes).map(|known| known.shortcut);
        assert!(taken.is_none(), "{shortcut:?} clashes with {taken:?}");
        bindings.push(Binding {
            shortcut,
            screens,
            handler,
        });
        self
    }
}
