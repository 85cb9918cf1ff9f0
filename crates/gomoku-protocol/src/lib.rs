//! The Gomocup protocol, at both ends.

#[doc(hidden)]
pub mod brain;
#[doc(hidden)]
pub mod command;
#[doc(hidden)]
pub mod host;
mod lines;

use gomoku_core::{Point, Size};

/// A point as the protocol writes it: `x,y` from the top left.
fn coordinates(size: Size, point: Point) -> String {
    let (x, y) = size.offset_from_top(point);
    format!("{x},{y}")
}
