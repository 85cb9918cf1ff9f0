//! The look-up that every kernel starts from.

use gomoku_rules::Color;

use crate::engine::board::Code;
use crate::engine::network::{CHANNELS, ROW_SLOTS, WeightRow};

/// One rule's rows, as one colour sees them.
#[derive(Clone, Copy)]
pub(in crate::engine::network) struct Rows<'a> {
    rows: &'a [WeightRow; ROW_SLOTS],
    viewer: Code,
}

impl<'a> Rows<'a> {
    pub fn new(rows: &'a [WeightRow; ROW_SLOTS], viewer: Color) -> Self {
        let viewer = viewer as Code;
        Self { rows, viewer }
    }

    #[inline(always)]
    pub fn get(self, code: Code) -> &'a [i8; CHANNELS] {
        &self.rows[usize::from(code ^ self.viewer) % ROW_SLOTS].0
    }
}
