//! The rules of Gomoku and the computer players, with no I/O.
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

#[doc(hidden)]
pub mod classic;
#[doc(hidden)]
#[cfg(any())] pub mod coach;
#[doc(hidden)]
pub mod engine;
#[doc(hidden)]
pub mod game;
mod grid;
mod point;
mod position;
#[doc(hidden)]
pub mod record;
mod renju;
mod rule;
#[doc(hidden)]
pub mod solver;
mod stored;
#[doc(hidden)]
pub mod tally;

pub use point::{ParsePointError, Point, Size, SizeError};
pub use position::{IllegalMove, Move, Outcome, Position};
pub use renju::Forbidden;
pub use rule::{Color, ParseRuleError, Rule};
