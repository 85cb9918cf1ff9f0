//! Self-play games as positions and what the network should make of them, for `training/`.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use gomoku_core::training::{Network, RowMeaning, Sample, Sampler, rows_by_line};
use gomoku_rules::{Color, Rule};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rayon::prelude::*;

use crate::games::ScoredGame;

const HEADER: &[u8] = b"gomoku samples 2";
const IS_HELD_OUT: u8 = 1;
const IS_DETOUR: u8 = 2;
/// The games that are worked on at once, and so held in memory as samples.
const GAMES_PER_CHUNK: usize = 2000;

#[derive(clap::Args)]
pub struct Options {
    /// The samples file to write. It takes a byte for each point of a position.
    out: PathBuf,
    /// Files of self-play games.
    #[arg(required = true)]
    games: Vec<PathBuf>,
    /// How often to wander a few moves from each position, for a teacher to label where it ends.
    #[arg(long, default_value_t = 0)]
    detours: u8,
}

/// Writes every board, then every position, every line's row, every row, and last four counts.
pub fn run(options: &Options) -> Result<()> {
    check_replaceable(&options.out)?;
    let mut games = Vec::new();
    for path in &options.games {
        let read = crate::games::read(path)?;
        games.extend(read.into_iter().zip(1..).map(|game| (path, game)));
    }
    let write = |out: &mut dyn Write| {
        out.write_all(HEADER)?;
        let (mut points, mut positions) = (0, Vec::new());
        for chunk in games.chunks(GAMES_PER_CHUNK) {
            let sampled = chunk.par_iter().map(|(path, (game, number))| {
                Samples::of(game, *number, options.detours)
                    .map_err(|error| io::Error::other(format!("{}: {error:#}", path.display())))
            });
            for samples in sampled.collect::<io::Result<Vec<_>>>()? {
                out.write_all(&samples.points)?;
                points += samples.points.len();
                positions.extend(samples.positions);
            }
        }
        out.write_all(positions.as_flattened())?;
        let (lines, rows) = (line_rows(), row_meanings());
        out.write_all(lines.as_flattened())?;
        out.write_all(rows.as_flattened())?;
        let counts = [points, positions.len(), lines.len(), rows.len()];
        out.write_all(counts.map(|n| (n as u64).to_le_bytes()).as_flattened())
    };
    gomoku_record::save_with(&options.out, write).with_context(|| options.out.display().to_string())
}

/// Refuses a file that holds something else. If OUT is forgotten, the first file of games takes its
/// place.
fn check_replaceable(path: &Path) -> Result<()> {
    if !path.is_file() {
        return Ok(());
    }
    let (name, any_version, mut old) = (path.display(), &HEADER[..HEADER.len() - 1], Vec::new());
    let read =
        File::open(path).and_then(|f| f.take(any_version.len() as u64).read_to_end(&mut old));
    read.with_context(|| name.to_string())?;
    ensure!(
        old.is_empty() || old == any_version,
        "{name} holds no samples, so it is not replaced: name the file to write first"
    );
    Ok(())
}

#[derive(Default)]
struct Samples {
    points: Vec<u8>,
    /// The value, the size, the situation, which lines' rows apply, and the flags.
    positions: Vec<[u8; 8]>,
}

impl Samples {
    fn of(game: &ScoredGame, number: usize, detours: u8) -> Result<Self> {
        let (rule, size) = (game.opening.rule(), game.opening.size().lines() as u8);
        let mut samples = Self::default();
        let mut add = |sample: Sample, value: Option<f32>, flags: u8| {
            let [a, b, c, d] = value.unwrap_or(f32::NAN).to_le_bytes();
            let view = 2 * rule as u8 + sample.mover as u8;
            let position = [a, b, c, d, size, sample.situation, view, flags];
            samples.positions.push(position);
            samples.points.extend(sample.points);
        };
        let mut sampler = Sampler::new(&game.opening, Network::built_in());
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(number as u64);
        let mut last_move = None;
        crate::targets::for_each(game, number, |target| {
            // Only now is it known to be legal.
            if let Some(point) = last_move.replace(target.played) {
                sampler.play(point);
            }
            let flags = if target.is_held_out { IS_HELD_OUT } else { 0 };
            let Some(sample) = sampler.sample(target.best) else {
                return;
            };
            add(sample, target.value, flags);
            for sample in (0..detours).filter_map(|_| sampler.detour(&mut rng)) {
                add(sample, None, flags | IS_DETOUR);
            }
        })?;
        Ok(samples)
    }
}

/// By rule, then mover, then line.
fn line_rows() -> Vec<[u8; 2]> {
    let of_rule = |&rule: &Rule| Color::BOTH.map(|mover| rows_by_line(rule, mover));
    let rows = Rule::ALL.iter().flat_map(of_rule).flatten();
    rows.map(u16::to_le_bytes).collect()
}

fn row_meanings() -> Vec<[u8; 10]> {
    let encode = |row: RowMeaning| {
        let [diagonal, bare] = [row.is_diagonal, row.is_bare].map(u8::from);
        let ([own, other], [[a, b], [c, d]]) = (row.shapes, row.rays);
        let (rule, context) = (row.rule, row.context);
        [rule, context, diagonal, bare, own, other, a, b, c, d]
    };
    RowMeaning::all().into_iter().map(encode).collect()
}
