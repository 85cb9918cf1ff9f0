//! Games of the engine against itself, with each move's score.

use std::path::PathBuf;
use std::sync::atomic::AtomicBool;

use anyhow::Result;
use gomoku_core::engine::{Engine, Level, Limits, Report, Score};
use gomoku_core::{Color, Position};
use rand::{Rng, RngExt};

use crate::games::{self, ScoredGame, Turn};
use crate::openings::Variants;
use crate::parallel::Jobs;
use crate::player::Player;

/// Lopsided openings teach too, so the margin is wide.
const OPENING_MARGIN: i32 = 260;
/// A game this long is blocked all over, and is called a draw.
const MOST_STONES: usize = 150;
/// The level that makes the slips: it plays on first impressions, but blocks every four.
const CARELESS: u8 = 3;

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
    #[arg(long, default_value_t = 0)]
    slips: u32,
    /// Changes to the built-in engine, like `network=FILE,futility_base=30`.
    #[arg(long, default_value = "default")]
    player: Player,
    #[command(flatten)]
    variants: Variants,
    #[command(flatten)]
    jobs: Jobs,
}

pub fn run(options: &Options) -> Result<()> {
    let terms = Terms {
        limits: Limits::nodes(options.nodes),
        plies_to_five: 3,
        slips: options.slips,
    };
    options.jobs.run(options.games, |rng| {
        let mut engine = options.player.engine(rng.random());
        let opening = options
            .variants
            .opening(&mut engine, options.nodes, OPENING_MARGIN, rng);
        let game = terms.play(opening, &mut [engine], rng);
        games::append(&options.out, &game)
    })
}

/// How a game is played out.
pub struct Terms {
    pub limits: Limits,
    /// The game ends once a mover sees its five this near.
    pub plies_to_five: usize,
    /// In percent.
    pub slips: u32,
}

impl Terms {
    /// Plays out an opening, with an engine for Black and one for White, or one for both.
    pub fn play(
        &self,
        opening: Position,
        engines: &mut [Engine],
        rng: &mut impl Rng,
    ) -> ScoredGame {
        let mut position = opening.clone();
        let mut turns = Vec::new();
        let mut winner = None;
        while winner.is_none() && position.stone_count() < MOST_STONES {
            let mover = position.to_move();
            let engine = &mut engines[mover as usize % engines.len()];
            let turn = self.turn(&position, engine, rng);
            let Some(turn) = turn.filter(|turn| position.play(turn.played).is_ok()) else {
                break;
            };
            turns.push(turn);
            winner = (turn.score >= Score::win_in(self.plies_to_five).points()).then_some(mover);
        }
        let black_points = match winner {
            Some(Color::Black) => 1.0,
            Some(Color::White) => 0.0,
            None => 0.5,
        };
        ScoredGame {
            opening,
            turns,
            black_points,
        }
    }

    fn turn(&self, position: &Position, engine: &mut Engine, rng: &mut impl Rng) -> Option<Turn> {
        let (stop, mut score) = (AtomicBool::new(false), Score::EVEN);
        let note = |report: &Report| score = report.score();
        let best = engine.choose(position, Level::MAX, self.limits, &stop, note)?;
        let played = if !score.is_decided() && rng.random_range(0..100) < self.slips {
            let level = Level::numbered(CARELESS)?;
            engine.choose(position, level, self.limits, &stop, |_| {})?
        } else {
            best
        };
        Some(Turn {
            best,
            score: score.points(),
            played,
        })
    }
}
