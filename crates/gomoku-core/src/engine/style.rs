//! Each level's way of playing: the kind of move that it leans to, among moves that are nearly equal.

use gomoku_rules::{Level, Point, Position};
use rand::{Rng, RngExt};

use super::board::{Board, Cell, Shape};

/// A kind of move that a person can recognise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Next to the mover's own last stone.
    Huddling,
    /// It makes an open two or more along a row or a column, and less along a diagonal.
    Straight,
    /// It makes an open two or more with no own stone beside it on that line.
    Gaps,
    /// It makes an open three.
    Threes,
    /// Next to the opponent's last stone.
    Shadowing,
    /// It takes a point where the opponent would make an open three or a four.
    Blocking,
    /// It makes an open two or a closed three, and threatens nothing.
    Patient,
    /// It makes a four.
    Fours,
    /// It is a blocking move that also makes an open two or more.
    TwoJobs,
    /// It makes an open two or more along a diagonal, and less along a row or a column.
    Diagonals,
}

impl Style {
    /// Those of levels 1 to 10.
    pub const ALL: [Self; 10] = [
        Self::Huddling,
        Self::Straight,
        Self::Gaps,
        Self::Threes,
        Self::Shadowing,
        Self::Blocking,
        Self::Patient,
        Self::Fours,
        Self::TwoJobs,
        Self::Diagonals,
    ];

    /// Classic and full strength have none.
    pub fn of(level: Level) -> Option<Self> {
        Some(Self::ALL[usize::from(level.rung().number()?) - 1])
    }

    /// The moves of this kind that the side to move has near the stones.
    pub fn moves(self, position: &Position) -> Vec<Point> {
        let board = Board::new(position);
        let cells = board
            .nearby_cells()
            .iter()
            .filter(|&cell| self.fits(&board, cell));
        cells.map(Cell::point).collect()
    }

    pub(super) fn fits(self, board: &Board, cell: Cell) -> bool {
        let (mover, opponent) = (board.to_move(), board.to_move().opponent());
        let made = board.shapes(cell, mover);
        let (straight, diagonal) = (made[0].max(made[1]), made[2].max(made[3]));
        let best = straight.max(diagonal);
        let is_beside = |other: Cell| other != Cell::NONE && cell.distance(other) == 1;
        let touches = |line, color| {
            [-1, 1]
                .iter()
                .any(|&by| board.holds(cell.step(line, by), color))
        };
        match self {
            Self::Huddling => is_beside(board.recent(1)),
            Self::Straight => straight >= Shape::Two && straight > diagonal,
            Self::Gaps => {
                (0..4).any(|line| made[line] == best && best >= Shape::Two && !touches(line, mover))
            }
            Self::Threes => best.is_open_three(),
            Self::Shadowing => is_beside(board.recent(0)),
            Self::Blocking => board
                .shapes(cell, opponent)
                .iter()
                .any(|&it| it >= Shape::Three),
            Self::Patient => (Shape::Two..Shape::Three).contains(&best),
            Self::Fours => best == Shape::Four,
            Self::TwoJobs => best >= Shape::Two && Self::Blocking.fits(board, cell),
            Self::Diagonals => diagonal >= Shape::Two && diagonal > straight,
        }
    }
}

/// How far a level strays from the best move.
#[derive(Clone, Copy, Default)]
pub(super) struct Leaning {
    /// The most that is added to a move's worth at random.
    pub noise: i32,
    /// What is added on average to that of a move in its style.
    pub bonus: i32,
    pub style: Option<Style>,
}

impl Leaning {
    pub fn for_move(self, board: &Board, cell: Cell, rng: &mut impl Rng) -> i32 {
        let noise = rng.random_range(0..=self.noise);
        match self.style.is_some_and(|style| style.fits(board, cell)) {
            // A fixed bonus would make the same choice in every game.
            true => noise + rng.random_range(self.bonus / 2..=self.bonus * 3 / 2),
            false => noise,
        }
    }
}
