//! Plays decided games between levels, and checks each review's losing move with more nodes.
//!
//! What the review proves lost stays lost, so a deeper review can only name an earlier move, and
//! only by proving the position before this one lost. The deeper look is spent on that position.

use std::io::{Write, stdout};
use std::sync::Mutex;

use anyhow::{Context, Result};
use gomoku_coach::{Coach, Effort, GameLine, Proof};
use gomoku_core::{Engine, Limits};
use gomoku_rules::record::{Record, move_text};
use gomoku_rules::{Level, Outcome, Position};
use rand::{Rng, RngExt};

use crate::openings::Variants;
use crate::parallel::Jobs;

const OPENING_NODES: u64 = 2_000;
const OPENING_MARGIN: i32 = 150;
const LEVELS: std::ops::RangeInclusive<u8> = 2..=9;

#[derive(clap::Args)]
pub struct Options {
    #[arg(long, default_value_t = 200)]
    games: u64,
    /// How many times the nodes of a reviewed move's ordinary search and proof the deeper look gets.
    #[arg(long, default_value_t = 30)]
    factor: u32,
    #[command(flatten)]
    variants: Variants,
    #[command(flatten)]
    jobs: Jobs,
}

/// What the deeper look made of one game.
struct Check {
    /// Whether the review said that the better move holds.
    claims_to_save: bool,
    /// The better move is proved to lose.
    is_refuted: bool,
    /// The search sees the better move lose, which is no proof.
    is_seen_lost: bool,
    /// The position is proved lost, so the losing move is an earlier one.
    is_earlier: bool,
}

pub fn run(options: &Options) -> Result<()> {
    let checks = Mutex::new(Vec::new());
    options.jobs.run(options.games, |_, rng| {
        let check = check(&decided_game(&options.variants, rng), options.factor)?;
        checks.lock().expect("no job has panicked").extend(check);
        Ok(())
    })?;
    let checks = checks.into_inner().expect("no job has panicked");
    let count = |is_counted: fn(&Check) -> bool| checks.iter().filter(|it| is_counted(it)).count();
    for (name, count) in [
        ("games with a losing move", checks.len()),
        ("the same losing move", count(|it| !it.is_earlier)),
        ("saving moves named", count(|it| it.claims_to_save)),
        (
            "of those, proved lost",
            count(|it| it.claims_to_save && it.is_refuted),
        ),
        (
            "of those, lost by the search",
            count(|it| it.claims_to_save && it.is_seen_lost),
        ),
    ] {
        writeln!(stdout(), "{name}: {count}")?;
    }
    Ok(())
}

fn decided_game(variants: &Variants, rng: &mut impl Rng) -> Position {
    let mut engine = Engine::seeded(rng.random());
    loop {
        let mut position = variants.opening(&mut engine, OPENING_NODES, OPENING_MARGIN, rng);
        let levels =
            [(); 2].map(|()| Level::numbered(rng.random_range(LEVELS)).unwrap_or_default());
        while let level = levels[position.to_move() as usize]
            && let Ok(point) = engine.choose_move(&position, level, &Limits::none())
            && position.play(point).is_ok()
        {}
        if position.outcome().and_then(Outcome::winner).is_some() {
            return position;
        }
    }
}

/// Prints a line for the game. `None` if it was lost from the start.
fn check(end: &Position, factor: u32) -> Result<Option<Check>> {
    let line = GameLine::main(&Record::from_moves(end.size(), end.rule(), end.moves())?);
    let mut coach = Coach::new(Effort::NORMAL);
    let Some((losing, reviewed)) = coach.losing_move(&line) else {
        return Ok(None);
    };
    let turn = line
        .turns
        .get(losing.index)
        .context("the losing move is in the game")?;
    let (position, better) = (&turn.before, reviewed.best.map(|best| best.point));
    let mut deep = Coach::new(Effort::NORMAL.times(factor));
    let seen = better.and_then(|point| deep.examine(position, point));
    let is_refuted = seen.as_ref().is_none_or(|(_, win)| win.is_some());
    let claims_to_save = losing.proof == Proof::BothSides;
    let check = Check {
        claims_to_save,
        is_refuted,
        is_seen_lost: seen.is_some_and(|(score, _)| score.is_loss()),
        is_earlier: is_refuted && deep.is_lost(position),
    };
    writeln!(
        stdout(),
        "{} {} {}\tply {}\t{:?}\tchances {:.2}\trefuted {is_refuted}\tseen lost {}\tearlier {}\tnodes {} {}",
        end.rule(),
        end.size(),
        move_text::write(end.moves()),
        turn.ply,
        losing.proof,
        reviewed.cost,
        check.is_seen_lost,
        check.is_earlier,
        coach.nodes(),
        deep.nodes(),
    )?;
    Ok(Some(check))
}
