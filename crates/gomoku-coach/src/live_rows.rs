//! Open twos and closed threes: the rows that one more stone turns into a threat.

use gomoku_core::board::{Board, Cell, Shape as LineShape};
use gomoku_rules::{Color, Point, Position};

use crate::Shape;

/// Stones of one colour on one line that one more would make an open three or a four.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LiveRow {
    /// [`Shape::OpenTwo`] or [`Shape::ClosedThree`].
    pub shape: Shape,
    pub stones: Vec<Point>,
    /// Each point that makes the threat.
    pub points: Vec<Point>,
    direction: usize,
}

impl LiveRow {
    /// Where one stone makes a threat of both rows.
    pub fn crossings(&self, other: &Self) -> impl Iterator<Item = Point> {
        let crosses =
            move |at: &&Point| self.direction != other.direction && other.points.contains(at);
        self.points.iter().filter(crosses).copied()
    }
}

/// The live rows of one colour, whoever is to move.
pub fn live_rows(position: &Position, color: Color) -> Vec<LiveRow> {
    let (mut board, mut rows) = (Board::new(position), Vec::<LiveRow>::new());
    let mut open_threes = Vec::new();
    for point in position.empty_points() {
        let cell = Cell::from(point);
        for (direction, made) in board.shapes(cell, color).into_iter().enumerate() {
            let stones = |board: &Board, count| stones_along(board, cell, direction, color, count);
            let (shape, stones) = match made {
                LineShape::Three | LineShape::WideThree => (Shape::OpenTwo, stones(&board, 2)),
                LineShape::Four => (Shape::ClosedThree, stones(&board, 3)),
                LineShape::OpenFour => {
                    open_threes.extend(stones(&board, 3));
                    continue;
                }
                _ => continue,
            };
            let Some(stones) = stones.filter(|_| !board.is_forbidden(cell, color)) else {
                continue;
            };
            match rows.iter_mut().find(|row| row.stones == stones) {
                Some(row) => row.points.push(point),
                None => rows.push(LiveRow {
                    shape,
                    stones,
                    points: vec![point],
                    direction,
                }),
            }
        }
    }
    // Part of a longer row is not a row of its own.
    let longer = rows
        .iter()
        .map(|row| row.stones.clone())
        .filter(|it| it.len() > 2);
    let closed_threes = Vec::from_iter(longer);
    rows.retain(|row| {
        let holds = |three: &Vec<Point>| row.stones.iter().all(|stone| three.contains(stone));
        !open_threes.iter().any(holds) && (row.stones.len() > 2 || !closed_threes.iter().any(holds))
    });
    rows
}

/// The closest `count` stones that share a possible five with a cell.
fn stones_along(
    board: &Board,
    cell: Cell,
    direction: usize,
    color: Color,
    count: usize,
) -> Option<Vec<Point>> {
    let fives = (-4..=0).filter_map(|first| {
        let five = Vec::from_iter((first..first + 5).map(|steps| cell.step(direction, steps)));
        let is_free = |&at: &Cell| board.holds(at, color) || board.empty_cells().contains(at);
        let own = five.iter().filter(|&&at| board.holds(at, color));
        (five.iter().all(is_free)).then(|| Vec::from_iter(own.map(|at| at.point())))
    });
    let spread = |stones: &Vec<Point>| {
        stones
            .iter()
            .map(|it| it.distance(cell.point()))
            .sum::<i32>()
    };
    fives
        .filter(|stones| stones.len() == count)
        .min_by_key(spread)
}

/// What a move does to the live rows of both sides.
pub struct Jobs {
    /// The mover's rows that have the new stone.
    pub made: Vec<LiveRow>,
    /// The opponent's rows that can no longer become a threat.
    pub blocked: Vec<LiveRow>,
}

impl Jobs {
    pub fn of(position: &Position, point: Point) -> Self {
        let (mover, next) = (position.to_move(), position.after(point));
        let (mut made, left) = (live_rows(&next, mover), live_rows(&next, mover.opponent()));
        made.retain(|row| row.stones.contains(&point));
        let mut blocked = live_rows(position, mover.opponent());
        blocked.retain(|row| left.iter().all(|it| it.stones != row.stones));
        Self { made, blocked }
    }
}

pub fn stones_in<'a>(rows: impl IntoIterator<Item = &'a LiveRow>) -> Vec<Point> {
    rows.into_iter()
        .flat_map(|row| row.stones.clone())
        .collect()
}
