//! Random starting positions that the engine thinks roughly even.

use std::io::{Write, stdout};

use anyhow::Result;
use gomoku_core::{Engine, Limits};
use gomoku_rules::record::move_text;
use gomoku_rules::{Position, Rule, Size};
use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};
use rand::{Rng, RngExt};

use crate::config::Config;
use crate::parallel::Jobs;

/// A quick look turns most openings away before the full one is paid for.
const PREFILTER_NODES: u64 = 500;
/// Each refusal widens the margin by this much, since small boards may have no even opening.
const MARGIN_STEP: i32 = 2;

/// The kinds of game to play; each game draws a rule and a size from these lists.
#[derive(clap::Args)]
pub struct Variants {
    /// Rules by name. Repeats make a rule more likely.
    #[arg(long, value_delimiter = ',', default_value = "freestyle")]
    rules: Vec<Rule>,
    #[arg(long, value_delimiter = ',', default_value = "15")]
    sizes: Vec<Size>,
    /// Openings in which one side is about this far ahead, in place of even ones.
    #[arg(long, default_value_t = 0)]
    lead: u16,
}

impl Variants {
    /// An opening that a search of `nodes` scores within about `margin` of the lead.
    pub fn opening(
        &self,
        engine: &mut Engine,
        nodes: u64,
        margin: i32,
        rng: &mut impl Rng,
    ) -> Position {
        let (size, rule) = self.draw(rng);
        let mut margin = margin;
        loop {
            let position = random_cluster(size, rule, rng);
            let mut is_within = |nodes, margin| {
                let report = engine.analyse(&position, &Limits::nodes(nodes));
                let lead = report.map(|report| report.score().points().abs());
                lead.is_ok_and(|lead| (lead - i32::from(self.lead)).abs() <= margin)
            };
            if is_within(PREFILTER_NODES, 2 * margin) && is_within(nodes, margin) {
                return position;
            }
            margin += MARGIN_STEP;
        }
    }

    /// An opening such as a beginner plays: a cluster with a stray stone or two, however uneven.
    pub fn careless_opening(&self, rng: &mut impl Rng) -> Position {
        let (size, rule) = self.draw(rng);
        let cluster = random_cluster(size, rule, rng);
        let mut points: Vec<_> = cluster.stones().map(|(point, _)| point).collect();
        points.truncate(rng.random_range(1..=points.len().max(1)));
        let strays = rng.random_range(0..=2);
        points.extend(size.points().sample(rng, strays));
        points.shuffle(rng);
        let mut position = Position::new(size, rule);
        for point in points {
            let _ = position.play(point);
            if position.outcome().is_some() {
                position.undo();
            }
        }
        position
    }

    fn draw(&self, rng: &mut impl Rng) -> (Size, Rule) {
        let rule = self.rules.choose(rng).copied().unwrap_or_default();
        let size = self.sizes.choose(rng).copied().unwrap_or(Size::TOURNAMENT);
        (size, rule)
    }
}

/// Two to eight stones in a loose cluster anywhere on the board.
fn random_cluster(size: Size, rule: Rule, rng: &mut impl Rng) -> Position {
    let [column, row] = [(); 2].map(|()| rng.random_range(2..size.lines() - 2));
    let (stones, spread) = (rng.random_range(2..=8), rng.random_range(2..=4));
    let mut position = Position::new(size, rule);
    for _ in 0..stones {
        let [right, up] = [(); 2].map(|()| rng.random_range(-spread..=spread));
        if let Some(point) = size.point(column + right, row + up) {
            // A point that is taken only makes the opening shorter.
            let _ = position.play(point);
        }
    }
    position
}

#[derive(clap::Args)]
pub struct Options {
    #[arg(long, default_value_t = 100)]
    count: u64,
    /// The search that judges each opening.
    #[arg(long, default_value_t = 100_000)]
    nodes: u64,
    #[command(flatten)]
    variants: Variants,
    #[command(flatten)]
    jobs: Jobs,
}

pub fn run(options: &Options) -> Result<()> {
    options.jobs.run(options.count, |_, rng| {
        let mut engine = Config::default().engine(rng.random());
        let opening = options
            .variants
            .opening(&mut engine, options.nodes, 30, rng);
        writeln!(stdout(), "{}", move_text::write(opening.moves()))?;
        Ok(())
    })
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::Xoshiro256PlusPlus;

    use super::*;

    #[test]
    fn careless_openings_are_unfinished_and_often_have_a_stray_stone() {
        let variants = Variants {
            rules: Rule::ALL.to_vec(),
            sizes: vec![Size::GO],
            lead: 0,
        };
        let (mut rng, mut strays) = (Xoshiro256PlusPlus::seed_from_u64(1), 0);
        for _ in 0..500 {
            let opening = variants.careless_opening(&mut rng);
            assert_eq!(opening.outcome(), None);
            let rows: Vec<_> = opening.stones().map(|(point, _)| point.row()).collect();
            // A cluster spans at most eight rows.
            strays += usize::from(rows.iter().any(|a| rows.iter().any(|b| a - b > 8)));
        }
        assert!((50..300).contains(&strays), "{strays}");
    }
}
