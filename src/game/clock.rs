//! Runs the clock of the seat to act.

use std::time::Duration;

use bevy::prelude::*;
use gomoku_rules::game::{Clocks, Seat};

use super::queue::Queue;
use super::{GameCommand, Mode, PauseReasons, Session, Turn};
use crate::base::{AddToFrame, Notices, Sleep, Step, UiFocus, Waker};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<GameClocks>()
        .init_resource::<Running>()
        .add_to_frame(Step::Clock, charge_time)
        .add_systems(Last, start_or_stop);
}

/// Both seats' clocks, and the pause, which a game without clocks has too.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct GameClocks(pub Clocks);

/// The seat whose clock was running when the last frame ended. The time until the next frame is
/// that seat's, whatever asked for it.
#[derive(Resource, Default)]
struct Running(Option<Seat>);

fn charge_time(
    time: Res<Time<Real>>,
    sleep: Res<Sleep>,
    running: Res<Running>,
    mut clocks: ResMut<GameClocks>,
    mut queue: ResMut<Queue>,
    mut notices: ResMut<Notices>,
) {
    let Some(seat) = running.0 else {
        return;
    };
    if sleep.has_just_ended() {
        clocks.set_paused(true);
        notices.set_remark(phrase!("remark-slept"));
    } else if clocks.tick(seat, time.delta()) {
        // Ahead of a move that came too late.
        queue.commands.push_front(GameCommand::Flag(seat));
    }
}

/// Undo, redo and edits all change where play stands, and the clocks go with it.
pub(super) fn follow_game(session: Res<Session>, mut clocks: ResMut<GameClocks>) {
    if session.mode == Mode::Play {
        clocks.follow(&session.game);
    }
}

fn start_or_stop(
    session: Res<Session>,
    focus: Res<UiFocus>,
    turn: Res<Turn>,
    pauses: Res<PauseReasons>,
    clocks: Res<GameClocks>,
    waker: Res<Waker>,
    mut running: ResMut<Running>,
) {
    let is_held = pauses.stops_play() || pauses.answer_ready || focus.has_dialog();
    // Against a friend the link keeps the time.
    let is_own = session.mode == Mode::Play && session.friend().is_none();
    let counts = clocks.is_running() && is_own && !is_held;
    running.0 = turn.0.map(|step| step.seat).filter(|_| counts);
    if let Some(left) = running.0.and_then(|seat| clocks.left(seat)) {
        let to_next_second = Duration::from_nanos(left.subsec_nanos().into());
        waker.after(to_next_second + Duration::from_millis(1));
    }
}
