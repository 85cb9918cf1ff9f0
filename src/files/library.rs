//! Lists the stored games, brings them back, and deletes them.

use std::collections::{BTreeMap, VecDeque};

use bevy::prelude::*;
use gomoku_core::Color;
use gomoku_core::engine::Level;
use gomoku_store::{GameId, GameStore, Listing, LoadedGame, Summary, cause};
use gomoku_words::Phrase;

use super::RecordFile;
use super::library_dialog::LibraryDialog;
use super::record_file::Arrived;
use crate::base::{AddIntent, Job, Jobs, Navigate, Notices, Screen, Step, Worker};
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
        .add_systems(OnExit(Screen::Game), count_games)
        .add_systems(Update, (take_outcomes, obey).chain().in_set(Step::Collect));
}

#[derive(Message, Clone, Debug)]
pub enum LibraryCommand {
    Continue,
    Show,
    Open(GameId),
    Delete(GameId),
}

/// [`Library::games`] is up to date.
#[derive(Message)]
pub struct LibraryListed;

/// What is known of the stored games.
#[derive(Resource, Default)]
pub struct Library {
    /// The game that Continue brings back.
    pub unfinished: Option<(GameId, Summary)>,
    /// As they were when the library was last opened, or the board last left.
    pub games: Vec<(GameId, Summary)>,
    /// The player's wins, losses and draws against each level.
    pub standings: BTreeMap<Level, [u32; 3]>,
}

impl Library {
    fn fill(&mut self, games: Vec<(GameId, Summary)>) {
        self.standings.clear();
        let finished = |(_, game): &(_, Summary)| game.versus.zip(game.ending);
        for (versus, ending) in games.iter().filter_map(finished) {
            let column = match ending.winner() {
                Some(winner) => usize::from((winner == Color::Black) != versus.person_is_black),
                None => 2,
            };
            self.standings.entry(versus.level).or_default()[column] += 1;
        }
        self.games = games;
    }
}

/// The one thread that touches the store, so that its work is done in order.
#[derive(Resource)]
pub(super) struct LibraryTasks {
    jobs: VecDeque<Job<Result<Outcome, Phrase>>>,
    pub worker: Worker<GameStore>,
}

enum Outcome {
    Unfinished(Option<(GameId, Summary)>),
    /// With its id, unless it goes on as a copy.
    Loaded(Box<LoadedGame>, Option<GameId>),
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

    /// Leaves every game but this one to the library, so that Continue does not offer it.
    pub fn shelve_all_but(&mut self, current: Option<GameId>) {
        self.start(move |store| {
            store.shelve_all_but(current.as_ref());
            Ok(Outcome::Unfinished(None))
        });
    }
}

fn look_for_unfinished_game(mut tasks: ResMut<LibraryTasks>) {
    tasks.start(|store| Ok(Outcome::Unfinished(store.offer_unfinished())));
}

/// A library that cannot be listed says so when it is opened.
fn count_games(mut tasks: ResMut<LibraryTasks>) {
    tasks.start(|store| Ok(Outcome::Counted(store.list().unwrap_or_default())));
}

fn obey(mut commands: MessageReader<LibraryCommand>, mut tasks: ResMut<LibraryTasks>) {
    for command in commands.read().cloned() {
        tasks.start(move |store| match command {
            LibraryCommand::Continue => match store.offer_unfinished() {
                Some((id, _)) => load(store, id),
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
    Ok(Outcome::Loaded(Box::new(loaded), id))
}

fn take_outcomes(
    mut tasks: ResMut<LibraryTasks>,
    mut library: ResMut<Library>,
    mut notices: ResMut<Notices>,
    mut game: MessageWriter<GameCommand>,
    mut navigation: MessageWriter<Navigate>,
    mut listings: MessageWriter<LibraryListed>,
) {
    while let Some(finished) = Job::finish_first(&mut tasks.jobs) {
        match finished {
            Ok(Ok(Outcome::Unfinished(found))) => library.unfinished = found,
            Ok(Ok(Outcome::Loaded(loaded, stored))) => {
                loaded
                    .notice
                    .into_iter()
                    .for_each(|notice| notices.report(notice));
                game.write(GameCommand::Load(Box::new(Load {
                    clocks: loaded.stored.clocks,
                    session: Session::of_stored(loaded.stored),
                    greeting: None,
                    then: Arrived(RecordFile {
                        stored,
                        ..default()
                    })
                    .into(),
                })));
            }
            Ok(Ok(Outcome::Listed(Listing { games, unreadable }))) => {
                library.fill(games);
                navigation.write(Navigate::open(LibraryDialog::default()));
                notices.set_remark(unreadable.first().map(|first| {
                    let (count, path) = (unreadable.len(), first.display().to_string());
                    phrase!("remark-unreadable-games", count = count, path = path)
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
                library.unfinished.take_if(|(known, _)| *known == id);
            }
            Ok(Err(problem)) => {
                library
                    .unfinished
                    .take_if(|_| problem.key == "problem-nothing-to-continue");
                notices.report(problem);
            }
            Err(_) => {}
        }
    }
}
