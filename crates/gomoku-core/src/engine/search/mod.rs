//! The alpha-beta search. Threads search the same root and share only the table.

mod experience;
mod foresight;
mod leaf;
mod node;
mod notes;
mod order;
mod progress;
mod recall;
mod root;
mod selection;
mod table;
mod tuning;

use std::sync::atomic::AtomicBool;
use std::thread;
use std::time::Instant;

pub use root::RootMove;
pub use tuning::Tuning;

use super::board::{Board, Cell};
use super::horizon::{MAX_PLY, Meter};
use super::limits::Limits;
use super::network::Evaluator;
use super::report::Report;
use experience::Experience;
use notes::Notes;
use order::Ranked;
use progress::{NodeCounter, Progress};
use table::Table;

pub struct Request<'a> {
    pub limits: Limits,
    pub stop: &'a AtomicBool,
    pub lines: usize,
    pub threads: usize,
    pub tuning: Tuning,
    /// The longest run of fours that the horizon looks through.
    pub fours_seen: usize,
    /// Only the move matters, so an only move needs no search.
    pub is_for_play: bool,
}

/// What a search leaves for the next.
pub struct Memory {
    table: Table,
    experience: Box<Experience>,
}

impl Memory {
    pub fn new(table_bytes: usize) -> Self {
        Self {
            table: Table::new(table_bytes),
            experience: Experience::new(),
        }
    }
}

struct Shared<'a> {
    request: &'a Request<'a>,
    table: &'a Table,
    progress: Progress<'a>,
}

#[derive(Clone, Default)]
struct PlyState {
    killer: Cell,
    line: Vec<Cell>,
}

struct Worker<'a> {
    shared: &'a Shared<'a>,
    board: Board,
    evaluator: Evaluator,
    tuning: Tuning,
    fours_seen: usize,
    experience: &'a mut Experience,
    notes: Notes,
    stack: Vec<PlyState>,
    /// The untried moves of every node on the current line.
    moves: Vec<Ranked>,
    counter: NodeCounter<'a>,
}

/// Searches `moves`, of which there is at least one, best guess first.
pub fn search(
    board: &Board,
    evaluator: &Evaluator,
    mut moves: Vec<RootMove>,
    Memory { table, experience }: &mut Memory,
    request: &Request<'_>,
    started: Instant,
    on_report: &mut dyn FnMut(&Report),
) -> Report {
    table.begin_search();
    experience.fade();
    let shared = &Shared {
        request,
        table,
        progress: Progress::new(request.limits, request.stop, started),
    };
    let mut report = thread::scope(|scope| {
        for helper in 1..request.threads as u32 {
            let (mut moves, mut experience) = (moves.clone(), experience.clone());
            // Helpers start at other depths so that they do not repeat the first thread's work.
            let help = move || {
                let evaluator = evaluator.for_another_thread();
                Worker::new(shared, board, evaluator, &mut experience).deepen(
                    &mut moves,
                    1 + helper % 3,
                    &mut |_| {},
                )
            };
            // A helper that the system refuses only makes the search slower.
            if thread::Builder::new().spawn_scoped(scope, help).is_err() {
                break;
            }
        }
        let report = Worker::new(shared, board, evaluator.clone(), experience)
            .deepen(&mut moves, 1, on_report);
        shared.progress.finish();
        report
    });
    report.nodes = shared.progress.nodes();
    report
}

impl<'a> Worker<'a> {
    fn new(
        shared: &'a Shared<'a>,
        board: &Board,
        evaluator: Evaluator,
        experience: &'a mut Experience,
    ) -> Self {
        Self {
            shared,
            board: board.clone(),
            evaluator,
            tuning: shared.request.tuning,
            fours_seen: shared.request.fours_seen,
            experience,
            notes: Notes::new(shared.request.limits.nodes),
            stack: vec![PlyState::default(); MAX_PLY + 2],
            moves: Vec::with_capacity(4096),
            counter: NodeCounter::new(&shared.progress),
        }
    }

    #[inline(always)]
    fn make(&mut self, cell: Cell) {
        self.counter.count();
        self.board.make(cell);
    }
}
