//! What the two programs tell each other, as JSON.

use gomoku_rules::game::Action;
use serde::{Deserialize, Serialize};

pub const MAX_MESSAGE_BYTES: usize = 1024;
/// In characters.
const LONGEST_NAME: usize = 40;

/// What each side says first on every connection.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Greeting {
    pub name: String,
    /// How many of the other side's entries it has.
    pub have: usize,
    /// How long it has thought about its move so far, in milliseconds.
    pub thought: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Message {
    /// The sender's entry with this index.
    Entry(usize, Entry),
    /// It has stored so many of the other side's entries.
    Have(usize),
    Say(Saying),
    /// The player has left.
    Bye,
}

/// Something that a player did, and what they knew then.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    /// How many of the other side's entries they had.
    pub seen: usize,
    /// How often the turn had changed.
    pub turn: u32,
    pub step: Step,
    /// What a move took on the mover's own computer, in milliseconds.
    pub thought: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Step {
    Act(Action),
    Ask(Request),
    /// Grants the other player's request.
    Accept(Request),
    Decline(Request),
    /// Ends a pause, which needs no consent.
    Resume,
    /// Wins against a player who stays away.
    Claim,
}

/// What needs the other player's consent, besides a draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Request {
    Undo,
    Pause,
    Rematch,
    /// Hints, warnings and analysis for both, until the game ends.
    Help,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Saying {
    Hello,
    GoodMove,
    Oops,
    Moment,
    Thanks,
}

impl Saying {
    pub const ALL: [Self; 5] = [
        Self::Hello,
        Self::GoodMove,
        Self::Oops,
        Self::Moment,
        Self::Thanks,
    ];
}

/// What the other program has done that no honest one does. The game stays as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Violation {
    #[error("it sent something that the rules do not allow")]
    Illegal,
    #[error("its time ran out, or it took far longer than it said")]
    Late,
    #[error("it sent something twice, or out of order")]
    OutOfOrder,
    #[error("it sent a message that is too long")]
    Oversized,
    #[error("it sent too many messages")]
    Flood,
    #[error("it sent something that cannot be read")]
    Unreadable,
}

impl Message {
    pub fn read(bytes: &[u8]) -> Result<Self, Violation> {
        match bytes.len() {
            ..=MAX_MESSAGE_BYTES => serde_json::from_slice(bytes).or(Err(Violation::Unreadable)),
            _ => Err(Violation::Oversized),
        }
    }

    pub fn bytes(&self) -> Vec<u8> {
        serde_json::to_vec(self).expect("a message has no map")
    }
}

/// One short line, without the characters that would turn the text around it.
pub fn plain_name(name: &str) -> String {
    let is_shown = |c: &char| {
        !c.is_control()
            && !matches!(c, '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let name = String::from_iter(name.trim().chars().filter(is_shown).take(LONGEST_NAME));
    name.trim().to_owned()
}
