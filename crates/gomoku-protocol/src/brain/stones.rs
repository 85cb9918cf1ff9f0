//! The board as the manager has described it. The rule may still change under it.

use gomoku_rules::{Color, Move, Point, Position, Rule, Size};

use crate::command::{Entry, Owner, Refusal};
use crate::{PASS, Xy};

#[derive(Clone)]
pub struct Stones {
    pub size: Size,
    placed: Vec<(Point, Color)>,
    to_move: Color,
}

impl Stones {
    pub fn new(size: Size) -> Self {
        Self {
            size,
            placed: Vec::new(),
            to_move: Color::Black,
        }
    }

    /// The stones of a list that names their owners. The first move, stone or pass, is Black's,
    /// and the side that did not make the last is to move.
    pub fn listed(size: Size, list: &[Entry]) -> Result<Self, Refusal> {
        let (mut stones, engine) = (Self::new(size), engine_color(list));
        for &(xy, owner) in list {
            match owner.zip(engine) {
                Some((Owner::Engine, engine)) => stones.to_move = engine,
                Some((Owner::Opponent, engine)) => stones.to_move = engine.opponent(),
                None => {}
            }
            if xy == PASS {
                stones.pass();
            } else {
                stones.place(stones.vacant(xy)?);
            }
        }
        Ok(stones)
    }

    /// Black's and White's stones by turns.
    pub fn by_turns(size: Size, list: impl Iterator<Item = Xy>) -> Result<Self, Refusal> {
        let mut stones = Self::new(size);
        for xy in list {
            stones.place(stones.vacant(xy)?);
        }
        Ok(stones)
    }

    /// After `BOARD` the engine moves, whoever owns the last stone of `list`.
    pub fn give_turn_to_engine(&mut self, list: &[Entry]) {
        self.to_move = engine_color(list).unwrap_or(self.to_move);
    }

    pub fn points(&self) -> impl ExactSizeIterator<Item = Point> {
        self.placed.iter().map(|&(point, _)| point)
    }

    pub fn point(&self, (x, y): Xy) -> Result<Point, Refusal> {
        let point = self.size.point_from_top(x, y);
        point.ok_or_else(|| Refusal::because(format!("{x},{y} is off the board")))
    }

    pub fn vacant(&self, (x, y): Xy) -> Result<Point, Refusal> {
        let point = self.point((x, y))?;
        if self.points().any(|taken| taken == point) {
            return Err(Refusal::because(format!("{x},{y} is already taken")));
        }
        Ok(point)
    }

    /// Places a stone of the side to move on a vacant point.
    pub fn place(&mut self, point: Point) {
        self.placed.push((point, self.to_move));
        self.to_move = self.to_move.opponent();
    }

    pub fn pass(&mut self) {
        self.to_move = self.to_move.opponent();
    }

    pub fn take_back(&mut self, (x, y): Xy) -> Result<(), Refusal> {
        let last_color = self.placed.last().map_or(Color::White, |&(_, color)| color);
        if (x, y) == PASS && last_color == self.to_move {
            self.pass();
            return Ok(());
        }
        let point = self.point((x, y))?;
        let index = self.points().position(|taken| taken == point);
        let index =
            index.ok_or_else(|| Refusal::because(format!("there is no stone on {x},{y}")))?;
        self.to_move = self.placed.remove(index).1;
        Ok(())
    }

    pub fn position(&self, rule: Rule) -> Result<Position, Refusal> {
        // Played in order, as the search looks first near the last moves.
        let mut position = Position::new(self.size, rule);
        let stones = self.placed.iter();
        let moves = stones.map(|&(point, color)| (Some(point), color));
        for (point, color) in moves.chain([(None, self.to_move)]) {
            let pass = (color != position.to_move()).then_some(Move::Pass);
            for played in pass.into_iter().chain(point.map(Move::Stone)) {
                position.replay(played).map_err(Refusal::because)?;
            }
        }
        // Fouls are the manager's to judge, and stones out of order can pass through a five.
        if position.outcome().is_none() {
            return Ok(position);
        }
        Position::set_up(self.size, rule, self.placed.iter().copied(), self.to_move)
            .map_err(Refusal::because)
    }
}

/// By the first entry with an owner. The counts cannot tell, as either side may have passed. Only
/// Renju's lists are sure to be in order, but only Renju treats the colours differently.
fn engine_color(list: &[Entry]) -> Option<Color> {
    let mut entries = list.iter().zip(Color::BOTH.into_iter().cycle());
    entries.find_map(|(&(_, owner), color)| match owner? {
        Owner::Engine => Some(color),
        Owner::Opponent => Some(color.opponent()),
    })
}
