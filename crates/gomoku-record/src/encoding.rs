//! Finds out how a file's text is encoded, since what files say of themselves is often wrong.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{BIG5, GB18030, GBK, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE};
use encoding_rs::{IBM866, KOI8_U, WINDOWS_1251, WINDOWS_1252};

pub(crate) type Charset = &'static encoding_rs::Encoding;

const SAMPLE_BYTES: usize = 1 << 16;
/// With fewer bytes outside ASCII than this, the detector is only guessing.
const TELLING_BYTES: usize = 24;
/// The share of everyday characters that marks text as Chinese.
const CONVINCING: f32 = 0.8;
/// A word or two can be good Chinese in both GBK and Big5, but seldom about this game in both.
const GAME_WORDS: &str = "黑白棋子胜勝负負败敗和平必好妙强強弱优優劣活眠冲衝三四五连連珠禁手\
    开開局定式防守攻堵挡擋杀殺变變化星月";

/// An encoding that the user can insist on when a guess comes out garbled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    Utf8,
    Gbk,
    Big5,
    ShiftJis,
    Windows1251,
    Windows1252,
}

impl Encoding {
    pub const ALL: [Self; 6] = [
        Self::Utf8,
        Self::Gbk,
        Self::Big5,
        Self::ShiftJis,
        Self::Windows1251,
        Self::Windows1252,
    ];

    /// The standard name, such as `Big5`.
    pub fn name(self) -> &'static str {
        self.charset().name()
    }

    /// The encoding with this name or alias, in any case.
    pub fn from_name(name: &str) -> Option<Self> {
        let charset = named(name.as_bytes())?;
        Self::ALL.into_iter().find(|e| e.charset() == charset)
    }

    pub(crate) fn charset(self) -> Charset {
        match self {
            Self::Utf8 => UTF_8,
            Self::Gbk => GBK,
            Self::Big5 => BIG5,
            Self::ShiftJis => SHIFT_JIS,
            Self::Windows1251 => WINDOWS_1251,
            Self::Windows1252 => WINDOWS_1252,
        }
    }
}

/// A whole file as text, with no byte order mark and with every line ended by LF.
pub(crate) fn decode_file(bytes: &[u8], forced: Option<Encoding>) -> Cow<'_, str> {
    let (charset, skip) = encoding_rs::Encoding::for_bom(bytes)
        .or_else(|| Some((unmarked_utf16(bytes)?, 0)))
        .or_else(|| Some((forced?.charset(), 0)))
        .unwrap_or_else(|| (guess(bytes, || claimed(bytes)), 0));
    decode(&bytes[skip..], charset)
}

/// Text with every line ended by LF.
pub(crate) fn decode(bytes: &[u8], charset: Charset) -> Cow<'_, str> {
    let (text, _) = charset.decode_without_bom_handling(bytes);
    if text.contains('\r') {
        return text.replace("\r\n", "\n").replace('\r', "\n").into();
    }
    text
}

pub(crate) fn guess(bytes: &[u8], claim: impl FnOnce() -> Option<Charset>) -> Charset {
    if is_utf8(bytes) {
        return UTF_8;
    }
    let sample = sample(bytes);
    let (gbk, big5) = (everyday_share(&sample, GBK), everyday_share(&sample, BIG5));
    let convincing = gbk.max(big5) >= CONVINCING;
    let gbk = gbk + share(&sample, GBK, |c| GAME_WORDS.contains(c));
    let big5 = big5 + share(&sample, BIG5, |c| GAME_WORDS.contains(c));
    let chinese = if big5 > gbk { BIG5 } else { GBK };
    let foreign_bytes = sample.iter().filter(|byte| !byte.is_ascii()).count();
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&sample, false);
    let detected = detector.guess(None, Utf8Detection::Deny);
    let looks_chinese = [GBK, BIG5].contains(&detected);

    if let Some(claim) = claim() {
        let disproved = match claim {
            _ if claim == GBK => big5 > gbk + 0.2,
            _ if claim == BIG5 => gbk > big5 + 0.2,
            _ if claim == WINDOWS_1252 => foreign_bytes >= 3,
            _ => looks_chinese,
        };
        return if convincing && disproved {
            chinese
        } else {
            claim
        };
    }
    let other_script = [SHIFT_JIS, WINDOWS_1251, KOI8_U, IBM866].contains(&detected);
    let short = foreign_bytes < TELLING_BYTES;
    if other_script && !(short && convincing) {
        detected
    } else if convincing || looks_chinese && !mostly_lone(&sample) {
        chinese
    } else if mostly_lone(&sample) {
        WINDOWS_1252
    } else {
        // Too short for the detector, or a damaged text has misled it.
        let fits = |&charset: &Charset| share(&sample, charset, |c| c == '\u{fffd}') <= 0.05;
        let fitting = [chinese, SHIFT_JIS].into_iter().find(fits);
        fitting.unwrap_or(WINDOWS_1251)
    }
}

