//! Stored data through the crate's interface, in real folders.

mod files;
mod games;
mod ladder;
mod progress;
mod settings;

use std::fs;
use std::path::PathBuf;

use gomoku_store::Home;
use gomoku_words::{Language, Phrase, Words};
use tempfile::TempDir;

const SETTINGS_1: &str = include_str!("../../../../tests/fixtures/settings-1.toml");
const PROGRESS_1: &str = include_str!("../../../../tests/fixtures/progress-1.json");
const GAME_1: &str = include_str!("../../../../tests/fixtures/game-1.game");
const REVIEWED_1: &str = include_str!("../../../../tests/fixtures/reviewed-1.game");
const DRILLS_1: &str = include_str!("../../../../tests/fixtures/drills-1.json");

struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn with(name: &str, content: impl AsRef<[u8]>) -> Self {
        let folder = Self::new();
        folder.write(name, content);
        folder
    }

    fn home(&self) -> Home {
        Home::at(self.0.path())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }
}

/// A notice in English; empty if there is none. Neither language may leave a key or a variable raw.
fn said(notice: impl Into<Option<Phrase>>) -> String {
    static WORDS: std::sync::LazyLock<[Words; 2]> =
        std::sync::LazyLock::new(|| Language::ALL.map(Words::new));
    let Some(notice) = notice.into() else {
        return String::new();
    };
    let [english, chinese] = WORDS.each_ref().map(|words| words.say(&notice));
    for raw in ["{$", "storage-", "problem-"] {
        assert!(
            !english.contains(raw) && !chinese.contains(raw),
            "{english}\n{chinese}"
        );
    }
    english
}

#[track_caller]
fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "`{part}` is not in `{text}`");
}

/// A file as editors save it.
fn as_saved(text: &str) -> Vec<Vec<u8>> {
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    vec![
        text.into(),
        text.trim_end().into(),
        format!("\n{text}\n\n").into(),
        text.replace('\n', "\r").into(),
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        windows.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        windows.into(),
    ]
}
