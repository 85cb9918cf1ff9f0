//! Turns bytes into text. What a file says of its own encoding is often wrong, so it is only reported.

use std::borrow::Cow;

use encoding_rs as rs;

use crate::problem::excerpt;
use crate::{Encoding, Limit, ReadError, Warning, budget};

/// A byte becomes at most this many in UTF-8, and a decoder makes room for them.
pub(crate) const MAX_GROWTH: usize = 3;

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
            budget::check(held + bytes.len() * (1 + MAX_GROWTH), Limit::Memory)?;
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
