//! Reads commands on a thread of its own, so that a search can be stopped.

use std::io::Read;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{Receiver, sync_channel};
use std::thread;
use std::time::{Duration, Instant};

use crate::command::{self, Command, Refusal};

/// Commands piped in from a file end with the input, so their searches get this long to finish.
const GRACE_AFTER_INPUT: Duration = Duration::from_millis(500);
/// With this many commands waiting, the manager waits too.
const MAX_WAITING: usize = 4096;

pub struct Request {
    pub command: Result<Command, Refusal>,
    pub received: Instant,
    /// Set by the first stop or end that comes after this command.
    pub stop: Arc<AtomicBool>,
}

/// The commands of `input`, up to `END` or its end.
pub fn open(input: impl Read + Send + 'static) -> Receiver<Request> {
    let (sender, receiver) = sync_channel(MAX_WAITING);
    thread::spawn(move || {
        let mut stop = Arc::new(AtomicBool::new(false));
        for command in command::read(input) {
            match command {
                Ok(Command::Stop) => std::mem::take(&mut stop).store(true, Relaxed),
                Ok(Command::End) => return stop.store(true, Relaxed),
                command => {
                    let request = Request {
                        command,
                        received: Instant::now(),
                        stop: stop.clone(),
                    };
                    if sender.send(request).is_err() {
                        return;
                    }
                }
            }
        }
        drop(sender);
        thread::sleep(GRACE_AFTER_INPUT);
        stop.store(true, Relaxed);
    });
    receiver
}
