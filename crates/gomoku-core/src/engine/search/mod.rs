//! The alpha-beta search, with lazy SMP: threads search the same root and share only the table.

mod early_cutoff;
mod eval_cache;
mod finishing;
mod history;
mod node;
mod order;
mod progress;
mod pruning;
mod pvs;
mod quiescence;
mod ranked;
mod reductions;
mod root;
mod table;
mod transposition;
mod tuning;
mod worker;

use std::thread;
use std::time::Instant;

pub use root::RootMove;
pub use tuning::Tuning;
pub use worker::Request;

use super::analysis::Analysis;
use super::board::Board;
use super::network::Evaluator;
use history::Histories;
use progress::Progress;
use table::Table;
use worker::{Shared, Worker};

/// What a search leaves for the next.
pub struct Memory {
    table: Table,
    histories: Box<Histories>,
}

impl Memory {
    pub fn new(table_bytes: usize) -> Self {
        Self {
            table: Table::new(table_bytes),
            histories: Histories::new(),
        }
    }
}

/// Searches `moves`, of which there is at least one, best guess first.
pub fn search(
    board: &Board,
    evaluator: &Evaluator,
    mut moves: Vec<RootMove>,
    Memory { table, histories }: &mut Memory,
    request: &Request<'_>,
    started: Instant,
    on_report: &mut dyn FnMut(&Analysis),
) -> Analysis {
    table.begin_search();
    histories.fade();
    let shared = &Shared {
        request,
        table,
        progress: Progress::new(request.limits, started),
    };
    let mut report = thread::scope(|scope| {
        for helper in 1..request.threads as u32 {
            let (mut moves, mut histories) = (moves.clone(), histories.clone());
            // Helpers start at other depths so that they do not repeat the first thread's work.
            let help = move || {
                let evaluator = evaluator.for_another_thread();
                Worker::new(shared, board, evaluator, &mut histories).deepen(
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
        let report = Worker::new(shared, board, evaluator.clone(), histories)
            .deepen(&mut moves, 1, on_report);
        shared.progress.finish();
        report
    });
    report.nodes = shared.progress.nodes();
    report
}
