//! A version of the engine as a player that notes each move's score.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use anyhow::anyhow;
use gomoku_core::{Analysis, Engine, Limits};
use gomoku_match::Fault;
use gomoku_rules::{Level, Point, Position, Score};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::config::Config;
use crate::games::Turn;

/// The level that makes the weak moves: it does not search, but blocks every four.
const WEAK_LEVEL: u8 = 3;

pub struct Player {
    config: Config,
    limits: Limits,
    weak_percent: u32,
    engine: Engine,
    rng: Xoshiro256PlusPlus,
}

impl Player {
    /// In undecided positions, a weak level makes `weak_percent` of its moves.
    pub fn new(config: Config, limits: Limits, weak_percent: u32) -> Self {
        Self {
            config,
            limits,
            weak_percent,
            engine: config.engine(0),
            rng: Xoshiro256PlusPlus::seed_from_u64(0),
        }
    }

    fn turn(&mut self, position: &Position, stop: &Arc<AtomicBool>) -> Option<Turn> {
        let (engine, mut score) = (&mut self.engine, Score::EVEN);
        let note = |report: &Analysis| score = report.score();
        let limits = self.limits.clone().with_stop(stop.clone());
        let best = engine
            .choose_move_reporting(position, Level::MAX, &limits, note)
            .ok()?;
        let played = if !score.is_decided() && self.rng.random_range(0..100) < self.weak_percent {
            let level = Level::numbered(WEAK_LEVEL)?;
            engine.choose_move(position, level, &limits).ok()?
        } else {
            best
        };
        Some(Turn {
            best,
            score: score.points(),
            played,
        })
    }
}

impl gomoku_match::Player for Player {
    type Note = Turn;

    fn new_game(&mut self, _: &Position, seed: u64, _: &Arc<AtomicBool>) -> Result<(), Fault> {
        self.rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        self.engine = self.config.engine(self.rng.random());
        Ok(())
    }

    fn think(
        &mut self,
        position: &Position,
        stop: &Arc<AtomicBool>,
    ) -> Result<(Point, Turn), Fault> {
        let turn = self.turn(position, stop).map(|turn| (turn.played, turn));
        turn.ok_or_else(|| Fault::Fatal(anyhow!("the engine found no move")))
    }
}
