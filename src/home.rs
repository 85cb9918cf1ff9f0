//! Where the game keeps what it stores, and how small files there are read and written.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use bevy::prelude::*;
use etcetera::BaseStrategy;

const LARGEST_FILE: u64 = 8 << 20;

/// The folders for settings and for games.
#[derive(Resource, Clone, Debug)]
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

/// A file's text, however an editor saved it; `None` if there is no such file.
pub fn read_text(path: &Path) -> Result<Option<String>, String> {
    match path.metadata() {
        Err(_) => Ok(None),
        Ok(file) if file.len() > LARGEST_FILE => Err("the file is too large".into()),
        Ok(_) => {
            let bytes = fs::read(path).map_err(|error| error.to_string())?;
            decode(&bytes)
                .map(Some)
                .ok_or_else(|| "the file is not text".into())
        }
    }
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

pub fn check_version(found: u32, known: u32) -> Result<(), String> {
    match found > known {
        true => Err(format!("version {found} is a later one")),
        false => Ok(()),
    }
}

/// Renames a file that cannot be read, and returns where it now is.
pub fn keep_aside(path: &Path) -> String {
    let extension = path.extension().unwrap_or_default().display();
    let mut names =
        (1..).map(|number| path.with_extension(format!("damaged.{number}.{extension}")));
    let aside = names.find(|aside| !aside.exists()).unwrap_or_default();
    let kept = fs::rename(path, &aside).map_or(path, |()| &aside);
    kept.display().to_string()
}

/// Replaces a file in one step, making its folder if need be.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(bytes)?;
    file.commit()
}
