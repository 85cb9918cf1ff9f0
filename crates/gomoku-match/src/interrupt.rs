//! Ctrl+C as a stop flag.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;
use std::{process, thread};

use anyhow::Result;

/// The exit status that shells give a program ended by Ctrl+C.
pub const INTERRUPTED_STATUS: u8 = 130;
/// A program that takes longer to stop is stuck, as on a pipe that nobody reads.
const TIME_TO_STOP: Duration = Duration::from_secs(20);

/// A flag that Ctrl+C, a request to terminate or a closed terminal sets from now on, instead of
/// ending the program. Call it once, before any thread is started.
///
/// # Errors
/// Fails if the system refuses the handler.
pub fn stop_on_interrupt() -> Result<Arc<AtomicBool>> {
    let stop = Arc::new(AtomicBool::new(false));
    let flag = stop.clone();
    let handler = move || {
        flag.store(true, Relaxed);
        thread::sleep(TIME_TO_STOP);
        process::exit(INTERRUPTED_STATUS.into());
    };
    // This fails where a signal is ignored, as under `nohup`, which a handler would undo.
    if ctrlc::try_set_handler(handler.clone()).is_err() {
        #[cfg(unix)]
        nix::sys::signal::SigSet::from(nix::sys::signal::SIGHUP).thread_block()?;
        ctrlc::set_handler(handler)?;
    }
    Ok(stop)
}
