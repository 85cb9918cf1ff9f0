//! The worker that lists the stored games, brings them back, and deletes them.

use std::collections::VecDeque;

use bevy::prelude::*;
use gomoku_store::{GameId, GameStore, Listing, LoadedGame, Waiting, cause};
use gomoku_words::Phrase;

use super::library_dialog::LibraryDialog;
use super::opening::file_of_draft;
use super::record_file::Arrived;
use super::{Library, LibraryCommand, LibraryListed, RecordFile, WaitingFiles};
use crate::base::{AddIntent, AddToFrame, Job, Jobs, Navigate, Notices, Screen, Step, Worker};
use crate::game::{GameCommand, Load, Session};
use crate::settings::HomeFolder;

pub(super) fn plugin(app: &mut App) {
    let store = GameStore::at(&app.world().resource::<HomeFolder>().data);
    let tasks = LibraryTasks {
        jobs: VecDeque::new(),
        worker: app.world().resource::<Jobs>().worker(store),
    };
    app.insert_resource(tasks)
        .init_resource::<Library>()
        .add_intent::<LibraryCommand>()
        .add_message::<LibraryListed>()
        .add_systems(Startup, look_for_unfinished_game)
        .add_systems(PostStartup, count_games)
        .add_systems(OnExit(Screen::Game), (count_games, stop_pointing))
        .add_to_frame(Step::Collect, (take_outcomes, handle_commands));
}

/// The one thread that touches the store, so that its work is done in order.
#[derive(Resource)]
pub(super) struct LibraryTasks {
    jobs: VecDeque<Job<Result<Outcome, Phrase>>>,
    pub worker: Worker<GameStore>,
}

enum Outcome {
    Waiting(Box<Waiting>),
    Loaded(Box<(LoadedGame, RecordFile)>),
    Settled,
    Listed(Listing),
    Counted(Listing),
    Deleted(GameId),
}

impl LibraryTasks {
    fn start(
        &mut self,
        work: impl FnOnce(&mut GameStore) -> Result<Outcome, Phrase> + Send + 'static,
    ) {
        self.jobs
            .push_back(self.worker.start(|store, _| work(store)));
    }

    /// Leaves every game but the open ones to the library, so that Continue does not offer it.
    /// The match that an earlier window left stays on offer until one is played here.
    pub fn shelve_all_but(&mut self, open: Vec<GameId>, is_playing: bool) {
        self.start(move |store| {
            if is_playing {
                store.withdraw_offer();
            }
            store.shelve_all_but(&open);
            Ok(Outcome::Waiting(Box::new(store.still_waiting())))
        });
    }

    /// Drops a draft whose edits are saved or given up.
    pub fn settle_draft(&mut self, id: GameId) {
        self.start(move |store| match store.settle_draft(&id) {
            Ok(()) => Ok(Outcome::Settled),
            Err(error) => Err(phrase!("problem-delete", cause = cause(&error))),
        });
    }
}

fn look_for_unfinished_game(mut tasks: ResMut<LibraryTasks>) {
    tasks.start(|store| Ok(Outcome::Waiting(Box::new(store.offer_waiting()))));
}

/// A library that cannot be listed says so when it is opened.
fn count_games(mut tasks: ResMut<LibraryTasks>) {
    tasks.start(|store| Ok(Outcome::Counted(store.list().unwrap_or_default())));
}

fn handle_commands(mut commands: MessageReader<LibraryCommand>, mut tasks: ResMut<LibraryTasks>) {
    for command in commands.read().cloned() {
        tasks.start(move |store| match command {
            LibraryCommand::Continue => match store.offer_waiting().newest() {
                Some((id, _)) => load(store, id.clone()),
                None => Err(phrase!("problem-nothing-to-continue")),
            },
            LibraryCommand::Open(id) => load(store, id),
            LibraryCommand::Show => match store.list() {
                Ok(listing) => Ok(Outcome::Listed(listing)),
                Err(error) => Err(phrase!("problem-library", cause = cause(&error))),
            },
            LibraryCommand::Delete(id) => match store.delete(&id) {
                Ok(()) => Ok(Outcome::Deleted(id)),
                Err(error) => Err(phrase!("problem-delete", cause = cause(&error))),
            },
        });
    }
}

