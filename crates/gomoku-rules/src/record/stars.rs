//! The dots printed on a board.

use crate::{Point, Size};

/// Nine on a large odd board, as on a Go board, and the corners and centre on a smaller one.
pub fn is_star_point(size: Size, point: Point) -> bool {
    let lines = size.lines();
    let inset = if lines >= 13 { 3 } else { 2 };
    let places = [point.column(), point.row()];
    let is_near_edge = |at| lines >= 8 && (at == inset || at == lines - 1 - inset);
    let is_central = |at| 2 * at == lines - 1;
    if lines >= 17 {
        places.iter().all(|&at| is_near_edge(at) || is_central(at))
    } else {
        places.into_iter().all(is_near_edge) || places.into_iter().all(is_central)
    }
}
