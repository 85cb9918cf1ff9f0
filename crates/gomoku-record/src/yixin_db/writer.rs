//! Writes positions as a packed database.

use std::io::{self, BufWriter, IntoInnerError, Write};

use gomoku_rules::record::Symmetry;
use gomoku_rules::{Color, Point};

use super::{CHARSET, DIVIDER, EXACT, Entry, HEAD, LABELS_HEADER, NO_TAG, rapfis_score};

const IN_MEMORY: &str = "writing to memory cannot fail";

/// Collects positions, each of which must be given once.
pub struct Writer {
    /// The count must precede them, so they wait here, packed.
    records: BufWriter<lz4::Encoder<Vec<u8>>>,
    unpacked_bytes: usize,
    count: u32,
    /// Positions of Caro, or with stones that no order of turns would give.
    pub left_out: usize,
    /// Whether a text was longer than the format's 64 kB.
    pub has_cut_text: bool,
}

impl Default for Writer {
    fn default() -> Self {
        let mut writer = Self {
            records: BufWriter::new(
                lz4::EncoderBuilder::new()
                    .build(Vec::new())
                    .expect(IN_MEMORY),
            ),
            unpacked_bytes: size_of::<u32>(),
            count: 0,
            left_out: 0,
            has_cut_text: false,
        };
        writer.record(&[0; 3], &[&[0; HEAD], CHARSET].concat());
        writer
    }
}

impl Writer {
    /// The positions written so far.
    pub fn positions(&self) -> usize {
        self.count as usize - 1
    }

    /// The size so far, as a reader's limit counts it.
    pub fn unpacked_bytes(&self) -> usize {
        self.unpacked_bytes
    }

    pub fn add(&mut self, entry: &Entry) {
        let (size, stones) = (entry.size, &entry.stones);
        let blacks = stones
            .iter()
            .filter(|stone| stone.1 == Color::Black)
            .count();
        let is_in_turn =
            blacks == stones.len().div_ceil(2) && entry.to_move == Color::BOTH[stones.len() % 2];
        let rule = entry.rule.description().yixin_number;
        let Some(rule) = rule.filter(|_| is_in_turn) else {
            self.left_out += 1;
            return;
        };
        // Rapfi looks for a position in the orientation whose key is least.
        let place = |turn: Symmetry, point| {
            let (x, y) = size.offset_from_top(turn.apply(size, point));
            [x as u8, y as u8]
        };
        let keys = Symmetry::ALL.map(|turn| {
            let places = stones
                .iter()
                .map(|&(at, color)| (color as u8, place(turn, at)));
            let mut places: Vec<_> = places.collect();
            places.sort_unstable();
            (
                Vec::from_iter(places.into_iter().flat_map(|(_, at)| at)),
                turn,
            )
        });
        let least = keys.iter().map(|(key, _)| key).min().unwrap_or(&keys[0].0);
        let turns = || keys.iter().filter(|(key, _)| key == least);
        let label = |(point, text): &(Point, String)| {
            let images = turns().map(|&(_, turn)| place(turn, *point));
            let digit = |number: u8| char::from_digit(number.into(), 36);
            let digits = images.min_by_key(|&[x, y]| (y, x))?.map(digit);
            let digits = String::from_iter(digits.into_iter().flatten()).to_uppercase();
            Some(digits + &text.replace(char::is_control, ""))
        };
        let labels: Vec<_> = entry.labels.iter().filter_map(label).collect();
        let mut text = entry.comment.replace(['\0', DIVIDER], "");
        // A comment that starts as the labels do must not pass for them.
        if !labels.is_empty() || text.starts_with(LABELS_HEADER) {
            text = format!("{LABELS_HEADER}{}{DIVIDER}{text}", labels.join("\n"));
        }
        let fitting = text.floor_char_boundary(usize::from(u16::MAX) - HEAD);
        self.has_cut_text |= fitting < text.len();
        let board = [rule, size.lines() as u8, size.lines() as u8];
        let value = [&value_head(entry)[..], &text.as_bytes()[..fitting]].concat();
        self.record(&[&board[..], least].concat(), &value);
    }

    fn record(&mut self, key: &[u8], value: &[u8]) {
        for field in [key, value] {
            let length = (field.len() as u16).to_le_bytes();
            for part in [&length, field] {
                self.records.write_all(part).expect(IN_MEMORY);
                self.unpacked_bytes += part.len();
            }
        }
        self.count += 1;
    }

    pub fn finish(self) -> Vec<u8> {
        let mut bytes = Vec::new();
        self.finish_into(&mut bytes).expect(IN_MEMORY);
        bytes
    }

    /// # Errors
    /// Fails if `file` does.
    pub fn finish_into(self, file: &mut dyn Write) -> io::Result<()> {
        let records = self
            .records
            .into_inner()
            .map_err(IntoInnerError::into_error)?;
        let (records, finished) = records.finish();
        finished?;
        let mut packed = lz4::EncoderBuilder::new().build(file)?;
        packed.write_all(&self.count.to_le_bytes())?;
        io::copy(&mut lz4::Decoder::new(&records[..])?, &mut packed)?;
        packed.finish().1
    }
}

fn value_head(entry: &Entry) -> [u8; HEAD] {
    let tag = match entry.value.filter(|value| value.is_settled) {
        Some(value) if value.score.is_loss() => b'w',
        Some(_) => b'l',
        None => entry.tag.map_or(NO_TAG, |tag| tag as u8),
    };
    let (score, depth_and_bound) = entry.value.map_or((0, 0), |value| {
        (
            rapfis_score(value.score),
            (value.depth.min(255) as i16) << 2 | EXACT,
        )
    });
    let ([a, b], [c, d]) = (score.to_le_bytes(), depth_and_bound.to_le_bytes());
    [tag, a, b, c, d]
}