/// A game that another window has, or whose file is damaged, goes on as a copy.
fn load(store: &mut GameStore, id: GameId) -> Result<Outcome, Phrase> {
    let (loaded, id) = store.open(&id)?;
    let draft = loaded.stored.draft.as_ref();
    let origin = draft.and_then(|draft| draft.file.as_ref());
    let mut file = RecordFile {
        disk: origin.map(file_of_draft),
        saves_in_place: origin.is_some_and(|origin| origin.saves_in_place),
        review_of: loaded.stored.review_of,
        ..default()
    };
    match draft.is_some_and(|draft| draft.is_temporary) {
        true => file.temporary = id,
        false => file.stored = id,
    }
    Ok(Outcome::Loaded(Box::new((loaded, file))))
}

/// Whoever opens a file again would otherwise think that its edits are lost.
fn point_to_draft(waiting: &Waiting, file: Option<&RecordFile>, notices: &mut Notices) {
    let origin = (waiting.draft.as_ref()).and_then(|(_, game)| game.draft.as_ref()?.file.as_ref());
    match origin.and_then(|origin| file?.disk_at(origin.path.as_ref())) {
        Some(_) => notices.report(phrase!("problem-draft-waits")),
        None => notices.withdraw("problem-draft-waits"),
    }
}

/// The menu offers the draft itself.
fn stop_pointing(mut notices: ResMut<Notices>) {
    notices.withdraw("problem-draft-waits");
}

fn take_outcomes(
    session: Res<Session>,
    file: Res<RecordFile>,
    others: Res<WaitingFiles>,
    mut tasks: ResMut<LibraryTasks>,
    mut library: ResMut<Library>,
    mut notices: ResMut<Notices>,
    mut game: MessageWriter<GameCommand>,
    mut navigation: MessageWriter<Navigate>,
    mut listings: MessageWriter<LibraryListed>,
) {
    while let Some(finished) = Job::finish_first(&mut tasks.jobs) {
        match finished {
            Ok(Ok(Outcome::Waiting(waiting))) => {
                let is_unedited = !file.has_unsaved_edits(&session);
                point_to_draft(&waiting, Some(&*file).filter(|_| is_unedited), &mut notices);
                library.waiting = *waiting;
            }
            Ok(Ok(Outcome::Loaded(loaded))) => {
                let (loaded, new) = *loaded;
                let is_it = |open: &RecordFile| new.id().is_some() && open.id() == new.id();
                if let Some(tab) = others.find(is_it) {
                    game.write(GameCommand::Switch(tab));
                    continue;
                }
                loaded
                    .notice
                    .into_iter()
                    .for_each(|notice| notices.report(notice));
                game.write(GameCommand::Load(Box::new(Load {
                    clocks: loaded.stored.clocks.clone(),
                    session: Session::of_stored(loaded.stored),
                    greeting: None,
                    replaces: is_it(&file),
                    then: Arrived(new).into(),
                })));
            }
            Ok(Ok(Outcome::Listed(Listing { games, unreadable }))) => {
                library.fill(games);
                navigation.write(Navigate::open(LibraryDialog::default()));
                notices.set_remark(unreadable.first().map(|first| {
                    let (count, path) = (unreadable.len(), first.display().to_string());
                    phrase!("remark-unreadable-games", count, path)
                }));
            }
            Ok(Ok(Outcome::Counted(listing))) => {
                library.fill(listing.games);
                listings.write(LibraryListed);
            }
            Ok(Ok(Outcome::Deleted(id))) => {
                let mut games = std::mem::take(&mut library.games);
                games.retain(|(known, _)| *known != id);
                library.fill(games);
                let Waiting { game, draft } = &mut library.waiting;
                for offer in [game, draft] {
                    offer.take_if(|(known, _)| *known == id);
                }
            }
            Ok(Err(problem)) => {
                if problem.key == "problem-nothing-to-continue" {
                    library.waiting = Waiting::default();
                }
                notices.report(problem);
            }
            Ok(Ok(Outcome::Settled)) | Err(_) => {}
        }
    }
}
