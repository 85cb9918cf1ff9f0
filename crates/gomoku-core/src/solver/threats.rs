//! Wins by continuous threats, by depth-first proof-number search under a limit on their length.

use super::graph::{ANY, ENDLESS, Edge, Moves, Work, is_within};
use super::run::{Breadth, Run};
use crate::engine::board::Cell;

/// What sets apart the graph's keys for one position.
const WHITE_ATTACKS_KEY: u64 = 0x2545_f491_4f6c_dd1d;
const THOROUGH_KEY: u64 = 0x9fb2_1c65_1e98_df25;
const QUIET_KEY: u64 = 0xd6e8_feb8_6659_fd93;

/// A position's work from its mover's side: what it takes to get its way, and to fail.
struct Weighed {
    to_succeed: u32,
    to_fail: u32,
    /// The most promising edge, and what the runner-up takes.
    best: usize,
    second: u32,
}

/// The work to succeed and to fail, for the attacker or for the defender.
fn sided(work: Work, is_attacking: bool) -> (u32, u32) {
    match is_attacking {
        true => (work.proof, work.disproof),
        false => (work.disproof, work.proof),
    }
}

fn unsided(to_succeed: u32, to_fail: u32, is_attacking: bool) -> Work {
    let (proof, disproof) = match is_attacking {
        true => (to_succeed, to_fail),
        false => (to_fail, to_succeed),
    };
    Work { proof, disproof }
}

fn weigh(edges: &[Edge], is_attacking: bool) -> Weighed {
    let (mut least, mut best, mut second, mut sum) = (ENDLESS, 0, ENDLESS, 0);
    for (index, edge) in edges.iter().enumerate() {
        let (to_succeed, to_fail) = sided(edge.work, is_attacking);
        second = second.min(to_succeed.max(least));
        if to_succeed < least {
            (least, best) = (to_succeed, index);
        }
        // Only a success makes failure endless, however large the sum.
        sum = (sum + to_fail).min(ENDLESS - 1);
    }
    Weighed {
        to_succeed: least,
        to_fail: if least == 0 { ENDLESS } else { sum },
        best,
        second,
    }
}

