//! The bytes of a Yixin database, in which Rapfi and Yixin-Board keep positions and their analysis.
//! `docs/formats.md` has the layout.

use std::borrow::Cow;
use std::io::{Read, Write};

use gomoku_core::engine::Score;
use gomoku_core::record::{Hashes, Symmetry};
use gomoku_core::{Color, Point, Rule, Size};

use crate::encoding::Decoder;
use crate::read::text_to_guess_from;
use crate::{Encoding, Limit, ReadError, Warning, limits};

const LZ4_MAGIC: &[u8] = b"\x04\x22\x4d\x18";
const RULES: [Rule; 3] = [Rule::Freestyle, Rule::Standard, Rule::Renju];
const CHARSET: &[u8] = b"charset=\"UTF-8\"";
const LABELS_HEADER: &str = "@BTXT@";
/// Ends the labels, and parts a comment's title from its body.
const DIVIDER: char = '\u{8}';
const PASS: [u8; 2] = [0xff, 0xff];
const NO_TAG: u8 = 0xff;
const EXACT: i16 = 3;
/// The bytes of a value before its text.
const HEAD: usize = 5;
/// The length of a win that the file does not give. Rapfi counts the same.
pub const UNKNOWN_PLIES: usize = 500;

/// One position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub rule: Rule,
    pub size: Size,
    pub stones: Vec<(Point, Color)>,
    pub to_move: Color,
    pub value: Option<Value>,
    /// A letter on the move that leads here: `d` for a draw, `x` for barred, `!` for forced.
    pub tag: Option<char>,
    pub comment: String,
    pub labels: Vec<(Point, String)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Value {
    /// For the side to move.
    pub score: Score,
    pub depth: u32,
    /// Whether it is marked as won or lost, and not only scored.
    pub is_settled: bool,
}

impl Entry {
    pub fn hashes(&self) -> Hashes {
        Hashes::new(self.size, self.stones.iter().copied(), self.to_move)
    }
}

/// Whether bytes start as a database does, packed or not.
pub fn is_one(bytes: &[u8]) -> bool {
    match *bytes {
        [_, _, _, 0, 3, 0, 0, 0, 0, ..] => true,
        [_, _, _, 0, key, 0 | 1, 0..=2, width @ 5..=22, height, ..] => {
            key % 2 == 1 && width == height
        }
        _ => bytes.starts_with(LZ4_MAGIC),
    }
}

/// Hands over every position, and returns what was dropped or guessed.
///
/// # Errors
/// Fails if not one record is whole, or with the first error of `take`.
pub fn read(
    bytes: &[u8],
    chosen: Option<Encoding>,
    take: &mut dyn FnMut(Entry) -> Result<(), ReadError>,
) -> Result<Vec<Warning>, ReadError> {
    let (decoder, mut warnings) = read_with_decoder(bytes, chosen, take)?;
    warnings.extend(decoder.warnings(None));
    Ok(warnings)
}

pub(crate) fn read_with_decoder(
    bytes: &[u8],
    chosen: Option<Encoding>,
    take: &mut dyn FnMut(Entry) -> Result<(), ReadError>,
) -> Result<(Decoder, Vec<Warning>), ReadError> {
    let (bytes, is_damaged) = unpacked(bytes)?;
    let (count, rest) = bytes.split_first_chunk().unwrap_or((&[1; 4], &[]));
    let mut records = Records {
        rest,
        awaited: u32::from_le_bytes(*count),
    };
    let texts = records.clone().filter_map(|(_, value)| value.get(HEAD..));
    let is_utf8 = texts.clone().next().is_some_and(|t| t.starts_with(CHARSET));
    let declared = is_utf8.then_some(Encoding::UTF_8);
    let mut decoder = Decoder::new(declared.or(chosen), text_to_guess_from(texts));
    let (mut has_whole, mut left_out) = (false, 0);
    for (key, value) in records.by_ref() {
        match entry(key, value, &mut decoder) {
            Some(entry) => take(entry)?,
            None if matches!(key, [] | [_, 0, 0]) => {}
            None => {
                left_out += 1;
                continue;
            }
        }
        has_whole = true;
    }
    let is_cut = is_damaged || records.awaited > 0;
    if !has_whole && (is_cut || left_out > 0) {
        return Err(ReadError::NotYixinDatabase);
    }
    let warnings = [
        is_cut.then_some(Warning::Truncated),
        (left_out > 0).then_some(Warning::PositionsLeftOut(left_out)),
        (!is_cut && !records.rest.is_empty()).then_some(Warning::ExtraBytes(records.rest.len())),
    ];
    Ok((decoder, warnings.into_iter().flatten().collect()))
}

/// The records' bytes, and whether their packing is cut or damaged.
fn unpacked(bytes: &[u8]) -> Result<(Cow<'_, [u8]>, bool), ReadError> {
    if !bytes.starts_with(LZ4_MAGIC) {
        return Ok((bytes.into(), false));
    }
    let mut plain = Vec::new();
    let mut packed = lz4::Decoder::new(bytes)?.take(limits::BYTES as u64 + 1);
    let is_damaged = packed.read_to_end(&mut plain).is_err();
    limits::check(plain.len(), Limit::Bytes)?;
    Ok((plain.into(), is_damaged))
}

/// Keys and values, as far as they are whole.
#[derive(Clone)]
struct Records<'a> {
    rest: &'a [u8],
    awaited: u32,
}

