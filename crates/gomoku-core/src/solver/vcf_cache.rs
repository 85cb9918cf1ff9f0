//! The positions that are known to have no win by fours.

/// Positions with no win: the key's high bits over the number of fours that were allowed.
pub struct VcfCache(Vec<u64>);

impl Default for VcfCache {
    fn default() -> Self {
        Self(vec![0; Self::SLOTS])
    }
}

impl VcfCache {
    const SLOTS: usize = 1 << 19;

    pub fn fours(&self, key: u64) -> u8 {
        let slot = self.0[key as usize % Self::SLOTS];
        if slot >> 8 == key >> 8 { slot as u8 } else { 0 }
    }

    pub fn record(&mut self, key: u64, fours: u8) {
        self.0[key as usize % Self::SLOTS] = key & !0xff | u64::from(fours);
    }
}