impl Run<'_> {
    pub(super) fn is_attacking(&self) -> bool {
        self.board.to_move() == self.attacker
    }

    /// A defender who is to move at the root may be lost without facing a threat.
    pub(super) fn needs_no_threat(&self) -> bool {
        self.board.depth() == 0 && !self.is_attacking()
    }

    pub(super) fn graph_key(&self) -> u64 {
        let quiet = if self.needs_no_threat() { QUIET_KEY } else { 0 };
        self.salted(self.board.key()) ^ quiet
    }

    pub(super) fn salted(&self, key: u64) -> u64 {
        let salts = [
            (self.attacker as u8 == 1, WHITE_ATTACKS_KEY),
            (self.breadth == Breadth::Thorough, THOROUGH_KEY),
        ];
        let salted = |key, (is_so, salt)| if is_so { key ^ salt } else { key };
        salts.into_iter().fold(key, salted)
    }

    /// Whether the attack wins in at most `limit` moves, whichever side is to move.
    pub(super) fn prove(&mut self, limit: Moves) -> bool {
        self.proved_length(limit) != ANY
    }

    /// The length of a win in at most `limit` moves, or `ANY` if none is found.
    pub(super) fn proved_length(&mut self, limit: Moves) -> Moves {
        let bounds = Work {
            proof: ENDLESS,
            disproof: ENDLESS,
        };
        match self.explore(limit, bounds) {
            (Work { proof: 0, .. }, moves) => moves,
            _ => ANY,
        }
    }

    /// The length of the quickest win that is proved from a node of this position.
    pub(super) fn wins_in(&self, index: usize) -> Moves {
        let node = &self.graph.nodes[index];
        let edges = self.graph.edges_of(index).iter();
        if self.is_attacking() {
            let lengths = edges.map(|edge| edge.wins_in.saturating_add(1));
            lengths.fold(node.by_fours, Moves::min)
        } else {
            let stones = edges.filter(|edge| edge.cell != Cell::NONE);
            let longest = stones.map(|edge| edge.wins_in).max();
            match longest {
                Some(longest) if node.is_complete => longest,
                _ => longest.unwrap_or(0).max(node.by_fours),
            }
        }
    }

    /// Works on the position until either estimate reaches its bound. Also gives the win's length.
    fn explore(&mut self, limit: Moves, bounds: Work) -> (Work, Moves) {
        let Some(index) = self.node() else {
            return (Work::OPEN, ANY);
        };
        let is_attacking = self.is_attacking();
        if self.graph.nodes[index].limit != limit
            && let Some(work) = self.take_up(index, limit)
        {
            return (work, self.wins_in(index));
        }
        let (succeed_bound, fail_bound) = sided(bounds, is_attacking);
        let next_limit = limit - u8::from(is_attacking && limit != ANY);
        loop {
            let now = weigh(self.graph.edges_of(index), is_attacking);
            let work = unsided(now.to_succeed, now.to_fail, is_attacking);
            if work.proof == 0 {
                let wins_in = self.wins_in(index);
                if is_within(wins_in, limit) {
                    return (work, wins_in);
                } else if self.graph.nodes[index].is_complete {
                    // With no legal move, and no threat to be proved, the game is not lost.
                    return (Work::REFUTED, ANY);
                }
                // The likely defences all fail, but nothing yet answers the others in time.
                self.complete(index);
                return self.explore_unless_stopped(limit, bounds);
            } else if now.to_succeed >= succeed_bound || now.to_fail >= fail_bound || self.stopped {
                return (work, ANY);
            }
            let at = self.graph.nodes[index].edges.start + now.best;
            let Edge { cell, work, .. } = self.graph.edges[at];
            // Staying on well past the runner-up saves switching back and forth.
            let threshold = now.second.saturating_add(now.second / 4 + 1);
            let next_bounds = unsided(
                succeed_bound.min(threshold),
                fail_bound - now.to_fail + sided(work, is_attacking).1,
                is_attacking,
            );
            let explore = |run: &mut Self| run.explore(next_limit, next_bounds);
            let (work, wins_in) = match is_attacking {
                true => self.after(cell, explore),
                false => self.after_defence(index, cell, explore),
            };
            let edge = &mut self.graph.edges[at];
            (edge.work, edge.wins_in) = (work, edge.wins_in.min(wins_in));
            if work.disproof == 0 {
                edge.too_few = next_limit;
            } else if work.proof == 0 && is_attacking {
                self.killers.note(&self.board, cell);
            }
        }
    }

    fn explore_unless_stopped(&mut self, limit: Moves, bounds: Work) -> (Work, Moves) {
        match self.stopped {
            true => (Work::OPEN, ANY),
            false => self.explore(limit, bounds),
        }
    }

    /// Readies a node for a limit, unless that settles it without a move.
    fn take_up(&mut self, index: usize, limit: Moves) -> Option<Work> {
        if is_within(self.wins_in(index), limit) {
            return Some(Work::PROVED);
        }
        let is_attacking = self.is_attacking();
        if is_attacking {
            if limit != ANY
                && let Some(line) = self.fours_in(limit)
            {
                self.graph.nodes[index].by_fours = line.moves;
                return Some(Work::PROVED);
            }
            // A three, an open four and the five are the least that a win by threats takes.
            if limit >= 3 && !self.graph.nodes[index].is_complete {
                self.complete(index);
            }
            if self.stopped {
                return Some(Work::OPEN);
            } else if limit < 3 {
                return Some(Work::REFUTED);
            }
        }
        let node = &mut self.graph.nodes[index];
        node.limit = limit;
        let next_limit = limit - u8::from(is_attacking && limit != ANY);
        let edges = &mut self.graph.edges[node.edges.clone()];
        edges.iter_mut().for_each(|edge| edge.reset(next_limit));
        None
    }
}
