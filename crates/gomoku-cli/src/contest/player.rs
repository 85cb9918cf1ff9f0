//! A player in a match: one of our levels, or an outside engine.

use std::env::consts::EXE_SUFFIX;
use std::fmt;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use gomoku_core::{Engine, Limits};
use gomoku_match::Fault;
use gomoku_protocol::host::{self, HostError, TimeLimit};
use gomoku_rules::{Level, Point, Position};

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
        // Windows's shells let a program be named without its `.exe`.
        let paths = [name.to_owned(), format!("{name}{EXE_SUFFIX}")].map(PathBuf::from);
        let path = paths.into_iter().find(|path| path.is_file());
        path.map(Self::Program).with_context(|| {
            format!("{name}: neither a level (classic, 1 to 10, max) nor an engine's file")
        })
    }

    pub fn player(&self, time: Duration) -> Player {
        let mover = match self {
            Self::Level(level) => Mover::Level(*level, Box::new(Engine::new().for_matches())),
            Self::Program(path) => {
                Mover::Program(Box::new(host::Engine::new(path, host::Options::default())))
            }
        };
        Player {
            name: self.to_string(),
            mover,
            time,
            has_moved: false,
        }
    }
}

impl fmt::Display for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Level(level) => write!(f, "level {level}"),
            Self::Program(path) => {
                let name = path.file_name().unwrap_or_default().to_string_lossy();
                name.strip_suffix(EXE_SUFFIX).unwrap_or(&name).fmt(f)
            }
        }
    }
}

pub struct Player {
    name: String,
    mover: Mover,
    /// For each move.
    time: Duration,
    has_moved: bool,
}

enum Mover {
    Level(Level, Box<Engine>),
    Program(Box<host::Engine>),
}

impl Player {
    fn fault(&self, error: &HostError) -> Fault {
        // These would come again in every game, unless the engine has shown that it can play.
        let cannot_play = error.is_unsupported() && !self.has_moved;
        match cannot_play || matches!(error, HostError::Launch { .. } | HostError::Folder { .. }) {
            true => Fault::Fatal(anyhow!("{} {error}", self.name)),
            false => Fault::Forfeit(error.to_string()),
        }
    }
}

impl gomoku_match::Player for Player {
    type Note = ();

    fn new_game(
        &mut self,
        opening: &Position,
        seed: u64,
        stop: &Arc<AtomicBool>,
    ) -> Result<(), Fault> {
        match &mut self.mover {
            Mover::Level(_, engine) => **engine = Engine::seeded(seed).for_matches(),
            Mover::Program(engine) => {
                let ready = engine.new_game(opening.size(), opening.rule(), stop);
                ready.map_err(|error| self.fault(&error))?;
            }
        }
        Ok(())
    }

    fn think(&mut self, position: &Position, stop: &Arc<AtomicBool>) -> Result<(Point, ()), Fault> {
        let point = match &mut self.mover {
            Mover::Level(level, engine) => {
                // The other levels have limits of their own, which make them the same everywhere.
                let per_move = (*level == Level::MAX).then_some(self.time);
                let limits =
                    Limits::for_clock(per_move, None, Duration::ZERO).with_stop(stop.clone());
                let point = engine.choose_move(position, *level, &limits);
                point.map_err(|_| Fault::Forfeit("found no move".to_owned()))?
            }
            Mover::Program(engine) => {
                let reply = engine.think(position, TimeLimit::per_move(self.time), stop);
                reply.map_err(|error| self.fault(&error))?.answer
            }
        };
        self.has_moved = true;
        Ok((point, ()))
    }
}
