//! Simultaneous perturbation: every number is nudged at random, and all move toward the winner.

use std::sync::Mutex;

use anyhow::Result;
use rand::RngExt;

use crate::duel::Trial;
use crate::player::Player;

const PAIRS_PER_REPORT: u64 = 250;

#[derive(clap::Args)]
pub struct Options {
    /// Where to start: changes to the built-in engine, like `network=FILE,futility_base=30`.
    #[arg(default_value = "default")]
    start: Player,
    /// The part of its step that a number moves for each game won, at first. It falls to a third.
    #[arg(long, default_value_t = 0.03)]
    rate: f64,
    #[command(flatten)]
    trial: Trial,
}

struct Progress {
    /// How far each number has moved, in its own steps.
    shifts: Vec<f64>,
    pairs: u64,
}

pub fn run(Options { start, rate, trial }: &Options) -> Result<()> {
    let shifts = vec![0.0; start.0.tuning.clone().knobs().len()];
    let progress = Mutex::new(Progress { shifts, pairs: 0 });
    let lock = || progress.lock().expect("no job panics");
    trial.jobs.run(trial.pairs, |rng| {
        let shifts = lock().shifts.clone();
        let nudges: Vec<_> = shifts
            .iter()
            .map(|_| if rng.random() { 1.0 } else { -1.0 })
            .collect();
        let [up, down] = [1.0, -1.0].map(|sign| {
            let nudged = shifts
                .iter()
                .zip(&nudges)
                .map(|(shift, nudge)| shift + sign * nudge);
            shifted(*start, nudged)
        });
        let games = trial.pair(&up, &down, rng)?.into_iter().flatten();
        let lead: f64 = games.map(|won| if won { 1.0 } else { -1.0 }).sum();

        let mut progress = lock();
        progress.pairs += 1;
        let rate = rate / (1.0 + 2.0 * progress.pairs as f64 / trial.pairs as f64);
        for (shift, nudge) in progress.shifts.iter_mut().zip(nudges) {
            *shift += rate * lead * nudge;
        }
        if progress.pairs % PAIRS_PER_REPORT == 0 || progress.pairs == trial.pairs {
            let mut tuning = shifted(*start, progress.shifts.iter().copied()).0.tuning;
            let knobs = tuning
                .knobs()
                .into_iter()
                .map(|(name, value, _)| format!("{name}={value}"));
            println!("{}", knobs.collect::<Vec<_>>().join(","));
        }
        Ok(())
    })
}

fn shifted(mut player: Player, shifts: impl Iterator<Item = f64>) -> Player {
    for ((_, value, step), shift) in player.0.tuning.knobs().into_iter().zip(shifts) {
        *value += (shift * f64::from(step)).round() as i32;
    }
    player
}
