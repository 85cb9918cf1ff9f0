//! The cut-off before the move: the evaluation cache and the table may settle it unmade.

use super::node::{Node, NodeKind};
use super::pruning::StaticCutoff;
use super::worker::Worker;
use crate::engine::board::Cell;
use crate::engine::horizon::MAX_PLY;
use crate::engine::value::Value;

impl Worker<'_> {
    /// What `search` would give for `child` after the move, if that takes no look at the board.
    #[inline(always)]
    pub(super) fn cutoff_before_move(&self, cell: Cell, child: Node) -> Option<Value> {
        if child.kind == NodeKind::Pv || child.ply >= MAX_PLY {
            return None;
        }
        let key = self.board.key_after(cell);
        let eval = self.eval_cache.get(key)?;
        let correction = self.histories.correction_after(&self.board, cell);
        let estimate = self.corrected(eval.value(), correction);
        if child.depth <= 0 {
            let stands = estimate >= child.beta || !self.may_win_by_fours(estimate, eval);
            return stands.then_some(estimate);
        }
        if child.beta.is_decided() {
            return None;
        }
        let entry = self.shared.table.probe(key, child.ply);
        if let Some(score) = entry.and_then(|entry| self.table_cutoff(entry, child)) {
            return Some(score);
        }
        let estimate = Self::refined_by_table(estimate, entry);
        match self.static_cutoff(child, estimate, eval)? {
            StaticCutoff::ReverseFutility(score) => Some(score),
            StaticCutoff::Razoring => (!self.may_win_by_fours(estimate, eval)).then_some(estimate),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::Instant;

    use super::super::{Memory, Progress, Request, RootMove, Shared, Tuning};
    use super::*;
    use crate::engine::board::Board;
    use crate::engine::limits::Limits;
    use crate::engine::network::{Evaluator, Kernels, Network};
    use crate::{Position, Rule, Size};

    #[test]
    fn a_cutoff_before_the_move_is_what_making_the_move_gives() {
        let request = Request {
            limits: &Limits::depth(7),
            lines: 1,
            threads: 1,
            tuning: Tuning::default(),
            finishing: Tuning::FINISHING,
            fours_seen: 16,
            is_for_play: false,
        };
        for &rule in Rule::ALL {
            let mut position = Position::new(Size::TOURNAMENT, rule);
            for name in "k7 h6 i3 k5 j5 j6".split(' ') {
                position.play(name.parse().unwrap()).unwrap();
            }
            let (board, mut memory) = (Board::new(&position), Memory::new(1 << 20));
            let shared = Shared {
                request: &request,
                table: &memory.table,
                progress: Progress::new(request.limits, Instant::now()),
            };
            let evaluator = Evaluator::new(Network::built_in(), Kernels::fastest(), &board);
            let mut worker = Worker::new(&shared, &board, evaluator, &mut memory.histories);
            let cells: Vec<_> = board.nearby_cells().iter().collect();
            let roots = cells.iter().map(|&cell| RootMove::new(cell, 0, 0));
            worker.deepen(&mut roots.collect::<Vec<_>>(), 1, &mut |_| {});

            let mut cutoffs = 0;
            for &cell in &cells {
                for (step, beta) in (-900..900).step_by(50).map(Value::from_points).enumerate() {
                    let child = Node {
                        kind: NodeKind::Cut,
                        alpha: beta - 1,
                        beta,
                        depth: [0, 8, 30, 90][step % 4],
                        ply: 1,
                    };
                    let Some(score) = worker.cutoff_before_move(cell, child) else {
                        continue;
                    };
                    worker.make(cell);
                    assert_eq!(worker.search(child), score, "{rule} {}", cell.point());
                    worker.board.unmake();
                    cutoffs += 1;
                }
            }
            assert!(cutoffs > 10 * cells.len(), "{rule}: {cutoffs}");
        }
    }
}
