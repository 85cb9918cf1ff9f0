//! Wins by continuous threats, by depth-first proof-number search.

use std::collections::HashMap;

use super::Run;
use crate::engine::board::Cell;

/// The graph stops growing here, at about 200 MB.
const MOST_EDGES: usize = 8_000_000;
/// What keeping a position costs besides its edges, counted in edges.
const EDGES_PER_POSITION: usize = 6;
const ENDLESS: u32 = u32::MAX / 4;

/// How hard the solver looks. A win is sound either way; only the thorough pass can rule one out.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Pass {
    Likely,
    Thorough,
}

impl Pass {
    pub const BOTH: [Self; 2] = [Self::Likely, Self::Thorough];
}

/// Estimates of the work left to show that a side gets its way, or that it does not. The
/// defender gets its way when the attack runs out.
#[derive(Clone, Copy)]
pub struct Work {
    to_succeed: u32,
    to_fail: u32,
    /// Once the attack is proved: the plies until it ends.
    plies: u16,
}

impl Work {
    pub fn open(to_succeed: u32, to_fail: u32) -> Self {
        Self {
            to_succeed,
            to_fail,
            plies: 0,
        }
    }

    pub fn success(plies: usize) -> Self {
        Self {
            to_succeed: 0,
            to_fail: ENDLESS,
            plies: plies as u16,
        }
    }

    pub fn to_succeed(self) -> u32 {
        self.to_succeed
    }

    /// The same for the side that moved before.
    pub fn a_ply_earlier(self) -> Self {
        Self {
            to_succeed: self.to_fail,
            to_fail: self.to_succeed,
            plies: self.plies + 1,
        }
    }
}

/// A move, and the work left on it for its player.
#[derive(Clone, Copy)]
pub struct Edge {
    pub cell: Cell,
    pub work: Work,
}

/// The moves of every position met, by its key, by whether the attacker moves, and by pass.
#[derive(Default)]
pub struct Graph {
    positions: HashMap<(u64, bool, Pass), Box<[Edge]>>,
    edges: usize,
}

impl Graph {
    /// Forgets everything if little room is left.
    pub fn make_room(&mut self) {
        if self.edges > MOST_EDGES / 2 {
            *self = Self::default();
        }
    }
}

/// The work on a position, its most promising edge, and the cost of the runner-up.
fn weigh(edges: &[Edge]) -> (Work, usize, u32) {
    let (mut work, mut best, mut second) = (Work::open(ENDLESS, 0), 0, ENDLESS);
    for (index, edge) in edges.iter().enumerate() {
        second = second.min(edge.work.to_succeed.max(work.to_succeed));
        if edge.work.to_succeed < work.to_succeed {
            (work.to_succeed, best) = (edge.work.to_succeed, index);
        }
        // Only a success makes failure endless, however large the sum.
        work.to_fail = (work.to_fail + edge.work.to_fail).min(ENDLESS - 1);
        work.plies = work.plies.max(edge.work.plies);
    }
    if work.to_succeed == 0 {
        work = edges[best].work;
    }
    (work, best, second)
}

impl Run<'_> {
    pub(super) fn win_by_threats(&mut self) -> Option<Vec<Cell>> {
        Pass::BOTH.into_iter().find_map(|pass| self.prove(pass))
    }

    /// The attack against its longest defence, whichever side is to move.
    pub(super) fn prove(&mut self, pass: Pass) -> Option<Vec<Cell>> {
        let work = self.explore(pass, ENDLESS, ENDLESS);
        let is_attacking = self.board.to_move() == self.attacker;
        if (if is_attacking {
            work.to_succeed
        } else {
            work.to_fail
        }) > 0
        {
            return None;
        }
        // The proof is complete, so reading it out must not be cut short.
        let limits = std::mem::take(&mut self.limits);
        self.stopped = false;
        let line = self.proved_line(pass);
        self.limits = limits;
        line
    }

    fn graph_key(&self, pass: Pass) -> (u64, bool, Pass) {
        (
            self.board.key(),
            self.board.to_move() == self.attacker,
            pass,
        )
    }

    /// Works on the position until either estimate reaches its bound.
    fn explore(&mut self, pass: Pass, succeed_bound: u32, fail_bound: u32) -> Work {
        let key = self.graph_key(pass);
        // Stones only ever get more, so no position below needs these edges while they are out.
        let mut edges = match self.graph.positions.remove(&key) {
            Some(edges) => edges,
            None => {
                let edges = self.edges(pass);
                self.stopped |= self.graph.edges > MOST_EDGES;
                if self.stopped {
                    return Work::open(1, 1);
                }
                self.graph.edges += edges.len() + EDGES_PER_POSITION;
                edges.into()
            }
        };
        let work = loop {
            let (work, best, second) = weigh(&edges);
            if work.to_succeed >= succeed_bound || work.to_fail >= fail_bound || self.stopped {
                break work;
            }
            let edge = &mut edges[best];
            // Staying on well past the runner-up saves switching back and forth.
            let reply_fail_bound = succeed_bound.min(second + second / 4 + 1);
            let reply_succeed_bound = fail_bound - work.to_fail + edge.work.to_fail;
            let reply = self.after(edge.cell, |run| {
                run.explore(pass, reply_succeed_bound, reply_fail_bound)
            });
            edge.work = reply.a_ply_earlier();
        };
        self.graph.positions.insert(key, edges);
        work
    }

    /// The attack against its longest defence, if this pass has proved one from here.
    pub(super) fn proved_line(&mut self, pass: Pass) -> Option<Vec<Cell>> {
        let edges = self.graph.positions.get(&self.graph_key(pass))?;
        let next = if self.board.to_move() == self.attacker {
            edges.iter().find(|edge| edge.work.to_succeed == 0)?.cell
        } else if let Some(longest) = edges.iter().max_by_key(|edge| edge.work.plies) {
            longest.cell
        } else {
            return self
                .last_moves()
                .map(|line| line.into_iter().rev().collect());
        };
        if next == Cell::NONE {
            return self.fours(pass);
        }
        let rest = self.after(next, |run| {
            run.proved_line(pass).or_else(|| run.fours(pass))
        })?;
        Some([next].into_iter().chain(rest).collect())
    }
}
