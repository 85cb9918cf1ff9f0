//! The state of one question to the solver: its board and its limits.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Instant;

use gomoku_rules::{Color, Position};

use super::fours::VcfCache;
use super::graph::{ANY, Graph};
use super::guess::Killers;
use super::threats::Breadth;
use super::{ForcedWin, Solver};
use crate::engine::Limits;
use crate::engine::board::{Board, Cell};
use crate::engine::network::{Evaluator, Kernels, Network};

/// The clock and the stop flag are read this often.
const NODES_PER_POLL: u64 = 256;

pub struct Run<'a> {
    pub board: Board,
    pub evaluator: Evaluator,
    pub attacker: Color,
    pub breadth: Breadth,
    pub vcf_cache: &'a mut VcfCache,
    pub graph: &'a mut Graph,
    pub killers: &'a mut Killers,
    /// What turns a position's key into that of a like position, whose proof shows the way.
    pub twin: u64,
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
    stop: &'a AtomicBool,
    started: Instant,
}

impl<'a> Run<'a> {
    pub fn new(
        solver: &'a mut Solver,
        position: &Position,
        limits: Limits,
        stop: &'a AtomicBool,
    ) -> Self {
        let (started, board) = (Instant::now(), Board::new(position));
        Self {
            evaluator: Evaluator::new(Network::built_in(), Kernels::fastest(), &board),
            board,
            attacker: position.to_move(),
            breadth: Breadth::Likely,
            vcf_cache: &mut solver.vcf_cache,
            graph: &mut solver.graph,
            killers: &mut solver.killers,
            twin: 0,
            nodes: 0,
            all_nodes: &mut solver.nodes,
            horizon_hits: 0,
            cuts: 0,
            stopped: false,
            limits,
            last_node: u64::MAX,
            stop,
            started,
        }
    }

    fn is_over(&self) -> bool {
        self.nodes >= self.last_node
            || self.limits.is_reached(self.nodes, self.started)
            || self.stop.load(Relaxed)
    }

    /// Looks at the position after a stone, or after a pass for `Cell::NONE`.
    #[inline]
    pub fn after<T>(&mut self, cell: Cell, look: impl FnOnce(&mut Self) -> T) -> T {
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_PER_POLL) || self.nodes >= self.last_node {
            self.stopped |= self.is_over();
        }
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

    /// The win that is proved from here. Reading it out is never cut short by the limits.
    pub fn proved_win(&mut self) -> Option<ForcedWin> {
        let moves = self.wins_in(self.graph.find(self.graph_key())?);
        (self.limits, self.stopped) = (Limits::default(), false);
        let line = (moves != ANY).then(|| self.proved_line(moves))??;
        Some(ForcedWin::new(line, moves))
    }
}

impl Drop for Run<'_> {
    fn drop(&mut self) {
        *self.all_nodes += self.nodes;
    }
}
