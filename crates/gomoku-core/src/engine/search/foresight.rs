//! The score of a move that need not be made, because its position was met before.

use super::Worker;
use super::node::{Kind, Node};
use super::selection::Cut;
use crate::engine::board::Cell;
use crate::engine::horizon::MAX_PLY;
use crate::engine::score::Score;

impl Worker<'_> {
    /// What `search` would give for `child` after the move, if that takes no look at the board.
    #[inline(always)]
    pub(super) fn foresee(&self, cell: Cell, child: Node) -> Option<Score> {
        if child.kind == Kind::Pv || child.ply >= MAX_PLY {
            return None;
        }
        let key = self.board.key_after(cell);
        let note = self.notes.get(key)?;
        let error = self.experience.error_after(&self.board, cell);
        let estimate = self.corrected(note.value(), error);
        if child.depth <= 0 {
            let stands = estimate >= child.beta || !self.may_win_by_fours(estimate, note);
            return stands.then_some(estimate);
        }
        if child.beta.is_decided() {
            return None;
        }
        let entry = self.shared.table.probe(key, child.ply);
        if let Some(score) = entry.and_then(|entry| self.table_cut(entry, child)) {
            return Some(score);
        }
        let estimate = Self::informed(estimate, entry);
        match self.cut(child, estimate, note)? {
            Cut::FarAhead(score) => Some(score),
            Cut::FarBehind => (!self.may_win_by_fours(estimate, note)).then_some(estimate),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicBool;
    use std::time::Instant;

    use super::super::{Memory, Progress, Request, RootMove, Shared, Tuning};
    use super::*;
    use crate::engine::board::Board;
    use crate::engine::limits::Limits;
    use crate::engine::network::{Evaluator, Kernels, Network};
    use crate::{Position, Rule, Size};

    #[test]
    fn what_is_foreseen_is_what_making_the_move_gives() {
        let request = Request {
            limits: Limits::depth(7),
            stop: &AtomicBool::new(false),
            lines: 1,
            threads: 1,
            tuning: Tuning::default(),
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
                progress: Progress::new(request.limits, request.stop, Instant::now()),
            };
            let evaluator = Evaluator::new(Network::built_in(), Kernels::fastest(), &board);
            let mut worker = Worker::new(&shared, &board, evaluator, &mut memory.experience);
            let cells: Vec<_> = board.nearby_cells().iter().collect();
            let roots = cells.iter().map(|&cell| RootMove::new(cell, 0, 0));
            worker.deepen(&mut roots.collect::<Vec<_>>(), 1, &mut |_| {});

            let mut foreseen = 0;
            for &cell in &cells {
                for (step, beta) in (-900..900).step_by(50).map(Score::from_points).enumerate() {
                    let child = Node {
                        kind: Kind::Cut,
                        alpha: beta - 1,
                        beta,
                        depth: [0, 8, 30, 90][step % 4],
                        ply: 1,
                    };
                    let Some(score) = worker.foresee(cell, child) else {
                        continue;
                    };
                    worker.make(cell);
                    assert_eq!(worker.search(child), score, "{rule} {}", cell.point());
                    worker.board.unmake();
                    foreseen += 1;
                }
            }
            assert!(foreseen > 10 * cells.len(), "{rule}: {foreseen}");
        }
    }
}
