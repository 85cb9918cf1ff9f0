//! What `show` and `convert` share: opening a file and speaking of its games.

use std::path::Path;

use gomoku_record::{Document, Encoding, ReadError};

/// How to read a file.
#[derive(clap::Args, Clone, Copy)]
pub struct Reading {
    /// The text's encoding, if it is guessed wrongly: UTF-8, GBK, Big5, Shift_JIS, windows-1251 or
    /// windows-1252.
    #[arg(long, value_parser = encoding)]
    encoding: Option<Encoding>,
}

fn encoding(name: &str) -> Result<Encoding, String> {
    let names = || Encoding::ALL.map(Encoding::name).join(", ");
    Encoding::from_name(name).ok_or_else(|| format!("expected one of {}", names()))
}

impl Reading {
    /// Reads a file, and prints its warnings.
    pub fn open(self, path: &Path) -> Result<Document, ReadError> {
        let document = gomoku_record::open(path, self.encoding)?;
        for (index, game) in document.games.iter().enumerate() {
            for warning in &game.warnings {
                eprintln!("warning: {}: {warning}", title(path, &document, index));
            }
        }
        Ok(document)
    }
}

/// The file's name, with the game's number if it has several.
pub fn title(path: &Path, document: &Document, index: usize) -> String {
    match document.games.len() {
        1 => path.display().to_string(),
        games => format!("{}, game {} of {games}", path.display(), index + 1),
    }
}
