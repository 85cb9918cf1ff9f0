//! The computer's turn: asks an engine, and lets its answer land at a pace the eye can follow.

mod engines;

use std::time::Duration;

use bevy::prelude::*;
use gomoku_rules::Level;
use gomoku_rules::game::{Action, Seat};
use gomoku_store::Player;
use gomoku_words::Phrase;
use rand::RngExt;

use crate::base::{AddToFrame, Job, Jobs, Notices, Step, Waker, Worker};
use crate::game::{GameClocks, GameCommand, GameRng, PauseReasons, Session, Turn};
use crate::settings::{HomeFolder, Settings};
use engines::{Engines, Question, Request};

pub use engines::{describe, host_options};

/// The least time between one action and the computer's next.
pub const PACE: Duration = Duration::from_millis(500);
/// How often the sign that the computer is thinking moves on.
pub const PULSE: Duration = Duration::from_millis(400);

pub fn plugin(app: &mut App) {
    let engines = Engines::new(host_options(app.world().resource::<HomeFolder>()));
    let worker = app.world().resource::<Jobs>().worker(engines);
    app.insert_resource(Thinking {
        pending: None,
        worker,
    })
    .init_resource::<BookProofs>()
    .add_to_frame(Step::Collect, collect)
    .add_to_frame(Step::Think, (follow_game, think, hold_clock));
}

/// What is proved of the book's lines. The analysis adds what it remembers.
#[derive(Resource, Default)]
pub struct BookProofs(pub gomoku_core::book::Proofs);

/// The question that the computer is working on, if any.
#[derive(Resource)]
pub struct Thinking {
    /// Dropped before the worker, which waits for its job to stop.
    pending: Option<Pending>,
    worker: Worker<Engines>,
}

struct Pending {
    revision: u64,
    seat: Seat,
    since: Duration,
    job: Option<Job<Result<Action, Phrase>>>,
    /// Found, and waiting for the pace.
    answer: Option<Action>,
}

impl Thinking {
    /// When the computer began on its turn.
    pub fn since(&self) -> Option<Duration> {
        self.pending.as_ref().map(|pending| pending.since)
    }

    pub fn has_answer(&self) -> bool {
        self.pending
            .as_ref()
            .is_some_and(|pending| pending.job.is_none())
    }
}

fn collect(
    session: Res<Session>,
    time: Res<Time<Real>>,
    waker: Res<Waker>,
    mut thinking: ResMut<Thinking>,
    mut notices: ResMut<Notices>,
    mut commands: MessageWriter<GameCommand>,
) {
    let Some(pending) = &mut thinking.pending else {
        return;
    };
    match Job::finish(&mut pending.job) {
        Some(Ok(Ok(action))) => pending.answer = Some(action),
        Some(failure) => {
            if let Ok(Err(problem)) = failure {
                notices.report(problem);
            }
            commands.write(GameCommand::Pause(true));
        }
        None => {}
    }
    let wait = (pending.since + PACE).saturating_sub(time.elapsed());
    if let Some(action) = pending
        .answer
        .take_if(|_| wait.is_zero() || session.is_hurried())
    {
        let (revision, seat) = (pending.revision, pending.seat);
        commands.write(GameCommand::Answer {
            revision,
            seat,
            action,
        });
    } else if pending.answer.is_some() {
        waker.after(wait);
    }
}

fn follow_game(
    session: Res<Session>,
    thinking: Res<Thinking>,
    mut rng: ResMut<GameRng>,
    mut serial: Local<u64>,
) {
    if std::mem::replace(&mut *serial, session.serial()) != session.serial() {
        let seed = rng.0.random();
        thinking
            .worker
            .start(move |engines, _| engines.new_game(seed));
    }
}

fn think(
    session: Res<Session>,
    turn: Res<Turn>,
    clocks: Res<GameClocks>,
    pauses: Res<PauseReasons>,
    settings: Res<Settings>,
    proofs: Res<BookProofs>,
    time: Res<Time<Real>>,
    waker: Res<Waker>,
    thinking: ResMut<Thinking>,
) {
    let Thinking { pending, worker } = thinking.into_inner();
    let wanted = question(&session, &turn).filter(|_| !clocks.is_paused() && !pauses.stops_play());
    pending.take_if(|pending| wanted.is_none() || pending.revision != session.revision());
    let Some((seat, question)) = wanted else {
        return;
    };
    let pending = pending.get_or_insert_with(|| {
        let request = Request {
            seat,
            question,
            game: session.game.clone(),
            player: session.player(seat).clone(),
            clocks: clocks.clone(),
            proofs: proofs.0.clone(),
            thinking_time: Duration::from_secs(settings.thinking_seconds.into()),
        };
        let job = worker.start(move |engines, context| engines.answer(&request, &context.stop));
        Pending {
            revision: session.revision(),
            seat,
            since: time.elapsed(),
            job: Some(job.open_ended()),
            answer: None,
        }
    });
    // The protocol has no word to hurry an outside engine, and a rated level must keep its strength.
    if session.is_hurried() && *session.player(seat) == Player::Computer(Level::MAX) {
        pending.job.iter().for_each(Job::hurry);
    }
    waker.after(PULSE);
}

fn hold_clock(thinking: Res<Thinking>, mut pauses: ResMut<PauseReasons>) {
    pauses.answer_ready = thinking.has_answer();
}

/// What a program has to decide now, and in which seat.
fn question(session: &Session, turn: &Turn) -> Option<(Seat, Question)> {
    let to_act = (turn.0?.seat, Question::Turn);
    let offered = (session.game.draw_offer()).map(|seat| (seat.other(), Question::Draw));
    let mut questions = offered.into_iter().chain([to_act]);
    questions.find(|&(seat, _)| !session.is_by_hand(seat) && session.has_program())
}