fn named(label: &[u8]) -> Option<Charset> {
    let charset = match label.to_ascii_lowercase().as_slice() {
        b"cp936" => GBK,
        b"cp950" => BIG5,
        b"cp932" => SHIFT_JIS,
        label => encoding_rs::Encoding::for_label_no_replacement(label)?,
    };
    Some(if charset == GB18030 { GBK } else { charset })
}

/// The legacy charset that SGF's `CA` or an XML declaration names.
fn claimed(bytes: &[u8]) -> Option<Charset> {
    let head = bytes[..bytes.len().min(SAMPLE_BYTES)].to_ascii_lowercase();
    let after = |key: &[u8]| Some(head.windows(key.len()).position(|w| w == key)? + key.len());
    let start = after(b"ca[").or_else(|| Some(after(b"encoding=")? + 1))?;
    let label = head.get(start..)?.split(|b| b"]\"'".contains(b)).next()?;
    named(label).filter(|charset| ![UTF_8, UTF_16LE, UTF_16BE].contains(charset))
}

/// Every format starts with ASCII, which in UTF-16 has every other byte zero.
fn unmarked_utf16(bytes: &[u8]) -> Option<Charset> {
    let units = || bytes.chunks_exact(2).take(32);
    let mostly_ascii = |low: usize| {
        let ascii = |unit: &&[u8]| unit[1 - low] == 0 && (b'\t'..=b'~').contains(&unit[low]);
        units().count() >= 2 && 2 * units().filter(ascii).count() > units().count()
    };
    let mut orders = [(0, UTF_16LE), (1, UTF_16BE)].into_iter();
    Some(orders.find(|&(low, _)| mostly_ascii(low))?.1)
}

/// Whether it is valid UTF-8, but for a few damaged characters among many whole ones.
fn is_utf8(bytes: &[u8]) -> bool {
    if str::from_utf8(bytes).is_ok() {
        return true;
    }
    let (mut whole, mut damaged) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        whole += chunk.valid().chars().filter(|c| !c.is_ascii()).count();
        damaged += usize::from(!chunk.invalid().is_empty());
    }
    whole >= 4 * damaged
}

/// The first stretches of the file that are not plain ASCII, one a line.
fn sample(bytes: &[u8]) -> Vec<u8> {
    // None of these can be the second byte of a character.
    let pieces = bytes.split(|byte| b";\n\0".contains(byte));
    let foreign = pieces.filter(|piece| !piece.is_ascii());
    let lines = foreign.flat_map(|piece| {
        let first = piece.iter().position(|byte| !byte.is_ascii()).unwrap_or(0);
        piece[first.saturating_sub(8)..].iter().chain(b"\n")
    });
    lines.take(SAMPLE_BYTES).copied().collect()
}

/// How many of the double-byte characters are punctuation or in the charset's table of frequent
/// ones. GBK and Big5 decode each other's text without errors, but into rare characters.
fn everyday_share(sample: &[u8], charset: Charset) -> f32 {
    let (mut everyday, mut all) = (0u32, 0u32);
    let mut rest = sample;
    while let Some(start) = rest.iter().position(|byte| !byte.is_ascii()) {
        let byte = |offset: usize| rest.get(start + offset).copied().unwrap_or(0);
        let in_latin_word = byte(1).is_ascii_alphabetic() && byte(2).is_ascii_lowercase();
        let frequent = match (byte(0), byte(1)) {
            (0xa1..=0xa3 | 0xb0..=0xd7, 0xa1..=0xfe) if charset == GBK => true,
            (0xa1..=0xc6, 0x40..=0x7e | 0xa1..=0xfe) if charset == BIG5 => !in_latin_word,
            _ => false,
        };
        everyday += u32::from(frequent);
        all += 1;
        rest = rest.get(start + 2..).unwrap_or_default();
    }
    everyday as f32 / all.max(1) as f32
}

/// Whether the bytes outside ASCII mostly stand alone, as accented Latin letters do.
fn mostly_lone(sample: &[u8]) -> bool {
    let runs = || sample.split(u8::is_ascii).filter(|run| !run.is_empty());
    let lone = runs().filter(|run| run.len() == 1).count();
    3 * lone >= runs().map(<[u8]>::len).sum()
}

/// How many of the characters outside ASCII pass a test.
fn share(sample: &[u8], charset: Charset, test: fn(char) -> bool) -> f32 {
    let (text, _) = charset.decode_without_bom_handling(sample);
    let foreign = || text.chars().filter(|c| !c.is_ascii());
    foreign().filter(|&c| test(c)).count() as f32 / foreign().count().max(1) as f32
}
