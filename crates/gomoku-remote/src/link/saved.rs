//! The file by which a match goes on after a restart. It holds this side's secret key.

use std::fmt;
use std::fs::{DirBuilder, File, TryLockError};
use std::io::{self, ErrorKind, Read};
use std::net::{IpAddr, SocketAddr};
use std::path::{Path, PathBuf};

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::view::Failure;
use crate::{Invitation, Logs};

const VERSION: u32 = 1;
/// More than the longest logs take.
const MAX_BYTES: u64 = 2 << 20;

/// Names a match on this computer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LinkId(pub u32);

impl LinkId {
    pub(super) fn fresh() -> Self {
        Self(rand::random())
    }

    pub fn file_in(self, folder: &Path) -> PathBuf {
        folder.join(format!("{:08x}.json", self.0))
    }
}

/// Who the two sides are, and where.
#[derive(Clone, Serialize, Deserialize)]
pub struct Contact {
    pub key: [u8; 32],
    pub invitation: Invitation,
    /// The guest's public key, once the host has let one in.
    pub guest: Option<[u8; 32]>,
    /// The address that this side was told to keep to.
    pub bind: Option<IpAddr>,
    /// Where the host listened, and so where the guest will call again.
    pub sockets: Vec<SocketAddr>,
}

#[derive(Serialize, Deserialize)]
struct Saved<C, L> {
    version: u32,
    contact: C,
    logs: L,
}

fn failure(path: &Path, cause: impl fmt::Display) -> Failure {
    Failure::Storage(format!("{}: {cause}", path.display()))
}

/// Keeps a second window from the match, whose logs would part from these.
pub struct Lock(File);

impl Lock {
    pub fn take(path: &Path) -> Result<Self, Failure> {
        let mut folder = DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut folder, 0o700);
        let made = path
            .parent()
            .map_or(Ok(()), |it| folder.recursive(true).create(it));
        let file = made.and_then(|()| File::create(path.with_extension("lock")));
        let file = file.map_err(|error| failure(path, error))?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => Err(Failure::Elsewhere),
            _ => Ok(Self(file)),
        }
    }

    /// Deletes the match.
    pub fn finish(self, path: &Path) {
        let _ = std::fs::remove_file(path);
        drop(self.0);
        let _ = std::fs::remove_file(path.with_extension("lock"));
    }
}

pub fn read(path: &Path) -> Result<(Contact, Logs), Failure> {
    let mut bytes = Vec::new();
    let read = |file: File| file.take(MAX_BYTES).read_to_end(&mut bytes);
    match gomoku_record::open_file(path).and_then(read) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Err(Failure::Ended),
        read => read.map_err(|error| failure(path, error))?,
    };
    let unreadable = |error| failure(path, error);
    let any: Saved<Option<IgnoredAny>, Option<IgnoredAny>> =
        serde_json::from_slice(&bytes).map_err(unreadable)?;
    if any.version != VERSION {
        return Err(failure(path, format!("it is of version {}", any.version)));
    }
    let saved: Saved<_, _> = serde_json::from_slice(&bytes).map_err(unreadable)?;
    Ok((saved.contact, saved.logs))
}

pub fn write(path: &Path, contact: &Contact, logs: &Logs) -> Result<(), Failure> {
    let save = || -> io::Result<()> {
        let version = VERSION;
        gomoku_record::save_file(
            path,
            serde_json::to_vec(&Saved {
                version,
                contact,
                logs,
            })?,
        )
    };
    save().map_err(|error| failure(path, error))
}
