//! What the game database can be asked to do, and how another thread does it.

use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use bevy::prelude::*;
use gomoku_record::Format;
use gomoku_rules::Position;
use gomoku_rules::game::Game;
use gomoku_rules::record::Record;
use gomoku_store::{GameStore, Home};
use gomoku_study::{
    Counts, Database, Filter, ImportId, Imported, Location, Memory, OwnGame, PastImport,
    StudyError, import,
};
use gomoku_words::Phrase;

use crate::base::JobContext;
use crate::base::texts::study_fault;
use crate::files::wording;

const PROGRESS_INTERVAL: Duration = Duration::from_millis(150);

/// The games that the filter takes, or only those of them that reach a position.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scope {
    pub filter: Filter,
    pub at: Option<Position>,
}

#[derive(Message, Clone, Debug, PartialEq)]
pub enum DatabaseCommand {
    /// A file or a folder.
    Import(PathBuf),
    Export(Scope, PathBuf, Format),
    ExportAnalysis(PathBuf),
    Remove(Scope),
    /// Brings the list of imports up to date.
    ListImports,
    TakeBack(ImportId),
    /// Brings the player's own games up to date.
    KeepOwn,
    /// Ends the task that is under way.
    Stop,
    /// Opens a game, at a position and turned as that is.
    Open(u32, Option<Position>),
}

pub(super) type Outcome<T> = Result<T, StudyError>;

pub(super) enum TaskProgress {
    Import(Counts),
    /// The share of an earlier release's games that is taken over.
    Upgrade(f32),
}

pub(super) enum Done {
    Opened,
    Imported(Imported),
    Listed(Vec<PastImport>),
    /// What to say, and whether the games have changed.
    Other(Option<Phrase>, bool),
    NotWritten(Phrase),
}

pub(super) fn file_in(home: &Home) -> Location {
    Location::of("games.sqlite", &home.local, &home.data)
}

pub(super) fn carry_out(
    command: DatabaseCommand,
    home: &Home,
    memory: &Memory,
    context: &JobContext<TaskProgress>,
) -> Outcome<Done> {
    let (open, stop) = (|| Database::open(file_in(home)), &*context.stop);
    let written = |path: &Path, remark: Outcome<Phrase>| match remark {
        Ok(remark) => Done::Other(Some(remark), false),
        Err(_) if stop.load(Ordering::Relaxed) => {
            Done::Other(Some(phrase!("export-stopped")), false)
        }
        Err(error) => {
            let (name, cause) = (wording::file_name(path), study_fault(&error));
            Done::NotWritten(phrase!("problem-export", name, cause))
        }
    };
    Ok(match command {
        DatabaseCommand::Import(path) => {
            let mut due = Instant::now();
            let report = &mut |counts| {
                if Instant::now() >= due {
                    due = Instant::now() + PROGRESS_INTERVAL;
                    context.report(TaskProgress::Import(counts));
                }
            };
            Done::Imported(import(&[path], &mut open()?, memory, stop, report)?)
        }
        DatabaseCommand::Export(scope, path, format) => {
            let exported = open()?.export(&scope.filter, scope.at.as_ref(), (&path, format), stop);
            let name = wording::file_name(&path);
            written(
                &path,
                exported.map(|(count, losses)| match wording::losses(&losses) {
                    losses if losses.is_empty() => {
                        phrase!("export-done", name, count)
                    }
                    losses => phrase!("export-done-with-losses", name, count, losses),
                }),
            )
        }
        DatabaseCommand::ExportAnalysis(path) => written(
            &path,
            memory.export(&path).map(|exported| {
                let (name, count) = (wording::file_name(&path), exported.positions);
                phrase!(
                    "export-analysis-done",
                    name,
                    count,
                    left = exported.left_out
                )
            }),
        ),
        DatabaseCommand::Remove(scope) => {
            let count = open()?.remove(&scope.filter, scope.at.as_ref(), stop)?;
            Done::Other(Some(phrase!("database-removed", count)), true)
        }
        DatabaseCommand::ListImports => Done::Listed(gomoku_study::past_imports(&open()?, memory)?),
        DatabaseCommand::TakeBack(id) => {
            gomoku_study::take_back(id, &mut open()?, memory, stop)?;
            Done::Other(
                (!stop.load(Ordering::Relaxed)).then(|| phrase!("imports-taken-back")),
                true,
            )
        }
        DatabaseCommand::KeepOwn => Done::Other(None, keep_own(&mut open()?, &home.data, context)?),
        DatabaseCommand::Stop | DatabaseCommand::Open(..) => Done::Other(None, false),
    })
}

fn keep_own(
    database: &mut Database,
    home: &Path,
    context: &JobContext<TaskProgress>,
) -> Outcome<bool> {
    let store = GameStore::at(home);
    let mut games = store.list()?.games;
    games.retain(|(_, summary)| summary.is_match && summary.moves > 0);
    games.reverse();
    let own = games.iter().map(|(id, summary)| OwnGame {
        id: id.as_str().to_owned(),
        saved: summary.saved,
    });
    let load = |index: usize| {
        Some(played_record(
            &store.load(&games[index].0).ok()?.stored.game,
        ))
    };
    database.keep_own(&Vec::from_iter(own), load, &context.stop)
}

/// A game's record without what the editor or the solver has added after the last move.
pub(super) fn played_record(game: &Game) -> Record {
    let mut record = game.record().clone();
    record.promote(game.live());
    while let Some(unplayed) = record.first_child(game.live()) {
        record.delete(unplayed);
    }
    record.info.result = game.result();
    record
}
