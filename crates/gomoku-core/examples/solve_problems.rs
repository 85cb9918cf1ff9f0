//! Runs the solver over a table of Renju problems, and prints a line for each and the totals.
//!
//! `solve_problems FILE vcf|vct NODES [SHORTENING_NODES]`. The table's columns are book, number,
//! kind, side to move, Black's stones and White's stones.

use std::error::Error;
use std::sync::atomic::AtomicBool;

use gomoku_core::engine::Limits;
use gomoku_core::record::move_text;
use gomoku_core::solver::{Kind, Solver, Verdict};
use gomoku_core::{Color, Position, Rule, Size};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [file, wanted, nodes, rest @ ..] = &arguments[..] else {
        return Err("expected FILE vcf|vct NODES [SHORTENING_NODES]".into());
    };
    let kind = if wanted == "vcf" {
        Kind::Vcf
    } else {
        Kind::Vct
    };
    let limits = Limits::nodes(nodes.parse()?);
    let shortening = rest.first().map_or(Ok(0), |nodes| nodes.parse())?;
    let (mut proved, mut all) = (0, 0);
    for row in std::fs::read_to_string(file)?.lines() {
        let fields: Vec<_> = row.split('\t').collect();
        let [book, number, _, mover, black, white] = fields[..] else {
            continue;
        };
        if fields[2] != wanted {
            continue;
        }
        let mut stones = Vec::new();
        for (text, color) in [(black, Color::Black), (white, Color::White)] {
            let points = move_text::parse(text)?.into_iter().flat_map(|m| m.point());
            stones.extend(points.map(|point| (point, color)));
        }
        let mover = Color::BOTH[usize::from(mover == "white")];
        let position = Position::set_up(Size::TOURNAMENT, Rule::Renju, stones, mover)?;
        let never = AtomicBool::new(false);
        let found =
            Solver::default().solve_and_shorten(&position, kind, limits, shortening, &never);
        let verdict = match &found.verdict {
            Verdict::Win(win) => format!("win\t{}", win.moves),
            Verdict::None => "none\t".to_owned(),
            Verdict::Unknown => "unknown\t".to_owned(),
        };
        println!("{book}\t{number}\t{mover}\t{verdict}\t{}", found.nodes);
        proved += usize::from(matches!(found.verdict, Verdict::Win(_)));
        all += 1;
    }
    eprintln!("{proved} of {all} proved");
    Ok(())
}
