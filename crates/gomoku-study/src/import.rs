//! Imports files and folders: games into the database, and Yixin's positions into the analysis.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::SystemTime;

use gomoku_record::{Game, ReadError, ReadOptions, Warning, yixin_db};
use gomoku_rules::record::Record;
use gomoku_rules::{Rule, Size};

use crate::games::{Origin, Writer};
use crate::memory::Batch;
use crate::sqlite::{Result, StudyError};
use crate::{Database, ImportId, Memory, files_in};

/// Of each kind. Any more are only counted.
const MAX_NOTES: usize = 2_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    pub files: usize,
    pub files_done: usize,
    pub added: usize,
    pub duplicates: usize,
    /// Of Yixin databases.
    pub positions: usize,
    /// Files and games, without the duplicates.
    pub skipped: usize,
    /// What a reader dropped or guessed in the files that it read.
    pub warnings: usize,
}

#[derive(Debug, Default)]
pub struct Imported {
    pub counts: Counts,
    /// What was skipped, then the files with duplicates, then the warnings.
    pub notes: Vec<Note>,
    pub was_stopped: bool,
    /// The board of the last Yixin position.
    pub board: Option<(Size, Rule)>,
}

#[derive(Debug)]
pub struct Note {
    pub path: PathBuf,
    /// Counted from 1; `None` for the file as a whole.
    pub game: Option<usize>,
    pub reason: Reason,
}

#[derive(Debug)]
pub enum Reason {
    /// The games before the fault, if any, are in.
    Unreadable(ReadError),
    NoMoves,
    Go,
    Duplicates(usize),
    /// The game is in, as far as it was read.
    Warning(Warning),
}

impl Reason {
    fn kind(&self) -> usize {
        match self {
            Self::Unreadable(_) | Self::NoMoves | Self::Go => 0,
            Self::Duplicates(_) => 1,
            Self::Warning(_) => 2,
        }
    }
}

struct Import<'a> {
    id: ImportId,
    /// What was asked for.
    name: String,
    writer: Writer<'a>,
    memory: &'a Memory,
    stop: &'a AtomicBool,
    report: &'a mut dyn FnMut(Counts),
    outcome: Imported,
    /// The notes so far of each kind.
    noted: [usize; 3],
}

/// What is in when it is stopped stays in, and importing the same again goes on from there.
///
/// # Errors
/// Fails only if a database does. A file that cannot be read is a note.
pub fn import(
    paths: &[PathBuf],
    database: &mut Database,
    memory: &Memory,
    stop: &AtomicBool,
    report: &mut dyn FnMut(Counts),
) -> Result<Imported> {
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    let mut import = Import {
        id: now.as_micros() as ImportId,
        name: Vec::from_iter(paths.iter().map(|path| path.to_string_lossy())).join(", "),
        writer: database.writer(),
        memory,
        stop,
        report,
        outcome: Imported::default(),
        noted: [0; 3],
    };
    let goes_on = || !stop.load(Ordering::Relaxed);
    let files = paths.iter().flat_map(|path| files_in(path));
    let files: Vec<_> = files.take_while(|_| goes_on()).collect();
    import.outcome.counts.files = files.len();
    for (path, reached) in files.into_iter().take_while(|_| goes_on()) {
        let duplicates = import.outcome.counts.duplicates;
        match reached
            .map_err(|error| ReadError::Io(error).into())
            .and_then(|()| import.file(&path))
        {
            Ok(()) | Err(StudyError::Record(ReadError::Stopped)) => {}
            Err(StudyError::Record(error)) => import.note(&path, None, Reason::Unreadable(error)),
            Err(error) => return Err(error),
        }
        if let count @ 1.. = import.outcome.counts.duplicates - duplicates {
            import.note(&path, None, Reason::Duplicates(count));
        }
        import.outcome.counts.files_done += 1;
        (import.report)(import.outcome.counts);
    }
    import.outcome.was_stopped = !goes_on();
    import.writer.commit()?;
    let mut outcome = std::mem::take(&mut import.outcome);
    drop(import);
    database.empty_log()?;
    if outcome.counts.positions > 0 {
        memory.empty_log()?;
    }
    outcome.notes.sort_by_key(|note| note.reason.kind());
    Ok(outcome)
}

impl Import<'_> {
    fn file(&mut self, path: &Path) -> Result<()> {
        let (bytes, mut failure, mut number) = (gomoku_record::file_bytes(path)?, None, 0);
        let options = ReadOptions::for_file(path, None);
        let warnings = if gomoku_record::is_yixin_db(&bytes, &options) {
            self.positions(&bytes)?
        } else {
            let read = gomoku_record::read_each(&bytes, &options, &mut |game| {
                number += 1;
                failure = self.game(path, number, game).err();
                match failure.is_some() || self.stop.load(Ordering::Relaxed) {
                    true => ControlFlow::Break(()),
                    false => ControlFlow::Continue(()),
                }
            });
            failure.map_or(Ok(read), Err)??
        };
        for warning in warnings {
            self.note(path, None, Reason::Warning(warning));
        }
        Ok(())
    }

    fn game(&mut self, path: &Path, number: usize, game: Game) -> Result<()> {
        let record = &game.record;
        let source = path.file_name().unwrap_or_default().to_string_lossy();
        if game.warnings.contains(&Warning::LooksLikeGo) {
            self.note(path, Some(number), Reason::Go);
        } else if !record.nodes().any(|node| record.changes_board(node)) {
            self.note(path, Some(number), Reason::NoMoves);
        } else if self.add(record, &source)? {
            self.outcome.counts.added += 1;
            for warning in game.warnings {
                self.note(path, Some(number), Reason::Warning(warning));
            }
        } else {
            self.outcome.counts.duplicates += 1;
        }
        (self.report)(self.outcome.counts);
        Ok(())
    }

    /// Returns whether the game is new.
    fn add(&mut self, record: &Record, source: &str) -> Result<bool> {
        self.writer.note_import(self.id, &self.name)?;
        let is_new = self.writer.add(record, Origin::Import(self.id, source))?;
        self.writer.commit_if_full()?;
        Ok(is_new)
    }

    fn positions(&mut self, bytes: &[u8]) -> Result<Vec<Warning>> {
        // This may take long, and other windows must not wait for the games meanwhile.
        self.writer.commit()?;
        let part = self.outcome.counts.files_done as i64;
        let (mut batch, mut failure) = (Batch::new(self.id, &self.name, part), None);
        let read = yixin_db::read(bytes, None, &mut |entry| {
            self.outcome.board = Some((entry.size, entry.rule));
            self.outcome.counts.positions += 1;
            batch.push(entry);
            if batch.is_full() {
                failure = self.memory.take_in(&mut batch).err();
                (self.report)(self.outcome.counts);
            }
            match failure.is_some() || self.stop.load(Ordering::Relaxed) {
                true => Err(ReadError::Stopped),
                false => Ok(()),
            }
        });
        failure.map_or_else(|| self.memory.take_in(&mut batch), Err)?;
        Ok(read?)
    }

    fn note(&mut self, path: &Path, game: Option<usize>, reason: Reason) {
        let kind = reason.kind();
        self.noted[kind] += 1;
        let counts = &mut self.outcome.counts;
        [counts.skipped, _, counts.warnings] = self.noted;
        if self.noted[kind] <= MAX_NOTES {
            let path = path.to_owned();
            self.outcome.notes.push(Note { path, game, reason });
        }
    }
}
