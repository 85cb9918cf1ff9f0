//! Self-play games as the network's inputs and what it should make of them, for `training/`.

use std::path::PathBuf;

use anyhow::{Context, Result};
use gomoku_core::engine::training::{Inputs, RowMeaning};

use crate::targets::Target;

const HEADER: &[u8] = b"gomoku samples 1";
/// Stands for the offsets of a point that is no move.
const NO_OFFSETS: [u8; 2] = [u8::MAX; 2];
const NO_MOVE: u16 = u16::MAX;

#[derive(clap::Args)]
pub struct Options {
    /// The samples file to write. It takes about 1 kB a position.
    out: PathBuf,
    /// Files of self-play games.
    #[arg(required = true)]
    games: Vec<PathBuf>,
}

pub fn run(options: &Options) -> Result<()> {
    let games = crate::games::read(&options.games)?;
    let mut writer = Writer::new();
    for (game, number) in games.into_iter().zip(1..) {
        crate::targets::for_each(game, number, |target| writer.add(&target))?;
    }
    gomoku_record::save_file(&options.out, writer.finish())
        .with_context(|| options.out.display().to_string())
}

/// Writes every point, then every position, then every row, and last the three counts.
struct Writer {
    out: Vec<u8>,
    points: u64,
    positions: Vec<[u8; 10]>,
}

impl Writer {
    fn new() -> Self {
        Self {
            out: HEADER.to_vec(),
            points: 0,
            positions: Vec::new(),
        }
    }

    fn add(&mut self, target: &Target<'_>) {
        let Some(Inputs { situation, points }) = Inputs::of(target.position) else {
            return;
        };
        let moves = || points.iter().filter(|point| point.offsets.is_some());
        let best = points
            .iter()
            .position(|point| Some(point.point) == target.best && point.offsets.is_some())
            .filter(|_| moves().count() > 1);
        if points.is_empty() || best.is_none() && target.value.is_none() {
            return;
        }
        for point in &points {
            let rows = point.rows.map(u16::to_le_bytes);
            self.out.extend(rows.as_flattened());
            self.out.extend(point.offsets.unwrap_or(NO_OFFSETS));
        }
        self.points += points.len() as u64;
        let [a, b, c, d] = target.value.unwrap_or(f32::NAN).to_le_bytes();
        let [e, f] = (points.len() as u16).to_le_bytes();
        let [g, h] = best.map_or(NO_MOVE, |best| best as u16).to_le_bytes();
        let is_held_out = u8::from(target.is_held_out);
        self.positions
            .push([a, b, c, d, e, f, g, h, situation, is_held_out]);
    }

    fn finish(mut self) -> Vec<u8> {
        self.out.extend(self.positions.as_flattened());
        let rows = RowMeaning::all();
        for row in &rows {
            let flags = [row.is_diagonal, row.is_bare].map(u8::from);
            let pairs = [[row.rule, row.context], flags, row.shapes];
            self.out.extend(pairs.as_flattened());
            self.out.extend(row.rays.as_flattened());
        }
        for count in [self.points, self.positions.len() as u64, rows.len() as u64] {
            self.out.extend(count.to_le_bytes());
        }
        self.out
    }
}
