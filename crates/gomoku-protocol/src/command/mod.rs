//! What a manager says to an engine.

mod list;
mod parser;
mod types;
mod words;

use std::io::Read;

use crate::lines::lines_of;

pub use crate::Xy;
pub use parser::{LONGEST_LINE, Parser};
pub use types::{Command, Entry, Key, Listing, Owner, Refusal, SoosyrvStep, Swap2Step};

/// The commands of `input`, as they come.
pub fn read(input: impl Read) -> impl Iterator<Item = Result<Command, Refusal>> {
    let mut parser = Parser::default();
    // Of a line that is too long, just enough is kept to show that it is.
    lines_of(input, LONGEST_LINE + 1).filter_map(move |line| parser.feed(&line))
}
