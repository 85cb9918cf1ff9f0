//! The state of one question to the solver: its board and its limits.

use std::time::Instant;

use gomoku_rules::{Color, Position};

use super::graph::{ANY, Graph};
use super::guess::Killers;
use super::vcf_cache::VcfCache;
use super::verdict::ForcedWin;
use crate::engine::Limits;
use crate::engine::board::{Board, Cell};
use crate::engine::network::{Evaluator, Kernels, Network};

/// The clock and the stop flag are read this often.
const NODES_PER_POLL: u64 = 256;

/// How hard the solver looks. A win is sound either way; only a thorough look can rule one out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Breadth {
    Likely,
    Thorough,
}

impl Breadth {
    pub const BOTH: [Self; 2] = [Self::Likely, Self::Thorough];
}

/// What one run leaves for the next.
#[derive(Default)]
pub struct Memory {
    pub vcf_cache: VcfCache,
    pub graph: Graph,
    pub killers: Killers,
    pub nodes: u64,
}

impl Memory {
    /// Becomes as new, but keeps its room and its count of nodes.
    pub fn forget(&mut self) {
        self.vcf_cache.forget();
        self.graph.clear();
        self.killers = Killers::default();
    }
}

pub struct Run<'a> {
    pub board: Board,
    pub evaluator: Evaluator,
    pub attacker: Color,
    pub breadth: Breadth,
    pub vcf_cache: &'a mut VcfCache,
    pub graph: &'a mut Graph,
    pub killers: &'a mut Killers,
    /// What turns a position's key into that of a similar position, whose proof is reused.
    pub reuse_offset: u64,
    pub nodes: u64,
    /// The solver's own count, which gains this run's at its end.
    all_nodes: &'a mut u64,
    /// How often a line of fours was cut short for its length.
    pub horizon_hits: u64,
    /// How often a part of the run used up its own nodes.
    pub cuts: u64,
    pub stopped: bool,
    limits: Limits,
    /// The count at which the present part of the run stops.
    last_node: u64,

    started: Instant,
}

impl<'a> Run<'a> {
    pub fn new(memory: &'a mut Memory, position: &Position, limits: &Limits) -> Self {
        let (started, board) = (Instant::now(), Board::new(position));
        Self {
            evaluator: Evaluator::new(Network::built_in(), Kernels::fastest(), &board),
            board,
            attacker: position.to_move(),
            breadth: Breadth::Likely,
            vcf_cache: &mut memory.vcf_cache,
            graph: &mut memory.graph,
            killers: &mut memory.killers,
            reuse_offset: 0,
            nodes: 0,
            all_nodes: &mut memory.nodes,
            horizon_hits: 0,
            cuts: 0,
            stopped: false,
            limits: limits.clone(),
            last_node: u64::MAX,
            started,
        }
    }

    fn is_over(&self) -> bool {
        self.nodes >= self.last_node || self.limits.is_reached(self.nodes, self.started)
    }

    #[inline]
    pub fn count(&mut self, nodes: u64) {
        self.nodes += nodes;
        if self.nodes % NODES_PER_POLL < nodes || self.nodes >= self.last_node {
            self.stopped |= self.is_over();
        }
    }

    /// Looks at the position after a stone, or after a pass for `Cell::NONE`.
    #[inline]
    pub fn after<T>(&mut self, cell: Cell, look: impl FnOnce(&mut Self) -> T) -> T {
        self.count(1);
        match cell {
            Cell::NONE => self.board.pass(),
            _ => self.board.make(cell),
        }
        let seen = look(self);
        self.board.unmake();
        seen
    }

    /// Does some work, which stops after so many nodes while the run goes on.
    pub fn within_nodes<T>(&mut self, nodes: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        let (outer, was_stopped) = (self.last_node, self.stopped);
        self.last_node = outer.min(self.nodes.saturating_add(nodes));
        let done = work(self);
        self.last_node = outer;
        if self.stopped && !was_stopped {
            self.cuts += 1;
            self.stopped = self.is_over() || self.graph.is_full();
        }
        done
    }

    /// The win that is proved from here. Reading it out is not bound by time or nodes.
    pub fn proved_win(&mut self) -> Option<ForcedWin> {
        let moves = self.wins_in(self.graph.find(self.graph_key())?);
        (self.limits.time, self.limits.nodes, self.stopped) = (None, None, false);
        let line = (moves != ANY).then(|| self.proved_line(moves))??;
        Some(ForcedWin::new(line, moves))
    }
}

impl Drop for Run<'_> {
    fn drop(&mut self) {
        *self.all_nodes += self.nodes;
    }
}
