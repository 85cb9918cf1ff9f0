//! Trial matches. Node limits make them fair on a busy machine; time limits count speed too.

use std::path::PathBuf;
use std::sync::Mutex;
use std::time::Duration;

use anyhow::Result;
use gomoku_core::engine::Limits;
use gomoku_core::tally::Tally;
use rand::{Rng, RngExt};

use crate::openings::Variants;
use crate::parallel::Jobs;
use crate::player::Player;
use crate::selfplay::Terms;

const OPENING_NODES: u64 = 5_000;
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
    /// The time for each move, in place of a number of nodes.
    #[arg(long, conflicts_with = "nodes")]
    time_ms: Option<u64>,
    /// Append the games to this file, to be learned from like those of self-play.
    #[arg(long, value_name = "FILE")]
    keep: Option<PathBuf>,
    #[command(flatten)]
    variants: Variants,
    #[command(flatten)]
    pub jobs: Jobs,
}

impl Trial {
    /// Plays one opening with both colours, and says for each game whether `a` won it.
    pub fn pair(&self, a: &Player, b: &Player, rng: &mut impl Rng) -> Result<Vec<Option<bool>>> {
        let mut judge = Player::default().engine(rng.random());
        let opening = self
            .variants
            .opening(&mut judge, OPENING_NODES, OPENING_MARGIN, rng);
        let time = self.time_ms.map(Duration::from_millis);
        let terms = Terms {
            limits: time.map_or(Limits::nodes(self.nodes), Limits::time),
            plies_to_five: PLIES_TO_FIVE,
            slips: 0,
        };
        let games = [(a, b, true), (b, a, false)].map(|(black, white, a_is_black)| {
            let mut engines = [black, white].map(|player| player.engine(rng.random()));
            let game = terms.play(opening.clone(), &mut engines, rng);
            if let Some(path) = &self.keep {
                crate::games::append(path, &game)?;
            }
            let points = game.black_points;
            Ok((points != 0.5).then_some((points > 0.5) == a_is_black))
        });
        games.into_iter().collect()
    }
}

#[derive(clap::Args)]
pub struct Options {
    /// Changes to the built-in engine, like `network=FILE,futility_base=30`.
    a: Player,
    #[arg(default_value = "default")]
    b: Player,
    #[command(flatten)]
    trial: Trial,
}

pub fn run(Options { a, b, trial }: &Options) -> Result<()> {
    let tally = Mutex::new(Tally::default());
    trial.jobs.run(trial.pairs, |rng| {
        for won in trial.pair(a, b, rng)? {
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
