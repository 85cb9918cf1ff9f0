//! Faulty Gomocup engines for the tests. `examples/engine.rs` is their program, and lists the faults.

use std::env::consts::EXE_SUFFIX;
use std::fs::File;
use std::path::{Path, PathBuf};

/// Puts `pbrain-FAULT` into a folder. There it logs its commands to `log`, and its processes to `pids`.
///
/// # Panics
/// If it is there already, or the folder cannot be written.
pub fn install(folder: &Path, fault: &str) -> PathBuf {
    let path = folder.join(format!("pbrain-{fault}{EXE_SUFFIX}"));
    // Linux cannot run a fresh copy while another thread's child has inherited it open for
    // writing. Windows makes links only for administrators.
    #[cfg(unix)]
    std::os::unix::fs::symlink(env!("MOCK_ENGINE"), &path).unwrap();
    #[cfg(windows)]
    std::fs::copy(env!("MOCK_ENGINE"), &path).unwrap();
    path
}

/// Whether an engine of this folder still runs, or a process that it started.
///
/// # Panics
/// If none has been started.
pub fn is_running(folder: &Path) -> bool {
    let file = File::options().write(true).open(folder.join("running"));
    file.unwrap().try_lock().is_err()
}
