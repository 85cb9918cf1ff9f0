//! What the player has chosen, kept in `settings.toml`.

use std::io;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::time::Duration;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::game::{Choices, OutsideEngine};
use crate::home::{self, Home};
use crate::palette::Theme;
use crate::shell::Notices;
use crate::text::Language;
use crate::wake::Waker;

const VERSION: u32 = 1;
const FILE_NAME: &str = "settings.toml";
/// Dragging the window's edge changes the settings in every frame.
const WRITE_INTERVAL: Duration = Duration::from_millis(300);

pub(super) fn plugin(app: &mut App) {
    let path = app.world().resource::<Home>().config.join(FILE_NAME);
    let settings = read(&path).unwrap_or_else(|cause| {
        let path = home::keep_aside(&path);
        let problem = phrase!("problem-settings-damaged", cause = cause, path = path);
        app.world_mut().resource_mut::<Notices>().report(problem);
        Settings::default()
    });
    app.insert_resource(SettingsFile {
        path,
        written: settings.clone(),
        next_write: Duration::ZERO,
    })
    .insert_resource(settings)
    .add_systems(Last, write_changes);
}

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub version: u32,
    /// `None` follows the system.
    pub language: Option<Language>,
    pub theme: Theme,
    /// The size of the panels, in percent of what suits the window.
    pub ui_scale: u32,
    pub full_screen: bool,
    pub sound: bool,
    pub move_numbers: bool,
    pub confirm_moves: bool,
    pub restart_by_itself: bool,
    pub show_threats: bool,
    pub warn_of_losses: bool,
    /// How long the `max` level and outside engines think about a move.
    pub thinking_seconds: u32,
    /// The people's names, by seat; empty if not given.
    pub names: [String; 2],
    pub window: [u32; 2],
    pub game: Choices,
    pub engines: Vec<OutsideEngine>,
}

impl Settings {
    pub const SMALLEST_WINDOW: [u32; 2] = [720, 540];
    pub const LONGEST_THOUGHT: u32 = 600;
    const UI_SCALES: RangeInclusive<u32> = 50..=300;

    /// Brings numbers that were edited by hand into range.
    fn tidied(mut self) -> Self {
        self.version = VERSION;
        self.thinking_seconds = self.thinking_seconds.clamp(1, Self::LONGEST_THOUGHT);
        for (side, least) in self.window.iter_mut().zip(Self::SMALLEST_WINDOW) {
            *side = (*side).clamp(least, 4096);
        }
        self.ui_scale = self
            .ui_scale
            .clamp(*Self::UI_SCALES.start(), *Self::UI_SCALES.end());
        self.game.clock.tidy();
        self
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: VERSION,
            language: None,
            theme: Theme::default(),
            ui_scale: 100,
            full_screen: false,
            sound: true,
            move_numbers: false,
            confirm_moves: false,
            restart_by_itself: false,
            show_threats: false,
            warn_of_losses: false,
            thinking_seconds: 5,
            names: default(),
            window: [1020, 720],
            game: default(),
            engines: Vec::new(),
        }
    }
}

#[derive(Resource)]
struct SettingsFile {
    path: PathBuf,
    written: Settings,
    next_write: Duration,
}

fn read(path: &Path) -> Result<Settings, String> {
    let Some(text) = home::read_text(path)? else {
        return Ok(Settings::default());
    };
    let settings: Settings = toml::from_str(&text).map_err(|error| {
        let before = error.span().and_then(|span| text.get(..span.start));
        let line = 1 + before.unwrap_or_default().matches('\n').count();
        format!("line {line}: {}", error.message())
    })?;
    home::check_version(settings.version, VERSION)?;
    Ok(settings.tidied())
}

fn write(path: &Path, settings: &Settings) -> io::Result<()> {
    let text = toml::to_string(settings).map_err(io::Error::other)?;
    home::write(path, text.as_bytes())
}

fn write_changes(
    settings: Res<Settings>,
    time: Res<Time<Real>>,
    waker: Res<Waker>,
    exits: MessageReader<AppExit>,
    mut file: ResMut<SettingsFile>,
    mut notices: ResMut<Notices>,
) {
    if *settings == file.written {
        return;
    }
    if time.elapsed() < file.next_write && exits.is_empty() {
        return waker.after(file.next_write - time.elapsed());
    }
    file.written = settings.clone();
    file.next_write = time.elapsed() + WRITE_INTERVAL;
    if let Err(error) = write(&file.path, &settings) {
        let (path, cause) = (file.path.display().to_string(), error.to_string());
        notices.report(phrase!(
            "problem-settings-write",
            path = path,
            cause = cause
        ));
        waker.now();
    }
}
