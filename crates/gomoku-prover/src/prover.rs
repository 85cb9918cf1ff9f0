//! Runs the threads that work on one position, and saves their work.

use std::collections::HashSet;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Condvar, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use gomoku_core::Limits;
use gomoku_rules::record::Record;
use gomoku_rules::{Color, Position};

use crate::costs::{self, CLEAR_LEAD, HOPELESS, UNLIKELY};
use crate::graph::{Graph, Id, Place};
use crate::selection::{Task, select};
use crate::standing::Standing;
use crate::tasks::Worker;
use crate::work_file::{self, WorkFileError};

/// What the solver may spend on each defence.
const SOLVER_NODES: u64 = 10_000;
/// The search's table and the most that the solver holds.
const THREAD_BYTES: usize = 48 << 20;
const POLL: Duration = Duration::from_millis(20);
const REPORT_INTERVAL: Duration = Duration::from_millis(500);
/// A kill loses at most this much, or fifty times as long as saving takes.
const SAVE_INTERVAL: Duration = Duration::from_secs(2);
const SAVE_SHARE: u32 = 50;
/// The memory is counted after so many tasks, or after a hundredth of the graph's positions.
const TASKS_A_COUNT: usize = 100;

#[derive(Clone, Debug)]
pub struct Settings {
    pub threads: usize,
    /// For all of it. There are fewer threads where theirs would be more than half.
    pub memory_bytes: usize,
    /// Where the work is kept, and taken up from.
    pub work_file: Option<PathBuf>,
}

impl Settings {
    pub const DEFAULT_MEMORY_MB: usize = 1024;
}

impl Default for Settings {
    /// One thread, which repeats exactly, and no file.
    fn default() -> Self {
        Self {
            threads: 1,
            memory_bytes: Self::DEFAULT_MEMORY_MB << 20,
            work_file: None,
        }
    }
}

/// Proves that one side or the other wins a position.
pub struct Prover {
    /// With the side to move as the attacker, and with the other.
    roots: [Place; 2],
    settings: Settings,
    solver_nodes: u64,
    shared: Mutex<Shared>,
    changed: Condvar,
}

#[derive(Default)]
struct Shared {
    graph: Graph,
    busy: HashSet<Id>,
    tasks_since_count: usize,
    is_out_of_memory: bool,
}

impl Prover {
    pub fn new(position: &Position, mut settings: Settings) -> Result<Self, WorkFileError> {
        let path = settings.work_file.as_deref();
        let saved = path.map(|path| work_file::read(path, position));
        let saved = saved.transpose()?.flatten();
        let (solver_nodes, graph) = saved.unwrap_or((SOLVER_NODES, Graph::default()));
        let affordable = settings.memory_bytes / 2 / THREAD_BYTES;
        settings.threads = settings.threads.min(affordable).max(1);
        let sides = [position.to_move(), position.to_move().opponent()];
        Ok(Self {
            roots: sides.map(|attacker| Place::new(position, attacker)),
            settings,
            solver_nodes,
            shared: Mutex::new(Shared {
                graph,
                ..Shared::default()
            }),
            changed: Condvar::new(),
        })
    }

    /// Works until a win is proved, neither side can have one, or the limits are reached. Their
    /// nodes are those of this run.
    pub fn run(
        &mut self,
        limits: &Limits,
        mut report: impl FnMut(&Standing),
    ) -> Result<Standing, WorkFileError> {
        let (started, stop) = (Instant::now(), Arc::new(AtomicBool::new(false)));
        let searched = self.lock().graph.searched;
        let last_node = searched.saturating_add(limits.nodes.unwrap_or(u64::MAX));
        let saved = std::thread::scope(|scope| {
            let work = || self.work(&stop, last_node);
            let threads = Vec::from_iter((0..self.settings.threads).map(|_| scope.spawn(work)));
            let (mut report_due, mut save_due, mut saved) =
                (Duration::ZERO, Duration::ZERO, Ok(()));
            while !threads.iter().any(|thread| thread.is_finished())
                && !limits.is_reached(0, started)
                && saved.is_ok()
            {
                let now = started.elapsed();
                if now >= save_due {
                    saved = self.save();
                    save_due = now + SAVE_INTERVAL.max((started.elapsed() - now) * SAVE_SHARE);
                }
                if now >= report_due {
                    report(&self.standing());
                    report_due = now + REPORT_INTERVAL;
                }
                std::thread::sleep(POLL);
            }
            stop.store(true, Relaxed);
            saved
        });
        let standing = self.standing();
        if standing.proved.is_some() {
            self.lock()
                .graph
                .forget(&[self.root_of(standing.attacker).clone()], true);
        }
        saved.and_then(|()| self.save()).map(|()| standing)
    }

