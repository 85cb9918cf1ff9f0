//! A list of points that awaits its `DONE`.

use gomoku_rules::Size;

use super::types::{Command, Entry, Listing, Owner, Refusal};
use super::words::{expected, numbers};
use crate::PASS;

/// A stone on every point, with a pass before each and one at the end.
fn most_entries() -> usize {
    2 * Size::MAX.area() + 1
}

pub struct OpenList {
    /// The first fault spoils the list, but the rest must still be read.
    content: Result<(Listing, Vec<Entry>), Refusal>,
}

impl OpenList {
    pub fn new(listing: Result<Listing, Refusal>) -> Self {
        let content = listing.map(|listing| (listing, Vec::new()));
        Self { content }
    }

    /// Adds a line: one entry, spaced in any way, or several with space only between them.
    pub fn add(&mut self, line: &str) {
        if numbers(line).is_some_and(|numbers| (1..=3).contains(&numbers.len())) {
            self.add_entry(line.trim());
        } else {
            line.split_whitespace()
                .for_each(|word| self.add_entry(word));
        }
    }

    pub fn spoil(&mut self, refusal: Refusal) {
        if self.content.is_ok() {
            self.content = Err(refusal);
        }
    }

    pub fn close(self) -> Result<Command, Refusal> {
        let (listing, entries) = self.content?;
        Ok(Command::Stones(listing, entries))
    }

    fn add_entry(&mut self, text: &str) {
        let Ok((listing, entries)) = &mut self.content else {
            return;
        };
        let needs_owner = matches!(listing, Listing::Board | Listing::YxBoard);
        let refusal = match numbers(text).as_deref() {
            _ if entries.len() == most_entries() => {
                Refusal::because("more stones than a board holds")
            }
            Some(&[x, y, 1]) => return entries.push(((x, y), Some(Owner::Engine))),
            Some(&[x, y, 2]) => return entries.push(((x, y), Some(Owner::Opponent))),
            Some(&[x, y]) if !needs_owner || (x, y) == PASS => {
                return entries.push(((x, y), None));
            }
            _ if needs_owner => expected("x,y,1 or x,y,2 or DONE", text),
            _ => expected("x,y or DONE", text),
        };
        self.spoil(refusal);
    }
}
