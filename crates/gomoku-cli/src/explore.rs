//! `explore`: what some files play in a position.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use gomoku_rules::record::move_text;
use gomoku_rules::{Position, Rule, Size};
use gomoku_study::{Explored, Explorer, Sought};
use serde_json::json;

use crate::files::Reading;

#[derive(clap::Args)]
pub struct Options {
    /// Lines on a side of the board, from 5 to 22. Games on other boards are left out.
    #[arg(long, default_value = "15")]
    size: Size,
    #[arg(long, help = format!("Only games of this rule: {}. [default: any]", Rule::names()))]
    rule: Option<Rule>,
    /// The position, as move text. It is found in any move order and orientation.
    #[arg(long, default_value = "")]
    moves: String,
    /// Also find the same stones elsewhere on the board.
    #[arg(long)]
    shifted: bool,
    /// Files in any format that `show` reads, and folders of them.
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    reading: Reading,
}

pub fn run(options: &Options, json: bool) -> Result<ExitCode> {
    let mut position = Position::new(options.size, Rule::Freestyle);
    let moves = move_text::parse(&options.moves).context("--moves")?;
    for (played, number) in moves.into_iter().zip(1..) {
        position
            .replay(played)
            .with_context(|| format!("--moves: move {number}"))?;
    }
    let mut explorer = Explorer::of(Sought::new(&position, options.shifted));
    let mut left_out = BTreeMap::<_, usize>::new();
    let status = options.reading.each_game(&options.paths, |_, _, record| {
        let reason = match options.rule.is_some_and(|rule| rule != record.rule()) {
            _ if record.size() != options.size => "for their board's size",
            true if record.info.rule_assumed => {
                "because they state no rule, and another is assumed"
            }
            true => "for their rule",
            false => return explorer.add(&record),
        };
        *left_out.entry(reason).or_default() += 1;
    });
    for (reason, count) in left_out {
        eprintln!("warning: games left out {reason}: {count}");
    }
    let explored = explorer.finish();
    if let count @ 1.. = explored.off_board {
        eprintln!("warning: moves left out because here they would be off the board: {count}");
    }
    crate::output::print(json, &as_json(&explored), for_people(&explored)?.trim_end())?;
    Ok(status)
}

fn as_json(explored: &Explored) -> serde_json::Value {
    let next = explored.next.iter().map(|next| {
        json!({
            "move": next.played.to_string(),
            "games": next.tally.games,
            "black": next.tally.black,
            "white": next.tally.white,
            "draws": next.tally.draws,
            "label": next.label,
        })
    });
    json!({ "games": explored.games, "next": Vec::from_iter(next) })
}

fn for_people(explored: &Explored) -> Result<String> {
    let mut text = match explored.games {
        0 => "No game reaches this position.\n".to_owned(),
        1 => "1 game reaches this position.\n".to_owned(),
        games => format!("{games} games reach this position.\n"),
    };
    if !explored.next.is_empty() {
        text += "move    games   black   white   draws  label\n";
    }
    for next in &explored.next {
        let (name, tally) = (next.played.to_string(), next.tally);
        let counts = [tally.games, tally.black, tally.white, tally.draws];
        let counts = String::from_iter(counts.map(|count| format!("{count:>8}")));
        let label = next
            .label
            .as_deref()
            .unwrap_or_default()
            .replace(char::is_control, " ");
        writeln!(text, "{}", format!("{name:<5}{counts}  {label}").trim_end())?;
    }
    Ok(text)
}
