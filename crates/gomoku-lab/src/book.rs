//! Computes the opening book. `docs/study.md` has the method.

use std::io::{Write, stdout};

use anyhow::Result;
use gomoku_core::book::Ranking;
use gomoku_core::{Engine, Limits};
use gomoku_rules::game::NamedOpening;
use gomoku_rules::record::move_text;
use gomoku_rules::{Position, Rule, Size};
use rand::{Rng, RngExt};

use crate::parallel::Jobs;

const TABLE_BYTES: usize = 64 << 20;
/// The most that any opening rule asks for.
const FIFTHS: usize = 10;
/// The lead that three stones may leave, and still pass for even.
const EVEN: i32 = 35;
const SWAP_BOARDS: [(Rule, Size); 4] = [
    (Rule::Freestyle, Size::TOURNAMENT),
    (Rule::Standard, Size::TOURNAMENT),
    (Rule::Renju, Size::TOURNAMENT),
    (Rule::Freestyle, Size::GO),
];

#[derive(clap::Args)]
pub struct Options {
    /// The search that ranks a position's moves. A quarter of it judges three stones.
    #[arg(long, default_value_t = 3_000_000)]
    nodes: u64,
    /// Fourth moves in each of the 26 openings.
    #[arg(long, default_value_t = 8)]
    fourths: usize,
    /// Even openings for Swap and Swap2, on each board.
    #[arg(long, default_value_t = 10)]
    even: usize,
    /// Leave out the Renju part, which takes most of the time.
    #[arg(long)]
    only_even: bool,
    #[command(flatten)]
    jobs: Jobs,
}

pub fn run(options: &Options) -> Result<()> {
    let named = NamedOpening::ALL.len();
    let count = named + SWAP_BOARDS.len() * options.even;
    options.jobs.run(count as u64, |index, rng| {
        let mut engine = Engine::seeded(rng.random());
        engine.set_table_bytes(TABLE_BYTES);
        let lines = match NamedOpening::ALL.get(index as usize) {
            Some(_) if options.only_even => String::new(),
            Some(opening) => renju_lines(&mut engine, opening, options),
            None => {
                let (rule, size) = SWAP_BOARDS[(index as usize - named) % SWAP_BOARDS.len()];
                even_line(
                    &mut engine,
                    &Position::new(size, rule),
                    options.nodes / 4,
                    rng,
                )
            }
        };
        write!(stdout(), "{lines}")?;
        Ok(())
    })
}

/// White's best fourth moves, each scored by a search of its own for Black's best replies.
fn renju_lines(engine: &mut Engine, opening: &NamedOpening, options: &Options) -> String {
    let (position, limits) = (opening.position(), Limits::nodes(options.nodes));
    let mut fourths = engine.rank(&position, options.fourths, &limits);
    let mut lines = String::new();
    for (point, score) in &mut fourths {
        let next = position.after(*point);
        let fifths = engine.rank(&next, FIFTHS, &limits);
        *score = fifths.first().map_or(*score, |&(_, best)| -best);
        lines += &ranked_line(&next, &fifths);
    }
    fourths.sort_by_key(|&(_, score)| -score);
    ranked_line(&position, &fourths) + &lines
}

fn ranked_line(position: &Position, ranking: &Ranking) -> String {
    let entries = ranking.iter();
    let entries = entries.map(|(point, score)| format!(" {point}={}", score.points()));
    let entries: String = entries.collect();
    format!("ranked {}{entries}\n", moves(position))
}

/// Two stones at random, the third that balances them best, and a second search that agrees.
fn even_line(engine: &mut Engine, empty: &Position, nodes: u64, rng: &mut impl Rng) -> String {
    let (size, rule, limits) = (empty.size(), empty.rule(), Limits::nodes(nodes));
    let mut attempt = || {
        let (column, row) = (
            rng.random_range(2..=4),
            rng.random_range(2..size.lines() / 2),
        );
        let [right, up] = [(); 2].map(|()| rng.random_range(-2..=2));
        let mut position = empty.clone();
        position.play(size.point(column, row)?).ok()?;
        position.play(size.point(column + right, row + up)?).ok()?;
        let third = engine.balance(&position, 0, &limits)?;
        position.play(third).ok()?;
        let score = engine.analyse(&position, &limits).ok()?.score();
        let line = format!("even {rule} {size} {} {score}\n", moves(&position));
        (score.points().abs() <= EVEN).then_some(line)
    };
    loop {
        if let Some(line) = attempt() {
            return line;
        }
    }
}

fn moves(position: &Position) -> String {
    move_text::write(position.moves())
}
