//! The same searches with the scalar kernels and with the vector ones, turn about.

use std::time::Duration;

use gomoku_core::training::Kernels;
use gomoku_core::{Engine, Limits, Parts};
use gomoku_rules::record::move_text;
use gomoku_rules::{Position, Rule, Size};

const GAMES: [&str; 3] = ["d11g11f13", "g5i10i8j9", "g11e7h9f9d12h10"];
const NODES: u64 = 300_000;

fn main() {
    let all: Vec<_> = Kernels::available().collect();
    let mut totals = vec![(0, Duration::ZERO); all.len()];
    for &rule in Rule::ALL {
        Engine::prepare(rule);
        for game in GAMES {
            let mut position = Position::new(Size::TOURNAMENT, rule);
            for played in move_text::parse(game).expect("valid move text") {
                position.replay(played).expect("a legal move");
            }
            for (&kernels, (nodes, time)) in all.iter().zip(&mut totals) {
                let parts = Parts {
                    kernels,
                    ..Parts::default()
                };
                let limits = Limits::nodes(NODES);
                let report = Engine::experimental(0, parts)
                    .analyse(&position, &limits)
                    .expect("the game is not over");
                *nodes += report.nodes;
                *time += report.time;
            }
        }
    }
    for (kernels, &(nodes, time)) in all.iter().zip(&totals) {
        let speed = nodes as f64 / time.as_secs_f64();
        let ratio = totals[0].1.div_duration_f64(time);
        println!("{kernels:>6}: {nodes} nodes, {speed:.0} a second, {ratio:.2} times scalar");
    }
}
