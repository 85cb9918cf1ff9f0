//! The eight ways to turn or mirror a square board.

use crate::{Point, Size};

/// A rotation or reflection of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symmetry {
    Identity,
    /// A quarter turn clockwise.
    RotateRight,
    RotateHalf,
    /// A quarter turn anticlockwise.
    RotateLeft,
    MirrorLeftRight,
    MirrorTopBottom,
    /// A reflection in the diagonal through a1.
    MirrorRising,
    /// A reflection in the other diagonal.
    MirrorFalling,
}

impl Symmetry {
    /// All eight, the identity first.
    pub const ALL: [Self; 8] = [
        Self::Identity,
        Self::RotateRight,
        Self::RotateHalf,
        Self::RotateLeft,
        Self::MirrorLeftRight,
        Self::MirrorTopBottom,
        Self::MirrorRising,
        Self::MirrorFalling,
    ];

    /// The one that takes this back.
    #[must_use]
    pub fn inverse(self) -> Self {
        match self {
            Self::RotateRight => Self::RotateLeft,
            Self::RotateLeft => Self::RotateRight,
            other => other,
        }
    }

    /// This one, and then the other.
    #[must_use]
    pub fn then(self, other: Self) -> Self {
        // A knight's step has eight different images.
        let wanted = other.turn(self.turn((1, 2)));
        let found = Self::ALL.into_iter().find(|it| it.turn((1, 2)) == wanted);
        found.expect("two symmetries make a third")
    }

    /// The image of a step of columns and rows.
    pub fn turn(self, (x, y): (i32, i32)) -> (i32, i32) {
        match self {
            Self::Identity => (x, y),
            Self::RotateRight => (y, -x),
            Self::RotateHalf => (-x, -y),
            Self::RotateLeft => (-y, x),
            Self::MirrorLeftRight => (-x, y),
            Self::MirrorTopBottom => (x, -y),
            Self::MirrorRising => (y, x),
            Self::MirrorFalling => (-y, -x),
        }
    }

    /// The image of a point. One that is off the board stays where it is.
    pub fn apply(self, size: Size, point: Point) -> Point {
        // Doubled, so that the middle of an even board has whole coordinates.
        let last = size.lines() - 1;
        let (x, y) = self.turn((2 * point.column() - last, 2 * point.row() - last));
        size.point((x + last) / 2, (y + last) / 2).unwrap_or(point)
    }
}
