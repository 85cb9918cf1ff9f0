//! The main line as a GIF. Each frame holds only the part that changes.

use std::collections::HashMap;

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};
use gomoku_core::record::{NodeId, Record};

use super::raster;
use super::scene::{BLACK, INK, LABEL, LAST_MOVE, Layout, Rgb, WHITE, WIN, WOOD};
use super::sheet::Sheet;
use crate::Loss;

const CELL_PIXELS: u32 = 36;
const MOST_FRAMES: usize = 1000;
/// In hundredths of a second.
const MOVE_DELAY: u16 = 70;
const END_DELAY: u16 = 400;

/// The colours that meet at an edge, and how many steps between them the palette has.
const BLENDS: [(Rgb, Rgb, u16); 12] = [
    (BLACK, WHITE, 80),
    (WOOD, BLACK, 40),
    (WOOD, INK, 20),
    (WOOD, [200; 3], 8),
    ([180, 145, 106], [200; 3], 8),
    (WOOD, LAST_MOVE, 12),
    (INK, LAST_MOVE, 8),
    (WOOD, LABEL, 16),
    (WOOD, WIN, 12),
    (BLACK, WIN, 10),
    (WHITE, WIN, 10),
    (BLACK, INK, 6),
];

pub fn gif(record: &Record, losses: &mut Vec<Loss>) -> Vec<u8> {
    let mut line = record.line_from(NodeId::ROOT);
    let nodes: Vec<_> = line.by_ref().take(MOST_FRAMES).collect();
    losses.extend(line.next().map(|_| Loss::Frames(MOST_FRAMES)));
    encode(record, &nodes).expect("the frames fit the image, and memory takes any bytes")
}

fn encode(record: &Record, nodes: &[NodeId]) -> Result<Vec<u8>, EncodingError> {
    let layout = Layout::new(record.size(), CELL_PIXELS);
    let mut palette = Palette::new();
    let mut frames: Vec<Frame> = Vec::new();
    let mut shown = Sheet::default();
    for &node in nodes {
        let sheet = Sheet::at(record, node);
        let changed = layout.around(sheet.changes(&shown));
        let Some(region) = frames.last().map_or(Some(layout.whole()), |_| changed) else {
            continue;
        };
        let pixels = raster::paint(&layout.shapes(&sheet, region), region);
        let mut frame = Frame {
            delay: MOVE_DELAY,
            dispose: DisposalMethod::Keep,
            left: region.left as u16,
            top: region.top as u16,
            width: region.width as u16,
            height: region.height as u16,
            buffer: palette.indices(&pixels).into(),
            ..Frame::default()
        };
        frame.make_lzw_pre_encoded();
        frames.push(frame);
        shown = sheet;
    }
    if let Some(last) = frames.last_mut() {
        last.delay = END_DELAY;
    }
    let side = layout.side() as u16;
    let mut encoder = Encoder::new(Vec::new(), side, side, palette.colors.as_flattened())?;
    encoder.set_repeat(Repeat::Infinite)?;
    for frame in &frames {
        encoder.write_lzw_pre_encoded_frame(frame)?;
    }
    encoder.into_inner()
}

struct Palette {
    colors: Vec<Rgb>,
    nearest: HashMap<Rgb, u8>,
}

impl Palette {
    fn new() -> Self {
        let blend = |(from, to, steps): (Rgb, Rgb, u16)| {
            (0..=steps).map(move |step| {
                let mix = |i: usize| u16::from(from[i]) * (steps - step) + u16::from(to[i]) * step;
                [0, 1, 2].map(|channel| (mix(channel) / steps) as u8)
            })
        };
        Self {
            colors: BLENDS.into_iter().flat_map(blend).collect(),
            nearest: HashMap::new(),
        }
    }

    fn indices(&mut self, pixels: &[Rgb]) -> Vec<u8> {
        let mut indices = Vec::with_capacity(pixels.len());
        for run in pixels.chunk_by(|a, b| a == b) {
            let distance = |color: &Rgb| {
                let channels = color.iter().zip(run[0]);
                channels
                    .map(|(a, b)| u32::from(a.abs_diff(b)).pow(2))
                    .sum::<u32>()
            };
            let search = || {
                let numbered = (0..=u8::MAX).zip(&self.colors);
                let best = numbered.min_by_key(|(_, color)| distance(color));
                best.map_or(0, |(index, _)| index)
            };
            let index = *self.nearest.entry(run[0]).or_insert_with(search);
            indices.resize(indices.len() + run.len(), index);
        }
        indices
    }
}
