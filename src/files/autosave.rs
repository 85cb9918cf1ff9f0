//! Stores the game after every change: a match or a review in the library, and unsaved edits as a draft.

use std::collections::VecDeque;
use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use bevy::prelude::*;
use gomoku_record::Format;
use gomoku_store::{Draft, GameId, GameStore, Help, StoredGame, StoredReview, cause};

use super::library_tasks::LibraryTasks;
use super::record_file::DiskFile;
use super::{RecordFile, WaitingFiles};
use crate::base::{AddToFrame, Job, Notices, Step, Waker};
use crate::game::{GameClocks, GameEvent, PauseReasons, Session, Storing};

/// A record with more nodes takes too long to copy after every letter that is typed.
const MAX_NODES_AT_ONCE: usize = 20_000;
const LARGE_RECORD_INTERVAL: Duration = Duration::from_secs(1);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Autosave>()
        .add_to_frame(Step::Collect, take_outcomes)
        .add_to_frame(Step::Present, (store_changes, shelve_closed));
}

#[derive(Resource, Default)]
struct Autosave {
    jobs: VecDeque<Job<Option<Stored>>>,
    is_failing: bool,
    /// Whether a change is still to be handed to the worker, and when it may be.
    is_put_off: bool,
    next_save: Duration,
    /// The game as it was when last looked at.
    serial: u64,
    marks: Marks,
    /// The stored game that is marked as this one's draft.
    drafted: Option<GameId>,
    /// Tells the last save, if it is still waiting, that a later one follows.
    outdated: Arc<AtomicBool>,
}

/// A change to any of these is worth a save.
#[derive(Default, PartialEq)]
struct Marks {
    revision: u64,
    edit_count: u64,
    help: Help,
    is_rated: bool,
    is_paused: bool,
    has_draft: bool,
}

struct Stored {
    serial: u64,
    edit_count: u64,
    is_temporary: bool,
    outcome: io::Result<()>,
}

/// One save, as the worker gets it.
struct Save {
    id: GameId,
    game: StoredGame,
    /// The file that a draft is meant for, and whether Save writes it without asking.
    disk: Option<(DiskFile, bool)>,
    /// A draft that this save takes over from.
    replaces: Option<GameId>,
    has_new_review: bool,
    /// Whether a signal ends the program, so that nobody can be asked if this fails.
    is_unattended: bool,
}

impl Save {
    fn write(mut self, store: &mut GameStore) -> io::Result<()> {
        if let Some((draft, (disk, saves_in_place))) =
            self.game.draft.as_mut().zip(self.disk.take())
        {
            draft.file = disk.for_draft(saves_in_place);
        }
        let saved = store.save(&self.id, &self.game);
        if saved.is_err() && self.is_unattended {
            self.rescue();
        }
        saved?;
        if let Some(record) = self.game.review_of.filter(|_| self.has_new_review) {
            store.delete_earlier_reviews(&self.id, record);
        }
        (self.replaces).map_or(Ok(()), |draft| store.settle_draft(&draft))
    }

    fn rescue(&self) {
        let name = format!("gomoku-{}.sgf", self.id.as_str());
        let path = std::env::home_dir().unwrap_or_default().join(name);
        let sgf = gomoku_record::write(self.game.game.record(), Format::Sgf);
        match gomoku_record::save_file(&path, sgf.bytes) {
            Ok(_) => eprintln!(
                "gomoku: the game could not be stored, and is in {}",
                path.display()
            ),
            Err(error) => eprintln!("gomoku: the game could not be stored: {error}"),
        }
    }
}

