//! Runs another Gomocup engine and asks it for moves.
//!
//! Every call blocks, ends within its time limit, and gives up within a few milliseconds once its
//! stop flag is set. A call that fails ends the engine's process; the next call starts it again.
//!
//! Shared by this project's crates only; later releases may change it.
//!
//! ```no_run
//! use std::{sync::atomic::AtomicBool, time::Duration};
//!
//! use gomoku_core::{Position, Rule, Size};
//! use gomoku_protocol::host::{Engine, Options, TimeLimit};
//!
//! let mut engine = Engine::new("pbrain-other".as_ref(), Options::default());
//! let mut position = Position::new(Size::TOURNAMENT, Rule::Renju);
//! let limit = TimeLimit::per_move(Duration::from_secs(1));
//! let reply = engine.think(&position, limit, &AtomicBool::new(false))?;
//! position.play(reply.answer)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod process;
mod session;
mod wire;

use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use gomoku_core::{IllegalMove, Point, Position, Rule, Size};

use session::Session;

/// What an engine is told once, when it starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    /// Search threads.
    pub threads: u32,
    /// Bytes of memory that it may use.
    pub max_memory: u64,
    /// How long it may take to start, or to clear its board.
    pub start_time: Duration,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            threads: 1,
            max_memory: 350 << 20,
            start_time: Duration::from_secs(10),
        }
    }
}

/// The time that an engine has for one answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeLimit {
    /// The most for this move.
    pub turn: Duration,
    /// What is left on its clock, if the game has one.
    pub left: Option<Duration>,
    /// How late it may be before it counts as hung. The engine is not told of this.
    pub grace: Duration,
}

impl TimeLimit {
    /// `turn` for the move, no clock, and two seconds' grace.
    pub fn per_move(turn: Duration) -> Self {
        Self {
            turn,
            left: None,
            grace: Duration::from_secs(2),
        }
    }

    fn patience(self) -> Duration {
        let allowed = self.left.map_or(self.turn, |left| left.min(self.turn));
        allowed.saturating_add(self.grace)
    }
}

/// An engine's answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reply {
    /// What it plays, checked to be legal.
    pub answer: Point,
    /// The time from the request to the answer, without starting the engine.
    pub time: Duration,
}

/// Why an engine gave no usable answer. The texts continue "the engine …".
#[derive(Debug, thiserror::Error)]
pub enum HostError {
    /// The program could not be run.
    #[error("could not be started from {}: {cause}", path.display())]
    Launch { path: PathBuf, cause: io::Error },
    /// No answer came in time.
    #[error("did not answer within {} ms", waited.as_millis())]
    Hang { waited: Duration },
    /// It exited or closed its output. The text has its exit status and last error line.
    #[error("quit unexpectedly ({0})")]
    Crash(String),
    /// It answered `ERROR` or `UNKNOWN` with this text, as to a size or rule that it lacks.
    #[error("refused: {0}")]
    Refused(String),
    /// It played on a stone or on a forbidden point.
    #[error("played an illegal move: {0}")]
    Illegal(#[from] IllegalMove),
    /// It played these coordinates, which the board does not have.
    #[error("played {x},{y}, which is off the board")]
    OffBoard { x: i32, y: i32 },
    /// The stop flag was set.
    #[error("was stopped")]
    Stopped,
}

/// An outside engine. Dropping it ends its process, which takes up to a second if it ignores `END`.
#[derive(Debug)]
pub struct Engine {
    path: PathBuf,
    options: Options,
    name: String,
    session: Option<Session>,
}

impl Engine {
    /// The engine at `path`, not yet running. It will run in the folder that holds it.
    pub fn new(path: &Path, options: Options) -> Self {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        Self {
            path: path.to_owned(),
            options,
            name: stem.strip_prefix("pbrain-").unwrap_or(&stem).to_owned(),
            session: None,
        }
    }

    /// The name that it gave itself, or else its file's name without `pbrain-`.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Has the engine running with an empty board. This is optional: it finds a bad path, size or
    /// rule early, and keeps the start out of the first move's wait.
    ///
    /// # Errors
    /// Fails if the engine cannot be run, refuses the size or rule, hangs or crashes.
    pub fn new_game(&mut self, size: Size, rule: Rule, stop: &AtomicBool) -> Result<(), HostError> {
        let kept = self.session.take().filter(|old| old.plays(size, rule));
        let session = match kept.map(|old| old.cleared(stop)) {
            Some(Ok(session)) => session,
            Some(Err(HostError::Stopped)) => return Err(HostError::Stopped),
            // RESTART is optional, so a failure only means starting the program again.
            Some(Err(_)) | None => Session::start(&self.path, self.options, size, rule, stop)?,
        };
        if let Some(name) = session.name() {
            name.clone_into(&mut self.name);
        }
        self.session = Some(session);
        Ok(())
    }

    /// Asks for a move for the side to move. The position need not follow from the last one.
    ///
    /// # Errors
    /// Fails if the game is over, or the engine gives no legal move in time.
    pub fn think(
        &mut self,
        position: &Position,
        limit: TimeLimit,
        stop: &AtomicBool,
    ) -> Result<Reply, HostError> {
        if position.outcome().is_some() {
            return Err(IllegalMove::GameOver.into());
        }
        let follows = |session: &Session| session.last_move_of(position).is_some();
        if !self.session.as_ref().is_some_and(follows) {
            self.new_game(position.size(), position.rule(), stop)?;
        }
        let mut session = self.session.take().expect("a game has been started");
        let reply = session.think(position, limit, stop)?;
        self.session = Some(session);
        Ok(reply)
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        if let Some(session) = self.session.take() {
            session.end();
        }
    }
}
