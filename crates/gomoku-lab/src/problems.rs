//! Runs the solver over a table of Renju problems on 15×15, each with a new solver.

use std::io::{Write, stdout};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result};
use gomoku_core::{Limits, Solver, Verdict, WinKind};
use gomoku_rules::record::move_text;
use gomoku_rules::{Color, Position, Rule, Size};

#[derive(clap::Args)]
#[command(group(clap::ArgGroup::new("limit").required(true).multiple(true)))]
pub struct Options {
    /// Tab-separated: book, number, vcf or vct, side to move, Black's stones, White's stones.
    file: PathBuf,
    /// The most nodes for one problem.
    #[arg(long, group = "limit")]
    nodes: Option<u64>,
    /// The most milliseconds for one problem.
    #[arg(long, group = "limit")]
    time_ms: Option<u64>,
    /// The most nodes for making a win quicker.
    #[arg(long, default_value_t = 0)]
    shortening: u64,
}

pub fn run(options: &Options) -> Result<()> {
    let name = options.file.display();
    let table = std::fs::read_to_string(&options.file).with_context(|| name.to_string())?;
    let limits = Limits {
        nodes: options.nodes,
        time: options.time_ms.map(Duration::from_millis),
        ..Limits::none()
    };
    let mut counts = [("vcf", WinKind::Vcf, 0, 0), ("vct", WinKind::Vct, 0, 0)];
    for (row, line) in table.lines().zip(1..) {
        let [book, number, wanted, mover, black, white] = row.split('\t').collect::<Vec<_>>()[..]
        else {
            continue;
        };
        let Some((_, kind, proved, all)) = counts.iter_mut().find(|count| count.0 == wanted) else {
            continue;
        };
        let position =
            position(mover, [black, white]).with_context(|| format!("{name}, line {line}"))?;
        let mut solver = Solver::new();
        let found = solver.solve_and_shorten(&position, *kind, &limits, options.shortening);
        let (verdict, moves) = match found.unwrap_or(Verdict::None) {
            Verdict::Win(win) => ("win", win.moves),
            Verdict::None => ("none", 0),
            Verdict::Unknown => ("unknown", 0),
        };
        writeln!(
            stdout(),
            "{book}\t{number}\t{wanted}\t{verdict}\t{moves}\t{}",
            solver.nodes()
        )?;
        (*proved, *all) = (*proved + usize::from(moves > 0), *all + 1);
    }
    anyhow::ensure!(
        counts.iter().any(|count| count.3 > 0),
        "{name}: there is no problem in it"
    );
    for (kind, _, proved, all) in counts {
        writeln!(stdout(), "{kind}: {proved} of {all} proved")?;
    }
    Ok(())
}

fn position(mover: &str, stones: [&str; 2]) -> Result<Position> {
    let mut placed = Vec::new();
    for (text, color) in stones.into_iter().zip(Color::BOTH) {
        let points = move_text::parse(text)?.into_iter().flat_map(|m| m.point());
        placed.extend(points.map(|point| (point, color)));
    }
    let mover = Color::BOTH
        .into_iter()
        .find(|color| color.to_string() == mover);
    let mover = mover.context("expected black or white")?;
    Ok(Position::set_up(
        Size::TOURNAMENT,
        Rule::Renju,
        placed,
        mover,
    )?)
}
