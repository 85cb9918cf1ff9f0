//! What the commands that read records share: opening a file and speaking of its games.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use gomoku_record::{Document, Encoding, Format, ReadError, ReadOptions};
use gomoku_rules::Size;
use gomoku_rules::record::Record;
use gomoku_study::files_in;

/// A database can have a million damaged games.
pub const MAX_PRINTED: usize = 100;

/// How to read a file.
#[derive(clap::Args, Clone, Copy)]
pub struct Reading {
    /// The text's encoding, if it is guessed wrongly: UTF-8, GBK, Big5, windows-1251 and so on.
    #[arg(long, value_parser = encoding)]
    pub encoding: Option<Encoding>,
}

fn encoding(name: &str) -> Result<Encoding, String> {
    let names = || Vec::from_iter(Encoding::ALL.iter().map(|e| e.name())).join(", ");
    Encoding::from_name(name).ok_or_else(|| format!("expected one of {}", names()))
}

/// A file to write, and the format that its extension names.
pub fn with_format(path: PathBuf) -> Result<(PathBuf, Format), String> {
    let extensions = || Format::ALL.map(Format::extension).join(", .");
    let format = Format::of_path(&path);
    let format = format.ok_or_else(|| format!("the extension must be one of .{}", extensions()))?;
    Ok((path, format))
}

impl Reading {
    pub fn options(self, path: &Path) -> ReadOptions {
        ReadOptions::for_file(path, self.encoding)
    }

    /// Reads a file, and prints its warnings. `size` serves where it states none.
    pub fn open(self, path: &Path, size: Option<Size>) -> Result<Document, ReadError> {
        self.read(path, &gomoku_record::file_bytes(path)?, size)
    }

    /// Reads a file's bytes, and prints its warnings.
    pub fn read(
        self,
        path: &Path,
        bytes: &[u8],
        size: Option<Size>,
    ) -> Result<Document, ReadError> {
        let options = ReadOptions {
            asked_size: size,
            ..self.options(path)
        };
        let document = gomoku_record::read(bytes, &options)?;
        print_warnings(path, &document);
        let mut sizes = document.games.iter().map(|game| game.record.size());
        if let Some(asked) = size
            && let Some(used) = sizes.find(|&used| used != asked)
        {
            let file = path.display();
            eprintln!("warning: {file}: the file's size, {used}, is used and not {asked}");
        }
        Ok(document)
    }

    /// Passes on each game of some files and folders, with its file and its number there. The status
    /// is a failure if a file that was named cannot be read.
    pub fn each_game(
        self,
        paths: &[PathBuf],
        mut on_game: impl FnMut(&Path, usize, Record),
    ) -> ExitCode {
        let (mut status, mut warnings) = (ExitCode::SUCCESS, 0);
        let mut warn = |warning: String| {
            warnings += 1;
            if warnings <= MAX_PRINTED {
                eprintln!("warning: {warning}");
            }
        };
        for named in paths {
            for (path, reached) in files_in(named) {
                let (file, mut number) = (path.display(), 0);
                let read = reached.map_err(ReadError::Io).and_then(|()| {
                    let bytes = gomoku_record::file_bytes(&path)?;
                    gomoku_record::read_each(&bytes, &self.options(&path), &mut |game| {
                        number += 1;
                        for warning in &game.warnings {
                            warn(format!("{file}, game {number}: {warning}"));
                        }
                        on_game(&path, number, game.record);
                        ControlFlow::Continue(())
                    })
                });
                match read {
                    Ok(notes) => notes
                        .iter()
                        .for_each(|note| warn(format!("{file}: {note}"))),
                    // A folder of games usually has other files too.
                    Err(error) if path != *named => warn(format!("{file}: skipped: {error}")),
                    Err(error) => {
                        eprintln!("error: {file}: {error}");
                        status = ExitCode::FAILURE;
                    }
                }
            }
        }
        if warnings > MAX_PRINTED {
            eprintln!("warning: {} more warnings", warnings - MAX_PRINTED);
        }
        status
    }
}

fn print_warnings(path: &Path, document: &Document) {
    let file = path.display();
    for warning in &document.warnings {
        eprintln!("warning: {file}: {warning}; --encoding chooses another");
    }
    let games = document.games.iter().enumerate();
    let mut warnings =
        games.flat_map(|(index, game)| game.warnings.iter().map(move |w| (index, w)));
    for (index, warning) in warnings.by_ref().take(MAX_PRINTED) {
        eprintln!("warning: {}: {warning}", title(path, document, index));
    }
    if let more @ 1.. = warnings.count() {
        eprintln!("warning: {file}: {more} more warnings, which `show --json` lists");
    }
}

/// The file's name, with the game's number if it has several.
pub fn title(path: &Path, document: &Document, index: usize) -> String {
    match document.games.len() {
        1 => path.display().to_string(),
        games => format!("{}, game {} of {games}", path.display(), index + 1),
    }
}