fn store_changes(
    session: Res<Session>,
    clocks: Res<GameClocks>,
    time: Res<Time<Real>>,
    waker: Res<Waker>,
    mut exits: MessageReader<AppExit>,
    mut events: MessageReader<GameEvent>,
    mut file: ResMut<RecordFile>,
    mut tasks: ResMut<LibraryTasks>,
    mut autosave: ResMut<Autosave>,
    mut notices: ResMut<Notices>,
) {
    let events = Vec::from_iter(events.read());
    let has_new_review = (events.iter()).any(|event| matches!(event, GameEvent::Annotated(_)));
    if events.iter().any(|it| matches!(it, GameEvent::SetAside(_))) {
        // Its draft stays.
        autosave.drafted = None;
    }
    let is_exit = exits.read().count() > 0;
    let is_last_chance = is_exit || events.contains(&&GameEvent::AboutToLeave);

    let (serial, edit_count) = (session.serial(), session.edit_count());
    // A game with a friend must be there to continue before its first move.
    let has_friend = session.friend().is_some();
    let is_played = session.is_match && (has_friend || session.game.played().next().is_some());
    let is_new = std::mem::replace(&mut autosave.serial, serial) != serial;
    let is_temporary = file.stored.is_none() && !is_played;
    // Edits to a game of the library are saved there, unless it has a file of its own.
    let has_draft = file.has_unsaved_edits(&session) && (is_temporary || file.disk.is_some());
    let marks = Marks {
        revision: session.revision(),
        edit_count,
        help: session.help,
        is_rated: session.rated_against.is_some(),
        is_paused: clocks.is_paused(),
        has_draft,
    };
    let has_changed = marks != autosave.marks;
    autosave.marks = marks;
    if is_new {
        withdraw_failures(&mut notices);
        (autosave.outdated, autosave.is_failing) = default();
        autosave.is_put_off = has_draft || has_friend && file.stored.is_none();
        autosave.next_save = Duration::ZERO;
    } else {
        // The time spent since the last move would otherwise come back.
        let stops_clock = is_exit && clocks.is_running();
        let tries_again = is_last_chance && autosave.is_failing;
        autosave.is_put_off |= has_changed || has_new_review || stops_clock || tries_again;
    }
    if is_temporary && !has_draft {
        (autosave.is_put_off, autosave.is_failing) = (false, false);
    }

    let wait = autosave.next_save.saturating_sub(time.elapsed());
    if autosave.is_put_off && (wait.is_zero() || is_last_chance || has_new_review) {
        let place = match is_temporary {
            true => &mut file.temporary,
            false => &mut file.stored,
        };
        let id = place.get_or_insert_with(GameId::fresh).clone();
        let drafted = std::mem::replace(&mut autosave.drafted, has_draft.then(|| id.clone()));
        let save = Save {
            game: StoredGame {
                game: session.game.clone(),
                players: session.is_match.then(|| session.players.clone()),
                clocks: clocks.clone(),
                help: session.help,
                rated_against: session.rated_against,
                earlier: session.earlier,
                review: session.review.as_ref().and_then(StoredReview::of),
                review_of: file.review_of.filter(|_| edit_count == 0),
                draft: has_draft.then_some(Draft {
                    file: None,
                    is_temporary,
                }),
            },
            disk: file.disk.clone().map(|disk| (disk, file.saves_in_place)),
            replaces: drafted.filter(|drafted| *drafted != id),
            has_new_review,
            is_unattended: is_exit && !events.contains(&&GameEvent::Quit),
            id,
        };
        let is_large = (session.game.record().nodes()).nth(MAX_NODES_AT_ONCE);
        autosave.next_save =
            is_large.map_or(Duration::ZERO, |_| time.elapsed() + LARGE_RECORD_INTERVAL);
        autosave.is_put_off = false;
        std::mem::take(&mut autosave.outdated).store(true, Ordering::Relaxed);
        let outdated = autosave.outdated.clone();
        autosave.jobs.push_back(tasks.worker.start(move |store, _| {
            let does_more = save.replaces.is_some() || save.has_new_review;
            (does_more || !outdated.load(Ordering::Relaxed)).then(|| Stored {
                serial,
                edit_count,
                is_temporary,
                outcome: save.write(store),
            })
        }));
    } else if autosave.is_put_off {
        waker.after(wait);
    } else if let Some(draft) = autosave.drafted.take_if(|_| !has_draft) {
        tasks.settle_draft(draft);
    }
}

fn shelve_closed(
    session: Res<Session>,
    file: Res<RecordFile>,
    waiting: Res<WaitingFiles>,
    mut open: Local<(u64, usize)>,
    mut tasks: ResMut<LibraryTasks>,
) {
    let now = (session.serial(), waiting.len());
    if std::mem::replace(&mut *open, now) != now {
        let ids = waiting.values().chain([&*file]).filter_map(RecordFile::id);
        tasks.shelve_all_but(ids.cloned().collect(), session.is_under_way());
    }
}

fn withdraw_failures(notices: &mut Notices) {
    notices.withdraw("problem-autosave");
    notices.withdraw("problem-draft");
}

fn take_outcomes(
    session: Res<Session>,
    mut autosave: ResMut<Autosave>,
    mut file: ResMut<RecordFile>,
    mut pauses: ResMut<PauseReasons>,
    mut notices: ResMut<Notices>,
) {
    while let Some(finished) = Job::finish_first(&mut autosave.jobs) {
        let stored = match finished {
            Ok(Some(stored)) if stored.serial == session.serial() => stored,
            failed_or_stale => {
                autosave.is_failing |= failed_or_stale.is_err();
                continue;
            }
        };
        let was_failing = std::mem::replace(&mut autosave.is_failing, stored.outcome.is_err());
        match stored.outcome {
            Ok(()) => {
                withdraw_failures(&mut notices);
                // Edits to a record from a file are saved only once they are in that file.
                if !stored.is_temporary && file.disk.is_none() {
                    file.saved_edits = stored.edit_count;
                }
            }
            // Said once, not after every move.
            Err(_) if was_failing => {}
            Err(error) => notices.report(match stored.is_temporary {
                true => phrase!("problem-draft", cause = cause(&error)),
                false => phrase!("problem-autosave", cause = cause(&error)),
            }),
        }
    }
    pauses.storing = if !autosave.jobs.is_empty() {
        Storing::Busy
    } else if autosave.is_failing || autosave.is_put_off {
        Storing::Owed
    } else {
        Storing::Done
    };
}
