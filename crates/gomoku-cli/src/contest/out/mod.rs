//! `--out`: each game is written as it ends, so that an interruption loses none.

mod numbered;
mod old_file;
mod one_file;

use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use gomoku_core::record::Record;
use gomoku_record::{Format, Loss, Written, write_one_of_many};

use numbered::NumberedFiles;
use one_file::OneFile;

/// Where a match's games go.
pub struct GameFiles {
    path: PathBuf,
    format: Format,
    layout: Layout,
    /// Those already warned of.
    losses: Vec<Loss>,
}

enum Layout {
    OneFile(OneFile),
    Numbered(NumberedFiles),
}

impl GameFiles {
    /// Checks now, without changing anything, that the games of these players can be saved.
    pub fn prepare(path: &Path, games: u32, names: &[String; 2]) -> Result<Self> {
        let format = Format::of_path(path).unwrap_or(Format::Sgf);
        let layout = || match format {
            Format::Psq => Ok(Layout::Numbered(NumberedFiles::prepare(path, games)?)),
            _ if format.holds_many_games() => {
                let is_rerun = old_file::is_same_match(path, format, names);
                Ok(Layout::OneFile(OneFile::prepare(path, is_rerun)?))
            }
            _ => bail!("this format cannot hold a match's games: use .sgf, .txt or .psq"),
        };
        Ok(Self {
            path: path.to_owned(),
            format,
            layout: layout().with_context(|| path.display().to_string())?,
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
        let added = match &mut self.layout {
            Layout::OneFile(file) => file.add(&self.path, number, bytes),
            Layout::Numbered(files) => files.add(&self.path, number, &bytes),
        };
        added.with_context(|| self.path.display().to_string())
    }

    pub fn finish(self) -> Result<()> {
        let finished = match self.layout {
            Layout::OneFile(file) => file.finish(&self.path),
            Layout::Numbered(_) => Ok(()),
        };
        finished.with_context(|| self.path.display().to_string())
    }
}

/// `games.psq` and `07` give `games-07.psq`.
fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{suffix}"));
    let extension = path.extension().unwrap_or_default();
    path.with_file_name(name).with_added_extension(extension)
}

fn folder_of(path: &Path) -> &Path {
    let folder = path.parent().filter(|folder| *folder != Path::new(""));
    folder.unwrap_or(Path::new("."))
}

/// Whether a file can be made beside this one. The trial file has no name, so it cannot be left.
fn check_folder(path: &Path) -> io::Result<()> {
    tempfile::tempfile_in(folder_of(path)).map(drop)
}
