//! How well a network does on the held-out games, with the engine's own integers.

use std::cmp::Reverse;
use std::io::{Write, stdout};
use std::path::PathBuf;

use anyhow::{Result, ensure};
use gomoku_core::training::{PRIORITY_SCALE, Prediction, Sampler};

use crate::config::Config;
use crate::targets::{self, expected};

#[derive(clap::Args)]
pub struct Options {
    /// Changes to the built-in engine, like `network=FILE`, or `default`.
    player: Config,
    /// Files of self-play games.
    #[arg(required = true)]
    games: Vec<PathBuf>,
}

pub fn mean(values: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = values.len() as f64;
    values.sum::<f64>() / count
}

pub fn run(options: &Options) -> Result<()> {
    let [mut squared_error, mut cross_entropy, mut hits] = [(); 3].map(|()| Vec::<f64>::new());
    for path in &options.games {
        for (game, number) in crate::games::read(path)?.into_iter().zip(1..) {
            targets::for_each(&game, number, |target| {
                let predict = || Sampler::new(target.position, options.player.0.network).predict();
                let Some(Prediction { value, moves }) = target.is_held_out.then(predict).flatten()
                else {
                    return;
                };
                if let Some(wanted) = target.value {
                    squared_error.push((expected(value.points()) - wanted).powi(2).into());
                }
                let best = moves.iter().find(|(point, _)| Some(*point) == target.best);
                if let Some(best) = best.filter(|_| moves.len() > 1) {
                    let lead = |priority| f64::from(priority - best.1) / f64::from(PRIORITY_SCALE);
                    cross_entropy.push(moves.iter().map(|m| lead(m.1).exp()).sum::<f64>().ln());
                    let first = moves.iter().min_by_key(|(_, priority)| Reverse(priority));
                    hits.push(f64::from(first == Some(best)));
                }
            })?;
        }
    }
    ensure!(!hits.is_empty(), "too few games: none is held out");
    writeln!(
        stdout(),
        "value error {:.5}, move loss {:.4}, best move first {:.1}%",
        mean(squared_error.into_iter()),
        mean(cross_entropy.into_iter()),
        100.0 * mean(hits.into_iter())
    )?;
    Ok(())
}
