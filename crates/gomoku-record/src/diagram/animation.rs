//! The main line as a GIF. Each frame holds only the part that changes.

use std::collections::{BTreeSet, HashMap};
use std::iter::once;

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};
use gomoku_rules::record::{NodeId, Record};
use gomoku_rules::{Move, Position};

use super::raster;
use super::scene::{BLACK, INK, LABEL, LAST_MOVE, Layout, Rgb, WHITE, WIN, WOOD};
use super::sheet::Sheet;
use crate::Loss;

const CELL_PIXELS: u32 = 36;
const MAX_FRAMES: usize = 1000;
/// More points than these are painted as one region.
const MAX_PARTS: usize = 32;
/// A transparent index, past those that `BLENDS` fills.
const UNCHANGED: u8 = u8::MAX;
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
    let nodes: Vec<_> = line.by_ref().take(MAX_FRAMES).collect();
    losses.extend(line.next().map(|_| Loss::Frames(MAX_FRAMES)));
    encode(record, &nodes).expect("the frames fit the image, and memory takes any bytes")
}

fn encode(record: &Record, nodes: &[NodeId]) -> Result<Vec<u8>, EncodingError> {
    let layout = Layout::new(record.size(), CELL_PIXELS);
    let mut palette = Palette::new();
    let side = layout.side() as u16;
    let mut encoder = Encoder::new(Vec::new(), side, side, palette.colors.as_flattened())?;
    encoder.set_repeat(Repeat::Infinite)?;
    // A frame waits for the next, since the last is shown for longer.
    let mut waiting: Option<Frame> = None;
    let mut shown = Sheet::default();
    let mut position = Position::new(record.size(), record.rule());
    for &node in nodes {
        advance(&mut position, record, node);
        let sheet = Sheet::of(&position, record.notes(node));
        let changes = BTreeSet::from_iter(sheet.changes(&shown));
        let changed = layout.around(changes.iter().copied());
        let Some(region) = waiting.as_ref().map_or(Some(layout.whole()), |_| changed) else {
            continue;
        };
        // Only what changes is painted, so that a frame costs no more on a full board.
        let parts = match waiting.is_some() && changes.len() <= MAX_PARTS {
            true => Vec::from_iter((changes.iter()).flat_map(|&p| layout.around(once(p)))),
            false => vec![region],
        };
        let mut buffer = vec![UNCHANGED; (region.width * region.height) as usize];
        for part in parts {
            let indices = palette.indices(&raster::paint(&layout.shapes(&sheet, part), part));
            for (y, row) in (part.top - region.top..).zip(indices.chunks(part.width as usize)) {
                let start = (y * region.width + part.left - region.left) as usize;
                buffer[start..][..row.len()].copy_from_slice(row);
            }
        }
        let frame = Frame {
            delay: MOVE_DELAY,
            dispose: DisposalMethod::Keep,
            left: region.left as u16,
            top: region.top as u16,
            width: region.width as u16,
            height: region.height as u16,
            transparent: waiting.is_some().then_some(UNCHANGED),
            buffer: buffer.into(),
            ..Frame::default()
        };
        if let Some(earlier) = waiting.replace(frame) {
            encoder.write_frame(&earlier)?;
        }
        shown = sheet;
    }
    if let Some(mut last) = waiting {
        last.delay = END_DELAY;
        encoder.write_frame(&last)?;
    }
    encoder.into_inner()
}

/// Goes from its parent's position to the node's. Asking the record would replay the whole line.
fn advance(position: &mut Position, record: &Record, node: NodeId) {
    if let Some(setup) = &record.notes(node).setup {
        let mut step = Record::from_position(position);
        let next = step.append(NodeId::ROOT, None);
        step.notes_mut(next).setup = Some(setup.clone());
        *position = step.position_at(next);
    }
    if let Some(played) = record.move_at(node) {
        let _ = (position.replay(played)).or_else(|_| position.replay(Move::Pass));
    }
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
