//! The settings, kept in `settings.toml`.

mod patch;
mod read;
mod stored;
mod syntax;
mod values;

use std::io;
use std::path::PathBuf;

use gomoku_words::{Phrase, phrase};
use serde_json::Value;
use toml_edit::DocumentMut;

use crate::faults::Faults;
use crate::shared_file::SharedFile;
use crate::{Home, file};
pub use stored::{StoredSettings, Theme};

pub struct SettingsFile {
    path: PathBuf,
    /// The settings as this window last read or saved them.
    known: StoredSettings,
}

impl SettingsFile {
    /// Reads all that can be read. The notice names the rest, which is kept in a copy of the file.
    pub fn open(home: &Home) -> (Self, StoredSettings, Option<Phrase>) {
        let path = home.config.join(crate::home::SETTINGS);
        let (settings, notice) = StoredSettings::load(&path);
        let known = settings.clone();
        (Self { path, known }, settings, notice)
    }

    /// Writes what has changed since the last call. The rest of the file stays: comments, unknown
    /// keys, and what another window or an editor has changed meanwhile.
    pub fn save(&mut self, settings: &StoredSettings) -> Result<(), Phrase> {
        let saved = StoredSettings::update(&self.path, self.known.clone(), |in_file| {
            let [merged, before, after] =
                [&in_file, &self.known, settings].map(serde_json::to_value);
            let mut merged = merged?;
            take_changes(&mut merged, &before?, &after?);
            Ok(serde_json::from_value(merged)?)
        });
        saved.map_err(|error| {
            let (path, cause) = (self.path.display().to_string(), file::cause(&error));
            phrase!("problem-settings-write", path, cause)
        })?;
        self.known = settings.clone();
        Ok(())
    }
}

fn take_changes(merged: &mut Value, before: &Value, after: &Value) {
    for (key, value) in after.as_object().into_iter().flatten() {
        if values::is_group(key) {
            take_changes(&mut merged[key], &before[key], value);
        } else if before[key] != *value {
            merged[key] = value.clone();
        }
    }
}

impl SharedFile for StoredSettings {
    /// The file with its syntax mended, to write the settings into.
    type Rest = DocumentMut;
    const MAX_BYTES: u64 = 256 << 10;
    const UNREAD: &str = "problem-settings-unread";
    const DAMAGED: &str = "problem-settings-damaged";

    fn read(text: &str, faults: &mut Faults) -> (Self, DocumentMut) {
        let document = syntax::parse(text, faults);
        (read::settings(&document, faults), document.into_mut())
    }

    fn into_text(self, mut document: DocumentMut) -> io::Result<String> {
        let text = toml::to_string(&self.tidied()).map_err(io::Error::other)?;
        let new: DocumentMut = text.parse().map_err(io::Error::other)?;
        patch::write_into(&mut document, &new);
        Ok(document.to_string())
    }
}
