//! The settings, kept in `settings.toml`.

mod stored;

use crate::{Home, file};
use gomoku_words::{Phrase, phrase};
use std::path::PathBuf;
pub use stored::{StoredSettings, Theme};

pub struct SettingsFile {
    path: PathBuf,
}

impl SettingsFile {
    pub fn open(home: &Home) -> (Self, StoredSettings, Option<Phrase>) {
        let path = home.config.join("settings.toml");
        let bytes = file::read(&path, 8 << 20)
            .ok()
            .flatten()
            .unwrap_or_default();
        match toml::from_str::<StoredSettings>(&file::decode(&bytes).0) {
            Ok(settings) => (Self { path }, settings.tidied(), None),
            Err(error) => {
                let kept = file::keep_copy(&path, &bytes)
                    .unwrap_or(path.clone())
                    .display()
                    .to_string();
                let notice = phrase!(
                    "problem-settings-damaged",
                    cause = error.message(),
                    path = kept
                );
                (Self { path }, StoredSettings::default(), Some(notice))
            }
        }
    }

    pub fn save(&mut self, settings: &StoredSettings) -> Result<(), Phrase> {
        let text = toml::to_string(settings).map_err(std::io::Error::other);
        let path = self.path.display().to_string();
        text.and_then(|text| file::write(&self.path, text))
            .map_err(|error| {
                phrase!(
                    "problem-settings-write",
                    path = path,
                    cause = file::cause(&error)
                )
            })
    }
}
