//! The live settings, the choices for the next game, and the language.

use std::time::Duration;

use bevy::prelude::*;
use gomoku_store::{Choices, Home, SettingsFile, StoredSettings};
use gomoku_words::Language;

use crate::base::{
    AddIntent, AddToFrame, Keys, Notices, Screen, Shortcut, Step, Texts, Waker, shortcuts,
};

/// Dragging the window's edge changes the settings in every frame.
const WRITE_INTERVAL: Duration = Duration::from_millis(300);

pub struct SettingsPlugin {
    pub home: Home,
    /// The language of this run, if a flag names one.
    pub language: Option<Language>,
}

impl Plugin for SettingsPlugin {
    fn build(&self, app: &mut App) {
        let (file, settings, notice) = SettingsFile::open(&self.home);
        if let Some(notice) = notice {
            app.world_mut().resource_mut::<Notices>().report(notice);
        }
        let language = self.language.or(settings.language);
        app.insert_resource(Texts::new(language.unwrap_or_else(Language::of_system)))
            .insert_resource(HomeFolder(self.home.clone()))
            .insert_resource(NextGame(settings.game.clone()))
            .insert_resource(SettingsWriter {
                file,
                written: settings.clone(),
                has_failed: false,
                next_write: Duration::ZERO,
            })
            .insert_resource(Settings(settings))
            .add_intent::<SetLanguage>()
            .add_to_frame(Step::Collect, set_language)
            .add_systems(Last, (show_changes, write_changes));
        for Switch { value, key, .. } in SWITCHES {
            if let Some(key) = key {
                let turn = move |mut settings: ResMut<Settings>| *value(&mut settings) ^= true;
                Keys::on(app, Screen::ALL).run(key, turn);
            }
        }
    }
}

#[derive(Resource, Deref)]
pub struct HomeFolder(Home);

/// Whatever changes here is written to the file.
#[derive(Resource, Deref, DerefMut)]
pub struct Settings(pub StoredSettings);

/// What the menu shows: the remembered choices, or those that flags made for this run.
#[derive(Resource, Deref, DerefMut)]
pub struct NextGame(pub Choices);

/// `None` follows the system.
#[derive(Message)]
pub struct SetLanguage(pub Option<Language>);

#[derive(Resource)]
struct SettingsWriter {
    file: SettingsFile,
    written: StoredSettings,
    has_failed: bool,
    next_write: Duration,
}

/// A setting that is on or off, with the key that turns it on any screen.
pub struct Switch {
    pub label: &'static str,
    pub value: fn(&mut StoredSettings) -> &mut bool,
    pub key: Option<Shortcut>,
}

impl Switch {
    const fn new(label: &'static str, value: fn(&mut StoredSettings) -> &mut bool) -> Self {
        let key = None;
        Self { label, value, key }
    }

    const fn key(self, key: Shortcut) -> Self {
        let key = Some(key);
        Self { key, ..self }
    }
}

pub const SHOW_THREATS: Switch =
    Switch::new("settings-threats", |it| &mut it.show_threats).key(shortcuts::THREATS);
pub const WARN_OF_LOSSES: Switch =
    Switch::new("settings-warn", |it| &mut it.warn_of_losses).key(shortcuts::WARNINGS);
/// In the order of the settings' dialog.
pub const SWITCHES: [Switch; 7] = [
    Switch::new("settings-full-screen", |it| &mut it.full_screen).key(shortcuts::FULL_SCREEN),
    Switch::new("settings-sound", |it| &mut it.sound).key(shortcuts::SOUND),
    Switch::new("settings-numbers", |it| &mut it.move_numbers).key(shortcuts::MOVE_NUMBERS),
    SHOW_THREATS,
    WARN_OF_LOSSES,
    Switch::new("settings-confirm", |it| &mut it.confirm_moves),
    Switch::new("settings-restart", |it| &mut it.restart_by_itself),
];

fn set_language(
    mut choices: MessageReader<SetLanguage>,
    mut settings: ResMut<Settings>,
    mut texts: ResMut<Texts>,
) {
    if let Some(&SetLanguage(choice)) = choices.read().last() {
        settings.language = choice;
        *texts = Texts::new(choice.unwrap_or_else(Language::of_system));
    }
}

/// The panels are drawn last, so what they change on the board needs another frame.
fn show_changes(
    settings: Res<Settings>,
    next_game: Res<NextGame>,
    waker: Res<Waker>,
    mut shown: Local<(StoredSettings, Choices)>,
) {
    if (&shown.0, &shown.1) != (&settings.0, &next_game.0) {
        *shown = (settings.clone(), next_game.clone());
        waker.now();
    }
}

fn write_changes(
    settings: Res<Settings>,
    time: Res<Time<Real>>,
    waker: Res<Waker>,
    exits: MessageReader<AppExit>,
    mut writer: ResMut<SettingsWriter>,
    mut notices: ResMut<Notices>,
) {
    let tries_again = writer.has_failed && !exits.is_empty();
    if settings.0 == writer.written && !tries_again {
        return;
    }
    if time.elapsed() < writer.next_write && exits.is_empty() {
        return waker.after(writer.next_write - time.elapsed());
    }
    writer.written = settings.clone();
    writer.next_write = time.elapsed() + WRITE_INTERVAL;
    let saved = writer.file.save(&settings);
    writer.has_failed = saved.is_err();
    if let Err(problem) = saved {
        notices.report(problem);
        waker.now();
    }
}
