//! Games of the engine against itself, with each move's score.

use std::fs::File;
use std::io::Write;
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;

use anyhow::{Context, Result};
use gomoku_core::engine::{Engine, Level, Limits, Score};
use gomoku_core::{Color, Position};
use rand::RngExt;

use crate::games::ScoredGame;
use crate::openings::Variants;
use crate::parallel::Jobs;
use crate::player::Player;

/// Lopsided openings teach too, so the margin is wide.
const OPENING_MARGIN: i32 = 260;
/// A game this long is blocked all over, and is called a draw.
const MOST_STONES: usize = 150;

#[derive(clap::Args)]
pub struct Options {
    /// The file that the games are appended to.
    out: PathBuf,
    #[arg(long, default_value_t = 1000)]
    games: u64,
    /// The search for each move.
    #[arg(long, default_value_t = 5000)]
    nodes: u64,
    /// Changes to the built-in engine, like `weights=FILE,futility_base=30`.
    #[arg(long, default_value = "default")]
    player: Player,
    #[command(flatten)]
    variants: Variants,
    #[command(flatten)]
    jobs: Jobs,
}

pub fn run(options: &Options) -> Result<()> {
    let name = || options.out.display().to_string();
    let file = File::options()
        .create(true)
        .append(true)
        .open(&options.out)
        .with_context(name)?;
    options.jobs.run(options.games, |rng| {
        let mut engine = options.player.engine(rng.random());
        let opening = options
            .variants
            .opening(&mut engine, options.nodes, OPENING_MARGIN, rng);
        let game = play(opening, &mut [engine], Limits::nodes(options.nodes), 3);
        // One write a game, so that threads do not mix their lines.
        (&file)
            .write_all(format!("{game}\n").as_bytes())
            .with_context(name)
    })
}

/// Plays out an opening, with an engine for Black and one for White, or one for both. It ends
/// once a mover sees its five within `plies_to_five`.
pub fn play(
    opening: Position,
    engines: &mut [Engine],
    limits: Limits,
    plies_to_five: usize,
) -> ScoredGame {
    let mut position = opening.clone();
    let mut moves = Vec::new();
    let mut winner = None;
    while winner.is_none() && position.stone_count() < MOST_STONES {
        let mover = position.to_move();
        let mut score = Score::EVEN;
        let engine = &mut engines[mover as usize % engines.len()];
        let stop = AtomicBool::new(false);
        let chosen = engine.choose(&position, Level::MAX, limits, &stop, |report| {
            score = report.score()
        });
        let Some(point) = chosen.filter(|&point| position.play(point).is_ok()) else {
            break;
        };
        moves.push((point, score.points()));
        winner = (score >= Score::win_in(plies_to_five)).then_some(mover);
    }
    let black_points = match winner {
        Some(Color::Black) => 1.0,
        Some(Color::White) => 0.0,
        None => 0.5,
    };
    ScoredGame {
        opening,
        moves,
        black_points,
    }
}
