//! Counts finished games toward the player's stars and rating, and chooses the next opponent.

use bevy::prelude::*;
use gomoku_rules::Level;
use gomoku_store::{Ending, Pairing, Player, Versus};

use crate::base::{AddIntent, AddToFrame, Step};
use crate::files::{Library, LibraryListed, RecordFile};
use crate::game::{Cue, GameCommand, GameEvent, Session};
use crate::progress::PlayerProgress;
use crate::settings::{NextGame, Settings};

pub fn plugin(app: &mut App) {
    app.init_resource::<LastReward>()
        .add_intent::<LadderCommand>()
        .add_to_frame(Step::Collect, handle_commands)
        .add_to_frame(Step::React, (count_ended_game, count_library));
}

#[derive(Message, Clone, Copy, Debug)]
pub enum LadderCommand {
    /// Makes a level the opponent of the next game.
    Choose(Level),
    /// The same, and starts that game.
    Play(Level),
}

/// What the game that ended last has earned.
#[derive(Resource, Default)]
pub struct LastReward(Option<Reward>);

pub struct Reward {
    /// The session's, when the game ended.
    revision: u64,
    /// The stars against this opponent before the game.
    pub stars_before: [bool; 3],
    /// The rating before and after, if the game was rated.
    pub rating: Option<(i32, i32)>,
    pub earned_at: std::time::Duration,
}

impl LastReward {
    pub fn of(&self, session: &Session) -> Option<&Reward> {
        self.0
            .as_ref()
            .filter(|reward| reward.revision == session.revision())
    }
}

fn handle_commands(
    mut commands: MessageReader<LadderCommand>,
    mut next_game: ResMut<NextGame>,
    mut settings: ResMut<Settings>,
    mut game: MessageWriter<GameCommand>,
) {
    for &command in commands.read() {
        let (LadderCommand::Choose(level) | LadderCommand::Play(level)) = command;
        next_game.set_opponent(Player::Computer(level));
        settings.game.set_opponent(Player::Computer(level));
        if matches!(command, LadderCommand::Play(_)) {
            game.write(GameCommand::Start(next_game.setup(Pairing::Ai)));
        }
    }
}

fn count_ended_game(
    session: Res<Session>,
    file: Res<RecordFile>,
    time: Res<Time<Real>>,
    mut events: MessageReader<GameEvent>,
    mut progress: ResMut<PlayerProgress>,
    mut reward: ResMut<LastReward>,
    mut cues: MessageWriter<Cue>,
) {
    if events
        .read()
        .filter(|&event| *event == GameEvent::Ended)
        .count()
        > 0
        && let Some(versus) = Versus::of(&session.game, &session.players)
        && let Some((id, result)) = file.stored_id().zip(session.game.result())
    {
        let ladder = &mut progress.ladder;
        let (stars_before, before) = (ladder.stars(versus.level), ladder.ratings());
        ladder.add_game(id, versus, Ending::of(result), session.help);
        let after = ladder.ratings();
        let rating = before.last().copied().zip(after.last().copied());
        if ladder.stars(versus.level) != stars_before {
            cues.write(Cue::Star);
        }
        reward.0 = Some(Reward {
            revision: session.revision(),
            stars_before,
            rating: rating.filter(|_| after.len() > before.len()),
            earned_at: time.elapsed(),
        });
    }
}

/// Games that were stored before there was a ladder count too.
fn count_library(
    library: Res<Library>,
    mut listings: MessageReader<LibraryListed>,
    mut progress: ResMut<PlayerProgress>,
) {
    if listings.read().count() == 0 {
        return;
    }
    let mut ladder = progress.ladder.clone();
    for (id, game) in library.games.iter().filter(|(_, game)| game.moves > 0) {
        if let Some((versus, ending)) = game.versus.zip(game.ending) {
            ladder.add_game(id, versus, ending, game.help);
        }
    }
    if ladder != progress.ladder {
        progress.ladder = ladder;
    }
}
