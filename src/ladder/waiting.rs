//! A rated game that waits in the library comes back once another board shows its position.
//! From then on it is in a tab, and the game itself asks about help.

use bevy::prelude::*;
use gomoku_rules::Position;
use gomoku_store::{GameId, GameStore};

use crate::base::{AddToFrame, Job, Jobs, Step};
use crate::files::{Library, LibraryCommand};
use crate::game::{Session, Stakes, Tabs, resembles};
use crate::progress::PlayerProgress;
use crate::settings::HomeFolder;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Watched>()
        .add_to_frame(Step::Think, bring_back);
}

#[derive(Resource, Default)]
struct Watched {
    id: Option<GameId>,
    reading: Option<Job<Option<Position>>>,
    /// It is taken when the game is asked for: if another window has it, only a copy comes.
    position: Option<Position>,
}

fn bring_back(
    session: Res<Session>,
    tabs: Res<Tabs>,
    stakes: Res<Stakes>,
    library: Res<Library>,
    progress: Res<PlayerProgress>,
    home: Res<HomeFolder>,
    jobs: Res<Jobs>,
    mut watched: ResMut<Watched>,
    mut stored: MessageWriter<LibraryCommand>,
) {
    let is_here =
        tabs.waiting().iter().any(|tab| tab.session.is_at_stake()) || session.is_at_stake();
    if stakes.waiting.is_none() || is_here || !session.has_record() {
        *watched = default();
        return;
    }
    if watched.id.is_none() {
        let mut ids = library.games.iter().map(|(id, _)| id);
        watched.id = ids.find(|id| progress.ladder.is_open(id)).cloned();
        watched.reading = watched.id.clone().map(|id| {
            let store = GameStore::at(&home.data);
            jobs.start(move |_| Some(store.load(&id).ok()?.stored.game.position().clone()))
        });
    }
    if let Some(Ok(position)) = Job::finish(&mut watched.reading) {
        watched.position = position;
    }
    if (watched
        .position
        .take_if(|it| resembles(&session.game.viewed(), it)))
    .is_some()
    {
        stored.write_batch(watched.id.clone().map(LibraryCommand::Open));
    }
}
