//! A version of the engine on trial, as named on the command line.

use std::str::FromStr;

use anyhow::{Context, Error, Result, anyhow};
use gomoku_core::engine::Engine;
use gomoku_core::engine::training::{Tuning, Weights};

/// Enough for the short searches of the lab, and quick to clear.
const TABLE_BYTES: usize = 2 << 20;

/// Changes to the built-in engine: `weights=FILE,futility_base=30`, or `default` for none.
#[derive(Clone, Copy)]
pub struct Player {
    pub weights: &'static Weights,
    pub tuning: Tuning,
}

impl Player {
    pub fn engine(&self, seed: u64) -> Engine {
        let mut engine = Engine::experimental(seed, self.weights, self.tuning);
        engine.set_table_bytes(TABLE_BYTES);
        engine
    }
}

impl Default for Player {
    fn default() -> Self {
        Self {
            weights: Weights::built_in(),
            tuning: Tuning::default(),
        }
    }
}

impl FromStr for Player {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut player = Self::default();
        for change in text.split(',').filter(|&change| change != "default") {
            let (name, value) = change.split_once('=').context("expected name=value")?;
            if name == "weights" {
                let bytes = std::fs::read(value).map_err(|error| anyhow!("{value}: {error}"))?;
                player.weights = Box::leak(Box::new(Weights::decode(&bytes)?));
            } else {
                let knob = player
                    .tuning
                    .knobs()
                    .into_iter()
                    .find(|knob| knob.0 == name);
                *knob
                    .with_context(|| format!("no search number is called {name}"))?
                    .1 = value.parse()?;
            }
        }
        Ok(player)
    }
}
