//! Fits the weights: values by logistic regression, priorities by a softmax over the moves.

mod model;
mod samples;

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use atomic_write_file::AtomicWriteFile;
use gomoku_core::engine::Score;
use gomoku_core::engine::training::{PRIORITY_SCALE, Part, VALUE_GRAIN, WEIGHT_COUNT, Weights};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;

use model::Model;
use samples::{MoveSample, Samples, ValueSample, sigmoid};

const BATCH: usize = 4096;
/// One game in this many is held out, to show how well the weights do on games they never saw.
const HELD_OUT_EVERY: usize = 20;

#[derive(clap::Args)]
pub struct Options {
    /// The weights file to write.
    out: PathBuf,
    /// Files of self-play games.
    #[arg(required = true)]
    games: Vec<PathBuf>,
    /// Batches that each model learns from.
    #[arg(long, default_value_t = 1500)]
    steps: usize,
    /// How hard value factors are pulled toward zero.
    #[arg(long, default_value_t = 1e-4)]
    value_decay: f32,
    /// How hard priority factors are pulled toward zero.
    #[arg(long, default_value_t = 1e-5)]
    priority_decay: f32,
}

/// Something to learn from.
trait Sample {
    /// Returns the loss, and adds its slope in each weight to `gradient`.
    fn learn(&self, weights: &[f32], gradient: &mut [f32]) -> f32;
}

impl Sample for ValueSample {
    fn learn(&self, weights: &[f32], gradient: &mut [f32]) -> f32 {
        let logit = self
            .terms
            .iter()
            .map(|&(index, count)| weights[index as usize] * count)
            .sum();
        let error = sigmoid(logit) - self.target;
        for &(index, count) in &self.terms {
            gradient[index as usize] += error * count;
        }
        error * error
    }
}

impl Sample for MoveSample {
    fn learn(&self, weights: &[f32], gradient: &mut [f32]) -> f32 {
        let odds = self.0.iter().map(|terms| {
            let logit: f32 = terms.iter().map(|&index| weights[index as usize]).sum();
            logit.clamp(-40.0, 40.0).exp()
        });
        let odds: Vec<_> = odds.collect();
        let total: f32 = odds.iter().sum();
        for (rank, (terms, odds)) in self.0.iter().zip(&odds).enumerate() {
            let error = odds / total - if rank == 0 { 1.0 } else { 0.0 };
            terms
                .iter()
                .for_each(|&index| gradient[index as usize] += error);
        }
        (total / odds[0]).ln()
    }
}

pub fn run(options: &Options) -> Result<()> {
    let (mut taught, mut held_out) = (Samples::default(), Samples::default());
    for (game, number) in crate::games::read(&options.games)?.into_iter().zip(1..) {
        let is_held_out = number % HELD_OUT_EVERY == 0;
        let samples = if is_held_out {
            &mut held_out
        } else {
            &mut taught
        };
        samples
            .add(game)
            .with_context(|| format!("game {number}"))?;
    }
    ensure!(
        !taught.values.is_empty() && !taught.moves.is_empty(),
        "there are no positions to learn from"
    );

    let is_value = |part| matches!(part, Part::Value | Part::Tempo);
    let mut values = Model::new(is_value);
    fit(
        &mut values,
        &mut taught.values,
        options.steps,
        0.004,
        options.value_decay,
    );
    report(
        "value, squared error",
        &values,
        &taught.values,
        &held_out.values,
    );
    let mut priorities = Model::new(|part| !is_value(part));
    fit(
        &mut priorities,
        &mut taught.moves,
        options.steps,
        0.02,
        options.priority_decay,
    );
    report(
        "moves, cross-entropy",
        &priorities,
        &taught.moves,
        &held_out.moves,
    );

    let flat = values
        .weights
        .iter()
        .zip(&priorities.weights)
        .map(|(value, priority)| {
            let scaled =
                value * (Score::SCALE * VALUE_GRAIN) as f32 + priority * PRIORITY_SCALE as f32;
            scaled.round() as i16
        });
    let bytes = Weights::encode(&flat.collect::<Vec<_>>());
    let written = AtomicWriteFile::open(&options.out).and_then(|mut file| {
        file.write_all(&bytes)?;
        file.commit()
    });
    written.with_context(|| options.out.display().to_string())
}

fn fit(model: &mut Model, samples: &mut [impl Sample], steps: usize, rate: f32, decay: f32) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut gradient = vec![0.0; WEIGHT_COUNT];
    let mut step = 0;
    while step < steps {
        samples.shuffle(&mut rng);
        for batch in samples
            .chunks_exact(BATCH.min(samples.len()))
            .take(steps - step)
        {
            gradient.fill(0.0);
            for sample in batch {
                sample.learn(&model.weights, &mut gradient);
            }
            gradient
                .iter_mut()
                .for_each(|slope| *slope /= batch.len() as f32);
            model.step(&gradient, rate * (1.0 - step as f32 / steps as f32), decay);
            step += 1;
        }
    }
}

fn report<S: Sample>(name: &str, model: &Model, taught: &[S], held_out: &[S]) {
    let mut unused = vec![0.0; WEIGHT_COUNT];
    let [seen, unseen] = [taught, held_out].map(|samples| {
        let samples = &samples[..samples.len().min(held_out.len())];
        let losses = samples
            .iter()
            .map(|sample| f64::from(sample.learn(&model.weights, &mut unused)));
        losses.sum::<f64>() / samples.len() as f64
    });
    println!(
        "{name}: {seen:.5} on {} positions, {unseen:.5} held out",
        taught.len()
    );
}
