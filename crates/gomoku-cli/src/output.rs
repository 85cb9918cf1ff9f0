//! Results on standard output and in files, and progress on standard error.

use std::io::{self, Write};
use std::num::NonZero;
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use indicatif::ProgressBar;

/// Where there is no terminal, progress takes a new line this often.
const LOG_INTERVAL: Duration = Duration::from_secs(5);

/// Prints a result, as JSON or for people.
pub fn print(json: bool, value: &serde_json::Value, for_people: &str) -> Result<()> {
    let text = if json { &value.to_string() } else { for_people };
    Ok(writeln!(io::stdout(), "{text}")?)
}

/// Writes a file, and keeps a copy of anything else that it held.
pub fn replace_file(path: &Path, bytes: &[u8]) -> Result<()> {
    let has_same_length = path
        .metadata()
        .is_ok_and(|old| old.len() == bytes.len() as u64);
    if has_same_length && std::fs::read(path).is_ok_and(|old| old == bytes) {
        return Ok(());
    }
    let saved = crate::old_file::keep(path).and_then(|()| gomoku_record::save_file(path, bytes));
    saved.with_context(|| path.display().to_string())
}

/// As many as were asked for, or one for each core.
pub fn threads(asked: Option<NonZero<usize>>) -> usize {
    let cores = || std::thread::available_parallelism().ok();
    asked.or_else(cores).map_or(1, |threads| {
        threads.get().min(gomoku_core::Engine::MAX_THREADS)
    })
}

/// One line that says how far long work has come.
pub struct Progress {
    bar: ProgressBar,
    logged: Instant,
}

impl Progress {
    pub fn new() -> Self {
        Self {
            bar: ProgressBar::new_spinner(),
            logged: Instant::now(),
        }
    }

    pub fn show(&mut self, text: String) {
        if !self.bar.is_hidden() {
            self.bar.set_message(text);
        } else if self.logged.elapsed() >= LOG_INTERVAL {
            self.logged = Instant::now();
            let _ = writeln!(io::stderr(), "{text}");
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
