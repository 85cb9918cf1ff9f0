//! Gomoku without an engine: positions and rules, the record tree, and the live game with its
//! opening rules and clocks. It does no I/O.

pub mod game;
pub mod grid;
mod level;
mod opening;
mod point;
mod position;
pub mod record;
pub mod renju;
mod rule;
mod score;
mod stored;

pub use level::{Level, ParseLevelError};
pub use point::{ParsePointError, Point, Size, SizeError};
pub use position::{IllegalMove, Move, Outcome, Position};
pub use renju::Forbidden;
pub use rule::{Color, ParseRuleError, Rule, RuleDescription};
pub use score::Score;
