//! `check`: whether a proof holds.

use std::num::NonZero;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Mutex;
use std::time::Instant;

use anyhow::{Context, Result};
use gomoku_checker::{Checked, Proof};
use serde_json::json;

use crate::game_file::GameChoice;
use crate::output::{self, Progress};

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    choice: GameChoice,
    /// [default: one for each core]
    #[arg(long)]
    threads: Option<NonZero<usize>>,
    /// A proof, as `prove --out` writes it.
    file: PathBuf,
}

pub fn run(options: &Options, json: bool) -> Result<ExitCode> {
    let (name, started) = (options.file.display(), Instant::now());
    let record = options.choice.open(&options.file);
    let proof = record.and_then(|record| Proof::of(&record).with_context(|| name.to_string()));
    if let Err(error) = &proof
        && json
    {
        let error = format!("{error:#}");
        let value = json!({ "valid": false, "winner": null, "positions": 0, "error": error });
        output::print(json, &value, "")?;
    }
    let (proof, progress) = (proof?, Mutex::new(Progress::new()));
    let report = |done, all| {
        let mut progress = progress.lock().expect("no thread has panicked");
        progress.show(format!("Trying every defence: {done} of {all} positions."));
    };
    let Checked { positions, gap } =
        gomoku_checker::check(&proof, output::threads(options.threads), &report);
    drop(progress);
    let (winner, ms) = (proof.claim.winner, started.elapsed().as_millis() as u64);
    let mut value =
        json!({ "valid": gap.is_none(), "winner": winner, "positions": positions, "ms": ms });
    let Some(gap) = gap else {
        let (rule, size) = (proof.start.rule(), proof.start.size());
        let sentence = format!(
            "The proof holds: {winner:?} wins under {rule} on {size}×{size}.\n\
             {positions} positions in {ms} ms"
        );
        return output::print(json, &value, &sentence).map(|()| ExitCode::SUCCESS);
    };
    let line = Vec::from_iter(proof.start.moves().iter().chain(&gap.line));
    (value["line"], value["flaw"]) = (json!(line), json!(gap.flaw.to_string()));
    let place = match Vec::from_iter(line.iter().map(ToString::to_string)).join(" ") {
        line if line.is_empty() => "at its start".to_owned(),
        line => format!("after {line}"),
    };
    let sentence = format!("{name}: the proof does not hold: {place}, {}", gap.flaw);
    match json {
        true => output::print(json, &value, "").map(|()| eprintln!("error: {sentence}")),
        false => output::print(json, &value, &sentence),
    }?;
    Ok(ExitCode::FAILURE)
}
