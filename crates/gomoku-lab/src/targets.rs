//! The training targets of each position of a self-play game.

use anyhow::{Context, Result};
use gomoku_rules::{Point, Position, Score};

use crate::games::ScoredGame;

/// One game in this many is held out, to show how well a network does on games it never saw.
const HELD_OUT_EVERY: usize = 20;
/// Nearer to a five than this, the search never needs the evaluation.
const PLIES_WITHOUT_VALUE: usize = 6;
/// The share of a value that comes from the next position's; the rest is the search's own score.
const TD_LAMBDA: f32 = 0.8;

pub struct Target<'a> {
    pub position: &'a Position,
    /// The points that the mover can expect.
    pub value: Option<f32>,
    pub best: Option<Point>,
    pub played: Point,
    pub is_held_out: bool,
}

/// The expected points that a score stands for.
pub fn expected(score: i32) -> f32 {
    1.0 / (1.0 + (-score as f32 / Score::SCALE as f32).exp())
}

/// Hands over the targets of the game with this number, in order.
pub fn for_each(game: &ScoredGame, number: usize, mut each: impl FnMut(Target<'_>)) -> Result<()> {
    let values = values(game);
    let mut position = game.opening.clone();
    for (turn, value) in game.turns.iter().zip(values) {
        let is_open = turn.score.abs() < Score::win_in(PLIES_WITHOUT_VALUE).points();
        // In a lost position the longest defence is no guide to good play.
        let is_lost = turn.score < -Score::estimate(i32::MAX).points();
        each(Target {
            position: &position,
            value: is_open.then_some(value),
            best: (!is_lost).then_some(turn.best),
            played: turn.played,
            is_held_out: number.is_multiple_of(HELD_OUT_EVERY),
        });
        let played = position.play(turn.played);
        played.with_context(|| format!("game {number}"))?;
    }
    Ok(())
}

/// Each mover's expected points, worked back from the result.
fn values(game: &ScoredGame) -> Vec<f32> {
    let mut next = game.points_at(game.turns.len());
    let backward = game.turns.iter().rev().map(|turn| {
        // What follows a weak move says nothing of the position before it.
        let is_best = turn.played == turn.best;
        let lambda = if is_best { TD_LAMBDA } else { 0.0 };
        next = lambda * (1.0 - next) + (1.0 - lambda) * expected(turn.score);
        next
    });
    let mut values: Vec<_> = backward.collect();
    values.reverse();
    values
}

#[cfg(test)]
mod tests {
    use super::*;

    fn percents(line: &str) -> Vec<i32> {
        let values = values(&line.parse().unwrap());
        values.iter().map(|v| (100.0 * v).round() as i32).collect()
    }

    #[test]
    fn the_result_fades_into_the_earlier_positions_for_each_mover() {
        assert_eq!(percents("freestyle 15 1 h8i9 a1:0 a2:0 a3:0"), [76, 18, 90]);
        assert_eq!(percents("freestyle 15 1 h8 a1:0 a2:0"), [18, 90]);
    }

    #[test]
    fn a_weak_move_hides_the_result_from_the_positions_before_it() {
        assert_eq!(percents("caro 15 1 h8i9 a1:0 a2:0>b2 a3:0"), [50, 50, 90]);
    }
}
