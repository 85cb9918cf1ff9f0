//! Which of the opponent's threats a weak level fails to see.

use gomoku_rules::Position;
use rand::{Rng, RngExt};

use super::board::{Board, Cell, CellSet, Shape, Threat};

/// With fewer stones than this a threat stands out, and every chance of missing it shrinks.
const CROWD: usize = 16;
/// A row with no stone this close to the last move is out of sight.
const NEAR: usize = 2;

/// The chances, in percent, of overlooking a row: any row, and for each thing that hides it.
#[derive(Clone, Copy)]
pub(super) struct Misses {
    pub plain: u8,
    pub diagonal: u8,
    pub broken: u8,
    pub far: u8,
}

/// How the opponent's gravest threat is met.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Sight {
    NoThreat,
    Seen,
    Missed,
}

/// Looks at the opponent's fours or, if there are none, at the rows that would give it an open four.
pub(super) fn look(
    position: &Position,
    board: &mut Board,
    fours: Misses,
    threes: Misses,
    rng: &mut impl Rng,
) -> Sight {
    let opponent = board.to_move().opponent();
    let (threat, weakest, stones, misses) = match board.has(opponent, Threat::Five) {
        true => (Threat::Five, Shape::Five, 4, fours),
        false => (Threat::OpenFour, Shape::Four, 3, threes),
    };
    let theirs = position.stones().filter(|&(_, color)| color == opponent);
    let theirs: CellSet = theirs.map(|(point, _)| point.into()).collect();
    let mut chances = Vec::new();
    for gap in board.fours(opponent).iter() {
        if board.threat(gap, opponent) != threat || board.is_forbidden(gap, opponent) {
            continue;
        }
        for (direction, shape) in board.shapes(gap, opponent).into_iter().enumerate() {
            if (weakest..=Shape::Five).contains(&shape) {
                let row = ThreatRow::beside(gap, direction, &theirs);
                // Two closed threes that cross are no easier to see than one broken three.
                let is_broken = shape == Shape::Four || row.longest() < stones;
                chances.push(misses.chance(&row, is_broken, board.recent(0)));
            }
        }
    }
    let crowding = position.stone_count().min(CROWD) as f64 / CROWD as f64;
    match chances.into_iter().reduce(f64::min) {
        None => Sight::NoThreat,
        Some(plainest) if rng.random_bool(plainest * crowding) => Sight::Missed,
        Some(_) => Sight::Seen,
    }
}

/// The unbroken stones on both sides of an empty cell, along one line.
struct ThreatRow {
    gap: Cell,
    direction: usize,
    sides: [Vec<Cell>; 2],
}

impl ThreatRow {
    fn beside(gap: Cell, direction: usize, stones: &CellSet) -> Self {
        let side = |sign: i32| {
            let cells = (1..).map(|steps| gap.step(direction, sign * steps));
            cells.take_while(|&cell| stones.contains(cell)).collect()
        };
        Self {
            gap,
            direction,
            sides: [side(-1), side(1)],
        }
    }

    fn longest(&self) -> usize {
        self.sides[0].len().max(self.sides[1].len())
    }

    fn is_diagonal(&self) -> bool {
        let next = self.gap.step(self.direction, 1);
        next.x() != self.gap.x() && next.y() != self.gap.y()
    }

    fn is_far_from(&self, last: Cell) -> bool {
        let mut cells = self.sides.iter().flatten().chain([&self.gap]);
        last != Cell::NONE && cells.all(|cell| cell.distance(last) > NEAR)
    }
}

impl Misses {
    fn chance(self, row: &ThreatRow, is_broken: bool, last: Cell) -> f64 {
        let hazards = [
            (true, self.plain),
            (row.is_diagonal(), self.diagonal),
            (is_broken, self.broken),
            (row.is_far_from(last), self.far),
        ];
        let applying = hazards.into_iter().filter(|&(applies, _)| applies);
        let seen = applying.map(|(_, percent)| 1.0 - f64::from(percent) / 100.0);
        1.0 - seen.product::<f64>()
    }
}
