//! Reads commands on a thread of its own, so that a search can be stopped.

use std::io::Read;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{Receiver, sync_channel};
use std::thread;
use std::time::{Duration, Instant};

use crate::command::{Command, LONGEST_LINE, Parser, Refusal};
use crate::lines::lines_of;

/// Commands piped in from a file end with the input, so their searches get this long to finish.
const GRACE_AFTER_INPUT: Duration = Duration::from_millis(500);
/// With this many commands waiting, the manager waits too.
const MOST_WAITING: usize = 4096;

pub struct Letter {
    pub command: Result<Command, Refusal>,
    pub received: Instant,
    /// Set by the first stop or end that comes after this command.
    pub stop: Arc<AtomicBool>,
}

/// The commands of `input`, up to `END` or its end.
pub fn open(input: impl Read + Send + 'static) -> Receiver<Letter> {
    let (sender, receiver) = sync_channel(MOST_WAITING);
    thread::spawn(move || {
        let mut parser = Parser::default();
        let mut stop = Arc::new(AtomicBool::new(false));
        // Of a line that is too long, just enough is kept to show that it is.
        for line in lines_of(input, LONGEST_LINE + 1) {
            match parser.feed(&line) {
                None => {}
                Some(Ok(Command::Stop)) => std::mem::take(&mut stop).store(true, Relaxed),
                Some(Ok(Command::End)) => return stop.store(true, Relaxed),
                Some(command) => {
                    let letter = Letter {
                        command,
                        received: Instant::now(),
                        stop: stop.clone(),
                    };
                    if sender.send(letter).is_err() {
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