    pub fn standing(&self) -> Standing {
        let shared = self.lock();
        Standing {
            is_out_of_memory: shared.is_out_of_memory,
            ..shared.graph.standing(self.most_promising(&shared.graph))
        }
    }

    /// The proof, once there is one. `comment` goes on its first position.
    pub fn record(&self, comment: String) -> Option<Record> {
        let graph = &self.lock().graph;
        let root = (self.roots.iter()).find(|root| graph.proved(root.id()).is_some())?;
        Some(graph.record(root, self.solver_nodes, comment))
    }

    fn lock(&self) -> MutexGuard<'_, Shared> {
        self.shared.lock().expect("no thread has panicked")
    }

    fn root_of(&self, attacker: Color) -> &Place {
        &self.roots[usize::from(self.roots[0].attacker != attacker)]
    }

    fn most_promising(&self, graph: &Graph) -> &Place {
        let cost = |root: &Place| graph.get(root.id()).map_or(HOPELESS, |node| node.cost);
        let [first, second] = &self.roots;
        // Defences that nobody has looked at make the weaker side's win seem cheap.
        let mut attacks = graph.get(first.id()).into_iter().flat_map(|it| &it.edges);
        let leads =
            attacks.any(|it| it.guess <= costs::of_score(CLEAR_LEAD)) && cost(first) < UNLIKELY;
        if graph.proved(second.id()).is_some() || cost(second) < cost(first) && !leads {
            second
        } else {
            first
        }
    }

    fn save(&self) -> Result<(), WorkFileError> {
        let Some(path) = &self.settings.work_file else {
            return Ok(());
        };
        let position = &self.roots[0].position;
        let content = work_file::content(position, self.solver_nodes, &self.lock().graph);
        work_file::write(path, &content)
    }

    fn work(&self, stop: &Arc<AtomicBool>, last_node: u64) {
        let mut worker = Worker::new(self.solver_nodes, Limits::none().with_stop(stop.clone()));
        while let Some(task) = self.next_task(stop, last_node) {
            let found = worker.carry_out(&task);
            let mut shared = self.lock();
            shared.busy.remove(&task.place.id());
            found
                .into_iter()
                .for_each(|it| shared.graph.take(&task, it));
            shared.tasks_since_count += 1;
            self.changed.notify_all();
        }
    }

    /// Waits for one, unless there will be none.
    fn next_task(&self, stop: &AtomicBool, last_node: u64) -> Option<Task> {
        let mut shared = self.lock();
        loop {
            let graph = &shared.graph;
            let is_proved = |root: &Place| graph.proved(root.id()).is_some();
            if stop.load(Relaxed) || graph.searched >= last_node || self.roots.iter().any(is_proved)
            {
                return None;
            }
            let unseen = (self.roots.iter()).find(|root| graph.get(root.id()).is_none());
            let root = unseen.unwrap_or_else(|| self.most_promising(graph));
            if unseen.is_none() && graph.get(root.id()).is_some_and(|it| it.cost == HOPELESS) {
                return None;
            }
            let is_count_due =
                shared.tasks_since_count >= TASKS_A_COUNT.max(shared.graph.nodes.len() / 100);
            // Nothing is forgotten while a task is on its way back.
            if is_count_due && shared.graph.bytes() <= self.graph_bytes() {
                shared.tasks_since_count = 0;
            } else if is_count_due && shared.busy.is_empty() {
                self.make_room(&mut shared)?;
            } else if !is_count_due
                && let Shared { graph, busy, .. } = &mut *shared
                && let Some(task) = select(graph, busy, root)
            {
                busy.insert(task.place.id());
                return Some(task);
            } else if !shared.busy.is_empty() {
                (shared, _) =
                    (self.changed.wait_timeout(shared, POLL)).expect("no thread has panicked");
            }
        }
    }

    fn graph_bytes(&self) -> usize {
        let (all, threads) = (self.settings.memory_bytes, self.settings.threads);
        all.saturating_sub(threads * THREAD_BYTES).max(all / 2)
    }

    /// `None` if too little can be forgotten.
    fn make_room(&self, shared: &mut Shared) -> Option<()> {
        let has_room = [false, true].into_iter().any(|only_best| {
            shared.graph.forget(&self.roots, only_best);
            shared.graph.bytes() <= self.graph_bytes() / 5 * 4
        });
        (shared.tasks_since_count, shared.is_out_of_memory) = (0, !has_room);
        has_room.then_some(())
    }
}
