//! The thread on which our engine and outside ones think.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::JoinHandle;

use bevy::prelude::Resource;
use gomoku_core::engine::{Engine, Level, Limits};
use gomoku_core::game::{Action, Game, Seat, Task};
use gomoku_protocol::host::{self, HostError, TimeLimit};

use crate::game::{OutsideEngine, Player};
use crate::text::Phrase;
use crate::wake::{Address, Mailbox, Waker};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Question {
    /// Whatever the game's step asks.
    Turn,
    /// Whether to accept a draw.
    Draw,
}

pub(super) struct Job {
    pub number: u64,
    pub seat: Seat,
    pub question: Question,
    pub game: Game,
    pub player: Player,
    pub limits: Limits,
    pub stop: Arc<AtomicBool>,
}

/// A job's number, and its action or what went wrong.
type Reply = (u64, Result<Action, Phrase>);

enum Order {
    /// Forgets the last game, and ends its outside engines.
    NewGame {
        seed: u64,
    },
    Think(Box<Job>),
    End,
}

#[derive(Resource)]
pub(super) struct Worker {
    orders: Sender<Order>,
    replies: Mailbox<Reply>,
    thread: Option<JoinHandle<()>>,
    newest_stop: Arc<AtomicBool>,
    serial: u64,
}

impl Worker {
    pub fn start(waker: &Waker) -> Self {
        let (orders, inbox) = channel();
        let replies = Mailbox::new(waker);
        let address = replies.address();
        Self {
            orders,
            replies,
            thread: Some(std::thread::spawn(move || serve(&inbox, &address))),
            newest_stop: Arc::default(),
            serial: 0,
        }
    }

    /// Starts afresh if `serial` is another game's.
    pub fn follow_game(&mut self, serial: u64, seed: impl FnOnce() -> u64) {
        if std::mem::replace(&mut self.serial, serial) != serial {
            let _ = self.orders.send(Order::NewGame { seed: seed() });
        }
    }

    pub fn ask(&mut self, job: Job) {
        self.newest_stop = job.stop.clone();
        let _ = self.orders.send(Order::Think(Box::new(job)));
    }

    pub fn take_reply(&mut self) -> Option<Reply> {
        self.replies.take()
    }
}

/// Waits for the thread, so that no outside engine outlives the window.
impl Drop for Worker {
    fn drop(&mut self) {
        self.newest_stop.store(true, Ordering::Relaxed);
        let _ = self.orders.send(Order::End);
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

fn serve(orders: &Receiver<Order>, replies: &Address<Reply>) {
    let mut minds = Minds::new(0);
    for order in orders {
        match order {
            Order::NewGame { seed } => minds = Minds::new(seed),
            Order::Think(job) => replies.post((job.number, minds.answer(&job))),
            Order::End => break,
        }
    }
}

struct Minds {
    own: Engine,
    /// By seat.
    outside: [Option<(OutsideEngine, host::Engine)>; 2],
}

impl Minds {
    fn new(seed: u64) -> Self {
        let mut own = Engine::new(seed);
        own.set_threads(super::spare_cores());
        let outside = [None, None];
        Self { own, outside }
    }

    fn answer(&mut self, job: &Job) -> Result<Action, Phrase> {
        let (game, stop) = (&job.game, &*job.stop);
        if job.question == Question::Draw {
            return Ok(match self.own.accepts_draw(game, job.seat, stop) {
                true => Action::AcceptDraw,
                false => Action::DeclineDraw,
            });
        }
        let is_ordinary = game.step().is_some_and(|step| step.task == Task::Move)
            && game.allowed_points().next().is_some();
        let level = match &job.player {
            Player::Computer(level) => *level,
            Player::Outside(engine) if is_ordinary => return self.ask_outside(engine, job),
            // The protocol has no words for a pass or for most opening rules, so our engine steps in.
            Player::Outside(_) | Player::Person => Level::MAX,
        };
        let action = self.own.decide(game, level, job.limits, stop);
        // With no legal move there is nothing to do but give up.
        Ok(action.unwrap_or(Action::Resign))
    }

    fn ask_outside(&mut self, engine: &OutsideEngine, job: &Job) -> Result<Action, Phrase> {
        let seat = &mut self.outside[job.seat.index()];
        seat.take_if(|(seated, _)| seated != engine);
        let (_, host) = seat.get_or_insert_with(|| {
            let host = host::Engine::new(&engine.path, host::Options::default());
            (engine.clone(), host)
        });
        let times = job.limits.aim.into_iter().chain(job.limits.time);
        let limit = TimeLimit::per_move(times.min().unwrap_or_default());
        match host.think(job.game.position(), limit, &job.stop) {
            Ok(reply) => Ok(Action::Stone(reply.answer)),
            Err(error) => Err(describe(&engine.name, &error)),
        }
    }
}

/// What to tell the player about an outside engine's failure.
pub fn describe(name: &str, error: &HostError) -> Phrase {
    let (fault, cause) = match error {
        HostError::Launch { cause, .. } => ("launch", cause.to_string()),
        HostError::Hang { .. } | HostError::Stopped => ("hang", String::new()),
        HostError::Crash(cause) => ("crash", cause.clone()),
        HostError::Refused(cause) => ("refused", cause.clone()),
        HostError::Illegal(cause) => ("illegal", cause.to_string()),
        HostError::OffBoard { x, y } => ("illegal", format!("{x},{y}")),
    };
    phrase!("problem-engine", name = name, fault = fault, cause = cause)
}
