//! The Classic computer player, which scores every empty point and looks no further.

use gomoku_rules::grid::{DIRECTIONS, Direction};
use gomoku_rules::{Color, Point, Position};
use rand::Rng;
use rand::seq::IndexedRandom;

const FIVE: u32 = 92_840;
/// A row's value by its blocked ends, then by the stones that a new one joins.
const ROW_VALUES: [[u32; 4]; 3] = [[0, 20, 360, 5_800], [0, 0, 20, 360], [0, 0, 0, 0]];
const ATTACK_WEIGHT: u32 = 4;
const CONTACT_BONUS: u32 = 20;

/// The score of every point that the side to move may play.
pub fn scores(position: &Position) -> Vec<(Point, u32)> {
    let legal = position.legal_points();
    legal.map(|point| (point, score(position, point))).collect()
}

/// A highest-scoring point, at random among ties; `None` when no move is legal.
pub fn choose(position: &Position, rng: &mut impl Rng) -> Option<Point> {
    if position.stone_count() == 0 {
        return Some(position.size().centre());
    }
    let mut scores = scores(position);
    let best = scores.iter().map(|&(_, score)| score).max()?;
    scores.retain(|&(_, score)| score == best);
    scores.choose(rng).map(|&(point, _)| point)
}

fn score(position: &Position, point: Point) -> u32 {
    let mover = position.to_move();
    let along = |direction| {
        let touches = position.grid().run(point, direction, mover).length() > 1;
        ATTACK_WEIGHT * row_value(position, point, direction, mover)
            + if touches { CONTACT_BONUS } else { 0 }
            + row_value(position, point, direction, mover.opponent())
    };
    DIRECTIONS.into_iter().map(along).sum()
}

fn row_value(position: &Position, point: Point, direction: Direction, color: Color) -> u32 {
    let grid = position.grid();
    let run = grid.run(point, direction, color);
    if grid.wins(run, color, position.rule()) {
        return FIVE;
    }
    let is_blocked = |end: &&Option<Point>| end.is_none_or(|point| grid.get(point).is_some());
    let blocked = grid.ends(run).iter().filter(is_blocked).count();
    // A row of five or more that does not win can never win, so it is worth nothing.
    ROW_VALUES[blocked].get(run.length() - 1).map_or(0, |&v| v)
}
