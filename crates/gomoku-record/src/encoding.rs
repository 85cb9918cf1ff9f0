//! Turns bytes into text. What a file says of its own encoding is often wrong, so it is only reported.

use std::borrow::Cow;
use std::fmt;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs as rs;

use crate::problem::excerpt;
use crate::{Limit, ReadError, Warning, limits};

/// How much the detector sees after the leading ASCII. It is far slower than the readers.
const SAMPLE_BYTES: usize = 1 << 20;

/// A byte becomes at most this many in UTF-8, and a decoder makes room for them.
pub(crate) const MOST_GROWTH: usize = 3;

/// A text encoding of the WHATWG Encoding Standard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(&'static rs::Encoding);

impl Encoding {
    pub const UTF_8: Self = Self(&rs::UTF_8_INIT);
    pub(crate) const GBK: Self = Self(&rs::GBK_INIT);

    /// Those to offer in a menu. [`from_name`](Self::from_name) knows more.
    pub const ALL: &[Self] = &[
        Self::UTF_8,
        Self::GBK,
        Self(&rs::BIG5_INIT),
        Self(&rs::SHIFT_JIS_INIT),
        Self(&rs::EUC_JP_INIT),
        Self(&rs::EUC_KR_INIT),
        Self(&rs::WINDOWS_1250_INIT),
        Self(&rs::WINDOWS_1251_INIT),
        Self(&rs::WINDOWS_1252_INIT),
        Self(&rs::WINDOWS_1253_INIT),
        Self(&rs::WINDOWS_1254_INIT),
        Self(&rs::WINDOWS_1257_INIT),
        Self(&rs::WINDOWS_1258_INIT),
        Self(&rs::WINDOWS_874_INIT),
        Self(&rs::ISO_8859_2_INIT),
        Self(&rs::KOI8_U_INIT),
        Self(&rs::IBM866_INIT),
        Self(&rs::UTF_16LE_INIT),
        Self(&rs::UTF_16BE_INIT),
    ];

    /// The standard name, such as `Big5`.
    pub fn name(self) -> &'static str {
        self.0.name()
    }

    /// The encoding with this name or alias, in any case.
    pub fn from_name(name: &str) -> Option<Self> {
        let label = name.trim().to_ascii_lowercase();
        // Windows' names, which the standard lacks. Its GBK decoder is GB18030's.
        let label = match &*label {
            "cp936" | "gb18030" => "gbk",
            "cp950" => "big5",
            "cp932" => "shift_jis",
            "cp949" => "euc-kr",
            label => label,
        };
        rs::Encoding::for_label_no_replacement(label.as_bytes()).map(Self)
    }

    /// The sample may end inside a character, as a truncated file does.
    pub(crate) fn guess(bytes: &[u8]) -> Self {
        let end = rs::Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES;
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&bytes[..end.min(bytes.len())], false);
        Self(detector.guess(None, Utf8Detection::Allow))
    }

    pub(crate) fn encode(self, text: &str) -> Cow<'_, [u8]> {
        self.0.encode(text).0
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Decodes a file's text, and remembers what the player should be told of that.
pub(crate) struct Decoder {
    pub encoding: Encoding,
    pub is_guessed: bool,
    /// Whether any text was more than ASCII.
    pub matters: bool,
    has_errors: bool,
}

impl Decoder {
    pub fn new(given: Option<Encoding>, sample: &[u8]) -> Self {
        Self {
            encoding: given.unwrap_or_else(|| Encoding::guess(sample)),
            is_guessed: given.is_none(),
            matters: false,
            has_errors: false,
        }
    }

    /// A whole file as text: in the chosen encoding, else its byte-order mark's, else the guessed.
    /// `held` is the memory that is in use besides the bytes.
    pub fn file(
        bytes: &[u8],
        chosen: Option<Encoding>,
        held: usize,
    ) -> Result<(Self, Cow<'_, str>), ReadError> {
        let mark = rs::Encoding::for_bom(bytes);
        let mut decoder = Self::new(chosen.or(mark.map(|(marked, _)| Encoding(marked))), bytes);
        let bytes = &bytes[mark.map_or(0, |(_, length)| length)..];
        if decoder.encoding != Encoding::UTF_8 || str::from_utf8(bytes).is_err() {
            limits::check(held + bytes.len() * (1 + MOST_GROWTH), Limit::Memory)?;
        }
        let mut text = decoder.decode(bytes);
        if let Cow::Owned(text) = &mut text {
            text.shrink_to_fit();
        }
        Ok((decoder, text))
    }

    /// Text with every line ended by LF.
    pub fn decode<'a>(&mut self, bytes: &'a [u8]) -> Cow<'a, str> {
        let (text, has_errors) = self.encoding.0.decode_without_bom_handling(bytes);
        self.has_errors |= has_errors;
        self.matters |= !bytes.is_ascii() || !self.encoding.0.is_ascii_compatible();
        if !text.contains('\r') {
            return text;
        }
        // In place, since a database's text is large.
        let (mut plain, mut after_cr) = (text.into_owned().into_bytes(), false);
        plain.retain_mut(|byte| {
            let is_second = std::mem::replace(&mut after_cr, *byte == b'\r') && *byte == b'\n';
            *byte = if after_cr { b'\n' } else { *byte };
            !is_second
        });
        String::from_utf8(plain)
            .expect("only ASCII is changed")
            .into()
    }

    pub fn warnings(&self, declared: Option<&str>) -> Vec<Warning> {
        let used = self.encoding;
        let doubt = match declared {
            _ if !self.is_guessed || !self.matters => None,
            Some(name) if Encoding::from_name(name) == Some(used) => None,
            Some(name) => Some(Warning::EncodingDiffers {
                declared: excerpt(name),
                used,
            }),
            None => (used != Encoding::UTF_8).then_some(Warning::EncodingGuessed(used)),
        };
        let damage = self.has_errors.then_some(Warning::Undecodable(used));
        doubt.into_iter().chain(damage).collect()
    }
}
