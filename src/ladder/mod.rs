//! Counts finished games toward the player's stars and rating, and chooses the next opponent.

mod conceding;
mod waiting;

use bevy::prelude::*;
use gomoku_rules::Level;
use gomoku_rules::game::Opening;
use gomoku_store::{Counts, Ending, Pairing, Player, Versus};

use crate::base::{AddIntent, AddToFrame, Step, Texts};
use crate::files::{Library, LibraryListed, RecordFile};
use crate::game::{Cue, GameCommand, GameEvent, Session, Stakes, Unrated};
use crate::progress::PlayerProgress;
use crate::settings::{NextGame, Settings};

pub use conceding::ConcedeDialog;

pub fn plugin(app: &mut App) {
    app.init_resource::<LastReward>()
        .add_intent::<LadderCommand>()
        .add_to_frame(Step::Collect, handle_commands)
        .add_plugins((conceding::plugin, waiting::plugin))
        .add_systems(PreStartup, follow_rated_game)
        .add_to_frame(
            Step::React,
            (
                count_ended_game,
                count_concession,
                count_library,
                follow_rated_game,
            ),
        );
}

#[derive(Message, Clone, Copy, Debug)]
pub enum LadderCommand {
    /// Makes a level the opponent of the next game.
    Choose(Level),
    /// The same, and starts that game.
    Play(Level),
    /// Lets the opponent follow the player's rating.
    ChooseMatch,
    /// Turns the even start on or off.
    StartEven(bool),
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
        for choices in [&mut next_game.0, &mut settings.game] {
            match command {
                LadderCommand::Choose(level) | LadderCommand::Play(level) => {
                    choices.set_opponent(Player::Computer(level));
                }
                LadderCommand::ChooseMatch => choices.match_opponent(),
                LadderCommand::StartEven(true) => choices.opening = Opening::Even,
                LadderCommand::StartEven(false) => choices.opening = Opening::Free,
            }
            choices.drop_unsuitable_opening();
        }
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
        let counts = session.rated_against.into();
        ladder.add_game(id, versus, Ending::of(result), session.help, counts);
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

fn count_concession(
    file: Res<RecordFile>,
    texts: Res<Texts>,
    mut events: MessageReader<GameEvent>,
    mut progress: ResMut<PlayerProgress>,
    mut game: MessageWriter<GameCommand>,
) {
    for event in events.read() {
        if let GameEvent::Conceded { is_on_screen } = *event {
            let before = progress.ladder.current();
            (progress.ladder).give_up(file.stored_id().filter(|_| is_on_screen));
            let rating = texts.rating_change(before, progress.ladder.current());
            game.write(GameCommand::Remark(phrase!("concede-counted", rating)));
        }
    }
}

/// Notes a rated game once it is at stake, and tells the game what the ladder knows.
fn follow_rated_game(
    session: Res<Session>,
    file: Res<RecordFile>,
    mut progress: ResMut<PlayerProgress>,
    mut stakes: ResMut<Stakes>,
    mut game: MessageWriter<GameCommand>,
) {
    if let Some((id, against)) = file.stored_id().zip(session.rated_against)
        && let Some(versus) = Versus::of(&session.game, &session.players)
        && session.is_under_way()
    {
        if progress.ladder.has_counted(id) {
            game.write(GameCommand::Unrate);
        } else if session.is_at_stake() && !progress.ladder.is_open(id) {
            progress.ladder.open_game(id, versus.level, against);
        }
    }
    if progress.is_changed() || file.is_changed() {
        let on_screen = file.stored_id().filter(|_| session.is_at_stake());
        stakes.set_if_neq(Stakes {
            player_rating: progress.ladder.current(),
            waiting: progress.ladder.open_besides(on_screen),
        });
    }
}

/// Whether a game is rated, or why not.
pub fn standing(texts: &Texts, unrated: Option<Unrated>) -> String {
    match unrated {
        None => texts.get("rating-counts"),
        Some(why) => say!(texts, "rating-counts-not", why = format!("{why:?}")),
    }
}

/// Games count too that were stored before there was a ladder, or whose window was killed at their end.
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
            let counts = match game.is_version_1() {
                true => Counts::AsInVersion1,
                false => game.rated_against.into(),
            };
            ladder.add_game(id, versus, ending, game.help, counts);
        }
    }
    if ladder != progress.ladder {
        progress.ladder = ladder;
    }
}
