//! Black's forbidden moves in Renju.

use std::fmt;

use crate::grid::{DIRECTIONS, Direction, Grid, Run};
use crate::{Color, Point};

/// Why Black may not play a point in Renju.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Forbidden {
    /// It makes six or more in a row.
    Overline,
    /// It makes two fours at once.
    DoubleFour,
    /// It makes two open threes at once.
    DoubleThree,
}

impl fmt::Display for Forbidden {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Overline => "overline",
            Self::DoubleFour => "double-four",
            Self::DoubleThree => "double-three",
        })
    }
}

/// Judges an empty point for Black. The grid is scratch space, and is left as it was.
pub fn forbidden(grid: &mut Grid, point: Point) -> Option<Forbidden> {
    if makes_five(grid, point) {
        return None;
    }
    if DIRECTIONS.iter().any(|&d| run(grid, point, d).length() > 5) {
        return Some(Forbidden::Overline);
    }
    with_stone(grid, point, |grid| {
        let fours = DIRECTIONS.map(|direction| fours(grid, point, direction));
        if fours.iter().sum::<usize>() >= 2 {
            return Some(Forbidden::DoubleFour);
        }
        let lines = DIRECTIONS.into_iter().zip(fours);
        let threes = lines.filter(|&(d, fours)| fours == 0 && has_real_three(grid, point, d));
        (threes.count() >= 2).then_some(Forbidden::DoubleThree)
    })
}

fn with_stone<T>(grid: &mut Grid, point: Point, look: impl FnOnce(&mut Grid) -> T) -> T {
    grid.set(point, Some(Color::Black));
    let seen = look(grid);
    grid.set(point, None);
    seen
}

fn run(grid: &Grid, point: Point, direction: Direction) -> Run {
    grid.run(point, direction, Color::Black)
}

fn makes_five(grid: &Grid, point: Point) -> bool {
    DIRECTIONS
        .iter()
        .any(|&d| run(grid, point, d).length() == 5)
}

/// The empty ends of the run through `stone` that would lengthen it to exactly `length`.
fn extensions(grid: &Grid, stone: Point, d: Direction, length: usize) -> [Option<Point>; 2] {
    let fits = |&end: &Point| grid.get(end).is_none() && run(grid, end, d).length() == length;
    grid.ends(run(grid, stone, d)).map(|end| end.filter(fits))
}

fn completions(grid: &Grid, stone: Point, direction: Direction) -> usize {
    extensions(grid, stone, direction, 5)
        .iter()
        .flatten()
        .count()
}

fn fours(grid: &Grid, stone: Point, direction: Direction) -> usize {
    let completions = completions(grid, stone, direction);
    // Both ends of an unbroken four complete the same four stones.
    if run(grid, stone, direction).length() == 4 {
        completions.min(1)
    } else {
        completions
    }
}

fn has_real_three(grid: &mut Grid, stone: Point, direction: Direction) -> bool {
    let mut fourth_stones = extensions(grid, stone, direction, 4).into_iter().flatten();
    fourth_stones.any(|fourth| {
        with_stone(grid, fourth, |grid| {
            completions(grid, fourth, direction) == 2
        }) && !makes_five(grid, fourth)
            && forbidden(grid, fourth).is_none()
    })
}
