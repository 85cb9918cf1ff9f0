//! Fits the scale of the logistic curve from a score to the points that the mover went on to make.

use std::io::{Write, stdout};
use std::path::PathBuf;

use anyhow::{Context, Result};
use gomoku_rules::Score;

use crate::games::Turn;
use crate::validate::mean;

const BANDS: [i32; 8] = [-600, -300, -150, -50, 50, 150, 300, 600];

#[derive(clap::Args)]
pub struct Options {
    /// Files of self-play games.
    #[arg(required = true)]
    games: Vec<PathBuf>,
}

pub fn run(options: &Options) -> Result<()> {
    let mut samples = Vec::new();
    for path in &options.games {
        for game in crate::games::read(path)? {
            for (index, &Turn { score, .. }) in game.turns.iter().enumerate() {
                if Score::estimate(score).points() == score {
                    samples.push((score, f64::from(game.points_at(index))));
                }
            }
        }
    }
    let scale = best_scale(&samples).context("there are no positions to fit")?;
    writeln!(
        stdout(),
        "scale {scale} on {} positions\nscore from  positions  fitted  observed",
        samples.len()
    )?;
    for band in 0..=BANDS.len() {
        let is_inside =
            |&&(score, _): &&(i32, f64)| BANDS.partition_point(|&edge| edge <= score) == band;
        let inside: Vec<_> = samples.iter().filter(is_inside).collect();
        let count = inside.len();
        let fitted = mean(inside.iter().map(|sample| curve(sample.0, scale)));
        let observed = mean(inside.iter().map(|sample| sample.1));
        let from = band
            .checked_sub(1)
            .map_or(String::new(), |edge| BANDS[edge].to_string());
        writeln!(
            stdout(),
            "{from:>10}  {count:>9}  {fitted:>6.2}  {observed:>8.2}"
        )?;
    }
    Ok(())
}

fn curve(score: i32, scale: i32) -> f64 {
    1.0 / (1.0 + (-f64::from(score) / f64::from(scale)).exp())
}

/// The scale, in steps of five, with the least squared error.
fn best_scale(samples: &[(i32, f64)]) -> Option<i32> {
    let error = |scale| -> f64 {
        let errors = samples
            .iter()
            .map(|&(score, points)| (curve(score, scale) - points).powi(2));
        errors.sum()
    };
    let errors = (50..=1000).step_by(5).map(|scale| (scale, error(scale)));
    let best = errors.min_by(|a, b| a.1.total_cmp(&b.1));
    best.filter(|_| !samples.is_empty()).map(|(scale, _)| scale)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fit_finds_the_scale_that_made_the_samples() {
        let samples: Vec<_> = (-50..50)
            .map(|step| (20 * step, curve(20 * step, 330)))
            .collect();
        assert_eq!(best_scale(&samples), Some(330));
    }
}
