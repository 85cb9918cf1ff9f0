//! The settings, kept in `settings.toml`.

mod patch;
mod read;
mod stored;
mod syntax;
mod values;

use std::io::{self, ErrorKind};
use std::path::PathBuf;

use gomoku_words::{Phrase, phrase};
use serde_json::Value;

use crate::{Home, file};
use read::Reading;
pub use stored::{StoredSettings, Theme};

const LARGEST_FILE: u64 = 256 << 10;

pub struct SettingsFile {
    path: PathBuf,
    /// The settings as this window last read or saved them.
    known: StoredSettings,
}

impl SettingsFile {
    /// Reads all that can be read. The notice names the rest, which is kept in a copy of the file.
    pub fn open(home: &Home) -> (Self, StoredSettings, Option<Phrase>) {
        let mut file = Self {
            path: home.config.join(crate::home::SETTINGS),
            known: StoredSettings::default(),
        };
        let notice = file.read_first();
        let settings = file.known.clone();
        (file, settings, notice)
    }

    fn read_first(&mut self) -> Option<Phrase> {
        let path = self.path.display().to_string();
        let bytes = match file::read(&self.path, LARGEST_FILE) {
            Ok(bytes) => bytes?,
            Err(error) => {
                let cause = file::cause(&error);
                return Some(phrase!(
                    "problem-settings-unread",
                    path = path,
                    cause = cause
                ));
            }
        };
        let reading = Reading::of(&bytes);
        self.known = reading.settings;
        let cause = reading.faults.cause()?;
        let Ok(copy) = file::keep_copy(&self.path, &bytes) else {
            return Some(phrase!(
                "problem-settings-damaged",
                path = path,
                cause = cause
            ));
        };
        if !reading.is_later {
            // If this fails, the next start says the same again.
            let _ = self.write_changes(&self.known);
        }
        let path = copy.path.display().to_string();
        (copy.is_new || !reading.is_later)
            .then(|| phrase!("problem-settings-damaged", path = path, cause = cause))
    }

    /// Writes what has changed since the last call. The rest of the file stays: comments, unknown
    /// keys, and what another window or an editor has changed meanwhile.
    pub fn save(&mut self, settings: &StoredSettings) -> Result<(), Phrase> {
        self.write_changes(settings).map_err(|error| {
            let (path, cause) = (self.path.display().to_string(), file::cause(&error));
            phrase!("problem-settings-write", path = path, cause = cause)
        })?;
        self.known = settings.clone();
        Ok(())
    }

    fn write_changes(&self, settings: &StoredSettings) -> io::Result<()> {
        let old = file::read(&self.path, LARGEST_FILE)?;
        let mut reading = Reading::of(old.as_deref().unwrap_or_default());
        let merged = match old {
            Some(old) => {
                if !reading.faults.is_empty() {
                    file::keep_copy(&self.path, &old)?;
                }
                let [merged, before, after] =
                    [&reading.settings, &self.known, settings].map(serde_json::to_value);
                let mut merged = merged?;
                take_changes(&mut merged, &before?, &after?);
                serde_json::from_value(merged)?
            }
            None => settings.clone(),
        };
        patch::write_into(&mut reading.document, &merged.tidied())?;
        let text = reading.document.to_string();
        if text.len() as u64 > LARGEST_FILE {
            return Err(ErrorKind::FileTooLarge.into());
        }
        file::write(&self.path, text)
    }
}

fn take_changes(merged: &mut Value, before: &Value, after: &Value) {
    for (key, value) in after.as_object().into_iter().flatten() {
        if read::is_group(key) {
            take_changes(&mut merged[key], &before[key], value);
        } else if before[key] != *value {
            merged[key] = value.clone();
        }
    }
}
