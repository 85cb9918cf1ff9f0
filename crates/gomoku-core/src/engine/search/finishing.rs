//! Turns a lead into a five. The usual search is content with any move that keeps the lead.

use super::node::{Node, NodeKind};
use super::root::RootMove;
use super::tuning::AS_GOOD_AS_WON;
use super::worker::Worker;
use crate::engine::horizon::MAX_PLY;
use crate::engine::value::Value;

/// The usual numbers were tuned on shorter searches than this, and the levels make no others.
const LONG_SEARCH: u64 = 60_000;
/// The finishing numbers cost games if they are used on a smaller lead.
const WELL_AHEAD: i32 = 700;

impl Worker<'_> {
    fn is_long(&self) -> bool {
        self.shared.progress.nodes() > LONG_SEARCH
    }

    /// Takes the search's numbers for a root that is worth `score`.
    pub(super) fn choose_tuning(&mut self, score: Value) {
        let request = self.shared.request;
        let is_finishing = self.is_long() && score.points() > WELL_AHEAD && !score.is_decided();
        self.tuning = match is_finishing {
            true => request.finishing,
            false => request.tuning,
        };
    }

    /// Whether it need not be known how much more than `score` the root is worth. The next
    /// iteration makes a win exact.
    pub(super) fn is_enough(&self, score: Value) -> bool {
        self.is_long() && score.points() > AS_GOOD_AS_WON
    }

    /// Far ahead, searches for a five alone.
    pub(super) fn search_for_five(&mut self, moves: &mut [RootMove], depth: u32) {
        let score = moves[0].score;
        if score.points() > AS_GOOD_AS_WON && !score.is_decided() {
            self.choose_tuning(score);
            let alpha = Value::win_in(2 * MAX_PLY);
            let node = Node {
                kind: NodeKind::Pv,
                alpha,
                beta: match self.is_long() {
                    true => alpha + 1,
                    false => Value::INFINITE,
                },
                depth: depth as i32 * self.tuning.five_search_depth,
                ply: 0,
            };
            self.search_root(moves, node);
        }
    }
}
