//! The fours and open threes on a board, found from the rules alone.

use gomoku_rules::grid::{DIRECTIONS, Direction, Grid};
use gomoku_rules::renju;
use gomoku_rules::{Color, Point, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum RowKind {
    /// One more stone makes a four that can be completed at both ends.
    OpenThree,
    /// One more stone wins.
    Four,
}

/// Stones of one colour on one line that make a threat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub kind: RowKind,
    pub color: Color,
    /// From one end to the other.
    pub stones: Vec<Point>,
    /// Each point that carries out the threat.
    pub gaps: Vec<Point>,
}

/// The threats of one colour, whoever is to move.
pub fn rows(position: &Position, color: Color) -> Vec<Row> {
    let mut grid = position.grid().clone();
    let mut rows: Vec<Row> = Vec::new();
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
                None => rows.push(Row {
                    kind,
                    color,
                    stones,
                    gaps: vec![gap],
                }),
            }
        }
    }
    // Three stones of a four are not a threat of their own.
    let is_part_of = |three: &Row, four: &Row| {
        four.kind > three.kind
            && three
                .stones
                .iter()
                .filter(|stone| four.stones.contains(stone))
                .count()
                > 1
    };
    let is_whole = |row: &&Row| !rows.iter().any(|other| is_part_of(row, other));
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

/// The most stones of one colour that could still be in one five with an empty point.
pub(crate) fn companions(position: &Position, point: Point, color: Color) -> Vec<Point> {
    let grid = position.grid();
    let window = |(direction, first): (Direction, i32)| {
        let points = (first..first + 5).map(|steps| grid.step(point, direction, steps));
        let mut points = points.collect::<Option<Vec<_>>>()?;
        points.retain(|&at| grid.get(at).is_some());
        points
            .iter()
            .all(|&at| grid.get(at) == Some(color))
            .then_some(points)
    };
    let windows = DIRECTIONS
        .into_iter()
        .flat_map(|d| (-4..=0).map(move |first| (d, first)));
    windows
        .filter_map(window)
        .max_by_key(Vec::len)
        .unwrap_or_default()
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
