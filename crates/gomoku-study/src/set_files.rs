//! A file or a folder as a problem set, and adding to one.

use std::collections::HashSet;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};

use gomoku_coach::sets::{MAX_PROBLEMS, SetProblem, is_set};
use gomoku_record::{Encoding, Format, ReadError, ReadOptions, Unwritable, Warning};
use gomoku_rules::Rule;
use gomoku_rules::record::Record;

use crate::files_in;

#[derive(Debug, Default)]
pub struct ProblemSet {
    pub problems: Vec<SetProblem>,
    /// The rule of the problems that state none, if there are such.
    pub assumed: Option<Rule>,
    /// The files of a folder that could not be read.
    pub skipped: Vec<(PathBuf, ReadError)>,
    pub warnings: Vec<(PathBuf, Warning)>,
    /// Whether it has more than [`MAX_PROBLEMS`].
    pub is_cut: bool,
}

#[derive(Debug, thiserror::Error)]
pub enum AddError {
    #[error(transparent)]
    Unread(#[from] ReadError),
    #[error(transparent)]
    Protected(#[from] Unwritable),
    #[error("it holds games, and not problems")]
    Games,
    #[error(transparent)]
    Io(#[from] std::io::Error),
}

impl ProblemSet {
    /// `rule` is for the files that state none.
    ///
    /// # Errors
    /// Fails if the path itself cannot be read.
    pub fn open(
        named: &Path,
        rule: Option<Rule>,
        encoding: Option<Encoding>,
        stop: &AtomicBool,
    ) -> Result<Self, ReadError> {
        let mut set = Self::default();
        for (path, reached) in files_in(named) {
            let first = set.problems.len();
            let read = reached
                .map_err(ReadError::Io)
                .and_then(|()| set.add_file(&path, rule, encoding));
            // In a folder, a file's name is all that most problems have.
            for problem in set.problems[first..]
                .iter_mut()
                .filter(|it| path != named && it.title.is_empty())
            {
                problem.title = path
                    .file_stem()
                    .unwrap_or_default()
                    .to_string_lossy()
                    .into_owned();
            }
            match read {
                _ if set.is_cut || stop.load(Ordering::Relaxed) => break,
                Err(error) if path == named => return Err(error),
                Err(error) => set.skipped.push((path, error)),
                Ok(()) => {}
            }
        }
        Ok(set)
    }

    fn add_file(
        &mut self,
        path: &Path,
        rule: Option<Rule>,
        encoding: Option<Encoding>,
    ) -> Result<(), ReadError> {
        let (bytes, options) = (
            gomoku_record::file_bytes(path)?,
            ReadOptions::for_file(path, encoding),
        );
        let warnings = gomoku_record::read_each(&bytes, &options, &mut |game| {
            self.warnings
                .extend(game.warnings.into_iter().map(|it| (path.to_owned(), it)));
            self.add(game.record, rule)
        })?;
        self.warnings
            .extend(warnings.into_iter().map(|it| (path.to_owned(), it)));
        Ok(())
    }

    /// Adds a record's problems, and breaks off once the set is full.
    pub fn add(&mut self, mut record: Record, rule: Option<Rule>) -> ControlFlow<()> {
        if record.info.rule_assumed {
            record.assume_rule(rule.unwrap_or(record.rule()));
            self.assumed = Some(record.rule());
        }
        let room = MAX_PROBLEMS + 1 - self.problems.len();
        self.problems.extend(SetProblem::all_in(&record).take(room));
        self.is_cut = self.problems.len() > MAX_PROBLEMS;
        self.problems.truncate(MAX_PROBLEMS);
        match self.is_cut {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        }
    }

    /// Adds those that an SGF file lacks, or starts the file. Returns how many it had not had.
    ///
    /// # Errors
    /// Leaves a file alone that was not read whole, is of another format, or holds games.
    pub fn add_to_file(path: &Path, problems: &[SetProblem]) -> Result<usize, AddError> {
        let (mut records, mut bytes) = (Vec::new(), Vec::new());
        if path.metadata().is_ok_and(|file| file.len() > 0) {
            bytes = gomoku_record::file_bytes(path)?;
            let document = gomoku_record::read(&bytes, &ReadOptions::for_file(path, None))?;
            if document.write_back_all(&bytes)? != Format::Sgf {
                return Err(Unwritable::ReadOnlyFormat.into());
            }
            records.extend(document.games.into_iter().map(|game| game.record));
            if !is_set(records.iter()) {
                return Err(AddError::Games);
            }
        }
        let known = records
            .iter()
            .flat_map(SetProblem::all_in)
            .map(|it| it.id());
        let (mut known, before) = (HashSet::<_>::from_iter(known), records.len());
        records.extend(
            problems
                .iter()
                .filter(|it| known.insert(it.id()))
                .map(SetProblem::record),
        );
        if records.len() > before {
            gomoku_record::check_unchanged(path, &bytes)?;
            gomoku_record::save_file(path, gomoku_record::write_all(&records, Format::Sgf).bytes)?;
        }
        Ok(records.len() - before)
    }
}
