//! Simultaneous perturbation: every number is changed at random, and all move toward the winner.

use std::io::{Write, stdout};
use std::sync::Mutex;

use anyhow::Result;
use gomoku_match::Points;
use gomoku_rules::Color;
use rand::RngExt;

use crate::config::Config;
use crate::duel::PairOptions;
use crate::referee::Referee;

const PAIRS_PER_REPORT: u32 = 250;

#[derive(clap::Args)]
pub struct Options {
    /// Where to start: changes to the built-in engine, like `network=FILE,razoring_base=30`.
    #[arg(default_value = "default")]
    start: Config,
    /// The part of its step that a number moves for each game won, at first. It falls to a third.
    #[arg(long, default_value_t = 0.03)]
    rate: f64,
    #[command(flatten)]
    play: PairOptions,
}

struct SpsaProgress {
    /// How far each number has moved, in its own steps.
    shifts: Vec<f64>,
    pairs: u32,
}

pub fn run(Options { start, rate, play }: &Options) -> Result<()> {
    let shifts = vec![0.0; start.0.tuning.clone().parameters().len()];
    let progress = Mutex::new(SpsaProgress { shifts, pairs: 0 });
    let lock = || progress.lock().expect("no job panics");
    let referee = Referee::new(play.adjudication);
    play.jobs.run(play.pairs.into(), |_, rng| {
        let shifts = lock().shifts.clone();
        let perturbation: Vec<_> = shifts
            .iter()
            .map(|_| if rng.random() { 1.0 } else { -1.0 })
            .collect();
        let mut players = [1.0, -1.0].map(|sign| {
            let perturbed = shifts.iter().zip(&perturbation);
            let perturbed = perturbed.map(|(shift, delta)| shift + sign * delta);
            play.player(shifted(*start, perturbed))
        });
        let (opening, mut lead) = (play.opening(rng), 0.0);
        for color in Color::BOTH {
            let game = referee.play(&opening, &mut players, color, rng.random())?;
            play.keep(&game)?;
            lead += match game.points_of_a() {
                Points::Win => 1.0,
                Points::Draw => 0.0,
                Points::Loss => -1.0,
            };
        }

        let mut progress = lock();
        progress.pairs += 1;
        let rate = rate / (1.0 + 2.0 * f64::from(progress.pairs) / f64::from(play.pairs));
        for (shift, delta) in progress.shifts.iter_mut().zip(perturbation) {
            *shift += rate * lead * delta;
        }
        if progress.pairs % PAIRS_PER_REPORT == 0 || progress.pairs == play.pairs {
            let mut tuning = shifted(*start, progress.shifts.iter().copied()).0.tuning;
            let parameters = tuning.parameters().into_iter();
            let parameters = parameters.map(|(name, value, _)| format!("{name}={value}"));
            writeln!(stdout(), "{}", parameters.collect::<Vec<_>>().join(","))?;
        }
        Ok(())
    })?;
    referee.report();
    Ok(())
}

fn shifted(mut config: Config, shifts: impl Iterator<Item = f64>) -> Config {
    for ((_, value, step), shift) in config.0.tuning.parameters().into_iter().zip(shifts) {
        *value += (shift * f64::from(step)).round() as i32;
    }
    config
}
