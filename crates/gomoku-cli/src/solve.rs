//! `solve`: a forced win for the side to move.

use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use gomoku_core::Point;
use gomoku_core::engine::{Engine, Limits};
use gomoku_core::solver::{self, Solution, Solver, Verdict};
use serde_json::json;

use crate::Variant;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    variant: Variant,
    /// What every attacking move must do.
    #[arg(long, value_enum, ignore_case = true, default_value_t = Kind::Vct)]
    kind: Kind,
    /// Give up after this many milliseconds.
    #[arg(long, default_value_t = 5000)]
    time_ms: u64,
    /// The moves so far, Black first, like h8i9g7.
    #[arg(required = true)]
    moves: Vec<String>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Kind {
    /// Make a four.
    Vcf,
    /// Make a four, or threaten a win by fours.
    Vct,
}

pub fn run(options: &Options, json: bool) -> Result<()> {
    let position = options.variant.position(&options.moves.join(" "))?;
    ensure!(position.outcome().is_none(), "the game is already over");
    let (kind, means) = match options.kind {
        Kind::Vcf => (solver::Kind::Vcf, "fours"),
        Kind::Vct => (solver::Kind::Vct, "threats"),
    };
    Engine::prepare(position.rule());
    let (mut solver, started) = (Solver::default(), Instant::now());
    let limits = Limits::time(Duration::from_millis(options.time_ms));
    let Solution { verdict, nodes } =
        solver.solve(&position, kind, limits, &AtomicBool::new(false));
    let ms = started.elapsed().as_millis() as u64;

    let line: Vec<_> = match &verdict {
        Verdict::Win(line) => line.iter().map(Point::to_string).collect(),
        Verdict::None | Verdict::Unknown => Vec::new(),
    };
    let mover = position.to_move();
    let (verdict, sentence) = match verdict {
        Verdict::Win(_) => (
            "win",
            format!("{mover:?} wins by {means}: {}", line.join(" ")),
        ),
        Verdict::None => ("none", format!("{mover:?} has no win by {means}.")),
        Verdict::Unknown => (
            "unknown",
            format!("No win by {means} was found for {mover:?} in the time given."),
        ),
    };
    let value = json!({ "verdict": verdict, "line": line, "nodes": nodes, "ms": ms });
    crate::print(
        json,
        &value,
        &format!("{sentence}\n{nodes} nodes in {ms} ms"),
    )
}
