//! A suite of wins that a short search does not see, and the nodes that a long one needs for them.

use std::io::{Write, stdout};
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use anyhow::{Context, Result, ensure};
use gomoku_core::{Engine, Limits, Parts};
use gomoku_match::Adjudication;
use gomoku_rules::record::move_text;
use gomoku_rules::{Color, Position, Rule, Size};
use rand::RngExt;

use crate::book_proofs::proved;
use crate::config::Config;
use crate::openings::Variants;
use crate::parallel::Jobs;
use crate::player::Player;
use crate::referee::Referee;
use crate::spsa;

const GAME_NODES: u64 = 20_000;
const OPENING_MARGIN: i32 = 200;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Play games, and print a deep win from each that has one: the rule, the size and the moves.
    Find(FindOptions),
    /// Print the nodes that it takes to see each win of a suite, and their geometric mean.
    Measure(MeasureOptions),
    /// Tune the finishing numbers on a suite, and print them.
    Tune(TuneOptions),
}

#[derive(clap::Args)]
pub struct FindOptions {
    #[arg(long, default_value_t = 100)]
    games: u64,
    /// A win is deep if a search of this many nodes does not see it.
    #[arg(long, default_value_t = 200_000)]
    nodes: u64,
    /// Keep only the wins that the prover proves in this many nodes.
    #[arg(long)]
    proof_nodes: Option<u64>,
    #[command(flatten)]
    adjudication: Adjudication,
    #[command(flatten)]
    variants: Variants,
    #[command(flatten)]
    jobs: Jobs,
}

#[derive(clap::Args)]
pub struct MeasureOptions {
    file: PathBuf,
    /// Changes to the built-in engine, like `network=FILE,razoring_base=30`.
    #[arg(default_value = "default")]
    engine: Config,
    /// The most nodes for one win. One that is not seen counts as twice this.
    #[arg(long, default_value_t = 20_000_000)]
    nodes: u64,
    #[command(flatten)]
    jobs: Jobs,
}

#[derive(clap::Args)]
pub struct TuneOptions {
    #[command(flatten)]
    suite: MeasureOptions,
    /// Each round searches one position twice.
    #[arg(long, default_value_t = 2_000)]
    rounds: u32,
    /// The part of its step that a number moves at first, where one search is 2.7 times the other.
    #[arg(long, default_value_t = 0.04)]
    rate: f64,
}

pub fn run(command: &Command) -> Result<()> {
    match command {
        Command::Find(options) => find(options),
        Command::Measure(options) => measure(options),
        Command::Tune(options) => tune(options),
    }
}

fn find(options: &FindOptions) -> Result<()> {
    let referee = Referee::new(options.adjudication);
    options.jobs.run(options.games, |_, rng| {
        let mut engine = Engine::seeded(rng.random());
        let opening = (options.variants).opening(&mut engine, GAME_NODES, OPENING_MARGIN, rng);
        let player = Player::new(Config::default(), Limits::nodes(GAME_NODES), 0);
        let game = referee.play(&opening, &mut [player], Color::Black, rng.random())?;
        let (mut position, mut earliest) = (game.position.clone(), None);
        // Going backwards with one table sees further than any single search does.
        while game.winner().is_some() && position.undo().is_some() {
            if game.winner() == Some(position.to_move()) {
                match nodes_to_win(&mut engine, &position, 4 * options.nodes) {
                    Some(_) => earliest = Some(position.clone()),
                    None => break,
                }
            }
        }
        engine.clear_table();
        if let Some(position) = earliest
            && nodes_to_win(&mut engine, &position, options.nodes).is_none()
            && match options.proof_nodes {
                Some(nodes) => proved(&position, nodes)?.is_some_and(|score| score.is_win()),
                None => true,
            }
        {
            let (rule, size) = (position.rule(), position.size().lines());
            let moves = move_text::write(position.moves());
            writeln!(stdout(), "{rule} {size} {moves}")?;
        }
        Ok(())
    })
}

fn measure(options: &MeasureOptions) -> Result<()> {
    let positions = options.positions()?;
    let found = Mutex::new(vec![None; positions.len()]);
    options.jobs.run(positions.len() as u64, |index, rng| {
        let mut engine = Engine::experimental(rng.random(), options.engine.0);
        let nodes = nodes_to_win(&mut engine, &positions[index as usize], options.nodes);
        found.lock().expect("no job panics")[index as usize] = nodes;
        Ok(())
    })?;
    let found = found.into_inner()?;
    for (number, nodes) in (1..).zip(&found) {
        match nodes {
            Some(nodes) => writeln!(stdout(), "{number}\t{nodes}")?,
            None => writeln!(stdout(), "{number}\tnot seen")?,
        }
    }
    let (seen, all) = (found.iter().flatten().count(), found.len());
    let sum: f64 = found.iter().map(|&nodes| options.log_of(nodes)).sum();
    let mean = (sum / all as f64).exp();
    writeln!(
        stdout(),
        "{seen} of {all} seen; geometric mean {mean:.0} nodes"
    )?;
    Ok(())
}

fn tune(
    TuneOptions {
        suite,
        rounds,
        rate,
    }: &TuneOptions,
) -> Result<()> {
    let (positions, parts) = (suite.positions()?, suite.engine.0);
    spsa::tune(parts.finishing, *rate, *rounds, &suite.jobs, |both, rng| {
        let (position, seed) = (
            &positions[rng.random_range(0..positions.len())],
            rng.random(),
        );
        let [first, second] = both.map(|finishing| {
            let mut engine = Engine::experimental(seed, Parts { finishing, ..parts });
            suite.log_of(nodes_to_win(&mut engine, position, suite.nodes))
        });
        Ok(second - first)
    })
}

impl MeasureOptions {
    fn positions(&self) -> Result<Vec<Position>> {
        let name = self.file.display();
        let suite = std::fs::read_to_string(&self.file).with_context(|| name.to_string())?;
        let positions = ((1..).zip(suite.lines()))
            .filter(|(_, line)| !line.trim().is_empty())
            .map(|(number, line)| position(line).with_context(|| format!("{name}, line {number}")))
            .collect::<Result<Vec<_>>>()?;
        ensure!(!positions.is_empty(), "{name}: there is no position in it");
        Ok(positions)
    }

    fn log_of(&self, nodes: Option<u64>) -> f64 {
        (nodes.unwrap_or(self.nodes.saturating_mul(2)).max(1) as f64).ln()
    }
}

fn position(line: &str) -> Result<Position> {
    let mut words = line.split_whitespace();
    let rule: Rule = words.next().context("expected a rule")?.parse()?;
    let size: Size = words.next().context("expected a size")?.parse()?;
    let mut position = Position::new(size, rule);
    for played in move_text::parse(&String::from_iter(words))? {
        position.play(played.point().context("a pass")?)?;
    }
    Ok(position)
}

/// The nodes after which a search first reports a win for the side to move.
fn nodes_to_win(engine: &mut Engine, position: &Position, most: u64) -> Option<u64> {
    let seen = Arc::new(AtomicBool::new(false));
    let limits = Limits::nodes(most).with_stop(seen.clone());
    let mut first = None;
    let last = engine.analyse_lines(position, 1, &limits, |report| {
        if report.score().is_win() {
            first.get_or_insert(report.nodes);
            seen.store(true, Relaxed);
        }
    });
    first.or(last
        .ok()
        .filter(|it| it.score().is_win())
        .map(|it| it.nodes))
}
