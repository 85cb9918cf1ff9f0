//! One thread's state. Each technique of the search adds its methods in a file of its own.

use super::eval_cache::EvalCache;
use super::history::Histories;
use super::progress::{NodeCounter, Progress};
use super::ranked::Ranked;
use super::table::Table;
use super::tuning::Tuning;
use crate::engine::board::{Board, Cell};
use crate::engine::horizon::{MAX_PLY, Meter};
use crate::engine::limits::Limits;
use crate::engine::network::Evaluator;

pub struct Request<'a> {
    pub limits: &'a Limits,
    pub lines: usize,
    pub threads: usize,
    pub tuning: Tuning,
    pub finishing: Tuning,
    /// The longest run of fours that the horizon looks through.
    pub fours_seen: usize,
    /// Only the move matters, so an only move needs no search.
    pub is_for_play: bool,
}

pub struct Shared<'a> {
    pub request: &'a Request<'a>,
    pub table: &'a Table,
    pub progress: Progress<'a>,
}

#[derive(Clone, Default)]
pub struct PlyState {
    pub killer: Cell,
    pub line: Vec<Cell>,
}

pub struct Worker<'a> {
    pub shared: &'a Shared<'a>,
    pub board: Board,
    pub evaluator: Evaluator,
    pub tuning: Tuning,
    pub fours_seen: usize,
    pub histories: &'a mut Histories,
    pub eval_cache: EvalCache,
    pub stack: Vec<PlyState>,
    /// The untried moves of every node on the current line.
    pub moves: Vec<Ranked>,
    pub counter: NodeCounter<'a>,
}

impl<'a> Worker<'a> {
    pub fn new(
        shared: &'a Shared<'a>,
        board: &Board,
        evaluator: Evaluator,
        histories: &'a mut Histories,
    ) -> Self {
        Self {
            shared,
            board: board.clone(),
            evaluator,
            tuning: shared.request.tuning,
            fours_seen: shared.request.fours_seen,
            histories,
            eval_cache: EvalCache::new(shared.request.limits.nodes),
            stack: vec![PlyState::default(); MAX_PLY + 2],
            moves: Vec::with_capacity(4096),
            counter: NodeCounter::new(&shared.progress),
        }
    }

    #[inline(always)]
    pub fn make(&mut self, cell: Cell) {
        self.counter.count();
        self.board.make(cell);
    }
}
