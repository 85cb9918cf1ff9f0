//! Matches between versions of the engine. Node limits make them fair on a busy machine; time
//! limits count speed too.

use std::io::{Write, stdout};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::Result;
use gomoku_core::Limits;
use gomoku_match::{Adjudication, INTERRUPTED_STATUS, Match, PlayedGame, Sprt};
use gomoku_rules::Position;
use rand::{Rng, RngExt};

use crate::config::Config;
use crate::games::{self, ScoredGame, Turn};
use crate::openings::Variants;
use crate::parallel::Jobs;
use crate::player::Player;

const OPENING_NODES: u64 = 5_000;
const OPENING_MARGIN: i32 = 90;
/// The test that is reported, without stopping the match, when none was asked for.
const USUAL_SPRT: Sprt = Sprt {
    low: 0.0,
    high: 15.0,
};

/// How the games of `duel` and `spsa` are played.
#[derive(clap::Args)]
pub struct PairOptions {
    /// Openings, each played with both colours.
    #[arg(long, default_value_t = 200)]
    pub pairs: u32,
    /// The search for each move.
    #[arg(long, default_value_t = 20_000)]
    nodes: u64,
    /// The time for each move, in place of a number of nodes.
    #[arg(long, conflicts_with = "nodes")]
    time_ms: Option<u64>,
    #[command(flatten)]
    pub adjudication: Adjudication,
    /// Append the games to this file, to be learned from like those of self-play.
    #[arg(long, value_name = "FILE")]
    keep: Option<PathBuf>,
    #[command(flatten)]
    variants: Variants,
    #[command(flatten)]
    pub jobs: Jobs,
}

impl PairOptions {
    pub fn player(&self, config: Config) -> Player {
        let time = self.time_ms.map(Duration::from_millis);
        let limits = time.map_or(Limits::nodes(self.nodes), Limits::time);
        Player::new(config, limits, 0)
    }

    pub fn opening(&self, rng: &mut impl Rng) -> Position {
        let mut engine = Config::default().engine(rng.random());
        self.variants
            .opening(&mut engine, OPENING_NODES, OPENING_MARGIN, rng)
    }

    pub fn keep(&self, game: &PlayedGame<Turn>) -> Result<()> {
        let append = |path| games::append(path, &ScoredGame::from(game));
        self.keep.as_deref().map_or(Ok(()), append)
    }
}

#[derive(clap::Args)]
pub struct Options {
    /// Changes to the built-in engine, like `network=FILE,razoring_base=30`.
    a: Config,
    #[arg(default_value = "default")]
    b: Config,
    /// Stop as soon as A's lead is shown to be nearer one of these two, in Elo.
    #[arg(long, value_name = "LO,HI", allow_hyphen_values = true)]
    sprt: Option<Sprt>,
    #[command(flatten)]
    play: PairOptions,
}

pub fn run(Options { a, b, sprt, play }: &Options) -> Result<ExitCode> {
    let terms = Match {
        games: play.pairs.saturating_mul(2),
        concurrency: play.jobs.threads(),
        seed: play.jobs.seed.into(),
        adjudication: play.adjudication,
        sprt: *sprt,
    };
    let summary = terms.run(
        || [*a, *b].map(|config| play.player(config)),
        |pair| play.opening(&mut play.jobs.rng(pair.into())),
        &gomoku_match::stop_on_interrupt()?,
        |_, game| play.keep(game),
    );
    writeln!(stdout(), "{summary}")?;
    if sprt.is_none() {
        let ratio = USUAL_SPRT.after(summary.tally.pairs()).log_likelihood_ratio;
        writeln!(
            stdout(),
            "LLR [{}, {}] {ratio:+.2}",
            USUAL_SPRT.low,
            USUAL_SPRT.high
        )?;
    }
    match summary.error {
        Some(error) => Err(error),
        None if summary.interrupted => Ok(INTERRUPTED_STATUS.into()),
        None => Ok(ExitCode::SUCCESS),
    }
}
