//! A position: stones, the side to move, and the moves that led there.

use std::fmt;

use crate::grid::{DIRECTIONS, Grid};
use crate::{Color, Forbidden, Point, Rule, Size, renju};

/// What a side does with its turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Places a stone.
    Stone(Point),
    /// Gives the turn away.
    Pass,
}

impl Move {
    /// Where the stone went, unless this is a pass.
    pub fn point(self) -> Option<Point> {
        match self {
            Self::Stone(point) => Some(point),
            Self::Pass => None,
        }
    }

    /// The same move with its stone elsewhere. A pass stays one.
    #[must_use]
    pub fn map(self, place: impl FnOnce(Point) -> Point) -> Self {
        self.point().map(place).map_or(Self::Pass, Self::Stone)
    }
}

impl From<Point> for Move {
    fn from(point: Point) -> Self {
        Self::Stone(point)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stone(point) => point.fmt(f),
            Self::Pass => f.write_str("pass"),
        }
    }
}

/// How the stones on the board ended a game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// A winning row was made.
    Five {
        /// Who made it.
        winner: Color,
        /// Its stones, from one end to the other.
        row: Vec<Point>,
    },
    /// Black played a forbidden move, so White wins.
    Foul {
        /// The forbidden point.
        point: Point,
        /// Why it was forbidden.
        reason: Forbidden,
    },
    /// The board is full.
    Draw,
}

impl Outcome {
    /// The winner, unless it is a draw.
    pub fn winner(&self) -> Option<Color> {
        match self {
            Self::Five { winner, .. } => Some(*winner),
            Self::Foul { .. } => Some(Color::White),
            Self::Draw => None,
        }
    }
}

/// Why a stone cannot go on a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The point is not on this board.
    #[error("{0} is off the board")]
    OffBoard(Point),
    /// The point has a stone.
    #[error("{0} is occupied")]
    Occupied(Point),
    /// Renju forbids the point to Black.
    #[error("{0} is forbidden to Black: {1}")]
    Forbidden(Point, Forbidden),
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
}

/// The stones on a board under a rule, with the side to move and the moves played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    grid: Grid,
    rule: Rule,
    to_move: Color,
    stone_count: usize,
    moves: Vec<Move>,
    /// The first ending, and how many moves had been played then: records may go on after it.
    ending: Option<(usize, Outcome)>,
}

impl Position {
    /// An empty board with Black to move.
    pub fn new(size: Size, rule: Rule) -> Self {
        Self {
            grid: Grid::new(size),
            rule,
            to_move: Color::Black,
            stone_count: 0,
            moves: Vec::new(),
            ending: None,
        }
    }

    /// A freely arranged position, with no moves to undo.
    ///
    /// # Errors
    /// Fails if a stone is off the board or two share a point.
    pub fn set_up(
        size: Size,
        rule: Rule,
        stones: impl IntoIterator<Item = (Point, Color)>,
        to_move: Color,
    ) -> Result<Self, IllegalMove> {
        let mut position = Self::new(size, rule);
        position.to_move = to_move;
        for (point, color) in stones {
            position.check_vacant(point)?;
            position.grid.set(point, Some(color));
            position.stone_count += 1;
        }
        let five = position.stones().find_map(|(p, c)| position.five(p, c));
        let outcome = five.or_else(|| position.is_full().then_some(Outcome::Draw));
        position.ending = outcome.map(|outcome| (0, outcome));
        Ok(position)
    }

    /// The board's size.
    pub fn size(&self) -> Size {
        self.grid.size()
    }

    /// The rule in force.
    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// Whose turn it is.
    pub fn to_move(&self) -> Color {
        self.to_move
    }

    /// The stone on a point, if there is one.
    pub fn stone_at(&self, point: Point) -> Option<Color> {
        self.grid.get(point)
    }

    /// Every stone on the board.
    pub fn stones(&self) -> impl Iterator<Item = (Point, Color)> {
        let points = self.size().points();
        points.filter_map(|point| Some((point, self.stone_at(point)?)))
    }

    /// Every point without a stone.
    pub fn empty_points(&self) -> impl Iterator<Item = Point> {
        let points = self.size().points();
        points.filter(|&point| self.stone_at(point).is_none())
    }

    /// Every point that the side to move may play.
    pub fn legal_points(&self) -> impl Iterator<Item = Point> {
        self.empty_points().filter(|&p| self.check(p).is_ok())
    }

