//! `prove`: a win for either side, with quiet moves allowed.

use std::num::NonZero;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use gomoku_core::Limits;
use gomoku_prover::{Prover, Settings, Standing, work_file_name};
use gomoku_record::Format;
use gomoku_store::Home;
use serde_json::json;

use crate::asked_position::AskedPosition;
use crate::output::{self, Progress};

/// So many of the defences that hold out are named for people.
const NAMED: usize = 8;

#[derive(clap::Args)]
#[command(mut_arg("moves", |moves| moves.required(false)))]
pub struct Options {
    #[command(flatten)]
    asked: AskedPosition,
    /// Stop after this many milliseconds. [default: only when the proof is done, or at Ctrl+C]
    #[arg(long)]
    time_ms: Option<u64>,
    /// [default: one for each core]
    #[arg(long)]
    threads: Option<NonZero<usize>>,
    /// The most memory to use, in megabytes.
    #[arg(long, default_value_t = Settings::DEFAULT_MEMORY_MB as u32)]
    #[arg(value_parser = clap::value_parser!(u32).range(128..))]
    memory_mb: u32,
    /// Write the proof to this file, as SGF.
    #[arg(long)]
    out: Option<PathBuf>,
    /// Keep the work in this file. [default: one for the position, in the game's folder proofs]
    #[arg(long)]
    work: Option<PathBuf>,
}

pub fn run(options: &Options, json: bool) -> Result<ExitCode> {
    let position = options.asked.position()?;
    if let Some(out) = &options.out {
        let (format, name) = (Format::of_path(out), out.display());
        ensure!(
            format.is_none_or(|it| it == Format::Sgf),
            "{name}: a proof is written as SGF"
        );
        let folder = out.parent().filter(|it| !it.as_os_str().is_empty());
        ensure!(
            folder.is_none_or(|it| it.is_dir()),
            "{name}: there is no such folder"
        );
        ensure!(!out.is_dir(), "{name}: it is a folder");
    }
    let (stop, started) = (gomoku_match::stop_on_interrupt()?, Instant::now());
    let usual_file = || Home::find().proofs().join(work_file_name(&position));
    let settings = Settings {
        threads: output::threads(options.threads),
        memory_bytes: (options.memory_mb as usize).saturating_mul(1 << 20),
        work_file: Some(options.work.clone().unwrap_or_else(usual_file)),
    };
    let limits = Limits {
        time: options.time_ms.map(Duration::from_millis),
        ..Limits::none().with_stop(stop.clone())
    };
    let (mut prover, mut progress) = (Prover::new(&position, settings)?, Progress::new());
    let earlier = prover.standing().nodes;
    let standing = prover.run(&limits, |standing| progress.show(so_far(standing)))?;
    drop(progress);
    let ms = started.elapsed().as_millis() as u64;

    let (attacker, positions) = (standing.attacker, standing.positions);
    let (verdict, sentence) = match &standing.proved {
        Some(proved) => {
            let line = Vec::from_iter(proved.line.iter().map(ToString::to_string)).join(" ");
            let verdict = if attacker == position.to_move() {
                "win"
            } else {
                "loss"
            };
            let sentence = format!("{attacker:?} wins in at most {} moves", proved.moves);
            if let Some(out) = &options.out {
                let record = prover
                    .record(format!("{sentence}."))
                    .context("the proof is gone")?;
                let bytes = gomoku_record::write(&record, Format::Sgf).bytes;
                output::replace_file(out, &bytes)?;
            }
            (verdict, format!("{sentence}. {line}").trim().to_owned())
        }
        None if standing.is_out_of_memory => (
            "unknown",
            format!(
                "Nothing is proved, and the work has filled --memory-mb. {}",
                so_far(&standing)
            ),
        ),
        None => (
            "unknown",
            format!(
                "Nothing is proved yet; the same command goes on. {}",
                so_far(&standing)
            ),
        ),
    };
    let replies = |is_proved: bool| {
        let replies = (standing.replies.iter()).filter(|it| it.proved.is_some() == is_proved);
        Vec::from_iter(replies.map(|reply| reply.point))
    };
    let value = json!({
        "verdict": verdict,
        "move": standing.first_move.filter(|_| standing.proved.is_some()),
        "moves": standing.proved.as_ref().map(|proved| proved.moves),
        "positions": positions,
        "nodes": standing.nodes - earlier,
        "earlier_nodes": earlier,
        "ms": ms,
        "attacker": attacker,
        "tried": standing.first_move,
        "settled": replies(true),
        "holding": replies(false),
    });
    let figures = format!(
        "{positions} positions, {} nodes in {ms} ms",
        standing.nodes - earlier
    );
    output::print(json, &value, &format!("{sentence}\n{figures}"))?;
    Ok(match stop.load(Relaxed) && standing.proved.is_none() {
        true => gomoku_match::INTERRUPTED_STATUS.into(),
        false => ExitCode::SUCCESS,
    })
}

fn so_far(standing: &Standing) -> String {
    let holding = standing.replies.iter().filter(|it| it.proved.is_none());
    let holding = Vec::from_iter(holding.map(|reply| reply.point.to_string()));
    let (all, attacker) = (standing.replies.len(), standing.attacker);
    let tried = standing.first_move.map(|point| format!(" with {point}"));
    let mut text = format!("Trying {attacker:?}'s win{}", tried.unwrap_or_default());
    if !holding.is_empty() {
        let (settled, named) = (all - holding.len(), &holding[..holding.len().min(NAMED)]);
        text += &format!(
            ": {settled} of {all} defences settled; hardest {}",
            named.join(" ")
        );
    }
    text + "."
}
