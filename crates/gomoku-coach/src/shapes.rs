//! The fours and open threes on a board, and the shapes that a stone makes, from the rules alone.

use gomoku_rules::grid::{DIRECTIONS, Direction, Grid};
use gomoku_rules::{Color, Outcome, Point, Position, renju};
use serde::{Deserialize, Serialize};

/// What one stone can make, from the strongest on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Shape {
    Five,
    OpenFour,
    DoubleFour,
    FourThree,
    Four,
    DoubleThree,
    /// An open three with a gap.
    BrokenThree,
    OpenThree,
    /// Three stones that can become a four, but no open four.
    ClosedThree,
    DoubleTwo,
    /// Two stones that can become an open three.
    OpenTwo,
}

impl Shape {
    /// All that the mover's stone on an empty point makes, the strongest first.
    pub fn made(position: &Position, point: Point) -> Vec<Self> {
        let (stone, next) = ((point, position.to_move()), position.after(point));
        if matches!(next.outcome(), Some(Outcome::Five { .. })) {
            return vec![Self::Five];
        }
        let threats = rows_through(&next, point);
        let count = |points: Vec<Point>| stones_among(&next, points).len();
        let (mut closed_threes, mut twos) = (0, 0);
        for direction in DIRECTIONS {
            let along = |length| stretches(&next, stone, direction, length);
            let is_open_two = |six: Vec<Point>| {
                let are_ends_free = next.stone_at(six[0]).or(next.stone_at(six[5])).is_none();
                are_ends_free && count(six) == 2
            };
            let is_here =
                |row: &ThreatRow| along(5).any(|five| row.stones.iter().all(|s| five.contains(s)));
            match along(5).map(count).max() {
                Some(2) => twos += usize::from(along(6).any(is_open_two)),
                Some(3..) => closed_threes += usize::from(!threats.iter().any(is_here)),
                _ => {}
            }
        }
        let (fours, threes): (Vec<&ThreatRow>, Vec<_>) =
            threats.iter().partition(|row| row.kind == RowKind::Four);
        let has_gap = |three: &&ThreatRow| three.stones[0].distance(three.stones[2]) > 2;
        let shapes = [
            (Self::OpenFour, fours.iter().any(|four| four.gaps.len() > 1)),
            (Self::DoubleFour, fours.len() > 1),
            (Self::FourThree, !fours.is_empty() && !threes.is_empty()),
            (Self::Four, !fours.is_empty()),
            (Self::DoubleThree, threes.len() > 1),
            (Self::BrokenThree, threes.iter().any(has_gap)),
            (Self::OpenThree, !threes.is_empty()),
            (Self::ClosedThree, closed_threes > 0),
            (Self::DoubleTwo, twos > 1),
            (Self::OpenTwo, twos > 0),
        ];
        let made = shapes.into_iter().filter(|&(_, is_made)| is_made);
        made.map(|(shape, _)| shape).collect()
    }

