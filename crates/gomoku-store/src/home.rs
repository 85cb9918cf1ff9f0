//! The folders in which the game keeps what it stores.

use std::fs;
use std::path::PathBuf;

use etcetera::BaseStrategy;

pub(crate) const SETTINGS: &str = "settings.toml";

/// The folders for settings and for games.
#[derive(Clone, Debug)]
pub struct Home {
    pub config: PathBuf,
    pub data: PathBuf,
}

impl Home {
    /// Everything in one folder.
    pub fn at(folder: impl Into<PathBuf>) -> Self {
        let data = folder.into();
        let config = data.clone();
        Self { config, data }
    }

    /// `GOMOKU_HOME`, or else the platform's folders.
    pub fn find() -> Self {
        if let Some(folder) = std::env::var_os("GOMOKU_HOME").filter(|name| !name.is_empty()) {
            return Self::at(folder);
        }
        match etcetera::base_strategy::choose_native_strategy() {
            Ok(platform) => {
                let home = Self {
                    config: platform.config_dir().join("gomoku"),
                    data: platform.data_dir().join("gomoku"),
                };
                // Its `Preferences` folder is for the system's own lists of defaults.
                match cfg!(target_os = "macos") {
                    true => home.in_data_folder(),
                    false => home,
                }
            }
            Err(_) => Self::at(".gomoku"),
        }
    }

    /// Everything in the data folder, to which the settings are moved unless it has some.
    /// If they cannot be moved, they are used where they are.
    pub fn in_data_folder(self) -> Self {
        let [old, new] = [&self.config, &self.data].map(|folder| folder.join(SETTINGS));
        if old.exists() && !new.exists() {
            let moved = fs::create_dir_all(&self.data).and_then(|()| fs::rename(&old, &new));
            if moved.is_err() {
                return self;
            }
            // This fails, as it should, if anything else is in it.
            let _ = fs::remove_dir(&self.config);
        }
        Self::at(self.data)
    }
}
