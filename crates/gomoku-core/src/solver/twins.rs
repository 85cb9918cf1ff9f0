//! Borrows the attack that beat one defence, to try it first against another.

use super::Run;
use super::graph::ANY;
use crate::engine::board::Cell;

impl Run<'_> {
    /// As [`after`](Self::after), with a twin: the last one while its proof goes on, or else the
    /// position after a defence of this node that is already beaten.
    pub(super) fn after_defence<T>(
        &mut self,
        index: usize,
        cell: Cell,
        look: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let (outer, key) = (self.twin, self.key_after(cell));
        if outer == 0 || self.proved_attack(key ^ outer).is_none() {
            let edges = self.graph.edges_of(index).iter();
            let beaten = edges
                .filter(|edge| edge.wins_in != ANY)
                .map(|edge| edge.cell);
            let others = [Cell::NONE].into_iter().chain(beaten);
            let mut keys = others.map(|other| self.key_after(other));
            let twin = keys.find(|&other| self.proved_attack(other).is_some());
            self.twin = twin.map_or(0, |twin| twin ^ key);
        }
        let seen = self.after(cell, look);
        self.twin = outer;
        seen
    }

    /// The threat that wins in this position's twin.
    pub(super) fn twin_attack(&self) -> Option<Cell> {
        (self.twin != 0).then(|| self.proved_attack(self.board.key() ^ self.twin))?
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
