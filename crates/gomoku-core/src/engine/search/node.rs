//! Principal-variation search of one node.

use super::Worker;
use super::table::Entry;
use super::tuning::{AS_GOOD_AS_WON, PLY};
use crate::engine::board::{Cell, Threat};
use crate::engine::horizon::{Meter, verdict};
use crate::engine::score::Score;

/// A move that beats alpha by less than this is seldom best.
const NARROW_LEAD: i32 = 25;

/// What a node is expected to do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// Lie on the principal variation.
    Pv,
    /// Reach beta.
    Cut,
    /// Stay below alpha.
    All,
}

impl Kind {
    fn first_child(self) -> Self {
        match self {
            Self::Pv => Self::Pv,
            Self::Cut => Self::All,
            Self::All => Self::Cut,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Node {
    pub kind: Kind,
    pub alpha: Score,
    pub beta: Score,
    pub depth: i32,
    pub ply: usize,
}

impl Node {
    /// The child searched with this node's whole window.
    pub fn child(self, depth: i32) -> Self {
        Self {
            kind: self.kind.first_child(),
            alpha: -self.beta,
            beta: -self.alpha,
            depth,
            ply: self.ply + 1,
        }
    }

    /// The child that only asks whether a move beats alpha.
    pub fn scout(self, kind: Kind, depth: i32) -> Self {
        Self {
            kind,
            alpha: -self.alpha - 1,
            ..self.child(depth)
        }
    }
}

impl Worker<'_> {
    pub(super) fn search(&mut self, mut node: Node) -> Score {
        let ply = node.ply;
        if node.kind == Kind::Pv {
            self.stack[ply].line.clear();
        }
        if let Some(score) = verdict(&mut self.board, ply) {
            return score;
        }
        if self
            .board
            .has(self.board.to_move().opponent(), Threat::Five)
        {
            return self.answer_four(node);
        }
        if node.depth <= 0 || self.counter.is_stopped() {
            return self.leaf(node.beta, ply);
        }

        // Mate distance: nothing here can beat a faster five found elsewhere.
        node.alpha = node.alpha.max(Score::loss_in(ply + 4));
        node.beta = node.beta.min(Score::win_in(ply + 5));
        if node.alpha >= node.beta {
            return node.alpha;
        }

        let entry = self.shared.table.probe(self.board.key(), ply);
        if node.kind != Kind::Pv
            && let Some(score) = entry.and_then(|entry| self.table_cut(entry, node))
        {
            return score;
        }
        let note = self.note();
        let mut lag = 0;
        if node.kind != Kind::Pv {
            let estimate = self.corrected(note.value(), self.experience.error(&self.board));
            let estimate = Self::informed(estimate, entry);
            if let Some(score) = self.prune(node, estimate, note) {
                return score;
            }
            lag = self.lag(node, estimate);
        } else if let Some(entry) = entry {
            let lacking = (node.depth - entry.depth - PLY).clamp(0, 6 * PLY);
            node.depth -= lacking * self.tuning.shallow_reduction / PLY;
        }

        // A node first met: a win by fours settles it, and otherwise its move order is a guess.
        let hint = entry.map_or(Cell::NONE, |entry| entry.best);
        if hint == Cell::NONE {
            if let Some(win) = self.win_by_fours(note, ply)
                && win >= node.beta
            {
                return win;
            }
            if node.depth - lag >= 3 * PLY {
                node.depth -= self.tuning.unknown_reduction;
            }
        }

        // The node answers for its whole depth, though a lag is searched less deeply.
        let depth = node.depth - lag;
        let searched = Node { depth, ..node };
        let extension = match entry.map(|entry| self.test_singular(searched, entry)) {
            Some(Singular::Only) => self.tuning.singular_extension,
            Some(Singular::ManyCut(score)) => return score,
            _ => 0,
        };
        self.stack[ply + 2].killer = Cell::NONE;
        let (score, best) = self.search_moves(searched, First::Try(hint, extension));
        if !self.counter.stopped {
            self.remember(node, note.value(), score, best);
        }
        score
    }

    /// Blocking a four costs no depth, and is done even past the horizon.
    fn answer_four(&mut self, mut node: Node) -> Score {
        let mut best = Score::loss_in(node.ply + 2);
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

    /// Searches the other moves shallowly, to see whether the table's move stands alone.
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
            kind: Kind::All,
            alpha: beta - 1,
            beta,
            depth: node.depth / 2,
            ply: node.ply,
        };
        match self.search_moves(trial, First::Skip(entry.best)).0 {
            score if score < beta => Singular::Only,
            _ if beta >= node.beta => Singular::ManyCut(beta),
            _ => Singular::No,
        }
    }

    /// Returns the best score, and the best move if any beat alpha.
    fn search_moves(&mut self, mut node: Node, first: First) -> (Score, Cell) {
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
            let depth = node.depth - self.cost(cell, is_defending) + extension;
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
            // Late and unlikely moves are pruned, once some move is known not to lose.
            if !move_loop.score.is_loss() && self.is_hopeless(node, move_loop.tried, gap) {
                break;
            }
            let depth = node.depth - self.cost(cell, is_defending);
            let reduction = (move_loop.tried > 0).then(|| {
                let delays = is_defending && self.board.threat(cell, mover) >= Threat::Four;
                self.reduction(node, move_loop.tried, gap, delays)
            });
            let score = self.search_move(node, cell, depth, reduction);
            if self.record(&mut node, &mut move_loop, cell, score) {
                break;
            }
        }
        self.moves.truncate(floor);

        if move_loop.tried == 0 && !is_defending {
            move_loop.score = Score::EVEN;
        } else if is_defending {
            // The moves left out lose to the open four or the four-three.
            let is_open_three = self.board.has(mover.opponent(), Threat::OpenFour);
            let unanswered = Score::loss_in(node.ply + if is_open_three { 4 } else { 6 });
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
    ) -> Score {
        if depth > 0 {
            self.shared.table.prefetch(self.board.key_after(cell));
        }
        let child = match reduction {
            None => node.child(depth),
            Some(reduction) => node.scout(Kind::Cut, depth - reduction),
        };
        let is_final = reduction.is_none() || node.kind != Kind::Pv && depth <= 0;
        if let Some(score) = self.foresee(cell, child)
            && (is_final || -score <= node.alpha)
        {
            self.counter.count();
            return -score;
        }
        self.make(cell);
        let mut score = -self.search(child);
        if let Some(reduction) = reduction {
            if score > node.alpha && reduction > 0 && depth > 0 {
                let kind = if node.kind == Kind::Cut {
                    Kind::All
                } else {
                    Kind::Cut
                };
                if score < node.alpha + NARROW_LEAD && node.ply > 0 {
                    depth -= self.tuning.shallower_again;
                }
                if depth > child.depth {
                    score = -self.search(node.scout(kind, depth));
                }
            }
            if score > node.alpha && node.kind == Kind::Pv {
                score = -self.search(node.child(depth));
            }
        }
        self.board.unmake();
        score
    }

    /// Notes a move's score, and says whether the node is finished.
    fn record(
        &mut self,
        node: &mut Node,
        move_loop: &mut MoveLoop,
        cell: Cell,
        score: Score,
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
                node.depth -= self.tuning.raised_reduction;
            }
        }
        score >= node.beta || self.counter.stopped
    }

    /// Lets later nodes learn from this one's best move.
    fn conclude(&mut self, node: Node, move_loop: &MoveLoop) -> (Score, Cell) {
        if move_loop.score >= node.beta && move_loop.best != Cell::NONE {
            let bonus = 4 * node.depth.max(0);
            self.stack[node.ply].killer = move_loop.best;
            self.experience.set_reply(&self.board, move_loop.best);
            self.experience
                .add_merit(&self.board, move_loop.best, bonus);
            for &cell in move_loop.first_moves.iter().take(move_loop.tried - 1) {
                self.experience.add_merit(&self.board, cell, -bonus);
            }
        }
        (move_loop.score, move_loop.best)
    }

    pub(super) fn extend_line(&mut self, node: Node, cell: Cell) {
        if node.kind == Kind::Pv {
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
    Only,
    /// Another move reaches beta as well.
    ManyCut(Score),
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
    score: Score,
    best: Cell,
    tried: usize,
    first_moves: [Cell; 8],
}

impl Default for MoveLoop {
    fn default() -> Self {
        Self {
            score: -Score::INFINITE,
            best: Cell::NONE,
            tried: 0,
            first_moves: [Cell::NONE; 8],
        }
    }
}
