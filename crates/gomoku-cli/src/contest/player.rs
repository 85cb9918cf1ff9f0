//! A player in a match: one of our levels, or an outside engine.

use std::fmt;
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::{Result, ensure};
use gomoku_core::engine::{Engine, Level, Limits};
use gomoku_core::{Move, Position};
use gomoku_protocol::host::{self, HostError, TimeLimit};

/// A player as named on the command line.
pub enum Entrant {
    Level(Level),
    Program(PathBuf),
}

impl Entrant {
    pub fn named(name: &str) -> Result<Self> {
        if let Ok(level) = name.parse() {
            return Ok(Self::Level(level));
        }
        let path = PathBuf::from(name);
        ensure!(
            path.is_file(),
            "{name}: neither a level (classic, 1 to 10, max) nor an engine's file"
        );
        Ok(Self::Program(path))
    }

    pub fn player(&self) -> Player {
        match self {
            Self::Level(level) => Player::Level(*level, Box::new(Engine::new(0))),
            Self::Program(path) => {
                Player::Program(Box::new(host::Engine::new(path, host::Options::default())))
            }
        }
    }
}

impl fmt::Display for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Level(level) => write!(f, "level {level}"),
            Self::Program(path) => path.file_name().unwrap_or_default().display().fmt(f),
        }
    }
}

/// A player that lasts from game to game, so that a program is started only once.
pub enum Player {
    Level(Level, Box<Engine>),
    Program(Box<host::Engine>),
}

impl Player {
    pub fn new_game(
        &mut self,
        opening: &Position,
        seed: u64,
        stop: &AtomicBool,
    ) -> Result<(), HostError> {
        match self {
            Self::Level(_, engine) => **engine = Engine::new(seed),
            Self::Program(engine) => engine.new_game(opening.size(), opening.rule(), stop)?,
        }
        Ok(())
    }

    /// A legal move, in a position that has one.
    pub fn think(
        &mut self,
        position: &Position,
        time: Duration,
        stop: &AtomicBool,
    ) -> Result<Move, HostError> {
        match self {
            Self::Level(level, engine) => {
                // The other levels have limits of their own, which make them the same everywhere.
                let per_move = (*level == Level::MAX).then_some(time);
                let limits = Limits::for_clock(per_move, None, Duration::ZERO);
                let point = engine.choose(position, *level, limits, stop, |_| {});
                Ok(point.map_or(Move::Pass, Move::Stone))
            }
            Self::Program(engine) => Ok(Move::Stone(
                engine
                    .think(position, TimeLimit::per_move(time), stop)?
                    .answer,
            )),
        }
    }
}
