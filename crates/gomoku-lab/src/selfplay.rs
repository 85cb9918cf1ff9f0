//! Games of the engine against itself, with each move's score.

use std::path::PathBuf;

use anyhow::Result;
use gomoku_core::Limits;
use gomoku_match::Adjudication;
use gomoku_rules::Color;
use rand::RngExt;

use crate::config::Config;
use crate::games::{self, ScoredGame};
use crate::openings::Variants;
use crate::parallel::Jobs;
use crate::player::Player;
use crate::referee::Referee;

/// Lopsided openings teach too, so the margin is wide.
const OPENING_MARGIN: i32 = 260;
/// From even openings alone, a network concludes that a stray stone does no harm.
const CARELESS_PERCENT: u32 = 20;

#[derive(clap::Args)]
pub struct Options {
    /// The file that the games are appended to.
    out: PathBuf,
    #[arg(long, default_value_t = 1000)]
    games: u64,
    /// The search for each move.
    #[arg(long, default_value_t = 5000)]
    nodes: u64,
    /// The percentage of moves that a weak level makes instead, so that bad positions are met too.
    #[arg(long, value_name = "PERCENT", default_value_t = 0)]
    weak_moves: u32,
    /// Changes to the built-in engine, like `network=FILE,razoring_base=30`.
    #[arg(long, default_value = "default")]
    player: Config,
    #[command(flatten)]
    adjudication: Adjudication,
    #[command(flatten)]
    variants: Variants,
    #[command(flatten)]
    jobs: Jobs,
}

pub fn run(options: &Options) -> Result<()> {
    let referee = Referee::new(options.adjudication);
    options.jobs.run(options.games, |_, rng| {
        let mut engine = options.player.engine(rng.random());
        let variants = &options.variants;
        let opening = if rng.random_range(0..100) < CARELESS_PERCENT {
            variants.careless_opening(rng)
        } else {
            variants.opening(&mut engine, options.nodes, OPENING_MARGIN, rng)
        };
        let limits = Limits::nodes(options.nodes);
        let player = Player::new(options.player, limits, options.weak_moves);
        let game = referee.play(&opening, &mut [player], Color::Black, rng.random())?;
        games::append(&options.out, &ScoredGame::from(&game))
    })?;
    referee.report();
    Ok(())
}
