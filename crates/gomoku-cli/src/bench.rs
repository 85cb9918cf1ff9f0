//! `bench`: the search's speed, and a node count that changes only when the search does.

use std::time::Duration;

use anyhow::{Context, Result};
use gomoku_core::{Engine, Limits};
use gomoku_rules::{Rule, Size};
use serde_json::json;

use crate::variant::Variant;

const POSITIONS: [(Rule, Size, &str); 8] = [
    (Rule::Freestyle, Size::TOURNAMENT, "d11g11f13"),
    (
        Rule::Freestyle,
        Size::TOURNAMENT,
        "k7h6i3k5j5j6i7h7h8g6i6g7",
    ),
    (
        Rule::Freestyle,
        Size::TOURNAMENT,
        "l7l5l6k7m6k6k5j4j7j9k10h6",
    ),
    (Rule::Freestyle, Size::GO, "i15m13g9g12m15n14"),
    (Rule::Standard, Size::TOURNAMENT, "g5i10i8j9"),
    (Rule::Renju, Size::TOURNAMENT, "g11e7h9f9d12h10"),
    (Rule::Renju, Size::TOURNAMENT, "h8i9j10i7i8g8"),
    (Rule::Caro, Size::TOURNAMENT, "l3m5m3j5"),
];

#[derive(clap::Args)]
pub struct Options {
    /// How deep each position is searched, in plies.
    #[arg(long, default_value_t = 15, value_parser = clap::value_parser!(u32).range(1..=60))]
    depth: u32,
    /// With more than one, the node count varies from run to run.
    #[arg(long, default_value_t = 1)]
    threads: usize,
}

pub fn run(options: &Options, json: bool) -> Result<()> {
    let (mut nodes, mut time) = (0, Duration::ZERO);
    let mut engine = Engine::new();
    engine.set_threads(options.threads);
    for (rule, size, moves) in POSITIONS {
        let position = Variant { rule, size }.position(moves)?;
        Engine::prepare(rule);
        let report = engine.analyse(&position, &Limits::depth(options.depth));
        let report = report.with_context(|| format!("there is no move after {moves}"))?;
        nodes += report.nodes;
        time += report.time;
    }
    let (ms, nps) = (
        time.as_millis() as u64,
        (nodes as f64 / time.as_secs_f64()) as u64,
    );
    let value = json!({ "nodes": nodes, "ms": ms, "nps": nps });
    crate::output::print(
        json,
        &value,
        &format!("{nodes} nodes in {ms} ms, {nps} a second"),
    )
}
