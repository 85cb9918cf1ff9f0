//! Proof reuse: the attack that beat one defence is tried first against another.

use super::graph::ANY;
use super::run::Run;
use crate::engine::board::Cell;

impl Run<'_> {
    /// As [`after`](Self::after), with a proof to reuse: the last one while it goes on, or else
    /// that after a defence of this node that is already beaten.
    pub(super) fn after_defence<T>(
        &mut self,
        index: usize,
        cell: Cell,
        look: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let (outer, key) = (self.reuse_offset, self.key_after(cell));
        if outer == 0 || self.proved_attack(key ^ outer).is_none() {
            let edges = self.graph.edges_of(index).iter();
            let beaten = edges
                .filter(|edge| edge.wins_in != ANY)
                .map(|edge| edge.cell);
            let others = [Cell::NONE].into_iter().chain(beaten);
            let mut keys = others.map(|other| self.key_after(other));
            let proved = keys.find(|&other| self.proved_attack(other).is_some());
            self.reuse_offset = proved.map_or(0, |proved| proved ^ key);
        }
        let seen = self.after(cell, look);
        self.reuse_offset = outer;
        seen
    }

    /// The threat that wins in the proof that is reused.
    pub(super) fn reused_attack(&self) -> Option<Cell> {
        (self.reuse_offset != 0)
            .then(|| self.proved_attack(self.board.key() ^ self.reuse_offset))?
    }

    fn proved_attack(&self, key: u64) -> Option<Cell> {
        let edges = self.graph.edges_of(self.graph.find(self.salted(key))?);
        let quickest = edges.iter().min_by_key(|edge| edge.wins_in)?;
        (quickest.wins_in != ANY).then_some(quickest.cell)
    }

    fn key_after(&self, cell: Cell) -> u64 {
        match cell {
            Cell::NONE => self.board.key_after_pass(),
            _ => self.board.key_after(cell),
        }
    }
}
