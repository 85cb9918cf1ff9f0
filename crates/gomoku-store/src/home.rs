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
    /// For the SQLite files. On Windows `data` roams, and may be a network share, where their
    /// write-ahead log does not work.
    pub local: PathBuf,
}

impl Home {
    /// Everything in one folder.
    pub fn at(folder: impl Into<PathBuf>) -> Self {
        let data = folder.into();
        let (config, local) = (data.clone(), data.clone());
        Self {
            config,
            data,
            local,
        }
    }

    /// The folder for the prover's work, and for the proofs that the window has finished.
    pub fn proofs(&self) -> PathBuf {
        self.local.join("proofs")
    }

    /// The folder for unfinished matches against friends at other computers.
    pub fn friends(&self) -> PathBuf {
        self.data.join("friends")
    }

    /// `GOMOKU_HOME`, or else the platform's folders.
    pub fn find() -> Self {
        if let Some(folder) = std::env::var_os("GOMOKU_HOME").filter(|name| !name.is_empty()) {
            return Self::at(folder);
        }
        match etcetera::base_strategy::choose_native_strategy() {
            Ok(platform) => {
                // On Windows this is `%LOCALAPPDATA%`, which nothing empties.
                let local = match cfg!(windows) {
                    true => platform.cache_dir(),
                    false => platform.data_dir(),
                };
                let home = Self {
                    local: local.join("gomoku"),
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
