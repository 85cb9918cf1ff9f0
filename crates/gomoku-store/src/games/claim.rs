//! The lock on a game's marker, which tells other windows to leave the game alone.

use std::fs::{File, TryLockError};

pub struct Claim(File);

impl Claim {
    /// `None` if another window has the marker.
    pub fn on(marker: File) -> Option<Self> {
        // A file system without locks cannot tell of other windows, and must not stop this one.
        let is_taken = matches!(marker.try_lock(), Err(TryLockError::WouldBlock));
        (!is_taken).then(|| Self(marker))
    }
}

/// Closing is not enough: a program that is just being started shares every open file, and its lock.
impl Drop for Claim {
    fn drop(&mut self) {
        let _ = self.0.unlock();
    }
}
