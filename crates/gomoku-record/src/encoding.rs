//! Text encodings: their names, and the guess at one.

use std::borrow::Cow;
use std::fmt;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs as rs;

/// How much the detector sees after the leading ASCII. It is far slower than the readers.
const SAMPLE_BYTES: usize = 1 << 20;

/// A text encoding of the WHATWG Encoding Standard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(pub(crate) &'static rs::Encoding);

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
