//! Stones on a board, and the runs that they form.

use crate::{Color, Point, Rule, Size};

pub type Direction = (i32, i32);

/// The four directions of a row, as column and row steps.
pub const DIRECTIONS: [(i32, i32); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    size: Size,
    cells: Vec<Option<Color>>,
}

/// An unbroken line of one colour, as step counts from the point that it was measured at.
#[derive(Clone, Copy)]
pub struct Run {
    origin: Point,
    direction: Direction,
    back: i32,
    ahead: i32,
}

impl Run {
    pub fn length(self) -> usize {
        (self.back + self.ahead + 1) as usize
    }
}

impl Grid {
    pub fn new(size: Size) -> Self {
        let cells = vec![None; size.area()];
        Self { size, cells }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    fn index(&self, point: Point) -> usize {
        (point.row() * self.size.lines() + point.column()) as usize
    }

    pub fn get(&self, point: Point) -> Option<Color> {
        let on_board = self.size.contains(point);
        on_board.then(|| self.cells[self.index(point)])?
    }

    pub fn set(&mut self, point: Point, stone: Option<Color>) {
        let index = self.index(point);
        self.cells[index] = stone;
    }

    pub fn step(&self, from: Point, (dx, dy): Direction, steps: i32) -> Option<Point> {
        self.size
            .point(from.column() + dx * steps, from.row() + dy * steps)
    }

    /// The run that a stone of `color` on `origin` is, or would be, part of.
    pub fn run(&self, origin: Point, direction: Direction, color: Color) -> Run {
        let reach = |sign: i32| {
            let stones = (1..).map_while(|n| self.step(origin, direction, sign * n));
            stones.take_while(|&p| self.get(p) == Some(color)).count() as i32
        };
        Run {
            origin,
            direction,
            back: reach(-1),
            ahead: reach(1),
        }
    }

    /// The points just past both ends of a run; `None` is the edge.
    pub fn ends(&self, run: Run) -> [Option<Point>; 2] {
        [-run.back - 1, run.ahead + 1].map(|n| self.step(run.origin, run.direction, n))
    }

    pub fn points(&self, run: Run) -> impl Iterator<Item = Point> {
        (-run.back..=run.ahead).filter_map(move |n| self.step(run.origin, run.direction, n))
    }

    pub fn wins(&self, run: Run, color: Color, rule: Rule) -> bool {
        let enemy = |end: &Option<Point>| end.and_then(|p| self.get(p)) == Some(color.opponent());
        rule.run_wins(color, run.length(), self.ends(run).iter().all(enemy))
    }
}
