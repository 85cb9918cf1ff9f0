//! Gomoku record formats: bytes in, game trees out, and back. Also diagrams.
//!
//! Shared by this project's crates only; later releases may change it.
//!
//! ```
//! use gomoku_record::{Format, ReadOptions};
//!
//! let document = gomoku_record::read(b"1. H8 I9 2. G7", &ReadOptions::default())?;
//! let written = gomoku_record::write(&document.games[0].record, Format::Psq);
//! assert!(written.bytes.starts_with(b"Piskvorky 15x15"));
//! assert!(written.losses.is_empty());
//! # Ok::<(), gomoku_record::ReadError>(())
//! ```
#![doc(hidden)]

mod diagram;
mod encoding;
pub mod limits;
mod problem;
mod read;
mod renlib;
mod save;
mod terms;
mod write;

pub use encoding::Encoding;
pub use problem::{Limit, Loss, ReadError, Warning};
pub use read::{Document, Loaded, ReadOptions, Source, open, open_text, read, read_as};
#[doc(hidden)]
pub use save::save_file;
pub use write::{Format, Written, write, write_all, write_at, write_one_of_many};