impl<'a> Records<'a> {
    fn field(&mut self) -> Option<&'a [u8]> {
        let (length, rest) = self.rest.split_first_chunk()?;
        let field;
        (field, self.rest) = rest.split_at_checked(u16::from_le_bytes(*length).into())?;
        Some(field)
    }
}

impl<'a> Iterator for Records<'a> {
    type Item = (&'a [u8], &'a [u8]);

    fn next(&mut self) -> Option<Self::Item> {
        let awaited = self.awaited.checked_sub(1)?;
        let key = self.field()?;
        // An empty key has no value.
        let value = if key.is_empty() { key } else { self.field()? };
        self.awaited = awaited;
        Some((key, value))
    }
}

fn entry(key: &[u8], value: &[u8], decoder: &mut Decoder) -> Option<Entry> {
    let (&[rule, width, height], places) = key.split_first_chunk()?;
    let size = Size::new(width.into()).ok().filter(|_| width == height)?;
    let (places, []) = places.as_chunks::<2>() else {
        return None;
    };
    let mut stones = Vec::with_capacity(places.len());
    for (index, &[x, y]) in places.iter().enumerate().filter(|(_, at)| **at != PASS) {
        let color = Color::BOTH[usize::from(index >= places.len().div_ceil(2))];
        stones.push((size.point_from_top(x.into(), y.into())?, color));
    }
    stones.sort_by_key(|&(point, _)| point);
    if stones.windows(2).any(|pair| pair[0].0 == pair[1].0) {
        return None;
    }
    let tag = value.first().map_or(0, u8::to_ascii_lowercase);
    let text = decoder.decode(value.get(HEAD..).unwrap_or_default());
    let text = text.replace('\0', "");
    let (labels, comment) = match text.strip_prefix(LABELS_HEADER) {
        Some(rest) => rest.split_once(DIVIDER).unwrap_or((rest, "")),
        None => ("", &*text),
    };
    let label = |line: &str| {
        let mut letters = line.chars();
        let [x, y] = [letters.next()?.to_digit(36)?, letters.next()?.to_digit(36)?];
        let point = size.point_from_top(x as i32, y as i32)?;
        Some((point, letters.as_str().to_owned())).filter(|(_, text)| !text.is_empty())
    };
    Some(Entry {
        rule: *RULES.get(usize::from(rule))?,
        size,
        stones,
        to_move: Color::BOTH[places.len() % 2],
        value: read_value(tag, value),
        tag: (tag.is_ascii_graphic() && !b"wl".contains(&tag)).then(|| value[0].into()),
        comment: comment.replace(DIVIDER, "\n"),
        labels: labels.lines().filter_map(label).take(size.area()).collect(),
    })
}

/// The tag speaks for the side that has just moved, and the score for the side to move.
fn read_value(tag: u8, value: &[u8]) -> Option<Value> {
    let number = |at| {
        value
            .get(at..at + 2)
            .map_or(0, |two: &[u8]| i16::from_le_bytes([two[0], two[1]]))
    };
    let (score, depth_and_bound) = (Score::from_points(number(1).into()), number(3));
    let score = match tag {
        b'w' if !score.is_loss() => Score::loss_in(UNKNOWN_PLIES),
        b'l' if !score.is_win() => Score::win_in(UNKNOWN_PLIES),
        b'w' | b'l' => score,
        // Rapfi shows no score that is only a bound, and nor do we.
        _ if tag == 0 || depth_and_bound & EXACT != EXACT => return None,
        _ if score.is_decided() => score,
        _ => Score::estimate(score.points()),
    };
    Some(Value {
        score,
        depth: (depth_and_bound >> 2).max(0) as u32,
        is_settled: b"wl".contains(&tag),
    })
}

/// Collects positions, each of which must be given once.
pub struct Writer {
    records: Vec<u8>,
    count: u32,
    /// Positions of Caro, or with stones that no order of turns would give.
    pub left_out: usize,
    /// Whether a text was longer than the format's 64 kB.
    pub has_cut_text: bool,
}

impl Default for Writer {
    fn default() -> Self {
        let mut writer = Self {
            records: Vec::new(),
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

    pub fn add(&mut self, entry: &Entry) {
        let (size, stones) = (entry.size, &entry.stones);
        let blacks = stones
            .iter()
            .filter(|stone| stone.1 == Color::Black)
            .count();
        let is_in_turn =
            blacks == stones.len().div_ceil(2) && entry.to_move == Color::BOTH[stones.len() % 2];
        let rule = RULES.iter().position(|&rule| rule == entry.rule);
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
        let board = [rule as u8, size.lines() as u8, size.lines() as u8];
        let value = [&value_head(entry)[..], &text.as_bytes()[..fitting]].concat();
        self.record(&[&board[..], least].concat(), &value);
    }

    fn record(&mut self, key: &[u8], value: &[u8]) {
        for field in [key, value] {
            self.records.extend((field.len() as u16).to_le_bytes());
            self.records.extend(field);
        }
        self.count += 1;
    }

    pub fn finish(self) -> Vec<u8> {
        let pack = || {
            let mut packed = lz4::EncoderBuilder::new().build(Vec::new())?;
            packed.write_all(&self.count.to_le_bytes())?;
            packed.write_all(&self.records)?;
            let (bytes, finished) = packed.finish();
            finished.map(|()| bytes)
        };
        pack().expect("writing to memory cannot fail")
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
            value.score.points() as i16,
            (value.depth.min(255) as i16) << 2 | EXACT,
        )
    });
    let ([a, b], [c, d]) = (score.to_le_bytes(), depth_and_bound.to_le_bytes());
    [tag, a, b, c, d]
}
