//! What the search leaves out, and what it looks at less deeply.

use super::Worker;
use super::node::{Kind, Node};
use super::notes::Note;
use super::table::Entry;
use super::tuning::PLY;
use crate::engine::board::{Cell, Threat};
use crate::engine::score::Score;

/// Sixteen times the base-2 logarithm, linear between powers of two. Integers keep node counts
/// the same on every machine.
fn log2_x16(n: i32) -> i32 {
    let n = n.max(1);
    let whole = n.ilog2() as i32;
    16 * whole + ((n << 4) >> whole) - 16
}

/// Why a node needs no look at its moves.
pub enum Cut {
    /// Futility: the depth left is unlikely to undo the lead.
    FarAhead(Score),
    /// Razoring: only a win by fours would help.
    FarBehind,
}

impl Worker<'_> {
    /// The `estimate`, unless an earlier search knows better.
    pub(super) fn informed(estimate: Score, entry: Option<Entry>) -> Score {
        let better = entry.filter(|entry| !entry.score.is_decided() && entry.overrules(estimate));
        better.map_or(estimate, |entry| entry.score)
    }

    #[inline(always)]
    pub(super) fn cut(&self, node: Node, estimate: Score, note: Note) -> Option<Cut> {
        let tuning = &self.tuning;
        let margin = tuning.futility_base
            + tuning.futility_per_ply * node.depth / PLY
            + i32::from(note.is_threatened) * tuning.futility_threatened;
        let margin = margin.max(0);
        if estimate - margin >= node.beta {
            return Some(Cut::FarAhead(estimate - margin / 2));
        }
        let hope = tuning.razor_base + tuning.razor_per_ply * node.depth / PLY;
        (estimate + hope <= node.alpha).then_some(Cut::FarBehind)
    }

    /// Cuts that look at no move.
    pub(super) fn prune(&mut self, node: Node, estimate: Score, note: Note) -> Option<Score> {
        let tuning = &self.tuning;
        if node.beta.is_decided() {
            return None;
        }
        match self.cut(node, estimate, note) {
            Some(Cut::FarAhead(score)) => return Some(score),
            Some(Cut::FarBehind) => return Some(self.unless_fours_win(estimate, note, node.ply)),
            None => {}
        }

        // Null move: a stone never hurts, so if passing holds, some move does.
        if node.depth >= tuning.null_depth
            && estimate >= node.beta
            && !note.is_threatened
            && self.board.recent(0) != Cell::NONE
        {
            let depth = node.depth * 3 / 4 - tuning.null_reduction;
            self.board.pass();
            let score = -self.search(node.scout(Kind::All, depth));
            self.board.unmake();
            if score >= node.beta {
                return Some(if score.is_win() { node.beta } else { score });
            }
        }
        None
    }

    /// The depth that a node saves by being behind: the further, the less it takes to confirm.
    pub(super) fn lag(&self, node: Node, estimate: Score) -> i32 {
        if node.beta.is_decided() {
            return 0;
        }
        let behind = (node.beta.points() - estimate.points()).max(0);
        (behind * self.tuning.lag_reduction / 256).min(node.depth - 1)
    }

    /// The depth that a move uses up.
    pub(super) fn cost(&self, cell: Cell, is_defending: bool) -> i32 {
        let shapes = self.board.shapes(cell, self.board.to_move());
        if self.board.threat(cell, self.board.to_move()) >= Threat::Four {
            self.tuning.four_cost
        } else if is_defending {
            self.tuning.defence_cost
        } else if shapes.iter().any(|shape| shape.is_open_three()) {
            self.tuning.three_cost
        } else {
            PLY
        }
    }

    pub(super) fn is_hopeless(&self, node: Node, tried: usize, gap: i32) -> bool {
        let tuning = &self.tuning;
        let depth = node.depth + if node.kind == Kind::Pv { 2 * PLY } else { 0 };
        16 * tried as i32 >= tuning.count_base + tuning.count_per_ply * depth / PLY
            || gap > tuning.gap_base + tuning.gap_per_ply * depth / PLY
    }

    pub(super) fn reduction(&self, node: Node, tried: usize, gap: i32, delays: bool) -> i32 {
        let tuning = &self.tuning;
        let lateness = log2_x16(node.depth / PLY + 1) * log2_x16(tried as i32 + 1);
        let by_kind = match node.kind {
            Kind::Pv => -tuning.pv_relief,
            Kind::Cut => tuning.cut_reduction,
            Kind::All => 0,
        };
        let reduction = lateness * tuning.late_reduction / 4096
            + gap * tuning.gap_reduction / 256
            + i32::from(delays) * tuning.delay_reduction
            + by_kind;
        if reduction < PLY / 2 { 0 } else { reduction }
    }
}
