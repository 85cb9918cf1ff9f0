//! What the first row of five or more on a main line tells of a game's rule and result.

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
    pub fn after(
        self,
        point: Point,
        color: Color,
        stone_at: impl Fn(Point) -> Option<Color>,
    ) -> Self {
        let run = |dx: i32, dy: i32| {
            let step = |n| Point::new(point.column() + n * dx, point.row() + n * dy);
            (1..)
                .take_while(|&n| step(n).and_then(&stone_at) == Some(color))
                .count()
        };
        let lengths =
            || [(1, 0), (0, 1), (1, 1), (1, -1)].map(|(x, y)| 1 + run(x, y) + run(-x, -y));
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
