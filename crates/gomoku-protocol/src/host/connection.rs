//! The lines to and from an engine, whatever carries them.

use std::sync::atomic::AtomicBool;
use std::time::Instant;

use super::HostError;

/// A line of output, and when it came.
#[derive(Debug)]
pub struct Line {
    pub text: String,
    pub at: Instant,
}

/// A running engine: a process, or a stand-in for one.
pub trait Connection: Send {
    /// Queues commands, separated by `\n`. If the engine has gone, the next wait says so.
    fn send(&mut self, commands: &str);

    /// The next line, or `None` if none came by the deadline.
    ///
    /// # Errors
    /// Fails if `stop` is set or the engine has gone.
    fn line(&mut self, deadline: Instant, stop: &AtomicBool) -> Result<Option<Line>, HostError>;

    /// Gives the engine until the deadline to exit by itself.
    fn await_exit(&mut self, _deadline: Instant) {}
}
