//! The shapes that one stone makes.

use gomoku_rules::{Color, Move, Outcome, Point, Position};
use gomoku_words::{Phrase, phrase};

use super::after;
use crate::{Row, RowKind, rows};

const DIRECTIONS: [(i32, i32); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// From the strongest on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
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
        let (mover, next) = (position.to_move(), after(position, Move::Stone(point)));
        if matches!(next.outcome(), Some(Outcome::Five { .. })) {
            return vec![Self::Five];
        }
        let (mut closed_threes, mut twos) = (0, 0);
        let mut threats = None;
        for direction in DIRECTIONS {
            let line = Line::through(&next, point, direction, mover);
            match line.most_of_a_five() {
                2 => twos += usize::from(line.is_open_two()),
                3.. => {
                    let threats = threats.get_or_insert_with(|| threats_with(&next, point));
                    let is_here = |row: &Row| line.runs_through(row.stones[0], row.stones[1]);
                    closed_threes += usize::from(!threats.iter().any(is_here));
                }
                _ => {}
            }
        }
        let is_four = |row: &Row| row.kind == RowKind::Four;
        let (fours, threes): (Vec<_>, Vec<_>) = threats.into_iter().flatten().partition(is_four);
        let has_gap = |three: &Row| three.stones[0].distance(three.stones[2]) > 2;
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

    /// Its name, as the value of another phrase's variable.
    pub(crate) fn name(self) -> Vec<Phrase> {
        vec![phrase!("course-shape", shape = format!("{self:?}"))]
    }

    /// Whether it has to be answered at once.
    pub(crate) fn is_threat(self) -> bool {
        self <= Self::OpenThree
    }
}

/// The fours and open threes that the stone just played on `point` is part of.
fn threats_with(next: &Position, point: Point) -> Vec<Row> {
    let mut threats = rows(next, next.to_move().opponent());
    threats.retain(|row| row.stones.contains(&point));
    threats
}

/// The stones of the five or of the threats that the stone just played is part of.
pub(crate) fn stones_with(next: &Position, point: Point) -> Vec<Point> {
    match next.outcome() {
        Some(Outcome::Five { row, .. }) => row.clone(),
        _ => (threats_with(next, point).into_iter())
            .flat_map(|row| row.stones)
            .collect(),
    }
}

/// How many different fives of the mover's could include a point.
pub(crate) fn room(position: &Position, point: Point) -> usize {
    let line = |direction| Line::through(position, point, direction, position.to_move());
    (DIRECTIONS.map(line).iter())
        .map(|line| line.fives().count())
        .sum()
}

#[derive(Clone, Copy, PartialEq)]
enum Cell {
    Own,
    Empty,
    /// The opponent's, or off the board.
    Barred,
}

/// A point and the four on either side of it, as one colour sees them.
struct Line {
    cells: [Cell; 9],
    direction: (i32, i32),
}

impl Line {
    fn through(position: &Position, point: Point, direction: (i32, i32), color: Color) -> Self {
        let cells = std::array::from_fn(|index| {
            let (across, up) = (direction.0, direction.1);
            let steps = index as i32 - 4;
            let at =
                (position.size()).point(point.column() + across * steps, point.row() + up * steps);
            match at.map(|at| position.stone_at(at)) {
                Some(None) => Cell::Empty,
                Some(Some(stone)) if stone == color => Cell::Own,
                _ => Cell::Barred,
            }
        });
        Self { cells, direction }
    }

    fn runs_through(&self, from: Point, to: Point) -> bool {
        let (across, up) = self.direction;
        (to.column() - from.column()) * up == (to.row() - from.row()) * across
    }

    /// The places where a five could still be made.
    fn fives(&self) -> impl Iterator<Item = &[Cell]> {
        (self.cells.windows(5)).filter(|five| !five.contains(&Cell::Barred))
    }

    fn most_of_a_five(&self) -> usize {
        self.fives().map(own).max().unwrap_or(0)
    }

    /// Whether two of its stones lie in the room for an open four.
    fn is_open_two(&self) -> bool {
        self.cells.windows(6).any(|six| {
            let are_ends_free = six[0] == Cell::Empty && six[5] == Cell::Empty;
            are_ends_free && !six.contains(&Cell::Barred) && own(six) == 2
        })
    }
}

fn own(cells: &[Cell]) -> usize {
    cells.iter().filter(|&&cell| cell == Cell::Own).count()
}
