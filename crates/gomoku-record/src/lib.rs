//! Gomoku's files: reads SGF, PSQ, RenLib, move text and more, and writes records and diagrams.
//!
//! A [`Game`] gives its boards as the [`Position`](gomoku_rules::Position) of `gomoku-core`, which
//! has the rules, the engine and the solver. What this page and `docs/library.md` show is promised
//! to keep working. The rest serves the project's own programs, and may change in any release.
//!
//! ```
//! use gomoku_core::{Engine, Level, Limits, Position, Rule, Size, Solver, Verdict, WinKind};
//! use gomoku_record::Game;
//! # let folder = tempfile::tempdir()?;
//! # let path = folder.path().join("game.sgf");
//!
//! // Play some moves, and save them.
//! let mut position = Position::new(Size::new(15)?, Rule::Freestyle);
//! for point in ["f8", "e8", "g8", "a1", "h8", "o1", "i9", "a15", "i10", "o15"] {
//!     position.play(point.parse()?)?;
//! }
//! Game::from(&position).save(&path)?;
//!
//! // Read a file.
//! for game in Game::open(&path)? {
//!     for warning in game.warnings() {
//!         eprintln!("warning: {warning}");
//!     }
//!
//!     // Solve its last position, and ask for a move there.
//!     let (position, limits) = (game.position(), Limits::nodes(100_000));
//!     let verdict = Solver::new().solve(&position, WinKind::Vcf, &limits)?;
//!     assert!(matches!(verdict, Verdict::Win(_)));
//!     let point = Engine::new().choose_move(&position, Level::MAX, &limits)?;
//!     println!("Black plays {point}");
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod booklet;
mod budget;
mod days;
mod decoder;
mod diagram;
mod encoding;
mod fault;
mod file_error;
mod format;
mod game;
pub mod limits;
mod node;
mod problem;
mod read;
mod renlib;
mod retry;
mod rule_names;
mod save;
mod terms;
mod warning;
mod write;
mod write_back;
pub mod yixin_db;

pub use days::Days;
pub use diagram::pixels;
pub use encoding::Encoding;
pub use fault::Fault;
pub use file_error::FileError;
pub use format::Format;
pub use game::{Game, line_to};
pub use node::Node;
pub use problem::{Limit, Loss, ReadError, Written};
pub use read::{
    Document, ReadOptions, Source, file_bytes, is_yixin_db, open, open_text, read, read_as,
    read_each,
};
pub use retry::open_file;
pub use save::{save_file, save_with};
pub use warning::Warning;
pub use write::{moves_text, web_link, write, write_all, write_at, write_one_of_many};
pub use write_back::{Unwritable, check_unchanged};

#[cfg(doctest)]
#[doc = include_str!("../../../docs/library.md")]
struct LibraryPage;
