//! Says how the game has ended, or else whose turn it is.

use std::time::Duration;

use bevy::prelude::*;
use gomoku_rules::game::AwaitedTurn;
use gomoku_rules::record::GameResult;

use super::{Cue, GameCommand, GameEvent, Mode, PauseReasons, Session};
use crate::base::{AddToFrame, Step, UiFocus, Waker};
use crate::settings::Settings;

const RESTART_DELAY: Duration = Duration::from_secs(5);

pub(super) fn plugin(app: &mut App) {
    let changed = resource_changed::<Session>;
    app.init_resource::<CurrentResult>()
        .init_resource::<Turn>()
        .add_to_frame(
            Step::Judge,
            (detect_end.run_if(changed), count_down_to_rematch),
        )
        .add_to_frame(Step::Turn, switch_turn.run_if(changed));
}

#[derive(Resource, Default)]
pub struct CurrentResult {
    pub result: Option<GameResult>,
    /// The wait until the next game starts by itself.
    pub restart_in: Option<Duration>,
}

/// The decision that the game is waiting for; `None` when nobody is playing.
#[derive(Resource, Default)]
pub struct Turn(pub Option<AwaitedTurn>);

fn detect_end(
    session: Res<Session>,
    mut judged: Local<u64>,
    mut current: ResMut<CurrentResult>,
    mut cues: MessageWriter<Cue>,
    mut events: MessageWriter<GameEvent>,
) {
    let same_game = std::mem::replace(&mut *judged, session.serial) == session.serial;
    let before = std::mem::replace(&mut current.result, session.game.result());
    let just_ended = same_game && before.is_none() && session.mode == Mode::Play;
    if just_ended && current.result.is_some() {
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
    focus: Res<UiFocus>,
    pauses: Res<PauseReasons>,
    time: Res<Time<Real>>,
    waker: Res<Waker>,
    mut current: ResMut<CurrentResult>,
    mut commands: MessageWriter<GameCommand>,
) {
    let undisturbed =
        session.is_live() && focus.shows_board() && !pauses.away && !pauses.unsaved_edits;
    if !(settings.restart_by_itself && current.result.is_some() && undisturbed) {
        current.restart_in = None;
        return;
    }
    let left = match current.restart_in {
        None => RESTART_DELAY,
        Some(Duration::ZERO) => return,
        Some(left) => left.saturating_sub(time.delta()),
    };
    current.restart_in = Some(left);
    if left.is_zero() {
        commands.write(GameCommand::Rematch);
    }
    waker.after(Duration::from_nanos(left.subsec_nanos().into()));
}

fn switch_turn(session: Res<Session>, current: Res<CurrentResult>, mut turn: ResMut<Turn>) {
    let playing = session.mode == Mode::Play && current.result.is_none();
    turn.0 = session.game.step().filter(|_| playing);
}
