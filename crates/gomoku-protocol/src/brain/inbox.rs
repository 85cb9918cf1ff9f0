//! Reads commands on a thread of its own, so that a search can be stopped.

use std::io::{BufRead, BufReader, Read};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{Receiver, sync_channel};
use std::thread;
use std::time::{Duration, Instant};

use crate::command::{Command, LONGEST_LINE, Parser, Refusal};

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
        let (mut input, mut parser) = (BufReader::new(input), Parser::default());
        let mut stop = Arc::new(AtomicBool::new(false));
        while let Some(line) = read_line(&mut input) {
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

/// A line ended by CR or LF. Of one that is too long, just enough is kept to show that it is.
fn read_line(input: &mut impl BufRead) -> Option<String> {
    let mut line = Vec::new();
    for byte in input.bytes().map_while(Result::ok) {
        match byte {
            b'\r' | b'\n' if line.is_empty() => {}
            b'\r' | b'\n' => break,
            _ if line.len() > LONGEST_LINE => {}
            _ => line.push(byte),
        }
    }
    (!line.is_empty()).then(|| String::from_utf8_lossy(&line).into_owned())
}
