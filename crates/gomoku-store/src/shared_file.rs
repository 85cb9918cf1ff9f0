//! A file that every window adds to, and that a person may edit: the settings and the progress.

use std::io::{self, ErrorKind};
use std::path::Path;

use gomoku_words::Phrase;

use crate::faults::Faults;
use crate::file;

pub trait SharedFile: Default {
    /// What else the file holds, which a save keeps.
    type Rest: Default;
    const MAX_BYTES: u64;
    /// The notices' keys. Each takes a `path` and a `cause`.
    const UNREAD: &str;
    const DAMAGED: &str;

    fn read(text: &str, faults: &mut Faults) -> (Self, Self::Rest);
    fn into_text(self, rest: Self::Rest) -> io::Result<String>;

    /// Reads all that can be read. The notice names the rest, which is kept in a copy of the file.
    fn load(path: &Path) -> (Self, Option<Phrase>) {
        let notice = |key, path: &Path, cause: Vec<Phrase>| {
            let path = path.display().to_string();
            let values = vec![("path", path.into()), ("cause", cause.into())];
            Phrase { key, values }
        };
        let bytes = match file::read(path, Self::MAX_BYTES) {
            Ok(Some(bytes)) => bytes,
            missing_or_unread => {
                let unread = |error| notice(Self::UNREAD, path, file::cause(&error));
                return (Self::default(), missing_or_unread.err().map(unread));
            }
        };
        let mut faults = Faults::default();
        let (content, _) = Self::read(&file::decode(&bytes, &mut faults), &mut faults);
        let notice = faults.cause().and_then(|cause| {
            let Ok(copy) = file::keep_copy(path, &bytes) else {
                return Some(notice(Self::DAMAGED, path, cause));
            };
            if !faults.is_later {
                // If this fails, the next start says the same again.
                let _ = Self::update(path, Self::default(), Ok);
            }
            (copy.is_new || !faults.is_later).then(|| notice(Self::DAMAGED, &copy.path, cause))
        });
        (content, notice)
    }

    /// Changes what the file holds by now, or `new` if there is none. A damaged file is copied first.
    fn update(
        path: &Path,
        new: Self,
        change: impl FnOnce(Self) -> io::Result<Self>,
    ) -> io::Result<()> {
        let (mut content, mut rest) = (new, Self::Rest::default());
        if let Some(bytes) = file::read(path, Self::MAX_BYTES)? {
            let mut faults = Faults::default();
            (content, rest) = Self::read(&file::decode(&bytes, &mut faults), &mut faults);
            if !faults.is_empty() {
                file::keep_copy(path, &bytes)?;
            }
        }
        let text = change(content)?.into_text(rest)?;
        if text.len() as u64 > Self::MAX_BYTES {
            return Err(ErrorKind::FileTooLarge.into());
        }
        file::write(path, text)
    }
}
