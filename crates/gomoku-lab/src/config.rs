//! A version of the engine, as named on the command line.

use std::str::FromStr;

use anyhow::{Context, Error, Result, anyhow, bail};
use gomoku_core::training::{Kernels, Network};
use gomoku_core::{Engine, Parts};

/// Enough for the short searches of the lab, and quick to clear.
const TABLE_BYTES: usize = 2 << 20;

/// Changes to the built-in engine: `network=FILE,razoring_base=30`, or `default` for none.
/// Besides the search's numbers there are `finishing.NUMBER`, `network=FILE` and `kernels=scalar`.
#[derive(Clone, Copy, Default)]
pub struct Config(pub Parts);

impl Config {
    pub fn engine(&self, seed: u64) -> Engine {
        let mut engine = Engine::experimental(seed, self.0).for_matches();
        engine.set_table_bytes(TABLE_BYTES);
        engine
    }
}

impl FromStr for Config {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut parts = Parts::default();
        for change in text.split(',').filter(|&change| change != "default") {
            let (name, value) = change.split_once('=').context("expected name=value")?;
            let read = || std::fs::read(value).map_err(|error| anyhow!("{value}: {error}"));
            match name {
                "network" => parts.network = Box::leak(Box::new(Network::decode(&read()?)?)),
                "kernels" if value == "scalar" => parts.kernels = Kernels::SCALAR,
                "kernels" => bail!("the only other kernels are `scalar`"),
                _ => {
                    let (tuning, name) = match name.strip_prefix("finishing.") {
                        Some(name) => (&mut parts.finishing, name),
                        None => (&mut parts.tuning, name),
                    };
                    let mut parameters = tuning.parameters().into_iter();
                    let parameter = parameters.find(|parameter| parameter.0 == name);
                    let parameter =
                        parameter.with_context(|| format!("no search number is called {name}"))?;
                    *parameter.1 = value.parse()?;
                }
            }
        }
        Ok(Self(parts))
    }
}
