//! The computer's turn: asks a worker thread, and lets its answer land at a pace the eye can follow.

mod worker;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use bevy::prelude::*;
use gomoku_core::engine::{Level, Limits};
use gomoku_core::game::{Action, Clocks, Seat, TimeControl};
use rand::RngExt;

use crate::Step;
use crate::coach::Coaching;
use crate::game::{Chance, GameClocks, GameCommand, Player, Session, Turn};
use crate::settings::Settings;
use crate::shell::{Notices, Screen, Shell};
use crate::wake::Waker;
pub use worker::describe;
use worker::{Job, Question, Worker};

/// The least time between one action and the computer's next.
pub const PACE: Duration = Duration::from_millis(500);
/// How often the sign that the computer is thinking moves on.
pub const PULSE: Duration = Duration::from_millis(400);

pub(super) fn plugin(app: &mut App) {
    let worker = Worker::start(app.world().resource::<Waker>());
    app.insert_resource(worker)
        .init_resource::<Thinking>()
        .add_systems(
            Update,
            (collect.in_set(Step::Collect), think.in_set(Step::Think)),
        );
}

/// The threads that a search may use. One core is left for the window.
pub fn spare_cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from) - 1
}

/// The question that the computer is working on, if any.
#[derive(Resource, Default)]
pub struct Thinking {
    pending: Option<Pending>,
    asked: u64,
}

struct Pending {
    number: u64,
    revision: u64,
    seat: Seat,
    since: Duration,
    stop: Arc<AtomicBool>,
    progress: Progress,
}

#[derive(Clone, Copy, PartialEq)]
enum Progress {
    Working,
    /// Found, and waiting for the pace.
    Ready(Action),
    /// Sent on, or failed.
    Done,
}

impl Drop for Pending {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}

impl Thinking {
    /// When the computer began on its turn.
    pub fn since(&self) -> Option<Duration> {
        self.pending.as_ref().map(|pending| pending.since)
    }

    pub fn has_answer(&self) -> bool {
        (self.pending.as_ref()).is_some_and(|pending| pending.progress != Progress::Working)
    }
}

fn collect(
    session: Res<Session>,
    time: Res<Time<Real>>,
    waker: Res<Waker>,
    mut worker: ResMut<Worker>,
    mut thinking: ResMut<Thinking>,
    mut notices: ResMut<Notices>,
    mut commands: MessageWriter<GameCommand>,
) {
    while let Some((number, reply)) = worker.take_reply() {
        let Some(pending) = thinking.pending.as_mut().filter(|p| p.number == number) else {
            continue;
        };
        pending.progress = reply.map(Progress::Ready).unwrap_or_else(|problem| {
            notices.report(problem);
            commands.write(GameCommand::Pause(true));
            Progress::Done
        });
    }
    if let Some(pending) = &mut thinking.pending
        && let Progress::Ready(action) = pending.progress
    {
        let wait = (pending.since + PACE).saturating_sub(time.elapsed());
        if wait.is_zero() || session.is_hurried() {
            pending.progress = Progress::Done;
            commands.write(GameCommand::Answer {
                revision: pending.revision,
                seat: pending.seat,
                action,
            });
        } else {
            waker.after(wait);
        }
    }
}

fn think(
    session: Res<Session>,
    turn: Res<Turn>,
    clocks: Res<GameClocks>,
    shell: Res<Shell>,
    coaching: Res<Coaching>,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
    waker: Res<Waker>,
    mut chance: ResMut<Chance>,
    mut worker: ResMut<Worker>,
    mut thinking: ResMut<Thinking>,
) {
    worker.follow_game(session.serial(), || chance.0.random());
    let is_on = shell.screen == Screen::Game && !clocks.is_paused() && !coaching.holds_play();
    let wanted = question(&session, &turn).filter(|_| is_on);
    let is_stale = |pending: &mut Pending| pending.revision != session.revision();
    thinking
        .pending
        .take_if(|p| wanted.is_none() || is_stale(p));
    let Some((seat, question)) = wanted else {
        return;
    };
    if thinking.pending.is_none() {
        thinking.asked += 1;
        let (number, stop) = (thinking.asked, Arc::<AtomicBool>::default());
        let player = session.player(seat).clone();
        let thought = Duration::from_secs(settings.thinking_seconds.into());
        worker.ask(Job {
            number,
            seat,
            question,
            game: session.game.clone(),
            limits: limits(&player, &clocks, seat, thought),
            player,
            stop: stop.clone(),
        });
        thinking.pending = Some(Pending {
            number,
            revision: session.revision(),
            seat,
            since: time.elapsed(),
            stop,
            progress: Progress::Working,
        });
    }
    if let Some(pending) = &thinking.pending {
        // An outside engine cannot be hurried: the protocol has no word for it.
        if session.is_hurried() && matches!(session.player(seat), Player::Computer(_)) {
            pending.stop.store(true, Ordering::Relaxed);
        }
        waker.after(PULSE);
    }
}

/// What a program has to decide now, and in which seat.
fn question(session: &Session, turn: &Turn) -> Option<(Seat, Question)> {
    let to_act = (turn.0?.seat, Question::Turn);
    let offered = (session.game.draw_offer()).map(|seat| (seat.other(), Question::Draw));
    let mut questions = offered.into_iter().chain([to_act]);
    questions.find(|&(seat, _)| !session.is_by_hand(seat))
}

/// Numbered levels are limited by nodes, so only a clock can cut them short.
fn limits(player: &Player, clocks: &Clocks, seat: Seat, thought: Duration) -> Limits {
    let left = clocks.left(seat);
    let on_clock = match clocks.control() {
        TimeControl::Unlimited => Limits::default(),
        // The answer still has to wait for a frame, which can be slow.
        TimeControl::PerMove(_) => {
            Limits::for_clock(left.map(|left| left * 3 / 4), None, Duration::ZERO)
        }
        TimeControl::Increment { increment, .. } => Limits::for_clock(None, left, increment),
    };
    match player {
        Player::Computer(level) if *level != Level::MAX => on_clock,
        _ => on_clock.and(Limits::time(thought)),
    }
}
