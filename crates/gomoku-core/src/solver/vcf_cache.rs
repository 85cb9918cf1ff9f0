//! The positions that are known to have no win by fours.

use gomoku_rules::record::scrambled;

pub struct VcfCache {
    /// The key's high bits over the number of fours that were allowed.
    slots: Vec<u64>,
    /// It is mixed into those bits, so that a new one empties the cache at no cost.
    salt: u64,
}

impl Default for VcfCache {
    fn default() -> Self {
        let slots = vec![0; Self::SLOTS];
        Self { slots, salt: 0 }
    }
}

impl VcfCache {
    const SLOTS: usize = 1 << 19;

    pub fn fours(&self, key: u64) -> u8 {
        let slot = self.slots[key as usize % Self::SLOTS];
        let is_its = (slot ^ key ^ self.salt) >> 8 == 0;
        if is_its { slot as u8 } else { 0 }
    }

    pub fn record(&mut self, key: u64, fours: u8) {
        self.slots[key as usize % Self::SLOTS] = (key ^ self.salt) & !0xff | u64::from(fours);
    }

    pub fn forget(&mut self) {
        self.salt = scrambled(self.salt);
    }
}
