//! A long win as a plan: its last double threat, and the moves that supply that threat's stones.

use gomoku_rules::{Point, Position};
use serde::{Deserialize, Serialize};

use crate::shapes::{RowKind, Shape, ThreatRow, rows_through};

const MAX_STEPS: usize = 3;

/// How a win goes against the longest defence.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    /// Where the decisive stone goes.
    pub key: Point,
    /// What it makes. A plain four wins because its block is forbidden.
    pub shape: Shape,
    /// The forbidden block, if that is how it wins.
    pub trap: Option<Point>,
    /// The ends of the one or two rows that the key completes.
    pub rows: Vec<[Point; 2]>,
    /// Their stones that are on the board already.
    pub stones: Vec<Point>,
    /// The last of the moves that add their other stones, in order.
    pub steps: Vec<Point>,
    /// How many of the winner's moves come before the key.
    pub moves_before: usize,
}

impl Plan {
    /// The plan of a line that wins for the side to move. `None` if its first move is the decisive one.
    pub fn of(position: &Position, line: &[Point]) -> Option<Self> {
        let (mut reached, mut blows) = (position.clone(), Vec::new());
        for (ply, &point) in line.iter().enumerate() {
            reached = reached.after(point);
            if ply % 2 == 0 && reached.outcome().is_none() {
                blows.extend(Blow::of(&reached, point, ply));
            }
        }
        let is_won =
            reached.outcome().is_some() || blows.last().is_some_and(|it| it.trap.is_some());
        // An open four mostly just carries out the double threat before it.
        let last = blows.pop().filter(|_| is_won)?;
        let is_its_three = |blow: &&Blow| {
            let grows = |row: &ThreatRow| row.gaps.contains(&last.point);
            last.shape == Shape::OpenFour && blow.rows.iter().any(grows)
        };
        let blow = blows.iter().rfind(is_its_three).unwrap_or(&last);
        let needed = Vec::from_iter(blow.rows.iter().flat_map(|row| row.stones.clone()));
        let earlier = line[..blow.ply].iter().step_by(2);
        let mut steps = Vec::from_iter(earlier.filter(|step| needed.contains(step)).copied());
        steps.drain(..steps.len().saturating_sub(MAX_STEPS));
        let ends = |row: &ThreatRow| Some([*row.stones.iter().min()?, *row.stones.iter().max()?]);
        let is_there = |stone: &Point| position.stone_at(*stone).is_some();
        (blow.ply > 0).then(|| Self {
            key: blow.point,
            shape: blow.shape,
            trap: blow.trap,
            rows: blow.rows.iter().filter_map(ends).collect(),
            stones: needed.into_iter().filter(is_there).collect(),
            steps,
            moves_before: blow.ply / 2,
        })
    }

    pub(crate) fn points(&self) -> impl Iterator<Item = Point> {
        let listed = self
            .rows
            .iter()
            .flatten()
            .chain(&self.stones)
            .chain(&self.steps);
        listed.copied().chain([self.key]).chain(self.trap)
    }
}

/// A move of the win that one stone cannot answer.
struct Blow {
    ply: usize,
    point: Point,
    shape: Shape,
    trap: Option<Point>,
    rows: Vec<ThreatRow>,
}

impl Blow {
    fn of(reached: &Position, point: Point, ply: usize) -> Option<Self> {
        let mut rows = rows_through(reached, point);
        rows.sort_by_key(|row| std::cmp::Reverse((row.kind, row.gaps.len())));
        let (first, second) = (rows.first()?, rows.get(1).map(|row| row.kind));
        let is_four = first.kind == RowKind::Four;
        let trap = Some(first.gaps[0]).filter(|&block| is_four && reached.check(block).is_err());
        let (shape, count) = match (first.kind, second) {
            (RowKind::Four, _) if first.gaps.len() > 1 => (Shape::OpenFour, 1),
            (RowKind::Four, Some(RowKind::Four)) => (Shape::DoubleFour, 2),
            (RowKind::Four, _) if trap.is_some() => (Shape::Four, 1),
            (RowKind::Four, Some(RowKind::OpenThree)) => (Shape::FourThree, 2),
            (RowKind::OpenThree, Some(_)) => (Shape::DoubleThree, 2),
            (_, None) => return None,
        };
        rows.truncate(count);
        Some(Self {
            ply,
            point,
            shape,
            trap: trap.filter(|_| shape == Shape::Four),
            rows,
        })
    }
}
