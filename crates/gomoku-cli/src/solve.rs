//! `solve`: a forced win for the side to move.

use std::time::{Duration, Instant};

use anyhow::Result;
use gomoku_core::{Engine, Limits, Solver, Verdict, WinKind};
use gomoku_rules::Point;
use serde_json::json;

use crate::asked_position::AskedPosition;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    asked: AskedPosition,
    /// What every attacking move must do.
    #[arg(long, value_enum, ignore_case = true, default_value_t = Attack::Vct)]
    kind: Attack,
    /// Give up after this many milliseconds.
    #[arg(long, default_value_t = 5000)]
    time_ms: u64,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Attack {
    /// Make a four.
    Vcf,
    /// Make a four, or threaten a win by fours.
    Vct,
}

pub fn run(options: &Options, json: bool) -> Result<()> {
    let position = options.asked.position()?;
    let (kind, means) = match options.kind {
        Attack::Vcf => (WinKind::Vcf, "fours"),
        Attack::Vct => (WinKind::Vct, "threats"),
    };
    Engine::prepare(position.rule());
    let (mut solver, started) = (Solver::new(), Instant::now());
    let limits = Limits::time(Duration::from_millis(options.time_ms));
    let verdict = solver.solve(&position, kind, &limits)?;
    let nodes = solver.nodes();
    let ms = started.elapsed().as_millis() as u64;

    let (line, moves): (Vec<_>, _) = match &verdict {
        Verdict::Win(win) => (
            win.line.iter().map(Point::to_string).collect(),
            Some(win.moves),
        ),
        Verdict::None | Verdict::Unknown => (Vec::new(), None),
    };
    let mover = position.to_move();
    let (verdict, sentence) = match verdict {
        Verdict::Win(win) => (
            "win",
            format!(
                "{mover:?} wins by {means} in {}: {}",
                win.moves,
                line.join(" ")
            ),
        ),
        Verdict::None => ("none", format!("{mover:?} has no win by {means}.")),
        Verdict::Unknown => (
            "unknown",
            format!("No win by {means} was found for {mover:?} in the time given."),
        ),
    };
    let value =
        json!({ "verdict": verdict, "line": line, "moves": moves, "nodes": nodes, "ms": ms });
    crate::output::print(
        json,
        &value,
        &format!("{sentence}\n{nodes} nodes in {ms} ms"),
    )
}
