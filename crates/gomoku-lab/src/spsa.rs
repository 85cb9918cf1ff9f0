//! Simultaneous perturbation: every number is changed at random, and all move toward the winner.

use std::io::{Write, stdout};
use std::sync::Mutex;

use anyhow::Result;
use gomoku_core::Parts;
use gomoku_core::training::Tuning;
use gomoku_match::Points;
use gomoku_rules::Color;
use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;

use crate::config::Config;
use crate::duel::PairOptions;
use crate::parallel::Jobs;
use crate::referee::Referee;

const ROUNDS_PER_REPORT: u32 = 250;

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
    rounds: u32,
}

pub fn run(Options { start, rate, play }: &Options) -> Result<()> {
    let referee = Referee::new(play.adjudication);
    tune(
        start.0.tuning,
        *rate,
        play.pairs,
        &play.jobs,
        |both, rng| {
            let mut players = both.map(|tuning| play.player(Config(Parts { tuning, ..start.0 })));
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
            Ok(lead)
        },
    )?;
    referee.report();
    Ok(())
}

/// Prints the numbers as they move. `lead` says how much better the first of two sets does.
pub fn tune(
    start: Tuning,
    rate: f64,
    rounds: u32,
    jobs: &Jobs,
    lead: impl Fn([Tuning; 2], &mut Xoshiro256PlusPlus) -> Result<f64> + Sync,
) -> Result<()> {
    let shifts = vec![0.0; start.clone().parameters().len()];
    let progress = Mutex::new(SpsaProgress { shifts, rounds: 0 });
    let lock = || progress.lock().expect("no job panics");
    jobs.run(rounds.into(), |_, rng| {
        let shifts = lock().shifts.clone();
        let perturbation: Vec<_> = shifts
            .iter()
            .map(|_| if rng.random() { 1.0 } else { -1.0 })
            .collect();
        let both = [1.0, -1.0].map(|sign| {
            let perturbed = shifts.iter().zip(&perturbation);
            shifted(start, perturbed.map(|(shift, delta)| shift + sign * delta))
        });
        let lead = lead(both, rng)?;

        let mut progress = lock();
        progress.rounds += 1;
        let rate = rate / (1.0 + 2.0 * f64::from(progress.rounds) / f64::from(rounds));
        for (shift, delta) in progress.shifts.iter_mut().zip(perturbation) {
            *shift += rate * lead * delta;
        }
        if progress.rounds % ROUNDS_PER_REPORT == 0 || progress.rounds == rounds {
            let mut tuning = shifted(start, progress.shifts.iter().copied());
            let parameters = tuning.parameters().into_iter();
            let parameters = parameters.map(|(name, value, _)| format!("{name}={value}"));
            writeln!(stdout(), "{}", parameters.collect::<Vec<_>>().join(","))?;
        }
        Ok(())
    })
}

fn shifted(mut tuning: Tuning, shifts: impl Iterator<Item = f64>) -> Tuning {
    for ((_, value, step), shift) in tuning.parameters().into_iter().zip(shifts) {
        *value += (shift * f64::from(step)).round() as i32;
    }
    tuning
}
