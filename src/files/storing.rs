//! Stores the game after every change, and brings stored games back.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use bevy::prelude::*;
use gomoku_core::Color;
use gomoku_core::engine::Level;

use super::Desk;
use crate::Step;
use crate::coach::Progress;
use crate::game::{GameClocks, GameCommand, Help, Session};
use crate::store::{GameId, Listing, Store, StoredGame, Summary};
use crate::ui::Dialog;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Shelf>()
        .add_systems(Startup, look_for_unfinished_game)
        .add_systems(Update, store_changes.in_set(Step::Present));
}

/// What is known of the stored games.
#[derive(Resource, Default)]
pub struct Shelf {
    /// The game that Continue brings back.
    pub unfinished: Option<(GameId, Summary)>,
    /// As they were when the library was last opened.
    pub games: Vec<(GameId, Summary)>,
    /// The player's wins, losses and draws against each level.
    pub standings: BTreeMap<Level, [u32; 3]>,
}

impl Shelf {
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

/// The game as it was when last looked at.
#[derive(Default)]
struct Seen {
    serial: u64,
    marks: (u64, u64, u32, Help, bool),
    /// Tells the last save, if it is still waiting, that a later one follows.
    outdated: Arc<AtomicBool>,
}

fn look_for_unfinished_game(mut desk: Desk) {
    let look = |store: &mut Store| store.offer_unfinished();
    (desk.errands).with_store(look, |found, desk| desk.shelf.unfinished = found);
}

fn store_changes(
    clocks: Res<GameClocks>,
    mut exits: MessageReader<AppExit>,
    mut seen: Local<Seen>,
    mut desk: Desk,
) {
    let session = &desk.session;
    let marks = (
        session.revision(),
        session.edit_count(),
        session.reviews,
        session.help,
        clocks.is_paused(),
    );
    // The time spent since the last move would otherwise come back.
    let stops_clock = exits.read().count() > 0 && clocks.is_running() && session.stored.is_some();
    let has_changed = std::mem::replace(&mut seen.marks, marks) != marks || stops_clock;
    if std::mem::replace(&mut seen.serial, session.serial()) != session.serial() {
        seen.outdated = Arc::default();
        desk.shelve_earlier_games();
    } else if has_changed && session.is_worth_storing() {
        std::mem::take(&mut seen.outdated).store(true, Ordering::Relaxed);
        let game = StoredGame {
            game: session.game.clone(),
            players: session.is_match.then(|| session.players.clone()),
            clocks: clocks.0,
            help: session.help,
            earlier: session.earlier,
        };
        desk.store(game, seen.outdated.clone());
    }
}

impl Desk<'_> {
    fn shelve_earlier_games(&mut self) {
        let current = self.session.stored.clone();
        let shelve = move |store: &mut Store| store.shelve_all_but(current.as_ref());
        // Not at once: the answer to an earlier look for the game may still be on its way.
        (self.errands).with_store(shelve, |(), desk| desk.shelf.unfinished = None);
    }

    fn store(&mut self, game: StoredGame, outdated: Arc<AtomicBool>) {
        let session = self.session.bypass_change_detection();
        let id = session.stored.get_or_insert_with(GameId::fresh).clone();
        let (serial, edit_count) = (session.serial(), session.edit_count());
        let is_needed = move || !outdated.load(Ordering::Relaxed);
        let save = move |store: &mut Store| is_needed().then(|| store.save(&id, &game));
        self.errands
            .with_store(save, move |saved, desk| match saved {
                Some(Ok(())) => {
                    desk.shelf_is_working();
                    // Edits to a record from a file are saved only once they are in that file.
                    if desk.session.serial() == serial && desk.session.file.is_none() {
                        desk.session
                            .bypass_change_detection()
                            .mark_saved(edit_count);
                    }
                }
                // Said once, not after every move.
                Some(Err(error))
                    if !std::mem::replace(&mut desk.errands.store_is_failing, true) =>
                {
                    desk.report(phrase!("problem-autosave", cause = error.to_string()));
                }
                _ => {}
            });
    }

    fn shelf_is_working(&mut self) {
        if std::mem::take(&mut self.errands.store_is_failing) {
            self.dispatch.notices.withdraw("problem-autosave");
        }
    }

    pub fn continue_game(&mut self) {
        let look = |store: &mut Store| store.offer_unfinished();
        self.errands.with_store(look, |found, desk| match found {
            Some((id, _)) => desk.open_stored(id),
            None => {
                desk.shelf.unfinished = None;
                desk.report(phrase!("problem-nothing-to-continue"));
            }
        });
    }

    pub fn open_stored(&mut self, id: GameId) {
        let load = move |store: &mut Store| {
            // A game that another window has goes on here as a copy.
            let is_ours = store.claim(&id).unwrap_or(false);
            store.load(&id).map(|game| (game, is_ours.then_some(id)))
        };
        self.errands.with_store(load, |loaded, desk| match loaded {
            Ok((game, id)) => {
                let clocks = game.clocks;
                let session = Box::new(Session::of_stored(game, id));
                desk.dispatch.send(GameCommand::Load(session, clocks));
            }
            Err(error) => desk.report(phrase!("problem-library", cause = error.to_string())),
        });
    }

    pub fn show_library(&mut self) {
        let list = |store: &mut Store| store.list();
        self.errands.with_store(list, |listed, desk| {
            let Listing { games, unreadable } = listed.unwrap_or_else(|error| {
                desk.report(phrase!("problem-library", cause = error.to_string()));
                Listing::default()
            });
            desk.shelf.fill(games);
            desk.dispatch.send(Dialog::library());
            desk.dispatch.notices.remark = unreadable.first().map(|first| {
                let (count, path) = (unreadable.len(), first.display().to_string());
                phrase!("remark-unreadable-games", count = count, path = path)
            });
        });
    }

    pub fn keep_progress(&mut self, progress: Progress) {
        let home = self.home.clone();
        let keep = move |_: &mut Store| progress.keep(&home);
        self.errands.with_store(keep, |kept, desk| {
            if let Err(error) = kept {
                desk.report(phrase!("problem-progress-write", cause = error.to_string()));
            }
        });
    }

    pub fn delete_stored(&mut self, id: GameId) {
        let delete = move |store: &mut Store| store.delete(&id).map(|()| id);
        self.errands
            .with_store(delete, |deleted, desk| match deleted {
                Ok(id) => {
                    let mut games = std::mem::take(&mut desk.shelf.games);
                    games.retain(|(known, _)| *known != id);
                    desk.shelf.fill(games);
                    desk.shelf.unfinished.take_if(|(known, _)| *known == id);
                }
                Err(error) => desk.report(phrase!("problem-delete", cause = error.to_string())),
            });
    }
}
