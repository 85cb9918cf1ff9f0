//! What the game is waiting for, and from whom.

use std::fmt;

use super::Seat;
use crate::record::Symmetry;
use crate::{Color, Point, Position};

/// The decision that the game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AwaitedTurn {
    pub seat: Seat,
    pub task: Task,
}

/// A kind of decision, and the actions that answer it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// An ordinary move: `Stone`, or `Pass` where the rule has it.
    Move,
    /// A stone that the opening rule governs, perhaps of the opponent's colour: `Stone`.
    Place {
        color: Color,
        area: Area,
        /// Stones that this seat places in a row from here, this one included.
        left: u8,
    },
    /// `Choose`.
    Choose,
    /// Swap2: `Choose` or `PlaceTwo`.
    ChooseOrPlaceTwo,
    /// Taraguchi-10: `Choose` or `OfferTen`.
    ChooseOrOfferTen,
    /// Yamaguchi and Soosyrv-8: `NameCount`, from 1 to 8.
    NameCount,
    /// `Offer`, `left` more times.
    Offer { left: u8, total: u8 },
    /// `Keep` one of the offers.
    Keep,
}

/// Where a stone may go. A square reaches `radius` lines from its centre: 2 is 5×5.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Area {
    Anywhere,
    Inside { centre: Point, radius: i32 },
    Outside { centre: Point, radius: i32 },
}

impl Area {
    pub fn contains(self, point: Point) -> bool {
        match self {
            Self::Anywhere => true,
            Self::Inside { centre, radius } => point.distance(centre) <= radius,
            Self::Outside { centre, radius } => point.distance(centre) > radius,
        }
    }
}

impl fmt::Display for Area {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (word, radius) = match *self {
            Self::Anywhere => return f.write_str("anywhere"),
            Self::Inside { centre, radius: 0 } => return write!(f, "on {centre}"),
            Self::Inside { radius, .. } => ("inside", radius),
            Self::Outside { radius, .. } => ("outside", radius),
        };
        write!(f, "{word} the central {0}×{0} square", 2 * radius + 1)
    }
}

/// Whether a rotation or reflection, about any centre, maps the stones onto themselves and `a`
/// onto `b`.
pub fn symmetric_offers(position: &Position, a: Point, b: Point) -> bool {
    let stones: Vec<_> = position.stones().collect();
    // Such a map fixes the stones' centroid. Scaling by their number keeps it whole.
    let count = stones.len() as i32;
    let columns: i32 = stones.iter().map(|(point, _)| point.column()).sum();
    let rows: i32 = stones.iter().map(|(point, _)| point.row()).sum();
    let offset = |p: Point| (count * p.column() - columns, count * p.row() - rows);
    Symmetry::ALL.iter().any(|symmetry| {
        let maps = |from, to| symmetry.turn(offset(from)) == offset(to);
        let has_image = |&(from, color): &(Point, Color)| {
            stones.iter().any(|&(to, c)| c == color && maps(from, to))
        };
        maps(a, b) && stones.iter().all(has_image)
    })
}

/// The points in their order, without those that are [symmetric](symmetric_offers) to an earlier one.
pub fn distinct_offers(position: &Position, points: impl Iterator<Item = Point>) -> Vec<Point> {
    let mut distinct: Vec<Point> = Vec::new();
    for point in points {
        if !(distinct.iter()).any(|&other| symmetric_offers(position, other, point)) {
            distinct.push(point);
        }
    }
    distinct
}
