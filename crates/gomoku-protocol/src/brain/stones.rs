//! The board as the manager has described it. The rule may still change under it.

use gomoku_core::{Color, Move, Outcome, Point, Position, Rule, Size};

use crate::command::{Listing, Owner, Refusal, Xy};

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

    pub fn listed(size: Size, listing: Listing, list: &[(Xy, Owner)]) -> Result<Self, Refusal> {
        let own = list
            .iter()
            .filter(|&&(_, owner)| owner == Owner::Engine)
            .count();
        let black = match (listing, list.first()) {
            (Listing::Board, _) if 2 * own == list.len() => Owner::Engine,
            (Listing::Board, _) if 2 * own + 1 == list.len() => Owner::Opponent,
            (_, first) => first.map_or(Owner::Engine, |&(_, owner)| owner),
        };
        let color = |owner| {
            if owner == black {
                Color::Black
            } else {
                Color::White
            }
        };
        let mut stones = Self::new(size);
        for &(xy, owner) in list {
            if listing != Listing::Swap2Board {
                stones.to_move = color(owner);
            }
            stones.place(stones.vacant(xy)?);
        }
        if listing == Listing::Board {
            stones.to_move = color(Owner::Engine);
        }
        Ok(stones)
    }

    pub fn points(&self) -> impl ExactSizeIterator<Item = Point> {
        self.placed.iter().map(|&(point, _)| point)
    }

    fn point(&self, (x, y): Xy) -> Result<Point, Refusal> {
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

    pub fn take_back(&mut self, (x, y): Xy) -> Result<(), Refusal> {
        let point = self.point((x, y))?;
        let index = self.points().position(|taken| taken == point);
        let index =
            index.ok_or_else(|| Refusal::because(format!("there is no stone on {x},{y}")))?;
        self.to_move = self.placed.remove(index).1;
        Ok(())
    }

    pub fn position(&self, rule: Rule) -> Result<Position, Refusal> {
        // Played in order if possible, as the search looks first near the last moves.
        let mut position = Position::new(self.size, rule);
        let is_in_order = self.placed.iter().all(|&(point, color)| {
            color == position.to_move() && position.replay(Move::Stone(point)).is_ok()
        });
        // Fouls are the manager's to judge.
        let has_foul = matches!(position.outcome(), Some(Outcome::Foul { .. }));
        if is_in_order && position.to_move() == self.to_move && !has_foul {
            return Ok(position);
        }
        Position::set_up(self.size, rule, self.placed.iter().copied(), self.to_move)
            .map_err(Refusal::because)
    }
}
