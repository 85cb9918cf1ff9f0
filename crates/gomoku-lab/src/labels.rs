//! A long search's win rate for every position of some games, to measure the review against.

use std::io::{Write, stdout};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use anyhow::{Context, Result};
use gomoku_coach::GameLine;
use gomoku_core::{Engine, Limits};
use gomoku_record::ReadOptions;
use gomoku_rules::{Color, Outcome, Position};

use crate::parallel::Jobs;

#[derive(clap::Args)]
pub struct Options {
    /// A file of games.
    file: PathBuf,
    #[arg(long, default_value_t = 1_500_000)]
    nodes: u64,
    #[command(flatten)]
    jobs: Jobs,
}

/// Prints a line a game: its number, then Black's win rate before each move and after the last.
pub fn run(options: &Options) -> Result<()> {
    let games = games(&options.file)?;
    options.jobs.run(games.len() as u64, |index, _| {
        let turns = &games[index as usize].turns;
        let positions = turns.iter().map(|turn| turn.before.clone());
        let rates = (positions.chain(turns.last().map(|turn| turn.after())))
            .map(|position| format!("{:.3}", black_win_rate(&position, options.nodes)));
        let rates = Vec::from_iter(rates).join(" ");
        Ok(writeln!(stdout(), "{} {rates}", index + 1)?)
    })
}

pub fn games(file: &Path) -> Result<Vec<GameLine>> {
    let read = || {
        let bytes = gomoku_record::file_bytes(file)?;
        gomoku_record::read(&bytes, &ReadOptions::for_file(file, None))
    };
    let games = read().with_context(|| file.display().to_string())?.games;
    let lines = games.iter().map(|game| GameLine::main(&game.record));
    Ok(lines.collect())
}

/// A new engine judges each position, so that it knows nothing of how the game went on.
fn black_win_rate(position: &Position, nodes: u64) -> f32 {
    let sees_five = Arc::new(AtomicBool::new(false));
    let limits = Limits::nodes(nodes).with_stop(sees_five.clone());
    let analysis = Engine::new().analyse_lines(position, 1, &limits, |report| {
        sees_five.fetch_or(report.score().is_decided(), Relaxed);
    });
    match (analysis, position.outcome().and_then(Outcome::winner)) {
        (Ok(seen), _) if position.to_move() == Color::Black => seen.win_rate(),
        (Ok(seen), _) => 1.0 - seen.win_rate(),
        (Err(_), Some(winner)) => f32::from(winner == Color::Black),
        (Err(_), None) => 0.5,
    }
}