    /// Whether it has to be answered at once.
    pub(crate) fn is_threat(self) -> bool {
        self <= Self::OpenThree
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum RowKind {
    /// One more stone makes a four that can be completed at both ends.
    OpenThree,
    /// One more stone wins.
    Four,
}

impl From<RowKind> for Shape {
    fn from(kind: RowKind) -> Self {
        match kind {
            RowKind::OpenThree => Self::OpenThree,
            RowKind::Four => Self::Four,
        }
    }
}

/// Stones of one colour on one line that make a threat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ThreatRow {
    pub kind: RowKind,
    pub color: Color,
    /// From one end to the other.
    pub stones: Vec<Point>,
    /// Each point that carries out the threat.
    pub gaps: Vec<Point>,
}

/// The threats of one colour, whoever is to move.
pub fn rows(position: &Position, color: Color) -> Vec<ThreatRow> {
    let mut grid = position.grid().clone();
    let mut rows: Vec<ThreatRow> = Vec::new();
    for gap in position.empty_points() {
        let kinds = DIRECTIONS.map(|direction| made(&mut grid, position, gap, direction, color));
        // A point that wins makes no four besides.
        let strongest = kinds.into_iter().max().flatten();
        let is_closed = || position.rule().restricts(color) && position.forbidden(gap).is_some();
        let Some(kind) = strongest.filter(|_| !is_closed()) else {
            continue;
        };
        for (direction, _) in DIRECTIONS
            .into_iter()
            .zip(kinds)
            .filter(|&(_, k)| k == strongest)
        {
            let run = grid.points(grid.run(gap, direction, color));
            let stones: Vec<_> = run.filter(|&point| point != gap).collect();
            match rows.iter_mut().find(|row| row.stones == stones) {
                Some(row) => row.gaps.push(gap),
                None => rows.push(ThreatRow {
                    kind,
                    color,
                    stones,
                    gaps: vec![gap],
                }),
            }
        }
    }
    // Three stones of a four are not a threat of their own.
    let is_part_of = |three: &ThreatRow, four: &ThreatRow| {
        four.kind > three.kind
            && three
                .stones
                .iter()
                .filter(|stone| four.stones.contains(stone))
                .count()
                > 1
    };
    let is_whole = |row: &&ThreatRow| !rows.iter().any(|other| is_part_of(row, other));
    rows.iter().filter(is_whole).cloned().collect()
}

/// The threat that a stone on `gap` would carry out along one line.
fn made(
    grid: &mut Grid,
    position: &Position,
    gap: Point,
    direction: Direction,
    color: Color,
) -> Option<RowKind> {
    let wins = |grid: &Grid, at| grid.wins(grid.run(at, direction, color), color, position.rule());
    let run = grid.run(gap, direction, color);
    if run.length() != 4 {
        return wins(grid, gap).then_some(RowKind::Four);
    }
    grid.set(gap, Some(color));
    let completes =
        |end: &Option<Point>| end.is_some_and(|p| grid.get(p).is_none() && wins(grid, p));
    let is_open = grid.ends(run).iter().all(completes);
    grid.set(gap, None);
    is_open.then_some(RowKind::OpenThree)
}

/// The fours and open threes that the stone just played on `point` is part of.
pub(crate) fn rows_through(next: &Position, point: Point) -> Vec<ThreatRow> {
    let mut made = rows(next, next.to_move().opponent());
    made.retain(|row| row.stones.contains(&point));
    made
}

/// Each stretch of `length` points through a point that has no stone of the other colour.
fn stretches(
    position: &Position,
    (point, color): (Point, Color),
    direction: Direction,
    length: i32,
) -> impl Iterator<Item = Vec<Point>> {
    let grid = position.grid();
    (1 - length..=0).filter_map(move |first| {
        let points = (first..first + length).map(|steps| grid.step(point, direction, steps));
        let is_free = |&at: &Point| grid.get(at) != Some(color.opponent());
        points.map(|at| at.filter(is_free)).collect()
    })
}

fn stones_among(position: &Position, mut points: Vec<Point>) -> Vec<Point> {
    points.retain(|&at| position.stone_at(at).is_some());
    points
}

/// The stones of one colour in each five of theirs that could include a point.
pub(crate) fn possible_fives(position: &Position, point: Point, color: Color) -> Vec<Vec<Point>> {
    let fives = (DIRECTIONS.into_iter()).flat_map(|d| stretches(position, (point, color), d, 5));
    fives.map(|five| stones_among(position, five)).collect()
}

/// The black stones without which a forbidden point would not be forbidden for the same reason.
pub(crate) fn fouling_stones(position: &Position, point: Point) -> Vec<Point> {
    let (mut grid, foul) = (position.grid().clone(), position.forbidden(point));
    let near = position.stones().filter(|&(stone, color)| {
        let (across, up) = (stone.column() - point.column(), stone.row() - point.row());
        let is_in_line = across == 0 || up == 0 || across.abs() == up.abs();
        color == Color::Black && is_in_line && stone.distance(point) <= 5
    });
    let near: Vec<_> = near.map(|(stone, _)| stone).collect();
    // Each one that can be spared is taken off for good, so that one whole foul is left.
    let is_needed = |&stone: &Point| {
        grid.set(stone, None);
        let is_needed = renju::forbidden(&mut grid, point) != foul;
        grid.set(stone, is_needed.then_some(Color::Black));
        is_needed
    };
    near.into_iter().filter(is_needed).collect()
}
