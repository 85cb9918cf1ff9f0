//! Principal-variation search of one node.

use super::node::{Node, NodeKind};
use super::table::Entry;
use super::tuning::{AS_GOOD_AS_WON, PLY};
use super::worker::Worker;
use crate::engine::board::{Cell, Threat};
use crate::engine::horizon::{Meter, decided_value};
use crate::engine::value::Value;

/// A move that beats alpha by less than this is seldom best.
const NARROW_LEAD: i32 = 25;

impl Worker<'_> {
    pub(super) fn search(&mut self, mut node: Node) -> Value {
        let ply = node.ply;
        if node.kind == NodeKind::Pv {
            self.stack[ply].line.clear();
        }
        if let Some(score) = decided_value(&mut self.board, ply) {
            return score;
        }
        if self
            .board
            .has(self.board.to_move().opponent(), Threat::Five)
        {
            return self.answer_four(node);
        }
        if node.depth <= 0 || self.counter.is_stopped() {
            return self.quiescence(node.beta, ply);
        }

        // Mate distance pruning: nothing here can beat a faster five found elsewhere.
        node.alpha = node.alpha.max(Value::loss_in(ply + 4));
        node.beta = node.beta.min(Value::win_in(ply + 5));
        if node.alpha >= node.beta {
            return node.alpha;
        }

        let entry = self.shared.table.probe(self.board.key(), ply);
        if node.kind != NodeKind::Pv
            && let Some(score) = entry.and_then(|entry| self.table_cutoff(entry, node))
        {
            return score;
        }
        let eval = self.static_eval();
        let mut lag = 0;
        if node.kind != NodeKind::Pv {
            let estimate = self.corrected(eval.value(), self.histories.correction(&self.board));
            let estimate = Self::refined_by_table(estimate, entry);
            if let Some(score) = self.prune(node, estimate, eval) {
                return score;
            }
            lag = self.lag(node, estimate);
        } else if let Some(entry) = entry {
            let lacking = (node.depth - entry.depth - PLY).clamp(0, 6 * PLY);
            node.depth -= lacking * self.tuning.shallow_reduction / PLY;
        }

        // With no table move, a win by fours settles the node. Otherwise its move order is a guess,
        // which is worth less depth: internal iterative reduction.
        let table_move = entry.map_or(Cell::NONE, |entry| entry.best);
        if table_move == Cell::NONE {
            if let Some(win) = self.win_by_fours(eval, ply)
                && win >= node.beta
            {
                return win;
            }
            if node.depth - lag >= 3 * PLY {
                node.depth -= self.tuning.internal_iterative_reduction;
            }
        }

        // The node answers for its whole depth, though a lag is searched less deeply.
        let depth = node.depth - lag;
        let searched = Node { depth, ..node };
        let extension = match entry.map(|entry| self.test_singular(searched, entry)) {
            Some(Singular::Extend) => self.tuning.singular_extension,
            Some(Singular::MultiCut(score)) => return score,
            _ => 0,
        };
        self.stack[ply + 2].killer = Cell::NONE;
        let (score, best) = self.search_moves(searched, First::Try(table_move, extension));
        if !self.counter.stopped {
            self.store(node, eval.value(), score, best);
        }
        score
    }

    /// Blocking a four costs no depth, and is done even past the horizon.
    fn answer_four(&mut self, mut node: Node) -> Value {
        let mut best = Value::loss_in(node.ply + 2);
        for &cell in self.board.blocks().as_slice() {
            let score = self.search_move(node, cell, node.depth, None);
            best = best.max(score);
            if score > node.alpha {
                self.extend_line(node, cell);
                node.alpha = score;
            }
            if score >= node.beta {
                break;
            }
        }
        best
    }

    /// The test for a singular extension: a shallow search of all moves but the table's.
    fn test_singular(&mut self, node: Node, entry: Entry) -> Singular {
        if node.depth < self.tuning.singular_depth
            || entry.best == Cell::NONE
            || !entry.is_lower_bound()
            || entry.depth < node.depth - 3 * PLY
            || entry.score.is_decided()
        {
            return Singular::No;
        }
        let beta = entry.score - self.tuning.singular_margin * node.depth / PLY;
        let trial = Node {
            kind: NodeKind::All,
            alpha: beta - 1,
            beta,
            depth: node.depth / 2,
            ply: node.ply,
        };
        match self.search_moves(trial, First::Skip(entry.best)).0 {
            score if score < beta => Singular::Extend,
            _ if beta >= node.beta => Singular::MultiCut(beta),
            _ => Singular::No,
        }
    }

    /// Returns the best score, and the best move if any beat alpha.
    fn search_moves(&mut self, mut node: Node, first: First) -> (Value, Cell) {
        let mover = self.board.to_move();
        let defences = self.board.defences();
        let is_defending = defences.is_some();
        let mut move_loop = MoveLoop::default();

        // The table's move goes before any other is generated.
        let (First::Try(known, _) | First::Skip(known)) = first;
        if let First::Try(cell, extension) = first
            && self.board.empty_cells().contains(cell)
            && !self.board.is_forbidden(cell, mover)
        {
            let depth = node.depth - self.cost(node, cell, is_defending) + extension;
            let score = self.search_move(node, cell, depth, None);
            if self.record(&mut node, &mut move_loop, cell, score) {
                return self.conclude(node, &move_loop);
            }
        }

        let floor = self.moves.len();
        let cells = defences.unwrap_or_else(|| self.board.nearby_cells());
        self.push_moves(&cells, node.ply);
        if node.beta.points() > AS_GOOD_AS_WON {
            self.favour_threes(floor);
        }
        let mut top_priority = None;
        while let Some(ranked) = self.next_move(floor) {
            let (cell, priority) = (ranked.cell(), ranked.priority());
            let gap = *top_priority.get_or_insert(priority) - priority;
            if cell == known || self.board.is_forbidden(cell, mover) {
                continue;
            }
            // Late-move pruning starts once some move is known not to lose.
            if !move_loop.score.is_loss() && self.late_move_pruning(node, move_loop.tried, gap) {
                break;
            }
            let depth = node.depth - self.cost(node, cell, is_defending);
            let reduction = (move_loop.tried > 0).then(|| {
                let delays = is_defending && self.board.threat(cell, mover) >= Threat::Four;
                self.late_move_reduction(node, move_loop.tried, gap, delays)
            });
            let score = self.search_move(node, cell, depth, reduction);
            if self.record(&mut node, &mut move_loop, cell, score) {
                break;
            }
        }
        self.moves.truncate(floor);

        if move_loop.tried == 0 && !is_defending {
            move_loop.score = Value::EVEN;
        } else if is_defending {
            // The moves left out lose to the open four or the four-three.
            let is_open_three = self.board.has(mover.opponent(), Threat::OpenFour);
            let unanswered = Value::loss_in(node.ply + if is_open_three { 4 } else { 6 });
            move_loop.score = move_loop.score.max(unanswered);
        }
        self.conclude(node, &move_loop)
    }

    /// Searches one move: the first in full, a later one reduced and again if it surprises.
    pub(super) fn search_move(
        &mut self,
        node: Node,
        cell: Cell,
        mut depth: i32,
        reduction: Option<i32>,
    ) -> Value {
        if depth > 0 {
            self.shared.table.prefetch(self.board.key_after(cell));
        }
        let child = match reduction {
            None => node.child(depth),
            Some(reduction) => node.scout(NodeKind::Cut, depth - reduction),
        };
        let is_final = reduction.is_none() || node.kind != NodeKind::Pv && depth <= 0;
        if let Some(score) = self.cutoff_before_move(cell, child)
            && (is_final || -score <= node.alpha)
        {
            self.counter.count();
            return -score;
        }
        self.make(cell);
        let mut score = -self.search(child);
        if let Some(reduction) = reduction {
            if score > node.alpha && reduction > 0 && depth > 0 {
                let kind = if node.kind == NodeKind::Cut {
                    NodeKind::All
                } else {
                    NodeKind::Cut
                };
                if score < node.alpha + NARROW_LEAD && node.ply > 0 {
                    depth -= self.tuning.re_search_reduction;
                }
                if depth > child.depth {
                    score = -self.search(node.scout(kind, depth));
                }
            }
            if score > node.alpha && node.kind == NodeKind::Pv {
                score = -self.search(node.child(depth));
            }
        }
        self.board.unmake();
        score
    }

    /// Records a move's score, and says whether the node is finished.
    fn record(
        &mut self,
        node: &mut Node,
        move_loop: &mut MoveLoop,
        cell: Cell,
        score: Value,
    ) -> bool {
        if let Some(slot) = move_loop.first_moves.get_mut(move_loop.tried) {
            *slot = cell;
        }
        move_loop.tried += 1;
        move_loop.score = move_loop.score.max(score);
        if score > node.alpha {
            move_loop.best = cell;
            self.extend_line(*node, cell);
            node.alpha = score;
            if score < node.beta && !score.is_decided() && node.depth > 2 * PLY {
                node.depth -= self.tuning.alpha_raise_reduction;
            }
        }
        score >= node.beta || self.counter.stopped
    }

    /// After a cut-off, updates the killer move, the countermove and the history.
    fn conclude(&mut self, node: Node, move_loop: &MoveLoop) -> (Value, Cell) {
        if move_loop.score >= node.beta && move_loop.best != Cell::NONE {
            let bonus = 4 * node.depth.max(0);
            self.stack[node.ply].killer = move_loop.best;
            self.histories.set_countermove(&self.board, move_loop.best);
            self.histories
                .update_history(&self.board, move_loop.best, bonus);
            for &cell in move_loop.first_moves.iter().take(move_loop.tried - 1) {
                self.histories.update_history(&self.board, cell, -bonus);
            }
        }
        (move_loop.score, move_loop.best)
    }

    pub(super) fn extend_line(&mut self, node: Node, cell: Cell) {
        if node.kind == NodeKind::Pv {
            let (here, deeper) = self.stack.split_at_mut(node.ply + 1);
            let line = &mut here[node.ply].line;
            line.clear();
            line.push(cell);
            line.extend(&deeper[0].line);
        }
    }
}

enum Singular {
    No,
    /// The table's move is the only good one.
    Extend,
    /// Another move reaches beta as well.
    MultiCut(Value),
}

/// What to do with the table's move.
#[derive(Clone, Copy)]
enum First {
    /// Search it first, with this extension.
    Try(Cell, i32),
    Skip(Cell),
}

/// What the moves tried so far at a node have given.
struct MoveLoop {
    score: Value,
    best: Cell,
    tried: usize,
    first_moves: [Cell; 8],
}

impl Default for MoveLoop {
    fn default() -> Self {
        Self {
            score: -Value::INFINITE,
            best: Cell::NONE,
            tried: 0,
            first_moves: [Cell::NONE; 8],
        }
    }
}
