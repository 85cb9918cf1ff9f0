//! An engine's process, with a thread for each of its pipes so that none of them can block us.

use std::io::{self, Read, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::HostError;
use super::connection::{Connection, Line};
use crate::lines::lines_of;

/// How often a wait looks at the stop flag.
const POLL: Duration = Duration::from_millis(5);
/// How long the pipes may stay open after the process has gone.
const CLOSING_TIME: Duration = Duration::from_millis(500);
const LONGEST_LINE: usize = 4096;
/// An engine with this many unread lines waits for us, so that a flood takes no memory.
const QUEUED_LINES: usize = 1024;

/// A running program. Dropping it kills the program, with any that it started.
#[derive(Debug)]
pub(super) struct Process {
    child: Child,
    killed: bool,
    #[cfg(windows)]
    job: Option<win32job::Job>,
    input: Sender<String>,
    output: Receiver<Line>,
    /// A line that came after the deadline of one wait, kept for the next.
    late: Option<Line>,
    last_error_line: Arc<Mutex<String>>,
    /// Declared last: the threads end only once the channels above have been dropped.
    threads: Threads,
}

impl Process {
    pub fn spawn(path: &Path) -> io::Result<Self> {
        let path = std::path::absolute(path)?;
        let mut command = Command::new(&path);
        command
            .current_dir(path.parent().unwrap_or(&path))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        detach(&mut command);
        let mut child = command.spawn()?;
        let pipes = (child.stdin.take(), child.stdout.take(), child.stderr.take());
        let (Some(mut stdin), Some(stdout), Some(stderr)) = pipes else {
            unreachable!("all three pipes were asked for");
        };
        let (input, commands) = mpsc::channel::<String>();
        let (lines, output) = mpsc::sync_channel(QUEUED_LINES);
        let last_error_line = Arc::<Mutex<String>>::default();
        let mut process = Self {
            #[cfg(windows)]
            job: job_of(&child).ok(),
            child,
            killed: false,
            input,
            output,
            late: None,
            last_error_line: Arc::clone(&last_error_line),
            threads: Threads::default(),
        };
        process.threads.spawn(move || {
            let mut commands = commands.iter();
            let _ = commands.try_for_each(|text| stdin.write_all(text.as_bytes()));
        })?;
        process.threads.spawn(move || {
            let _ = trimmed_lines(stdout).try_for_each(|text| {
                let at = Instant::now();
                lines.send(Line { text, at })
            });
        })?;
        process.threads.spawn(move || {
            for text in trimmed_lines(stderr) {
                if let Ok(mut last) = last_error_line.lock() {
                    *last = text;
                }
            }
        })?;
        Ok(process)
    }

    fn crash(&mut self) -> HostError {
        // Output can close a moment before the exit status is settled.
        thread::sleep(4 * POLL);
        self.kill();
        let status = self.child.wait();
        let status = status.map_or_else(|error| error.to_string(), |status| status.to_string());
        if let Some(error_reader) = self.threads.0.last() {
            await_end(error_reader, Instant::now() + CLOSING_TIME);
        }
        HostError::Crash(match self.last_error_line.lock().as_deref() {
            Ok(line) if !line.is_empty() => format!("{status}; {line}"),
            _ => status,
        })
    }

    /// Must come before the child is waited for, since that frees its id for another process.
    fn kill(&mut self) {
        if !std::mem::replace(&mut self.killed, true) {
            #[cfg(unix)]
            {
                use rustix::process::{Pid, Signal, kill_process_group};
                let _ = kill_process_group(Pid::from_child(&self.child), Signal::KILL);
            }
            #[cfg(windows)]
            drop(self.job.take());
            let _ = self.child.kill();
        }
    }
}

impl Connection for Process {
    fn send(&mut self, commands: &str) {
        // The protocol ends lines with CR LF, and some engines cut off two bytes unseen.
        let _ = self.input.send(commands.replace('\n', "\r\n") + "\r\n");
    }

    fn line(&mut self, deadline: Instant, stop: &AtomicBool) -> Result<Option<Line>, HostError> {
        while !stop.load(Ordering::Relaxed) {
            let left = deadline.saturating_duration_since(Instant::now());
            let late = self.late.take();
            match late.map_or_else(|| self.output.recv_timeout(left.min(POLL)), Ok) {
                Ok(line) if line.at > deadline + POLL => {
                    self.late = Some(line);
                    return Ok(None);
                }
                Ok(line) => return Ok(Some(line)),
                Err(RecvTimeoutError::Timeout) if left.is_zero() => return Ok(None),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Err(self.crash()),
            }
        }
        Err(HostError::Stopped)
    }

    fn await_exit(&mut self, deadline: Instant) {
        while let Some(left) = deadline.checked_duration_since(Instant::now())
            && self.output.recv_timeout(left).is_ok()
        {}
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
        let _ = self.child.wait();
    }
}

/// On Unix, a process group lets us end the real engine behind a wrapper script. On Windows, a
/// console program would open a window.
fn detach(command: &mut Command) {
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(command, 0);
    #[cfg(windows)]
    {
        const CREATE_NO_WINDOW: u32 = 0x0800_0000;
        std::os::windows::process::CommandExt::creation_flags(command, CREATE_NO_WINDOW);
    }
}

/// Windows ends a job's processes, with those that they started, once we drop it or are killed.
#[cfg(windows)]
fn job_of(child: &Child) -> Result<win32job::Job, win32job::JobError> {
    use std::os::windows::io::AsRawHandle;

    let mut limits = win32job::ExtendedLimitInfo::new();
    let job = win32job::Job::create_with_limit_info(limits.limit_kill_on_job_close())?;
    job.assign_process(child.as_raw_handle() as isize)?;
    Ok(job)
}

/// The lines that are not blank, trimmed.
fn trimmed_lines(pipe: impl Read) -> impl Iterator<Item = String> {
    let trimmed = |line: String| line.trim_start_matches('\u{feff}').trim().to_owned();
    let lines = lines_of(pipe, LONGEST_LINE).map(trimmed);
    lines.filter(|line| !line.is_empty())
}

#[derive(Debug, Default)]
struct Threads(Vec<JoinHandle<()>>);

impl Threads {
    fn spawn(&mut self, work: impl FnOnce() + Send + 'static) -> io::Result<()> {
        let builder = thread::Builder::new().name("engine pipe".to_owned());
        self.0.push(builder.spawn(work)?);
        Ok(())
    }
}

impl Drop for Threads {
    fn drop(&mut self) {
        // A daemon that the engine left behind can hold a pipe open, and must not hold us too.
        let deadline = Instant::now() + CLOSING_TIME;
        for thread in self.0.drain(..) {
            if await_end(&thread, deadline) {
                let _ = thread.join();
            }
        }
    }
}

fn await_end(thread: &JoinHandle<()>, deadline: Instant) -> bool {
    while !thread.is_finished() && Instant::now() < deadline {
        thread::sleep(Duration::from_millis(1));
    }
    thread.is_finished()
}
