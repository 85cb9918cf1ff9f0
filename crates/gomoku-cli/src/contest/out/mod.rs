//! `--out`: each game is written as it ends, so that an interruption loses none.

mod appender;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use gomoku_record::{Format, Loss, Written, write_one_of_many};
use gomoku_rules::record::Record;

use appender::Appender;

/// Where a match's games go.
pub struct GameFile {
    path: PathBuf,
    format: Format,
    appender: Appender,
    /// Those already warned of.
    losses: Vec<Loss>,
}

impl GameFile {
    /// Checks now, without changing anything, that the games can be saved.
    pub fn prepare(path: &Path) -> Result<Self> {
        let format = Format::of_path(path).unwrap_or(Format::Sgf);
        ensure!(
            format.holds_many_games(),
            "{}: this format holds one game: use .sgf or .txt",
            path.display()
        );
        let appender = Appender::prepare(path);
        Ok(Self {
            path: path.to_owned(),
            format,
            appender: appender.with_context(|| path.display().to_string())?,
            losses: Vec::new(),
        })
    }

    /// Games count from 0, and may come in any order.
    pub fn add(&mut self, number: u32, record: &Record) -> Result<()> {
        let Written { bytes, losses } = write_one_of_many(record, self.format);
        for loss in losses {
            if !self.losses.contains(&loss) {
                eprintln!("warning: {}: {loss}", self.path.display());
                self.losses.push(loss);
            }
        }
        let added = self.appender.add(&self.path, number, bytes);
        added.with_context(|| self.path.display().to_string())
    }

    pub fn finish(self) -> Result<()> {
        let finished = self.appender.finish(&self.path);
        finished.with_context(|| self.path.display().to_string())
    }
}