    /// How many stones are on the board.
    pub fn stone_count(&self) -> usize {
        self.stone_count
    }

    /// The moves played, oldest first.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The newest stone played.
    pub fn last_stone(&self) -> Option<Point> {
        self.moves.iter().rev().find_map(|played| played.point())
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<&Outcome> {
        self.ending.as_ref().map(|(_, outcome)| outcome)
    }

    /// Why Black may not play this empty point, whoever is to move. Always `None` outside Renju.
    pub fn forbidden(&self, point: Point) -> Option<Forbidden> {
        if !self.rule.restricts(Color::Black) || self.check_vacant(point).is_err() {
            return None;
        }
        renju::forbidden(&mut self.grid.clone(), point)
    }

    /// Whether the side to move may play here.
    ///
    /// # Errors
    /// Returns why it may not.
    pub fn check(&self, point: Point) -> Result<(), IllegalMove> {
        if self.ending.is_some() {
            return Err(IllegalMove::GameOver);
        }
        self.check_vacant(point)?;
        match self.foul(point) {
            Some(reason) => Err(IllegalMove::Forbidden(point, reason)),
            None => Ok(()),
        }
    }

    /// Places a stone for the side to move.
    ///
    /// # Errors
    /// Returns why the move is illegal, leaving the position as it was.
    ///
    /// ```
    /// # use gomoku_rules::{IllegalMove, Point, Position, Rule, Size};
    /// let mut position = Position::new(Size::new(15)?, Rule::Freestyle);
    /// let centre: Point = "h8".parse()?;
    /// position.play(centre)?;
    /// assert_eq!(position.play(centre), Err(IllegalMove::Occupied(centre)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn play(&mut self, point: Point) -> Result<(), IllegalMove> {
        self.check(point)?;
        self.replay(Move::Stone(point))
    }

    /// Makes a move as records hold them: a pass, a forbidden move (which loses) or a move after
    /// the end (which leaves the outcome as it is) are all accepted.
    ///
    /// # Errors
    /// Fails if the point is off the board or occupied, leaving the position as it was.
    pub fn replay(&mut self, played: Move) -> Result<(), IllegalMove> {
        if let Move::Stone(point) = played {
            self.check_vacant(point)?;
            self.stone_count += 1;
            if self.ending.is_none() {
                let outcome = self.judge(point);
                self.ending = outcome.map(|outcome| (self.moves.len() + 1, outcome));
            }
            self.grid.set(point, Some(self.to_move));
        }
        self.moves.push(played);
        self.to_move = self.to_move.opponent();
        Ok(())
    }

    /// The position after a pass or a stone on an empty point, as [`replay`](Self::replay) makes it.
    #[must_use]
    pub fn after(&self, played: impl Into<Move>) -> Self {
        let mut next = self.clone();
        let _ = next.replay(played.into());
        next
    }

    /// Takes back the last move and returns it.
    pub fn undo(&mut self) -> Option<Move> {
        let played = self.moves.pop()?;
        if let Move::Stone(point) = played {
            self.grid.set(point, None);
            self.stone_count -= 1;
        }
        self.ending.take_if(|(ply, _)| *ply > self.moves.len());
        self.to_move = self.to_move.opponent();
        Some(played)
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    fn is_full(&self) -> bool {
        self.stone_count == self.size().area()
    }

    fn check_vacant(&self, point: Point) -> Result<(), IllegalMove> {
        if !self.size().contains(point) {
            Err(IllegalMove::OffBoard(point))
        } else if self.stone_at(point).is_some() {
            Err(IllegalMove::Occupied(point))
        } else {
            Ok(())
        }
    }

    fn foul(&self, point: Point) -> Option<Forbidden> {
        let restricted = self.rule.restricts(self.to_move);
        restricted.then(|| self.forbidden(point))?
    }

    /// What the mover's stone on this still empty point brings about.
    fn judge(&self, point: Point) -> Option<Outcome> {
        self.five(point, self.to_move)
            .or_else(|| {
                self.foul(point)
                    .map(|reason| Outcome::Foul { point, reason })
            })
            .or_else(|| self.is_full().then_some(Outcome::Draw))
    }

    fn five(&self, point: Point, winner: Color) -> Option<Outcome> {
        let mut runs = DIRECTIONS.iter().map(|&d| self.grid.run(point, d, winner));
        let run = runs.find(|&run| self.grid.wins(run, winner, self.rule))?;
        let row = self.grid.points(run).collect();
        Some(Outcome::Five { winner, row })
    }
}
