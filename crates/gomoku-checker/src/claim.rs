//! The note on the node of a record at which a proof begins.

use gomoku_rules::Color;
use gomoku_rules::record::{NodeId, Notes, Record};

/// An SGF property of our own. Its values are the version, the winner and the nodes.
const PROPERTY: &str = "XPROOF";
const VERSION: &str = "1";

/// Who wins, and what the solver may spend on a defence that the proof does not list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim {
    pub winner: Color,
    pub nodes: u64,
}

/// Why a record is not taken for a proof.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoProof {
    #[error("it is no proof: no node of its main line has the property {PROPERTY}")]
    NoClaim,
    #[error("it is a proof of version {0}, and this program reads version {VERSION}")]
    Version(String),
    #[error(
        "its property {PROPERTY} should give the version, black or white, and 1 to {} nodes",
        Claim::MAX_NODES
    )]
    Unreadable,
    #[error("it sets up stones after the proof has begun")]
    SetUp,
}

impl Claim {
    /// With more, one defence could fill the solver's memory.
    pub const MAX_NODES: u64 = 1_000_000;

    pub fn write(self, notes: &mut Notes) {
        let values = [
            VERSION.into(),
            self.winner.to_string(),
            self.nodes.to_string(),
        ];
        notes.other.push((PROPERTY.into(), values.into()));
    }

    /// The first claim on a record's main line, and its node.
    pub fn find(record: &Record) -> Result<(NodeId, Self), NoProof> {
        let stated = record.line_from(NodeId::ROOT).find_map(|node| {
            let mut properties = record.notes(node).other.iter();
            Some((node, &properties.find(|(name, _)| name == PROPERTY)?.1))
        });
        let (node, values) = stated.ok_or(NoProof::NoClaim)?;
        let claim = match Vec::from_iter(values.iter().map(|value| value.trim()))[..] {
            [VERSION, winner, nodes] => Self::read(winner, nodes),
            [other, ..] if other != VERSION && other.parse::<u32>().is_ok() => {
                return Err(NoProof::Version(other.into()));
            }
            _ => None,
        };
        Ok((node, claim.ok_or(NoProof::Unreadable)?))
    }

    fn read(winner: &str, nodes: &str) -> Option<Self> {
        let is_named = |color: &Color| color.to_string().eq_ignore_ascii_case(winner);
        Some(Self {
            winner: Color::BOTH.into_iter().find(is_named)?,
            nodes: (nodes.parse().ok()).filter(|nodes| (1..=Self::MAX_NODES).contains(nodes))?,
        })
    }
}
