//! What the player has chosen, kept in `settings.toml`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use atomic_write_file::AtomicWriteFile;
use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::game::{Choices, OutsideEngine};
use crate::home::Home;
use crate::shell::Notices;
use crate::text::{Language, Phrase};
use crate::wake::Waker;

const VERSION: u32 = 1;
const FILE_NAME: &str = "settings.toml";
const LARGEST_FILE: u64 = 1 << 20;
/// Dragging the window's edge changes the settings in every frame.
const WRITE_INTERVAL: Duration = Duration::from_millis(300);

pub(super) fn plugin(app: &mut App) {
    let path = app.world().resource::<Home>().config.join(FILE_NAME);
    let settings = read(&path).unwrap_or_else(|cause| {
        let problem = keep_aside(&path, &cause);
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
    pub sound: bool,
    pub move_numbers: bool,
    pub confirm_moves: bool,
    pub restart_by_itself: bool,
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

    /// Brings numbers that were edited by hand into range.
    fn tidied(mut self) -> Self {
        self.version = VERSION;
        self.thinking_seconds = self.thinking_seconds.clamp(1, Self::LONGEST_THOUGHT);
        for (side, least) in self.window.iter_mut().zip(Self::SMALLEST_WINDOW) {
            *side = (*side).clamp(least, 4096);
        }
        self.game.clock.tidy();
        self
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: VERSION,
            language: None,
            sound: true,
            move_numbers: false,
            confirm_moves: false,
            restart_by_itself: false,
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
    match path.metadata() {
        Err(_) => return Ok(Settings::default()),
        Ok(file) if file.len() > LARGEST_FILE => return Err("the file is too large".into()),
        Ok(_) => {}
    }
    let bytes = std::fs::read(path).map_err(|error| error.to_string())?;
    let text = decode(&bytes).ok_or("the file is not text")?;
    let settings: Settings = toml::from_str(&text).map_err(|error| {
        let before = error.span().and_then(|span| text.get(..span.start));
        let line = 1 + before.unwrap_or_default().matches('\n').count();
        format!("line {line}: {}", error.message())
    })?;
    if settings.version > VERSION {
        return Err(format!("version {} is a later one", settings.version));
    }
    Ok(settings.tidied())
}

/// Reads UTF-8, and the UTF-16 that Windows editors can save.
fn decode(bytes: &[u8]) -> Option<String> {
    let wide = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let units: Vec<_> = bytes.as_chunks().0.iter().copied().map(unit).collect();
        String::from_utf16(&units).ok()
    };
    match bytes {
        [0xff, 0xfe, rest @ ..] => wide(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => wide(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => String::from_utf8(rest.to_vec()).ok(),
    }
}

fn keep_aside(path: &Path, cause: &str) -> Phrase {
    let aside = (1..)
        .map(|number| path.with_file_name(format!("settings.damaged.{number}.toml")))
        .find(|aside| !aside.exists())
        .unwrap_or_default();
    let kept = std::fs::rename(path, &aside).map_or(path, |()| &aside);
    let path = kept.display().to_string();
    phrase!("problem-settings-damaged", cause = cause, path = path)
}

fn write(path: &Path, settings: &Settings) -> io::Result<()> {
    if let Some(folder) = path.parent() {
        std::fs::create_dir_all(folder)?;
    }
    let text = toml::to_string(settings).map_err(io::Error::other)?;
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(text.as_bytes())?;
    file.commit()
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
