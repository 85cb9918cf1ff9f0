//! Runs the clock of the seat to act.

use std::time::Duration;

use bevy::prelude::*;
use gomoku_core::game::{Clocks, Seat};

use super::apply::Queue;
use super::{GameCommand, Mode, Session, Turn};
use crate::Step;
use crate::ai::Thinking;
use crate::coach::Coaching;
use crate::shell::{Screen, Shell};
use crate::wake::Waker;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<GameClocks>()
        .init_resource::<Running>()
        .add_systems(Update, charge_time.in_set(Step::Clock))
        .add_systems(Last, start_or_stop);
}

/// Both seats' clocks, and the pause, which a game without clocks has too.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct GameClocks(pub Clocks);

/// The seat whose clock was running when the last frame ended. The time that the window then
/// slept is that seat's, whatever woke it.
#[derive(Resource, Default)]
struct Running(Option<Seat>);

fn charge_time(
    time: Res<Time<Real>>,
    running: Res<Running>,
    mut clocks: ResMut<GameClocks>,
    mut queue: ResMut<Queue>,
) {
    if let Some(seat) = running.0
        && clocks.tick(seat, time.delta())
    {
        // Ahead of a move that came too late.
        queue.0.push_front(GameCommand::Flag(seat));
    }
}

fn start_or_stop(
    session: Res<Session>,
    shell: Res<Shell>,
    turn: Res<Turn>,
    thinking: Res<Thinking>,
    coaching: Res<Coaching>,
    clocks: Res<GameClocks>,
    waker: Res<Waker>,
    mut running: ResMut<Running>,
) {
    let in_view = shell.screen == Screen::Game && shell.dialog.is_none();
    // The wait that lets the eye follow the computer's move is not the computer's time.
    let counts = clocks.is_running() && session.mode == Mode::Play && !thinking.has_answer();
    running.0 = turn
        .0
        .map(|step| step.seat)
        .filter(|_| counts && in_view && !coaching.holds_play());
    if let Some(left) = running.0.and_then(|seat| clocks.left(seat)) {
        let to_next_second = Duration::from_nanos(left.subsec_nanos().into());
        waker.after(to_next_second + Duration::from_millis(1));
    }
}
