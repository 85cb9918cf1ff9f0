//! For a format that holds one game: `games-01.psq`, `games-02.psq`, …

use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Result, bail};

use super::{check_folder, folder_of, with_suffix};

pub struct NumberedFiles {
    digits: usize,
}

impl NumberedFiles {
    pub fn prepare(path: &Path, games: u32) -> Result<Self> {
        check_folder(path)?;
        // Nobody named these files, so none is replaced, nor mixed with a new match's.
        for entry in fs::read_dir(folder_of(path))? {
            let name = entry?.file_name();
            let stem = Path::new(&name).file_stem().unwrap_or_default();
            if let Some((_, number)) = stem.to_string_lossy().rsplit_once('-')
                && number.parse::<u32>().is_ok()
                && with_suffix(path, number).file_name() == Some(&name)
            {
                let name = name.display();
                bail!("each game gets a numbered file, and {name} is there already");
            }
        }
        let digits = games.to_string().len();
        let files = Self { digits };
        let first = files.name(path, 0);
        eprintln!(
            "This format holds one game, so each gets a numbered file, from {}",
            first.display()
        );
        Ok(files)
    }

    pub fn add(&self, path: &Path, number: u32, bytes: &[u8]) -> io::Result<()> {
        gomoku_record::save_file(self.name(path, number), bytes)
    }

    fn name(&self, path: &Path, number: u32) -> PathBuf {
        with_suffix(path, &format!("{:01$}", number + 1, self.digits))
    }
}
