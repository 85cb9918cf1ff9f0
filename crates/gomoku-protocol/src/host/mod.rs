//! Runs another Gomocup engine and asks it for moves, or for its opinion.
//!
//! Every call blocks, ends within its time limit, and gives up within a few milliseconds once its
//! stop flag is set. A call that fails ends the engine's process; the next call starts it again.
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

mod commands;
mod connection;
mod error;
mod opinion;
mod options;
mod process;
mod response;
mod session;

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};
use std::{fs, io};

use gomoku_rules::{IllegalMove, Position, Rule, Size};

use opinion::Listener;
use process::Process;
use session::Session;

pub use connection::{Connection, Line};
pub use error::HostError;
pub use opinion::{Opinion, OpinionLine};
pub use options::{GameClock, Options, TimeLimit};
pub use session::Reply;

type Launcher = Box<dyn FnMut(&Path) -> io::Result<Box<dyn Connection>> + Send>;

/// An outside engine. Dropping it ends its process, which takes up to a second if it ignores `END`.
pub struct Engine {
    path: PathBuf,
    options: Options,
    launch: Launcher,
    name: String,
    session: Option<Session>,
}

impl Engine {
    /// The engine at `path`, not yet running. It will run in the folder that holds it.
    pub fn new(path: &Path, options: Options) -> Self {
        Self::with_launcher(path, options, |path| Ok(Box::new(Process::spawn(path)?)))
    }

    /// An engine that `launch` starts in place of the system, for tests without a process.
    pub fn with_launcher(
        path: &Path,
        options: Options,
        launch: impl FnMut(&Path) -> io::Result<Box<dyn Connection>> + Send + 'static,
    ) -> Self {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        Self {
            path: path.to_owned(),
            options,
            launch: Box::new(launch),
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
        let session = match kept.map(|old| old.restarted(stop)) {
            Some(Ok(session)) => session,
            Some(Err(HostError::Stopped)) => return Err(HostError::Stopped),
            // RESTART is optional, so a failure only means starting the program again.
            Some(Err(_)) | None => self.start(size, rule, stop)?,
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
        let clock_read = Instant::now();
        let follows = |session: &Session| session.last_move_of(position).is_some();
        if !self.session.as_ref().is_some_and(follows) {
            self.new_game(position.size(), position.rule(), stop)?;
        }
        let mut session = self.session.take().expect("a game has been started");
        let reply = session.think(position, limit, clock_read, stop)?;
        self.session = Some(session);
        Ok(reply)
    }

    /// Has an engine that speaks the Yixin extensions search for so many best lines, once for each
    /// of `times`, and reports them as they come. It keeps running when it is stopped.
    ///
    /// # Errors
    /// Fails if the game is over, or the engine gives no legal move in time.
    pub fn analyse(
        &mut self,
        position: &Position,
        (lines, times): (usize, &[Duration]),
        stop: &AtomicBool,
        report: &mut dyn FnMut(&Opinion),
    ) -> Result<(), HostError> {
        if position.outcome().is_some() {
            return Err(IllegalMove::GameOver.into());
        }
        let (size, rule) = (position.size(), position.rule());
        let mut session = match self.session.take().filter(|old| old.plays(size, rule)) {
            Some(session) => session,
            // Stopping would end it, and a walk through a game would never let it finish starting.
            None => self.start(size, rule, &AtomicBool::new(false))?,
        };
        let mut listener = Listener::new(position, lines);
        for &time in times.iter().take_while(|_| !stop.load(Ordering::Relaxed)) {
            session.analyse(position, (lines, time), &mut listener, stop, report)?;
        }
        self.session = Some(session);
        Ok(())
    }

    fn start(&mut self, size: Size, rule: Rule, stop: &AtomicBool) -> Result<Session, HostError> {
        let connection = (self.launch)(&self.path).map_err(|cause| HostError::Launch {
            path: self.path.clone(),
            cause,
        })?;
        let (options, folder) = (self.options.clone(), self.folder()?);
        Session::start(connection, options, folder, (size, rule), stop)
    }

    /// The folder for its files, as `INFO folder` names it.
    fn folder(&self) -> Result<String, HostError> {
        let Some(path) = &self.options.folder else {
            let program = std::path::absolute(&self.path).unwrap_or_default();
            // It runs in that folder, so a dot does where the path cannot be sent.
            return Ok(program
                .parent()
                .and_then(one_line)
                .unwrap_or(".")
                .to_owned());
        };
        let made = std::path::absolute(path).and_then(|path| {
            let text = one_line(&path);
            let text = text.ok_or_else(|| io::Error::other("its path is not one line of text"))?;
            fs::create_dir_all(&path).map(|()| text.to_owned())
        });
        made.map_err(|cause| HostError::Folder {
            path: path.clone(),
            cause,
        })
    }
}

fn one_line(path: &Path) -> Option<&str> {
    path.to_str().filter(|text| !text.contains(['\r', '\n']))
}

impl Drop for Engine {
    fn drop(&mut self) {
        if let Some(session) = self.session.take() {
            session.end();
        }
    }
}
