//! What the engine says beside its replies: the progress of a search.

use std::io::{self, Write};

use gomoku_core::Analysis;
use gomoku_rules::{Point, Size};

use crate::coordinates;

/// What a board program wants shown, by the bits of `INFO show_detail`.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Detail {
    pub marks_best: bool,
    pub lists_lines: bool,
}

pub fn say(output: &mut impl Write, lines: &str) -> io::Result<()> {
    writeln!(output, "{lines}")?;
    output.flush()
}

pub fn progress(output: &mut impl Write, report: &Analysis, size: Size, detail: Detail) {
    let (depth, nodes, time) = (report.depth, report.nodes, report.time.as_millis());
    let mut text = Vec::new();
    if detail.marks_best {
        let best = coordinates(size, report.best_move());
        text.push(format!("MESSAGE REALTIME BEST {best}"));
    }
    for (index, line) in report.lines.iter().enumerate() {
        let score = line.score;
        if detail.lists_lines {
            let moves = line.moves.iter().map(|&point| coordinates(size, point));
            let fields = [
                format!("PV {index}"),
                format!("NUMPV {}", report.lines.len()),
                format!("DEPTH {depth}"),
                format!("TOTALNODES {nodes}"),
                format!("TOTALTIME {time}"),
                format!("SPEED {}", u128::from(nodes) * 1000 / time.max(1)),
                format!("EVAL {score}"),
                format!("WINRATE {:.3}", score.win_rate()),
                format!("BESTLINE {}", moves.collect::<Vec<_>>().join(" ")),
                "PV DONE".to_owned(),
            ];
            text.extend(fields.map(|field| format!("INFO {field}")));
        }
        let moves: Vec<_> = line.moves.iter().map(Point::to_string).collect();
        text.push(format!(
            "MESSAGE depth {depth} score {score} nodes {nodes} time {time} pv {}",
            moves.join(" ")
        ));
    }
    // If the output is gone, the reply that follows will find out.
    let _ = say(output, &text.join("\n"));
}
