//! Iterative deepening over the root's moves, for one line or several.

use std::cmp::Reverse;

use super::node::{Node, NodeKind};
use super::tuning::PLY;
use super::worker::Worker;
use crate::engine::analysis::{Analysis, Line};
use crate::engine::board::{Cell, Threat};
use crate::engine::value::Value;

const MAX_DEPTH: u32 = 60;
/// A five that has stood for this many iterations is not going to come any sooner.
const ITERATIONS_AFTER_FIVE: u32 = 8;

#[derive(Clone)]
pub struct RootMove {
    cell: Cell,
    /// How far its priority is below the best move's.
    gap: i32,
    /// Added to the move's score when moves are compared, to vary the play.
    noise: i32,
    pub(super) score: Value,
    line: Vec<Cell>,
}

impl RootMove {
    pub fn new(cell: Cell, gap: i32, noise: i32) -> Self {
        Self {
            cell,
            gap,
            noise,
            score: Value::EVEN,
            line: vec![cell],
        }
    }

    fn noisy_score(&self) -> Value {
        self.score.nudged(self.noise)
    }
}

impl Worker<'_> {
    /// Deepens until a limit is reached. `moves` is not empty, and stays sorted best first.
    pub(super) fn deepen(
        &mut self,
        moves: &mut [RootMove],
        first_depth: u32,
        on_report: &mut dyn FnMut(&Analysis),
    ) -> Analysis {
        let request = self.shared.request;
        let lines = request.lines.clamp(1, moves.len());
        let estimate = self.evaluator.value(&self.board);
        moves.iter_mut().for_each(|root| root.score = estimate);
        let last_depth = request
            .limits
            .depth
            .unwrap_or(MAX_DEPTH)
            .clamp(1, MAX_DEPTH);
        let (mut reached, mut settled_for, mut steady_for) = (0, 0, 0);
        for depth in first_depth..=last_depth {
            let before = (moves[0].cell, moves[0].score);
            for line in 0..lines {
                self.search_line(&mut moves[line..], depth);
                self.search_for_five(&mut moves[line..], depth);
            }
            moves[..lines].sort_by_key(|root| Reverse(root.noisy_score()));
            if self.counter.stopped {
                break;
            }
            reached = depth;
            on_report(&self.report(&moves[..lines], reached));

            let all_decided = moves[..lines].iter().all(|root| root.score.is_decided());
            let is_settled = all_decided && moves[0].score == before.1;
            settled_for = if is_settled { settled_for + 1 } else { 0 };
            steady_for = if moves[0].cell == before.0 {
                steady_for + 1
            } else {
                0
            };
            let is_immediate =
                all_decided && moves[0].score.points().abs() >= Value::win_in(3).points();
            let is_forced = request.is_for_play && moves.len() == 1;
            if settled_for >= ITERATIONS_AFTER_FIVE
                || is_immediate
                || is_forced
                || self.has_thought_enough(steady_for)
            {
                break;
            }
        }
        self.report(&moves[..lines], reached)
    }

    /// With time to save, a best move that keeps changing earns more of it.
    fn has_thought_enough(&self, steady_for: u32) -> bool {
        let percent = 130 - 12 * steady_for.min(7);
        let soft = self.shared.request.limits.soft_time;
        soft.is_some_and(|soft| {
            self.shared.progress.elapsed() >= soft.saturating_mul(percent) / 100
        })
    }

    /// Brings the best of `moves` to the front, inside an aspiration window that widens as needed.
    fn search_line(&mut self, moves: &mut [RootMove], depth: u32) {
        let guess = moves[0].noisy_score();
        let mut width = self.tuning.aspiration_window;
        let (mut alpha, mut beta) = if depth < 4 || guess.is_decided() {
            (-Value::INFINITE, Value::INFINITE)
        } else {
            (guess - width, guess + width)
        };
        let full_depth = depth as i32 * PLY;
        let mut depth = full_depth;
        while !self.counter.stopped {
            self.choose_tuning(moves[0].score);
            let score = self.search_root(
                moves,
                Node {
                    kind: NodeKind::Pv,
                    alpha,
                    beta,
                    depth,
                    ply: 0,
                },
            );
            if score >= beta && self.is_enough(score) {
                break;
            }
            width *= 2;
            let widened = |by: i32| match score.is_decided() {
                true => Value::from_points(by.signum() * Value::INFINITE.points()),
                false => Value::from_points(score.points() + by),
            };
            if score <= alpha {
                alpha = widened(-width);
                depth = full_depth;
            } else if score >= beta {
                beta = widened(width);
                depth = (depth - self.tuning.fail_high_reduction).max(full_depth * 3 / 4);
            } else {
                break;
            }
        }
    }

    pub(super) fn search_root(&mut self, moves: &mut [RootMove], mut node: Node) -> Value {
        let mut best = -Value::INFINITE;
        for index in 0..moves.len() {
            let (cell, noise) = (moves[index].cell, moves[index].noise);
            let shifted = Node {
                alpha: node.alpha.nudged(-noise),
                beta: node.beta.nudged(-noise),
                ..node
            };
            let score = if self.board.threat(cell, self.board.to_move()) == Threat::Five {
                self.stack[1].line.clear();
                Value::win_in(1)
            } else {
                let gap = moves[index].gap * self.tuning.root_gap / 16;
                let reduction =
                    (index > 0).then(|| self.late_move_reduction(node, index, gap, false));
                self.search_move(shifted, cell, node.depth - PLY, reduction)
            };
            if self.counter.stopped {
                break;
            }
            best = best.max(score.nudged(noise));
            if score > shifted.alpha {
                self.extend_line(node, cell);
                moves[index].score = score;
                let line = &self.stack[0].line;
                // A search that passes beta has no line beyond its move.
                if !self.is_enough(score) || score.is_win() || line.len() > 1 {
                    moves[index].line.clone_from(line);
                }
                moves[..=index].rotate_right(1);
                node.alpha = score.nudged(noise);
                if node.alpha >= node.beta {
                    break;
                }
            }
        }
        best
    }

    fn report(&mut self, moves: &[RootMove], depth: u32) -> Analysis {
        let lines = moves.iter().map(|root| Line {
            score: root.score.into(),
            moves: root.line.iter().map(|cell| cell.point()).collect(),
        });
        Analysis {
            depth,
            nodes: self.counter.publish(),
            time: self.shared.progress.elapsed(),
            lines: lines.collect(),
        }
    }
}
