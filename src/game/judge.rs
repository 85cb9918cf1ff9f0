//! Says how the game has ended, or else whose turn it is.

use std::time::Duration;

use bevy::prelude::*;
use gomoku_rules::game;
use gomoku_rules::record::GameResult;

use super::{Cue, GameCommand, GameEvent, Holds, Mode, Session};
use crate::base::{Front, Step, Waker};
use crate::settings::Settings;

const RESTART_DELAY: Duration = Duration::from_secs(5);

pub(super) fn plugin(app: &mut App) {
    let changed = resource_changed::<Session>;
    app.init_resource::<Verdict>()
        .init_resource::<Turn>()
        .add_systems(
            Update,
            (
                (detect_end.run_if(changed), count_down_to_rematch)
                    .chain()
                    .in_set(Step::Judge),
                switch_turn.run_if(changed).in_set(Step::Turn),
            ),
        );
}

#[derive(Resource, Default)]
pub struct Verdict {
    pub result: Option<GameResult>,
    /// The wait until the next game starts by itself.
    pub restart_in: Option<Duration>,
}

/// The decision that the game is waiting for; `None` when nobody is playing.
#[derive(Resource, Default)]
pub struct Turn(pub Option<game::Step>);

fn detect_end(
    session: Res<Session>,
    mut judged: Local<u64>,
    mut verdict: ResMut<Verdict>,
    mut cues: MessageWriter<Cue>,
    mut events: MessageWriter<GameEvent>,
) {
    let same_game = std::mem::replace(&mut *judged, session.serial) == session.serial;
    let before = std::mem::replace(&mut verdict.result, session.game.result());
    let just_ended = same_game && before.is_none() && session.mode == Mode::Play;
    if just_ended && verdict.result.is_some() {
        events.write(GameEvent::Ended);
        cues.write(match (session.game.winner(), session.lone_person()) {
            (None, _) => Cue::Draw,
            (Some(winner), Some(person)) if winner != person => Cue::Loss,
            _ => Cue::Win,
        });
    }
}

fn count_down_to_rematch(
    session: Res<Session>,
    settings: Res<Settings>,
    front: Res<Front>,
    holds: Res<Holds>,
    time: Res<Time<Real>>,
    waker: Res<Waker>,
    mut verdict: ResMut<Verdict>,
    mut commands: MessageWriter<GameCommand>,
) {
    let undisturbed =
        session.is_live() && front.shows_board() && !holds.away && !holds.unsaved_edits;
    if !(settings.restart_by_itself && verdict.result.is_some() && undisturbed) {
        verdict.restart_in = None;
        return;
    }
    let left = match verdict.restart_in {
        None => RESTART_DELAY,
        Some(Duration::ZERO) => return,
        Some(left) => left.saturating_sub(time.delta()),
    };
    verdict.restart_in = Some(left);
    if left.is_zero() {
        commands.write(GameCommand::Rematch);
    }
    waker.after(Duration::from_nanos(left.subsec_nanos().into()));
}

fn switch_turn(session: Res<Session>, verdict: Res<Verdict>, mut turn: ResMut<Turn>) {
    let playing = session.mode == Mode::Play && verdict.result.is_none();
    turn.0 = session.game.step().filter(|_| playing);
}
