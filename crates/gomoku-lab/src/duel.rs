//! Trial matches. Node limits make them fair on a busy machine.

use std::sync::Mutex;

use anyhow::Result;
use gomoku_core::engine::Limits;
use gomoku_core::tally::Tally;
use rand::{Rng, RngExt};

use crate::openings::Variants;
use crate::parallel::Jobs;
use crate::player::Player;
use crate::selfplay;

const OPENING_NODES: u64 = 8_000;
const OPENING_MARGIN: i32 = 90;
/// A five seen this close is taken as played.
const PLIES_TO_FIVE: usize = 11;

/// How trial games are played.
#[derive(clap::Args)]
pub struct Trial {
    /// Openings, each played with both colours.
    #[arg(long, default_value_t = 200)]
    pub pairs: u64,
    /// The search for each move.
    #[arg(long, default_value_t = 20_000)]
    nodes: u64,
    #[command(flatten)]
    variants: Variants,
    #[command(flatten)]
    pub jobs: Jobs,
}

impl Trial {
    /// Plays one opening with both colours, and says for each game whether `a` won it.
    pub fn pair(&self, a: &Player, b: &Player, rng: &mut impl Rng) -> [Option<bool>; 2] {
        let mut judge = Player::default().engine(rng.random());
        let opening = self
            .variants
            .opening(&mut judge, OPENING_NODES, OPENING_MARGIN, rng);
        [(a, b, true), (b, a, false)].map(|(black, white, a_is_black)| {
            let mut engines = [black, white].map(|player| player.engine(rng.random()));
            let limits = Limits::nodes(self.nodes);
            let points =
                selfplay::play(opening.clone(), &mut engines, limits, PLIES_TO_FIVE).black_points;
            (points != 0.5).then_some((points > 0.5) == a_is_black)
        })
    }
}

#[derive(clap::Args)]
pub struct Options {
    /// Changes to the built-in engine, like `weights=FILE,futility_base=30`.
    a: Player,
    #[arg(default_value = "default")]
    b: Player,
    #[command(flatten)]
    trial: Trial,
}

pub fn run(Options { a, b, trial }: &Options) -> Result<()> {
    let tally = Mutex::new(Tally::default());
    trial.jobs.run(trial.pairs, |rng| {
        for won in trial.pair(a, b, rng) {
            tally.lock().expect("no job panics").add(won);
        }
        Ok(())
    })?;
    let tally = tally.into_inner()?;
    println!(
        "{tally}, LLR [0, 15] {:+.2}",
        tally.log_likelihood_ratio(0.0, 15.0)
    );
    Ok(())
}
