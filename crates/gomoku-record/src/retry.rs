//! Retries on a file that another program holds for a moment, as virus scanners do on Windows.

use std::fs::File;
use std::io;
use std::path::Path;
use std::time::Duration;

const PAUSE: Duration = Duration::from_millis(50);
const MAX_PAUSES: u32 = 60;

/// `ERROR_SHARING_VIOLATION`.
const HELD: i32 = 32;
/// `ERROR_ACCESS_DENIED`, which is also the answer to replacing a file that is open.
#[cfg(windows)]
pub(crate) const DENIED: i32 = 5;

/// Opens a file to read.
///
/// # Errors
/// As [`File::open`], after three seconds if another program holds the file.
pub fn open_file(path: &Path) -> io::Result<File> {
    retrying(&[], || File::open(path))
}

/// Tries again while Windows says that the file is held, or gives one of `also_held`.
pub(crate) fn retrying<T>(
    also_held: &[i32],
    mut attempt: impl FnMut() -> io::Result<T>,
) -> io::Result<T> {
    let is_held = |code| cfg!(windows) && (code == HELD || also_held.contains(&code));
    for _ in 0..MAX_PAUSES {
        match attempt() {
            Err(error) if error.raw_os_error().is_some_and(is_held) => std::thread::sleep(PAUSE),
            outcome => return outcome,
        }
    }
    attempt()
}
