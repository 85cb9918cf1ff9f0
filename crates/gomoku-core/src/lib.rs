//! Gomoku's rules, a strong computer player and a solver of forced wins, with no I/O.
//!
//! What this page and `docs/library.md` show is promised to keep working. The rest serves the
//! project's own programs, and may change in any release.
//!
//! # Play a game
//!
//! A [`Position`] knows its [`Rule`], refuses illegal moves and says how the game ended. A [`Point`]
//! is named by a column letter and a row from the bottom.
//!
//! ```
//! use gomoku_core::{Color, Position, Rule, Size};
//!
//! let mut position = Position::new(Size::new(15)?, Rule::Freestyle);
//! for point in ["h8", "h9", "i8", "i9", "j8", "j9", "k8", "k9", "l8"] {
//!     position.play(point.parse()?)?;
//! }
//! assert_eq!(position.outcome().and_then(|end| end.winner()), Some(Color::Black));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Ask for a move
//!
//! An [`Engine`] plays at a [`Level`], or analyses at full strength within [`Limits`].
//!
//! ```
//! use gomoku_core::{Engine, Level, Limits, Position, Rule, Score, Size};
//!
//! let mut engine = Engine::new();
//! let mut position = Position::new(Size::TOURNAMENT, Rule::Renju);
//! let level: Level = "4".parse()?;
//! for _ in 0..4 {
//!     let point = engine.choose_move(&position, level, &Limits::none())?;
//!     position.play(point)?;
//! }
//!
//! // Black has an open three, and it is Black's turn.
//! let mut position = Position::new(Size::TOURNAMENT, Rule::Freestyle);
//! for point in ["h8", "a1", "i8", "a3", "j8", "a5"] {
//!     position.play(point.parse()?)?;
//! }
//! let analysis = engine.analyse(&position, &Limits::nodes(10_000))?;
//! assert_eq!(analysis.score(), Score::WinIn(3));
//! println!("{} scores {}: {:?}", analysis.best_move(), analysis.score(), analysis.line());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Solve
//!
//! The engine prunes, so a win that it sees is no proof. A [`Solver`] gives proofs, and has three
//! answers: there is a win, there is none of that kind, or the limits came first.
//!
//! ```
//! use gomoku_core::{Limits, Position, Rule, Size, Solver, Verdict, WinKind};
//!
//! let mut position = Position::new(Size::TOURNAMENT, Rule::Freestyle);
//! for point in ["f8", "e8", "g8", "a1", "h8", "o1", "i9", "a15", "i10", "o15"] {
//!     position.play(point.parse()?)?;
//! }
//! match Solver::new().solve(&position, WinKind::Vcf, &Limits::nodes(100_000))? {
//!     Verdict::Win(win) => assert_eq!(win.line()[0].to_string(), "i8"),
//!     Verdict::None => unreachable!("Black has a four that also makes an open three"),
//!     Verdict::Unknown => unreachable!("this takes only a few nodes"),
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Read a file
//!
//! The crate `gomoku-record`, beside this one, reads and writes SGF, PSQ, RenLib and other records:
//! `Game::open("game.sgf")?[0].position()` is a [`Position`]. Its front page has a running example.

pub mod classic;
mod engine;
mod error;
mod solver;

pub use engine::{Analysis, Engine, Limits, Line, Parts, Style, board, book, candidates, training};
pub use error::SearchError;
pub use gomoku_rules::{
    Color, Forbidden, IllegalMove, Level, Move, Outcome, ParseLevelError, ParsePointError,
    ParseRuleError, Point, Position, Rule, Score, Size, SizeError,
};
pub use solver::{Defence, ForcedWin, Resistance, Solver, Verdict, WinKind};
