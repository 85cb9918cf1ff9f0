//! Positions of self-play games, reduced to the weights that they use and what they should give.

use anyhow::Result;
use gomoku_core::Color;
use gomoku_core::engine::Score;
use gomoku_core::engine::training::{Features, MOVE_FEATURES};

use crate::games::ScoredGame;

/// Nearer to a five than this, the search never needs the evaluation.
const PLIES_WITHOUT_VALUE: usize = 8;
/// The share of a value target that comes from the game's result; the rest is the search's score.
const RESULT_SHARE: f32 = 0.3;

/// Weights and how often each is added, and the mover's expected points.
pub struct ValueSample {
    pub terms: Box<[(u32, f32)]>,
    pub target: f32,
}

/// Each move's weights, the move that the search chose first.
pub struct MoveSample(pub Box<[[u32; MOVE_FEATURES]]>);

#[derive(Default)]
pub struct Samples {
    pub values: Vec<ValueSample>,
    pub moves: Vec<MoveSample>,
}

pub fn sigmoid(x: f32) -> f32 {
    1.0 / (1.0 + (-x).exp())
}

impl Samples {
    pub fn add(&mut self, game: ScoredGame) -> Result<()> {
        let mut position = game.opening;
        for (played, score) in game.moves {
            if let Some(Features { value, mut moves }) = Features::of(&position) {
                let result = match position.to_move() {
                    Color::Black => game.black_points,
                    Color::White => 1.0 - game.black_points,
                };
                if score.abs() < Score::win_in(PLIES_WITHOUT_VALUE).points() {
                    let expected = sigmoid(score as f32 / Score::SCALE as f32);
                    let target = RESULT_SHARE * result + (1.0 - RESULT_SHARE) * expected;
                    self.values.push(ValueSample {
                        terms: counted(value),
                        target,
                    });
                }
                // In a lost position the longest defence is no guide to good play.
                let is_lost = score < -Score::estimate(i32::MAX).points();
                if let Some(best) = moves.iter().position(|&(point, _)| point == played)
                    && moves.len() > 1
                    && !is_lost
                {
                    moves.swap(0, best);
                    let moves = moves
                        .iter()
                        .map(|(_, weights)| weights.map(|index| index as u32));
                    self.moves.push(MoveSample(moves.collect()));
                }
            }
            position.play(played)?;
        }
        Ok(())
    }
}

fn counted(mut indices: Vec<usize>) -> Box<[(u32, f32)]> {
    indices.sort_unstable();
    let runs = indices.chunk_by(|a, b| a == b);
    runs.map(|run| (run[0] as u32, run.len() as f32)).collect()
}
