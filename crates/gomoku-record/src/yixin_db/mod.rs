//! The bytes of a Yixin database, in which Rapfi and Yixin-Board keep positions and their analysis.
//! `docs/formats.md` has the layout.

mod records;
mod writer;

use gomoku_rules::record::Hashes;
use gomoku_rules::{Color, Point, Rule, Score, Size};

use crate::decoder::Decoder;
use crate::{Encoding, ReadError, Warning};
use records::{LZ4_MAGIC, Records};

pub use writer::Writer;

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
/// The lead at which Rapfi, as it comes, holds a win `e` times as likely as a loss.
const RAPFI_SCALE: f32 = 200.0;
/// Rapfi's score of a five on the board. Those beyond it mean that there is no score.
const RAPFI_FIVE: i32 = 30_000;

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
    /// For the side to move, and on our scale.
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
    let mut decoder = decoder(bytes, chosen)?;
    let (mut records, mut has_whole, mut left_out) = (Records::new(bytes)?, false, 0);
    while let Some((key, value)) = records.next() {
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
    let extra = records.finish()?;
    let is_cut = extra.is_none();
    if !has_whole && (is_cut || left_out > 0) {
        return Err(ReadError::NotYixinDatabase);
    }
    let warnings = [
        is_cut.then_some(Warning::Truncated),
        (left_out > 0).then_some(Warning::PositionsLeftOut(left_out)),
        extra.filter(|&extra| extra > 0).map(Warning::ExtraBytes),
    ];
    Ok((decoder, warnings.into_iter().flatten().collect()))
}

/// Goes through the whole file, so that one that is too large is refused before any of it is used.
fn decoder(bytes: &[u8], chosen: Option<Encoding>) -> Result<Decoder, ReadError> {
    let (mut records, mut is_utf8, mut sample) = (Records::new(bytes)?, None, Vec::new());
    while let Some((_, value)) = records.next() {
        if let Some(text) = value.get(HEAD..) {
            is_utf8.get_or_insert(text.starts_with(CHARSET));
            if text.len() > sample.len() && !text.is_ascii() {
                text.clone_into(&mut sample);
            }
        }
    }
    records.finish()?;
    let declared = (is_utf8 == Some(true)).then_some(Encoding::UTF_8);
    Ok(Decoder::new(declared.or(chosen), &sample))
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
    stones.shrink_to_fit();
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
    let mut labels = Vec::from_iter(labels.lines().filter_map(label).take(size.area()));
    labels.shrink_to_fit();
    Some(Entry {
        rule: Rule::find(|known| known.yixin_number == Some(rule))?,
        size,
        stones,
        to_move: Color::BOTH[places.len() % 2],
        value: read_value(tag, value),
        tag: (tag.is_ascii_graphic() && !b"wl".contains(&tag)).then(|| value[0].into()),
        comment: comment.replace(DIVIDER, "\n"),
        labels,
    })
}

/// The tag speaks for the side that has just moved, and the score for the side to move.
fn read_value(tag: u8, value: &[u8]) -> Option<Value> {
    let number = |at| {
        value
            .get(at..at + 2)
            .map_or(0, |two: &[u8]| i16::from_le_bytes([two[0], two[1]]))
    };
    let (score, depth_and_bound) = (our_score(number(1).into()), number(3));
    let score = match tag {
        b'w' => (score.filter(|s| s.is_loss())).unwrap_or(Score::loss_in(UNKNOWN_PLIES)),
        b'l' => (score.filter(|s| s.is_win())).unwrap_or(Score::win_in(UNKNOWN_PLIES)),
        // Rapfi shows no score that is only a bound, and nor do we.
        _ if tag == 0 || depth_and_bound & EXACT != EXACT => return None,
        _ => score?,
    };
    Some(Value {
        score,
        depth: (depth_and_bound >> 2).max(0) as u32,
        is_settled: b"wl".contains(&tag),
    })
}

/// The score of ours with the same win rate, or the same way to the five.
pub fn our_score(rapfis: i32) -> Option<Score> {
    Some(match usize::try_from(RAPFI_FIVE - rapfis.abs()).ok()? {
        plies @ ..=UNKNOWN_PLIES if rapfis > 0 => Score::win_in(plies),
        plies @ ..=UNKNOWN_PLIES => Score::loss_in(plies),
        _ => Score::estimate((rapfis as f32 * Score::WIN_RATE_SCALE / RAPFI_SCALE).round() as i32),
    })
}

/// The inverse of [`our_score`].
fn rapfis_score(ours: Score) -> i16 {
    let points = ours.points();
    match ours.plies_to_five() {
        Some(plies) => (points.signum() * (RAPFI_FIVE - plies.min(UNKNOWN_PLIES) as i32)) as i16,
        None => (points as f32 * RAPFI_SCALE / Score::WIN_RATE_SCALE).round() as i16,
    }
}
