//! `solve`: a forced win for the side to move.

use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use gomoku_core::{Engine, Limits, Solver, Verdict, WinKind};
use gomoku_rules::record::move_text;
use gomoku_rules::{Point, Position, Size};
use serde_json::json;

use crate::game_file::GameChoice;
use crate::variant::Variant;

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    choice: GameChoice,
    /// What every attacking move must do.
    #[arg(long, value_enum, ignore_case = true, default_value_t = Attack::Vct)]
    kind: Attack,
    /// Give up after this many milliseconds.
    #[arg(long, default_value_t = 5000)]
    time_ms: u64,
    /// The moves so far, Black first, like h8i9g7; or a record file, whose last position is taken.
    #[arg(required = true)]
    moves: Vec<String>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Attack {
    /// Make a four.
    Vcf,
    /// Make a four, or threaten a win by fours.
    Vct,
}

impl Options {
    fn position(&self) -> Result<Position> {
        let text = self.moves.join(" ");
        let path = Path::new(&text);
        let has_ending = path.extension().and_then(|ending| ending.to_str());
        let has_ending = has_ending.is_some_and(|it| it.chars().all(|c| c.is_ascii_alphabetic()));
        if move_text::parse(&text).is_err() && (path.exists() || has_ending) {
            let position = self.choice.open(path)?.final_position();
            ensure!(
                position.outcome().is_none(),
                "{text}: the game is already over"
            );
            return Ok(position);
        }
        let variant = Variant {
            rule: self.choice.rule.unwrap_or_default(),
            size: self.choice.size.unwrap_or(Size::TOURNAMENT),
        };
        let position = variant.position(&text)?;
        ensure!(position.outcome().is_none(), "the game is already over");
        Ok(position)
    }
}

pub fn run(options: &Options, json: bool) -> Result<()> {
    let position = options.position()?;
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
