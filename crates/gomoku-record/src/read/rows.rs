//! What the first row of five or more on a main line tells of a game's rule and result.

use gomoku_rules::grid::{DIRECTIONS, Grid};
use gomoku_rules::{Color, Point};

#[derive(Clone, Copy, PartialEq)]
pub enum Rows {
    None,
    /// The last stone made the first row, of exactly five.
    Five(Color),
    Overline,
    PastFive,
    /// Play went on, so the overline neither won nor lost.
    PastOverline,
}

impl Rows {
    /// After a stone, which is on the board already.
    pub fn after(self, point: Point, color: Color, board: &Grid) -> Self {
        let lengths = || DIRECTIONS.map(|direction| board.run(point, direction, color).length());
        match self {
            Self::Five(_) | Self::PastFive => Self::PastFive,
            Self::Overline | Self::PastOverline => Self::PastOverline,
            Self::None => match lengths() {
                lengths if lengths.contains(&5) => Self::Five(color),
                lengths if lengths.iter().any(|&length| length > 5) => Self::Overline,
                _ => Self::None,
            },
        }
    }
}
