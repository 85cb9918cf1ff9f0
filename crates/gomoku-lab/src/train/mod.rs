//! Fits the pattern priorities, by a softmax over the moves.

mod model;

use std::io::{Write, stdout};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use gomoku_core::engine::training::{
    Features, MOVE_FEATURES, PRIORITY_SCALE, WEIGHT_COUNT, Weights,
};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;

use crate::targets::{self, Target};
use model::Model;

const BATCH: usize = 4096;
const RATE: f32 = 0.02;

#[derive(clap::Args)]
pub struct Options {
    /// The weights file to write.
    out: PathBuf,
    /// Files of self-play games.
    #[arg(required = true)]
    games: Vec<PathBuf>,
    /// Batches that the model learns from.
    #[arg(long, default_value_t = 1500)]
    steps: usize,
    /// How hard priority factors are pulled toward zero.
    #[arg(long, default_value_t = 1e-5)]
    priority_decay: f32,
}

/// Each move's weights, the move that the search chose first.
struct Sample(Box<[[u32; MOVE_FEATURES]]>);

impl Sample {
    fn of(target: &Target<'_>) -> Option<Self> {
        let mut moves = Features::of(target.position)?.moves;
        let best = moves
            .iter()
            .position(|(point, _)| Some(*point) == target.best)?;
        moves.swap(0, best);
        let weights = moves.iter().map(|(_, weights)| weights.map(|i| i as u32));
        (moves.len() > 1).then(|| Self(weights.collect()))
    }

    /// Returns the loss, and adds its derivative in each weight to `gradient`.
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
    crate::out::check_replaceable(&options.out, &Weights::encode(&[]), "weights")?;
    let (mut training, mut held_out) = (Vec::new(), Vec::new());
    for (game, number) in crate::games::read(&options.games)?.into_iter().zip(1..) {
        targets::for_each(&game, number, |target| {
            let samples = if target.is_held_out {
                &mut held_out
            } else {
                &mut training
            };
            samples.extend(Sample::of(&target));
        })?;
    }
    ensure!(!training.is_empty(), "there are no positions to learn from");

    let mut model = Model::new();
    fit(
        &mut model,
        &mut training,
        options.steps,
        options.priority_decay,
    );
    report(&model, &training, &held_out)?;

    let scaled = |weight: &f32| (weight * PRIORITY_SCALE as f32).round() as i16;
    let flat = model.weights.iter().map(scaled);
    let bytes = Weights::encode(&flat.collect::<Vec<_>>());
    gomoku_record::save_file(&options.out, bytes).with_context(|| options.out.display().to_string())
}

fn fit(model: &mut Model, samples: &mut [Sample], steps: usize, decay: f32) {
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
            model.step(&gradient, RATE * (1.0 - step as f32 / steps as f32), decay);
            step += 1;
        }
    }
}

fn report(model: &Model, training: &[Sample], held_out: &[Sample]) -> Result<()> {
    let mut unused = vec![0.0; WEIGHT_COUNT];
    let [seen, unseen] = [training, held_out].map(|samples| {
        let samples = &samples[..samples.len().min(held_out.len())];
        let losses = samples
            .iter()
            .map(|sample| f64::from(sample.learn(&model.weights, &mut unused)));
        losses.sum::<f64>() / samples.len() as f64
    });
    writeln!(
        stdout(),
        "cross-entropy: {seen:.5} on {} positions, {unseen:.5} held out",
        training.len()
    )?;
    Ok(())
}
