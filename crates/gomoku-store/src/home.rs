//! The folders in which the game keeps what it stores.

use std::path::PathBuf;

use etcetera::BaseStrategy;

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
            Ok(platform) => Self {
                config: platform.config_dir().join("gomoku"),
                data: platform.data_dir().join("gomoku"),
            },
            Err(_) => Self::at(".gomoku"),
        }
    }
}
