//! The work on one position: a search for the attacker's moves, or the solver against each defence.

use gomoku_core::{Engine, Limits, Solver};
use gomoku_rules::{Move, Score};

use crate::costs::{self, Cost, HOPELESS, SEARCHES, UNLIKELY, UNSEEN};
use crate::graph::{Edge, Graph, Node, Place};
use crate::selection::Task;

const TABLE_BYTES: usize = 16 << 20;
/// A precedent is followed unless the position looks this many times as hard as its own did.
const LIKENESS: Cost = 4.0;

/// One thread's means.
pub struct Worker {
    engine: Engine,
    solver: Solver,
    solver_nodes: u64,
    limits: Limits,
}

/// What a task has found.
pub struct Found {
    node: Node,
    searched: u64,
}

impl Worker {
    pub fn new(solver_nodes: u64, limits: Limits) -> Self {
        Self {
            engine: Engine::new().with_table_bytes(TABLE_BYTES),
            solver: Solver::new(),
            solver_nodes,
            limits,
        }
    }

    /// `None` if it was stopped.
    pub fn carry_out(&mut self, task: &Task) -> Option<Found> {
        let place = &task.place;
        if let Some(outcome) = place.position.outcome() {
            let is_won = outcome.winner() == Some(place.attacker);
            let node = Node {
                cost: if is_won { 0.0 } else { HOPELESS },
                searches: SEARCHES + 1,
                ..Node::default()
            };
            return Some(Found { node, searched: 1 });
        }
        match place.is_attacking() {
            true => Some(self.search(task)).filter(|_| !self.is_stopped()),
            false => self.try_defences(place),
        }
    }

    fn is_stopped(&self) -> bool {
        self.limits.is_reached(0, std::time::Instant::now())
    }

    fn search(&mut self, task: &Task) -> Found {
        let (place, mut searched) = (&task.place, 1);
        let mut edges = Vec::new();
        if task.searches < SEARCHES {
            let nodes = (1000.0 * costs::of_search(task.searches)) as u64;
            let limits = self.limits.and(Limits::nodes(nodes));
            let lines = 1 + usize::from(task.searches / 2);
            let analysis = (self.engine).analyse_lines(&place.position, lines, &limits, |_| {});
            searched += analysis.as_ref().map_or(0, |analysis| analysis.nodes);
            let lines = analysis.iter().flat_map(|analysis| &analysis.lines);
            let edge = |score: Score, point| place.edge(Move::Stone(point), costs::of_score(score));
            edges.extend(lines.map(|line| edge(line.score, line.moves[0])));
        } else {
            let points = place.position.legal_points();
            edges.extend(points.map(|point| place.edge(point.into(), UNLIKELY)));
        }
        let first_guess = edges.first().map_or(UNLIKELY, |edge| edge.guess);
        if let Some(precedent) = task.precedent.filter(|_| task.searches == 0)
            && first_guess <= LIKENESS * precedent.first_guess
            && precedent.size < first_guess
        {
            edges.insert(0, place.edge(precedent.point.into(), precedent.size));
        }
        let node = Node {
            edges,
            cost: first_guess,
            searches: task.searches + 1,
            first_guess,
            ..Node::default()
        };
        Found { node, searched }
    }

    fn try_defences(&mut self, place: &Place) -> Option<Found> {
        let before = self.solver.nodes();
        let tried =
            (self.solver).try_every_defence(&place.position, self.solver_nodes, &self.limits)?;
        let searched = self.solver.nodes() - before;
        let standing = tried.iter().filter(|defence| defence.loses_in.is_none());
        let longest = tried.iter().filter_map(|defence| defence.loses_in).max();
        let node = Node {
            edges: standing.map(|it| place.edge(it.played, UNSEEN)).collect(),
            cost: UNSEEN,
            moves: longest.unwrap_or(0) as u16,
            own_work: searched as f32 / 1000.0,
            ..Node::default()
        };
        Some(Found { node, searched })
    }
}

impl Graph {
    /// Takes in what a task has found, and passes it up to the root.
    pub fn take(&mut self, task: &Task, Found { mut node, searched }: Found) {
        let found = std::mem::take(&mut node.edges);
        let searches = node.searches;
        let known = self.nodes.entry(task.place.id()).or_insert(node);
        if !known.is_proved() {
            known.searches = searches;
            known.edges = merged(found, std::mem::take(&mut known.edges), searches);
        }
        self.searched += searched;
        for &(id, is_attacking) in task.path.iter().rev() {
            if let Some(node) = self.nodes.get_mut(&id) {
                node.spent += searched as f32 / 1000.0;
            }
            self.refresh(id, is_attacking);
        }
    }
}

/// Each move once, by its latest guess. One that a longer search has left out is no better than
/// those that it has named.
fn merged(found: Vec<Edge>, earlier: Vec<Edge>, searches: u8) -> Vec<Edge> {
    let least = found.iter().map(|edge| edge.guess).fold(0.0, Cost::max);
    let lowered = |mut edge: Edge| {
        edge.guess = edge.guess.max(least);
        edge
    };
    let all = match searches > SEARCHES {
        true => Vec::from_iter(earlier.into_iter().chain(found)),
        false => Vec::from_iter(found.into_iter().chain(earlier.into_iter().map(lowered))),
    };
    let mut seen = std::collections::HashSet::new();
    let mut edges = Vec::from_iter(all.into_iter().filter(|edge| seen.insert(edge.next)));
    edges.shrink_to_fit();
    edges
}
