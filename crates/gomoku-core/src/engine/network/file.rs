//! The network's file, as `training/quantise.py` writes it.

use std::array::from_fn;
use std::sync::OnceLock;

use super::nearness::Nearness;
use super::{
    HIDDEN, INPUTS, Layer, Network, PairWeights, RowTable, STORED_RULES, WIDTH, WeightRow,
};
use crate::engine::board::CodeTable;

pub const BUILT_IN: &[u8] = include_bytes!("network.bin");
const HEADER: &[u8] = b"gomoku network 3";

/// Why bytes are no network.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadNetwork {
    #[error("not a network file of this version")]
    Header,
    #[error("the network file is too short or too long")]
    Length,
    #[error("the network was trained for other line codes")]
    Codes,
    #[error("the network has a line weight out of range")]
    Range,
}

impl Network {
    /// The network that ships with the engine.
    pub fn built_in() -> &'static Self {
        static NETWORK: OnceLock<Network> = OnceLock::new();
        NETWORK.get_or_init(|| Self::parse(BUILT_IN).expect("the built-in network is valid"))
    }

    /// Reads a network file.
    ///
    /// # Errors
    /// Fails if the file is damaged, or was made for another version of the engine.
    pub fn decode(bytes: &[u8]) -> Result<Self, BadNetwork> {
        let network = Self::parse(bytes)?;
        for rule in STORED_RULES {
            let (rows, views) = (&network.rows[rule as usize], CodeTable::of(rule).views());
            if rows.count != views.len() {
                return Err(BadNetwork::Codes);
            }
            for (row, view) in rows.slots.iter().zip(views) {
                let most = if view.is_bare() { 0 } else { 63 };
                if !row.0.iter().all(|weight| (-64..=most).contains(weight)) {
                    return Err(BadNetwork::Range);
                }
            }
        }
        Ok(network)
    }

    /// Leaves out the checks that need every rule's tables, which take time to build.
    pub(super) fn parse(bytes: &[u8]) -> Result<Self, BadNetwork> {
        let mut reader = Reader {
            rest: bytes.strip_prefix(HEADER).ok_or(BadNetwork::Header)?,
            ran_out: false,
        };
        let network = Self {
            rows: from_fn(|_| reader.rows()),
            exact_caro_rows: OnceLock::new(),
            first: from_fn(|_| reader.layer(INPUTS)),
            second: reader.layer(HIDDEN),
            value_weights: reader.shorts(),
            value_biases: reader.longs(),
            policy_head: from_fn(|_| reader.layer(HIDDEN)),
            nearness: from_fn(|_| from_fn(|_| Nearness::new(reader.shorts()))),
        };
        let is_whole = !reader.ran_out && reader.rest.is_empty();
        is_whole.then_some(network).ok_or(BadNetwork::Length)
    }
}

/// Gives zeros past the end, and remembers that it did.
struct Reader<'a> {
    rest: &'a [u8],
    ran_out: bool,
}

impl Reader<'_> {
    fn bytes<const N: usize>(&mut self) -> [u8; N] {
        let taken = self.rest.split_off(..N);
        self.ran_out |= taken.is_none();
        taken.map_or([0; N], |bytes| from_fn(|i| bytes[i]))
    }

    fn shorts<const N: usize>(&mut self) -> [i16; N] {
        from_fn(|_| i16::from_le_bytes(self.bytes()))
    }

    fn longs<const N: usize>(&mut self) -> [i32; N] {
        from_fn(|_| i32::from_le_bytes(self.bytes()))
    }

    fn rows(&mut self) -> RowTable {
        let count = u16::from_le_bytes(self.bytes());
        let rows = (0..count).map(|_| WeightRow(self.bytes().map(u8::cast_signed)));
        rows.collect()
    }

    fn layer(&mut self, inputs: usize) -> Layer {
        let weights = (0..inputs / 2).map(|_| {
            let [even, odd]: [[i16; WIDTH]; 2] = from_fn(|_| self.shorts());
            PairWeights(from_fn(|output| [even[output], odd[output]]))
        });
        Layer {
            weights: weights.collect(),
            biases: from_fn(|_| self.longs()),
        }
    }
}
