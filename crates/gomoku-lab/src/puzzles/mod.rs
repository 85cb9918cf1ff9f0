//! Makes and checks the file of puzzles. `docs/puzzles.md` has the method.

mod difficulty;
mod finder;
mod prover;
mod stock;

use std::io::{Write, stdout};
use std::path::{Path, PathBuf};
use std::str::FromStr;

use anyhow::{Context, Result, ensure};
use gomoku_coach::Puzzle;
use gomoku_coach::puzzles::RatedPuzzle;
use gomoku_core::{Engine, Limits};
use gomoku_rules::{Level, Position, Rule, Size};
use indicatif::ProgressIterator;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, RngExt, SeedableRng};

use finder::Finder;
use prover::{AMPLE_NODES, Prover};
use stock::Stock;

/// A fuller board is hard to read.
const MAX_STONES: usize = 40;
/// Early positions are much alike, so the search of a game starts somewhere in here.
const FIRST_STONES: std::ops::Range<usize> = 7..18;
const STRONGEST_PLAYER: u8 = 6;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Add puzzles from games between the levels, at most one from each game.
    Find(FindOptions),
    /// Prove, rate and add puzzles given as lines like `win 3 renju 15 h8i9…`.
    Add { file: PathBuf, lines: PathBuf },
    /// Prove every puzzle again, under each of its rules.
    Check { file: PathBuf },
}

#[derive(clap::Args)]
pub struct FindOptions {
    file: PathBuf,
    /// The most games to play.
    #[arg(long, default_value_t = 5_000)]
    games: u32,
    /// The rules of the games, in turn. What is found is tried under every rule.
    #[arg(long, value_delimiter = ',', default_values_t = Rule::ALL.to_vec())]
    rules: Vec<Rule>,
    /// How many puzzles each rule should have of each theme, and of each length of long wins.
    #[arg(long, default_value_t = 120)]
    each: usize,
    /// Runs with different seeds play different games.
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(command: &Command) -> Result<()> {
    match command {
        Command::Find(options) => find(options),
        Command::Add { file, lines } => add(file, lines),
        Command::Check { file } => check(file),
    }
}

fn find(options: &FindOptions) -> Result<()> {
    let (file, rules) = (&options.file, options.rules.iter().cycle());
    let (mut stock, mut finder) = (Stock::new(read(file)?, options.each), Finder::new());
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(options.seed);
    let mut engine = Engine::seeded(rng.random());
    for (_, &rule) in (0..options.games).progress().zip(rules) {
        if stock.is_full(rule) {
            continue;
        }
        let first = rng.random_range(FIRST_STONES);
        let mut positions = game(&mut engine, rule, &mut rng).skip(first);
        if let Some(puzzle) = positions.find_map(|position| finder.find(&position, &stock)) {
            stock.add(puzzle);
        }
    }
    stock.save(file)
}

/// The positions of a game between two levels, played only as far as they are asked for.
fn game(engine: &mut Engine, rule: Rule, rng: &mut impl Rng) -> impl Iterator<Item = Position> {
    let black = rng.random_range(1..STRONGEST_PLAYER);
    let levels = [black, black + rng.random_range(0..=1)].map(Level::numbered);
    let start = Position::new(Size::TOURNAMENT, rule);
    std::iter::successors(Some(start), move |position| {
        let level = levels[position.to_move() as usize]?;
        let point = engine.choose_move(position, level, &Limits::none()).ok()?;
        prover::after(position, point).filter(|next| next.outcome().is_none())
    })
    .take(MAX_STONES + 1)
}

fn add(file: &Path, lines: &Path) -> Result<()> {
    let (mut stock, mut finder) = (Stock::new(read(file)?, 0), Finder::new());
    let mut unproved = Vec::new();
    for puzzle in read::<Puzzle>(lines)?.iter().progress() {
        if !stock.has(&puzzle.id()) {
            match finder.adopt(puzzle) {
                Some(rated) => stock.add(rated),
                None => unproved.push(puzzle.to_string()),
            }
        }
    }
    stock.save(file)?;
    ensure!(unproved.is_empty(), "not proved:\n{}", unproved.join("\n"));
    Ok(())
}

fn check(file: &Path) -> Result<()> {
    let (puzzles, mut prover) = (read::<RatedPuzzle>(file)?, Prover::new());
    let (mut proofs, mut unproved) = (0, Vec::new());
    for puzzle in puzzles.iter().progress() {
        for rule in puzzle.rules() {
            match prover.confirms(puzzle, &puzzle.position(rule), AMPLE_NODES) {
                true => proofs += 1,
                false => unproved.push(format!("{rule}: {puzzle}")),
            }
        }
    }
    writeln!(stdout(), "{} puzzles, {proofs} proofs", puzzles.len())?;
    ensure!(unproved.is_empty(), "not proved:\n{}", unproved.join("\n"));
    Ok(())
}

fn read<T: FromStr<Err: Into<anyhow::Error>>>(path: &Path) -> Result<Vec<T>> {
    let text = std::fs::read_to_string(path).with_context(|| path.display().to_string())?;
    crate::games::parse_lines(path, &text)
}
