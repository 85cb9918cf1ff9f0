//! Finds the even starts of `assets/even-starts.txt`: stones that a long search thinks even on small
//! and large boards, and from which weak and middling levels score about half with Black.

use std::collections::HashSet;
use std::io::{Write, stdout};
use std::sync::Mutex;

use anyhow::Result;
use gomoku_core::{Engine, Limits};
use gomoku_rules::game::{Game, Opening};
use gomoku_rules::record::{Hashes, Record, move_text};
use gomoku_rules::{Level, Position, Rule, Size};
use rand::{Rng, RngExt};

use crate::ladder::play;
use crate::parallel::Jobs;

/// No stone is further from the centre.
const REACH: i32 = 3;
/// Each search, by its board and its nodes, and how far from even it may find the stones.
const SEARCHES: [(i32, u64, i32); 5] = [
    (15, 300, 120),
    (15, 4_000, 110),
    (19, 40_000, 120),
    (13, 40_000, 140),
    (15, 250_000, 120),
];
/// Each level plays so many games, in which Black's score must be this near to a half.
const TRIALS: [(u8, u32, f64); 2] = [(2, 60, 0.12), (6, 30, 0.14)];

#[derive(clap::Args)]
pub struct Options {
    /// How many to find for each rule.
    #[arg(long, default_value_t = 12)]
    count: u64,
    #[command(flatten)]
    jobs: Jobs,
}

type Offsets = Vec<(i32, i32)>;

pub fn run(options: &Options) -> Result<()> {
    let known = Mutex::new(HashSet::new());
    options
        .jobs
        .run(options.count * Rule::ALL.len() as u64, |index, rng| {
            let rule = Rule::ALL[(index / options.count) as usize];
            let mut engine = Engine::new();
            loop {
                let offsets = random_offsets(rng);
                let Some(position) = placed(&offsets, Size::TOURNAMENT, rule) else {
                    continue;
                };
                let key = (rule, Hashes::of(&position).key());
                if seems_even(&offsets, rule, &mut engine)
                    && plays_even(&offsets, rule, rng)?
                    && known.lock().expect("no job has panicked").insert(key)
                {
                    return Ok(writeln!(
                        stdout(),
                        "{rule} {}",
                        move_text::write(position.moves())
                    )?);
                }
            }
        })
}

/// The first stone is the centre.
fn random_offsets(rng: &mut impl Rng) -> Offsets {
    let mut near = || rng.random_range(-REACH..=REACH);
    let others = (1..Opening::Even.governed_stones()).map(|_| (near(), near()));
    [(0, 0)].into_iter().chain(others).collect()
}

fn placed(offsets: &Offsets, size: Size, rule: Rule) -> Option<Position> {
    let (mut position, centre) = (Position::new(size, rule), size.centre());
    for (right, up) in offsets {
        (position.play(size.point(centre.column() + right, centre.row() + up)?)).ok()?;
    }
    Some(position)
}

fn seems_even(offsets: &Offsets, rule: Rule, engine: &mut Engine) -> bool {
    SEARCHES.iter().all(|&(lines, nodes, margin)| {
        let position = Size::new(lines)
            .ok()
            .and_then(|size| placed(offsets, size, rule));
        let seen = position.and_then(|it| engine.analyse(&it, &Limits::nodes(nodes)).ok());
        seen.is_some_and(|seen| seen.score().points().abs() <= margin)
    })
}

fn plays_even(offsets: &Offsets, rule: Rule, rng: &mut impl Rng) -> Result<bool> {
    let Some(position) = placed(offsets, Size::GO, rule) else {
        return Ok(false);
    };
    let start = Game::from_record(Record::from_moves(Size::GO, rule, position.moves())?);
    Ok(TRIALS.into_iter().all(|(number, games, margin)| {
        let levels = [Level::numbered(number).unwrap_or_default(); 2];
        let points: f64 = (0..games)
            .map(|_| play(&mut start.clone(), levels, rng, |_, _, _| {}))
            .sum();
        (points / f64::from(games) - 0.5).abs() <= margin
    }))
}
