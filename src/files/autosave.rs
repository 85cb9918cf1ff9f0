//! Stores the game after every change.

use std::collections::VecDeque;
use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use bevy::prelude::*;
use gomoku_store::{GameId, Help, StoredGame, cause};

use super::RecordFile;
use super::library::LibraryTasks;
use crate::base::{Job, Notices, Step};
use crate::game::{GameClocks, GameEvent, Session};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Autosave>().add_systems(
        Update,
        (
            take_outcomes.in_set(Step::Collect),
            store_changes.in_set(Step::Present),
        ),
    );
}

#[derive(Resource, Default)]
struct Autosave {
    jobs: VecDeque<Job<Option<Stored>>>,
    is_failing: bool,
    /// The game as it was when last looked at.
    serial: u64,
    marks: (u64, u64, Help, bool),
    /// Tells the last save, if it is still waiting, that a later one follows.
    outdated: Arc<AtomicBool>,
}

struct Stored {
    serial: u64,
    edit_count: u64,
    outcome: io::Result<()>,
}

fn store_changes(
    session: Res<Session>,
    clocks: Res<GameClocks>,
    mut exits: MessageReader<AppExit>,
    mut events: MessageReader<GameEvent>,
    mut file: ResMut<RecordFile>,
    mut tasks: ResMut<LibraryTasks>,
    mut autosave: ResMut<Autosave>,
) {
    let (serial, edit_count) = (session.serial(), session.edit_count());
    let marks = (
        session.revision(),
        edit_count,
        session.help,
        clocks.is_paused(),
    );
    // The time spent since the last move would otherwise come back.
    let stops_clock = exits.read().count() > 0 && clocks.is_running() && file.stored.is_some();
    let is_annotated = events
        .read()
        .filter(|&event| *event == GameEvent::Annotated)
        .count()
        > 0;
    let has_changed =
        std::mem::replace(&mut autosave.marks, marks) != marks || stops_clock || is_annotated;
    let is_played = || session.is_match && session.game.played().next().is_some();
    if std::mem::replace(&mut autosave.serial, serial) != serial {
        autosave.outdated = Arc::default();
        tasks.shelve_all_but(file.stored.clone());
    } else if has_changed && (file.stored.is_some() || is_played()) {
        std::mem::take(&mut autosave.outdated).store(true, Ordering::Relaxed);
        let game = StoredGame {
            game: session.game.clone(),
            players: session.is_match.then(|| session.players.clone()),
            clocks: clocks.0,
            help: session.help,
            earlier: session.earlier,
            review: session.review.clone(),
        };
        let (id, outdated) = (
            file.stored.get_or_insert_with(GameId::fresh).clone(),
            autosave.outdated.clone(),
        );
        autosave.jobs.push_back(tasks.worker.start(move |store, _| {
            let is_needed = !outdated.load(Ordering::Relaxed);
            is_needed.then(|| Stored {
                serial,
                edit_count,
                outcome: store.save(&id, &game),
            })
        }));
    }
}

fn take_outcomes(
    session: Res<Session>,
    mut autosave: ResMut<Autosave>,
    mut file: ResMut<RecordFile>,
    mut notices: ResMut<Notices>,
) {
    while let Some(finished) = Job::finish_first(&mut autosave.jobs) {
        let Ok(Some(stored)) = finished else {
            continue;
        };
        let was_failing = std::mem::replace(&mut autosave.is_failing, stored.outcome.is_err());
        match stored.outcome {
            Ok(()) => {
                notices.withdraw("problem-autosave");
                // Edits to a record from a file are saved only once they are in that file.
                if stored.serial == session.serial() && file.disk.is_none() {
                    file.saved_edits = stored.edit_count;
                }
            }
            // Said once, not after every move.
            Err(_) if was_failing => {}
            Err(error) => notices.report(phrase!("problem-autosave", cause = cause(&error))),
        }
    }
}
