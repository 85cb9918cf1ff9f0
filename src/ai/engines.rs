//! Our engine and outside ones, on the thread where they think.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use gomoku_core::{Engine, Limits, book};
use gomoku_protocol::host::{self, GameClock, HostError, TimeLimit};
use gomoku_rules::Level;
use gomoku_rules::game::{Action, Clocks, Game, Seat, Task, TimeControl};
use gomoku_store::{Home, OutsideEngine, Player};
use gomoku_words::Phrase;

use crate::base::spare_cores;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Question {
    /// Whatever the game's step asks.
    Turn,
    /// Whether to accept a draw.
    Draw,
}

pub(super) struct Request {
    pub seat: Seat,
    pub question: Question,
    pub game: Game,
    pub player: Player,
    pub clocks: Clocks,
    pub proofs: book::Proofs,
    /// For the `max` level and outside engines.
    pub thinking_time: Duration,
}

impl Request {
    /// Numbered levels are limited by nodes, so only a clock can cut them short.
    fn limits(&self) -> Limits {
        let left = self.clocks.left(self.seat);
        let on_clock = match self.clocks.control() {
            TimeControl::Unlimited => Limits::none(),
            // The answer still has to wait for a frame, which can be slow.
            TimeControl::PerMove(_) => {
                Limits::for_clock(left.map(|left| left * 3 / 4), None, Duration::ZERO)
            }
            TimeControl::Increment { increment, .. } => Limits::for_clock(None, left, increment),
        };
        match self.player {
            Player::Computer(level) if level != Level::MAX => on_clock,
            _ => on_clock.and(Limits::time(self.thinking_time)),
        }
    }

    fn time_limit(&self) -> TimeLimit {
        let limits = self.limits();
        let turn = limits.soft_time.into_iter().chain(limits.time).min();
        let limit = TimeLimit::per_move(turn.unwrap_or_default());
        match (self.clocks.control(), self.clocks.left(self.seat)) {
            (
                TimeControl::Increment {
                    main: total,
                    increment,
                },
                Some(left),
            ) => limit.with_clock(GameClock {
                total,
                left,
                increment,
            }),
            _ => limit,
        }
    }
}

pub(super) struct Engines {
    own: Engine,
    /// By seat.
    outside: [Option<(OutsideEngine, host::Engine)>; 2],
    options: host::Options,
}

impl Engines {
    pub fn new(options: host::Options) -> Self {
        Self {
            own: Engine::new(),
            outside: [None, None],
            options,
        }
    }

    /// Forgets the last game, and ends its outside engines.
    pub fn new_game(&mut self, seed: u64) {
        (self.own, self.outside) = (Engine::seeded(seed), [None, None]);
        self.own.set_threads(spare_cores());
    }

    pub fn answer(&mut self, request: &Request, stop: &Arc<AtomicBool>) -> Result<Action, Phrase> {
        let game = &request.game;
        if request.question == Question::Draw {
            let limits = Limits::none().with_stop(stop.clone());
            return Ok(match self.own.accepts_draw(game, request.seat, &limits) {
                true => Action::AcceptDraw,
                false => Action::DeclineDraw,
            });
        }
        let is_ordinary = game.step().is_some_and(|step| step.task == Task::Move)
            && game.allowed_points().next().is_some();
        let level = match &request.player {
            Player::Computer(level) => *level,
            Player::Outside(engine) if is_ordinary => {
                return self.ask_outside(engine, request, stop);
            }
            // The protocol has no words for a pass or for most opening rules, so our engine steps in.
            Player::Outside(_) | Player::Person | Player::Friend(_) => Level::MAX,
        };
        let limits = request.limits().with_stop(stop.clone());
        self.own.set_proofs(request.proofs.clone());
        let action = self.own.decide(game, level, &limits);
        // With no legal move there is nothing to do but give up.
        Ok(action.unwrap_or(Action::Resign))
    }

    fn ask_outside(
        &mut self,
        engine: &OutsideEngine,
        request: &Request,
        stop: &Arc<AtomicBool>,
    ) -> Result<Action, Phrase> {
        let seat = &mut self.outside[request.seat.index()];
        seat.take_if(|(seated, _)| seated != engine);
        let start = || {
            (
                engine.clone(),
                host::Engine::new(&engine.path, self.options.clone()),
            )
        };
        let (_, host) = seat.get_or_insert_with(start);
        match host.think(request.game.position(), request.time_limit(), stop) {
            Ok(reply) => Ok(Action::Stone(reply.answer)),
            Err(error) => Err(describe(&engine.name, &error)),
        }
    }
}

/// How outside engines are run, and where they may keep their files.
pub fn host_options(home: &Home) -> host::Options {
    let folder = Some(home.data.join("engines"));
    host::Options {
        folder,
        ..host::Options::default()
    }
}

/// What to tell the player about an outside engine's failure.
pub fn describe(name: &str, error: &HostError) -> Phrase {
    let (fault, cause) = match error {
        HostError::Launch { cause, .. } => ("launch", cause.to_string()),
        HostError::Folder { path, cause } => ("launch", format!("{}: {cause}", path.display())),
        HostError::Hang { .. } | HostError::Stopped => ("hang", String::new()),
        HostError::Crash(cause) => ("crash", cause.clone()),
        HostError::Refused(cause) => ("refused", cause.clone()),
        HostError::UnsupportedSize { reason, .. } => ("size", reason.clone()),
        HostError::UnsupportedRule { reason, .. } => ("rule", reason.clone()),
        HostError::Illegal(cause) => ("illegal", cause.to_string()),
        HostError::OffBoard { x, y } => ("illegal", format!("{x},{y}")),
    };
    phrase!("problem-engine", name, fault, cause)
}
