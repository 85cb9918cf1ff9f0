//! Proves the book's lopsided lines. `docs/study.md` has the method.

use std::collections::HashSet;
use std::io::{Write, stdout};

use anyhow::{Result, ensure};
use gomoku_checker::{Proof, check};
use gomoku_core::{Limits, book};
use gomoku_prover::{Prover, Settings};
use gomoku_rules::game::NamedOpening;
use gomoku_rules::record::{Hashes, move_text};
use gomoku_rules::{Position, Score};

use crate::parallel::Jobs;

#[derive(clap::Args)]
pub struct Options {
    /// For each fifth move.
    #[arg(long, default_value_t = 3_000_000)]
    nodes: u64,
    /// The least lead, for either side, at which a proof is tried.
    #[arg(long, default_value_t = 700)]
    lead: i32,
    #[command(flatten)]
    jobs: Jobs,
}

pub fn run(options: &Options) -> Result<()> {
    let ranked = |position: &Position| book::ranking(position).unwrap_or_default();
    let fourths = NamedOpening::ALL.iter().flat_map(|named| {
        let start = named.position();
        (ranked(&start).into_iter()).map(move |(point, _)| start.after(point))
    });
    let mut seen = HashSet::new();
    let fourths = Vec::from_iter(fourths.filter(|it| seen.insert(Hashes::of(it).key())));
    options.jobs.run(fourths.len() as u64, |index, _| {
        let (position, mut lines, mut best) = (&fourths[index as usize], String::new(), None);
        let line = |position: &Position, score: Score| {
            format!(
                "proved {} {}\n",
                move_text::write(position.moves()),
                score.points()
            )
        };
        for (point, seen) in ranked(position) {
            let next = position.after(point);
            if seen.points().abs() >= options.lead
                && let Some(score) = proved(&next, options.nodes)?
            {
                lines += &line(&next, score);
                best = best.max(Some(score.one_ply_earlier()));
            }
        }
        lines.extend(
            best.filter(|it| it.is_win())
                .map(|score| line(position, score)),
        );
        Ok(write!(stdout(), "{lines}")?)
    })
}

/// The score of the side to move, if a proof is found. It is checked.
pub fn proved(position: &Position, nodes: u64) -> Result<Option<Score>> {
    let mut prover = Prover::new(position, Settings::default())?;
    let standing = prover.run(&Limits::nodes(nodes), |_| {})?;
    let Some((proved, record)) = standing.proved.zip(prover.record(String::new())) else {
        return Ok(None);
    };
    let gap = check(&Proof::of(&record)?, 1, &|_, _| {}).gap;
    ensure!(gap.is_none(), "a proof does not hold: {gap:?}");
    Ok(Some(match standing.attacker == position.to_move() {
        true => Score::win_in(2 * proved.moves - 1),
        false => Score::loss_in(2 * proved.moves),
    }))
}
