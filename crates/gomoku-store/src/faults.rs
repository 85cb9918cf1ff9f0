//! What was wrong in a file, for a notice.

use gomoku_words::{Phrase, phrase};

const MAX_NAMED: usize = 4;
const MAX_EXCERPT: usize = 40;

#[derive(Default)]
pub struct Faults {
    named: Vec<Phrase>,
    count: usize,
    /// Whether a later release wrote the file.
    pub is_later: bool,
}

impl Faults {
    /// Only the first few are put into words, so finding a line's number may take linear time.
    pub fn add(&mut self, fault: impl FnOnce() -> Phrase) {
        self.count += 1;
        if self.named.len() < MAX_NAMED {
            self.named.push(fault());
        }
    }

    pub fn check_version(&mut self, version: u32, latest: u32) {
        if version > latest {
            self.add(|| phrase!("storage-later", version));
            self.is_later = true;
        }
    }

    pub fn is_empty(&self) -> bool {
        self.count == 0
    }

    /// `None` if nothing was wrong.
    pub fn cause(&self) -> Option<Vec<Phrase>> {
        let more = self.count - self.named.len();
        let more = (more > 0).then(|| phrase!("storage-more", count = more));
        (!self.is_empty()).then(|| self.named.iter().cloned().chain(more).collect())
    }
}

/// The start of some text from a file, fit to be shown.
pub fn excerpt(text: &str) -> String {
    let printable = |c: char| if c.is_control() { ' ' } else { c };
    let mut rest = text.trim().chars().map(printable);
    let mut start: String = rest.by_ref().take(MAX_EXCERPT).collect();
    start.extend(rest.next().map(|_| '…'));
    start
}

/// Lines count from 1.
pub fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&b| b == b'\n').count()
}
