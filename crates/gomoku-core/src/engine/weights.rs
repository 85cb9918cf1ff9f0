//! The learned weights of pattern priorities, and their file.

use std::sync::OnceLock;

use gomoku_rules::{Color, Rule};

use super::board::{PATTERN_SLOTS, PATTERNS};

/// The mover is either free or has a threat to answer; each stance has weights of its own.
pub const STANCES: usize = 2;
/// A pattern has a weight in each stance, as the mover's and as the opponent's.
pub const LANES: usize = 2 * STANCES;
/// The kinds of offset between a move and an earlier one.
pub const OFFSETS: usize = 36;
/// Weights come in three sets: for Black in Renju, for White in Renju, and for everyone else.
const SETS: usize = 3;
/// The number of weights in a file.
pub const WEIGHT_COUNT: usize = SETS * layout::LENGTH;

/// Where each part starts in a set's flat list of weights.
pub mod layout {
    use super::{LANES, OFFSETS, PATTERNS};

    /// By pattern, then lane.
    pub const PRIORITIES: usize = 0;
    /// By lane, then offset: from the mover's last stone and from the opponent's.
    pub const NEARNESS: usize = PRIORITIES + PATTERNS * LANES;
    /// The number of weights in a set.
    pub const LENGTH: usize = NEARNESS + LANES * OFFSETS;
}

/// A move with this much more priority is `e` times as likely to be best.
pub const PRIORITY_SCALE: i32 = 64;

const HEADER: &[u8] = b"gomoku weights 2";

pub struct SideWeights {
    pub priorities: Box<[[i16; LANES]; PATTERN_SLOTS]>,
    pub nearness: [[i16; OFFSETS]; LANES],
}

/// The weights of every rule and colour.
pub struct Weights([SideWeights; SETS]);

/// Bytes that are not a weights file of this version.
#[derive(Debug, thiserror::Error)]
#[error("not a weights file of this version")]
pub struct BadWeights;

/// The set of weights that serves a colour under a rule.
pub fn set_of(rule: Rule, color: Color) -> usize {
    if rule == Rule::Renju {
        1 + color as usize
    } else {
        0
    }
}

impl Weights {
    /// The weights that ship with the engine.
    pub fn built_in() -> &'static Self {
        static BUILT_IN: OnceLock<Weights> = OnceLock::new();
        BUILT_IN.get_or_init(|| {
            Self::decode(include_bytes!("weights.bin")).expect("the built-in weights are valid")
        })
    }

    /// Makes a weights file of a list of [`WEIGHT_COUNT`] weights.
    pub fn encode(flat: &[i16]) -> Vec<u8> {
        let numbers = flat.iter().flat_map(|weight| weight.to_le_bytes());
        HEADER.iter().copied().chain(numbers).collect()
    }

    /// Reads a weights file.
    ///
    /// # Errors
    /// Fails if its header or length is wrong.
    pub fn decode(bytes: &[u8]) -> Result<Self, BadWeights> {
        let body = bytes.strip_prefix(HEADER).ok_or(BadWeights)?;
        if body.len() != 2 * WEIGHT_COUNT {
            return Err(BadWeights);
        }
        let flat: Vec<_> = body
            .as_chunks()
            .0
            .iter()
            .map(|&b| i16::from_le_bytes(b))
            .collect();
        Ok(Self(std::array::from_fn(|set| {
            SideWeights::new(&flat[set * layout::LENGTH..])
        })))
    }

    pub(super) fn side(&self, rule: Rule, color: Color) -> &SideWeights {
        &self.0[set_of(rule, color)]
    }
}

impl SideWeights {
    fn new(flat: &[i16]) -> Self {
        let mut priorities = Box::new([[0; LANES]; PATTERN_SLOTS]);
        priorities[..PATTERNS]
            .copy_from_slice(flat[layout::PRIORITIES..layout::NEARNESS].as_chunks().0);
        Self {
            priorities,
            nearness: std::array::from_fn(|lane| {
                std::array::from_fn(|offset| flat[layout::NEARNESS + lane * OFFSETS + offset])
            }),
        }
    }
}
