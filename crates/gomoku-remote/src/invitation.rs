//! The text that a host gives a friend: who to call, where, and the secret that lets one friend in.

use std::fmt;
use std::net::SocketAddr;

use data_encoding::BASE32_NOPAD;
use serde::{Deserialize, Serialize};

/// The version and a hyphen follow.
const MARK: &str = "gomoku";
const VERSION: &str = "1";
/// The usual relays' addresses differ only in their first word, so the rest is left out.
const USUAL_RELAY: [&str; 2] = ["https://", ".relay.n0.iroh.link./"];
const MAX_ADDRESSES: usize = 4;
/// No more of a pasted text is looked through.
const LONGEST_TEXT: usize = 20_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invitation {
    /// The host's public key.
    pub host: [u8; 32],
    pub secret: [u8; 12],
    pub addresses: Vec<SocketAddr>,
    pub relay: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum InvitationError {
    #[error("this text holds no invitation")]
    Missing,
    #[error("the invitation is cut short or changed")]
    Damaged,
    #[error("the invitation is from another version of the game")]
    Version,
}

impl Invitation {
    /// The longest address of a relay, in bytes.
    pub const LONGEST_RELAY: usize = 100;

    /// The first invitation in a text, in any case, and even if lines break inside it.
    pub fn find(text: &str) -> Result<Self, InvitationError> {
        let text = text[..text.floor_char_boundary(LONGEST_TEXT)].to_ascii_lowercase();
        let mut found = Err(InvitationError::Missing);
        for rest in text.split(MARK).skip(1) {
            let code = rest.trim_start_matches(|c: char| c.is_ascii_digit());
            let version = &rest[..rest.len() - code.len()];
            // A file may well be called gomoku2-final.
            let is_long = |code: &&str| {
                let letters = code.chars().filter(|it| !it.is_whitespace());
                letters.take_while(char::is_ascii_alphanumeric).count() >= 16
            };
            match code.strip_prefix('-').filter(is_long) {
                Some(code) if version == VERSION => match Self::read(code) {
                    Some(invitation) => return Ok(invitation),
                    None => found = Err(InvitationError::Damaged),
                },
                Some(_) if !version.is_empty() => found = Err(InvitationError::Version),
                _ => {}
            }
        }
        found
    }

    /// Its first byte is the length of the content, and the content's CRC-32 ends it.
    fn read(code: &str) -> Option<Self> {
        let letters = code
            .bytes()
            .filter(|it| !it.is_ascii_whitespace() && it.is_ascii());
        let letters = Vec::from_iter(letters.map(|it| it.to_ascii_uppercase()));
        let length = usize::from(*BASE32_NOPAD.decode(letters.get(..8)?).ok()?.first()?);
        let letters = letters.get(..BASE32_NOPAD.encode_len(1 + length + 4))?;
        let bytes = BASE32_NOPAD.decode(letters).ok()?;
        let (content, sum) = bytes.get(1..)?.split_last_chunk()?;
        (crc32fast::hash(content) == u32::from_le_bytes(*sum)).then_some(())?;
        let mut invitation: Self = postcard::from_bytes(content).ok()?;
        if let Some(word) = invitation.relay.take_if(|relay| !relay.contains(':')) {
            invitation.relay = Some(USUAL_RELAY.join(&word));
        }
        let is_short = |relay: &String| relay.len() <= Self::LONGEST_RELAY;
        (invitation.addresses.len() <= MAX_ADDRESSES && invitation.relay.iter().all(is_short))
            .then_some(invitation)
    }
}

impl fmt::Display for Invitation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut short = self.clone();
        short.addresses.truncate(MAX_ADDRESSES);
        short
            .relay
            .take_if(|relay| relay.len() > Self::LONGEST_RELAY);
        let [start, end] = USUAL_RELAY;
        let word = (short.relay.as_ref()).and_then(|it| it.strip_prefix(start)?.strip_suffix(end));
        short.relay = word
            .filter(|it| !it.contains(':'))
            .map(String::from)
            .or(short.relay);
        let content = postcard::to_stdvec(&short).or(Err(fmt::Error))?;
        let sum = crc32fast::hash(&content).to_le_bytes();
        let bytes = [&[content.len() as u8], &content[..], &sum].concat();
        write!(
            f,
            "{MARK}{VERSION}-{}",
            BASE32_NOPAD.encode(&bytes).to_ascii_lowercase()
        )
    }
}
