//! The Gomocup protocol, at both ends.

pub mod brain;
pub mod command;
pub mod host;
mod lines;

use gomoku_rules::{Point, Size};

/// What our engine calls itself.
const ENGINE_NAME: &str = "Gomoku";

/// Coordinates, zero-based from the top left, and not yet checked against the board.
pub type Xy = (i32, i32);

/// What Rapfi and our engine read as a pass.
const PASS: Xy = (-1, -1);

/// A point as the protocol writes it: `x,y` from the top left.
fn coordinates(size: Size, point: Point) -> String {
    let (x, y) = size.offset_from_top(point);
    format!("{x},{y}")
}
