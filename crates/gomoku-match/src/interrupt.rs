//! Ctrl+C as a stop flag.

use std::io;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use signal_hook::consts::{SIGINT, SIGTERM};

/// The exit status that shells give a program ended by Ctrl+C.
pub const INTERRUPTED_STATUS: u8 = 130;

/// A flag that Ctrl+C or a request to terminate sets from now on, instead of ending the program.
///
/// # Errors
/// Fails if the system refuses the handler.
pub fn stop_on_interrupt() -> io::Result<Arc<AtomicBool>> {
    let stop = Arc::default();
    // Not SIGHUP: a handler for it would undo `nohup`.
    for signal in [SIGINT, SIGTERM] {
        signal_hook::flag::register(signal, Arc::clone(&stop))?;
    }
    Ok(stop)
}
