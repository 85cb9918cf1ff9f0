//! Self-play games as the network's inputs and what it should make of them, for `training/`.

use std::io::{BufWriter, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use atomic_write_file::AtomicWriteFile;
use gomoku_core::engine::training::{Inputs, RowMeaning};

use crate::lessons::Lesson;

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
    let name = || options.out.display().to_string();
    let mut file = AtomicWriteFile::open(&options.out).with_context(name)?;
    let mut writer = Writer::new(BufWriter::with_capacity(1 << 20, &mut file))?;
    for (game, number) in games.into_iter().zip(1..) {
        crate::lessons::draw(game, number, |lesson| writer.add(&lesson))?;
    }
    writer.finish().with_context(name)?;
    file.commit().with_context(name)
}

/// Writes every point, then every position, then every row, and last the three counts.
struct Writer<W> {
    out: W,
    points: u64,
    positions: Vec<[u8; 10]>,
}

impl<W: Write> Writer<W> {
    fn new(mut out: W) -> Result<Self> {
        out.write_all(HEADER)?;
        Ok(Self {
            out,
            points: 0,
            positions: Vec::new(),
        })
    }

    fn add(&mut self, lesson: &Lesson<'_>) -> Result<()> {
        let Some(Inputs { situation, points }) = Inputs::of(lesson.position) else {
            return Ok(());
        };
        let moves = || points.iter().filter(|point| point.offsets.is_some());
        let best = points
            .iter()
            .position(|point| Some(point.point) == lesson.best && point.offsets.is_some())
            .filter(|_| moves().count() > 1);
        if points.is_empty() || best.is_none() && lesson.value.is_none() {
            return Ok(());
        }
        for point in &points {
            let rows = point.rows.map(u16::to_le_bytes);
            self.out.write_all(rows.as_flattened())?;
            self.out.write_all(&point.offsets.unwrap_or(NO_OFFSETS))?;
        }
        self.points += points.len() as u64;
        let [a, b, c, d] = lesson.value.unwrap_or(f32::NAN).to_le_bytes();
        let [e, f] = (points.len() as u16).to_le_bytes();
        let [g, h] = best.map_or(NO_MOVE, |best| best as u16).to_le_bytes();
        let is_held_out = u8::from(lesson.is_held_out);
        self.positions
            .push([a, b, c, d, e, f, g, h, situation, is_held_out]);
        Ok(())
    }

    fn finish(mut self) -> Result<()> {
        self.out.write_all(self.positions.as_flattened())?;
        let rows = RowMeaning::all();
        for row in &rows {
            let flags = [row.is_diagonal, row.is_bare].map(u8::from);
            let pairs = [[row.rule, row.context], flags, row.shapes];
            self.out.write_all(pairs.as_flattened())?;
            self.out.write_all(row.rays.as_flattened())?;
        }
        for count in [self.points, self.positions.len() as u64, rows.len() as u64] {
            self.out.write_all(&count.to_le_bytes())?;
        }
        Ok(self.out.flush()?)
    }
}
