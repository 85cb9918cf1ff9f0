//! What the search for threats remembers: each position met, with its moves.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};
use std::ops::Range;

use crate::engine::board::Cell;

/// The graph stops growing here, at about 200 MB.
const MAX_EDGES: usize = 8_000_000;
/// What keeping a position costs besides its edges, counted in edges.
const EDGES_PER_NODE: usize = 3;

/// A number of the attacker's moves, the five included.
pub type Moves = u8;
/// As a limit, any number of moves. As a length, no win that is known.
pub const ANY: Moves = Moves::MAX;
/// The work that it takes to show what is false.
pub const ENDLESS: u32 = u32::MAX / 4;

/// Proof and disproof numbers: the work left to show that the attack wins, or that it does not.
#[derive(Clone, Copy)]
pub struct Work {
    pub proof: u32,
    pub disproof: u32,
}

impl Work {
    pub const PROVED: Self = Self {
        proof: 0,
        disproof: ENDLESS,
    };
    pub const REFUTED: Self = Self {
        proof: ENDLESS,
        disproof: 0,
    };
    pub const OPEN: Self = Self {
        proof: 1,
        disproof: 1,
    };
}

/// A move, and what is known of the position after it.
#[derive(Clone, Copy)]
pub struct Edge {
    /// `Cell::NONE` is the defender's pass.
    pub cell: Cell,
    /// The length of the quickest win that is proved.
    pub wins_in: Moves,
    /// The greatest limit under which the attack has failed.
    pub too_few: Moves,
    /// The work before any search, as proof and disproof numbers.
    pub guess: [u16; 2],
    /// The work left under the node's limit.
    pub work: Work,
}

impl Edge {
    pub fn new(cell: Cell, wins_in: Moves, guess: [u16; 2]) -> Self {
        Self {
            cell,
            wins_in,
            too_few: 0,
            guess,
            work: Work::OPEN,
        }
    }

    /// Starts on another limit. What is settled stays so.
    pub fn reset(&mut self, limit: Moves) {
        let [proof, disproof] = self.guess.map(u32::from);
        self.work = match limit {
            _ if is_within(self.wins_in, limit) => Work::PROVED,
            _ if limit <= self.too_few => Work::REFUTED,
            _ => Work { proof, disproof },
        };
    }
}

/// Whether a win is known, and keeps to the limit.
pub fn is_within(wins_in: Moves, limit: Moves) -> bool {
    wins_in != ANY && wins_in <= limit
}

/// A position.
#[derive(Clone)]
pub struct Node {
    pub edges: Range<usize>,
    /// The length of the attacker's win by fours: at once, or after any defence that has no edge.
    pub by_fours: Moves,
    /// Whether every move that is ever to be tried has its edge.
    pub is_complete: bool,
    /// The limit that the edges' work is for; 0 before the first.
    pub limit: Moves,
    /// The last round of shortening that found nothing quicker here.
    pub round: u32,
}

/// Keys are well mixed already.
#[derive(Default)]
struct KeyHasher(u64);

impl Hasher for KeyHasher {
    fn write(&mut self, _: &[u8]) {
        unreachable!("only keys are hashed");
    }

    fn write_u64(&mut self, key: u64) {
        self.0 = key;
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

#[derive(Default)]
pub struct Graph {
    indices: HashMap<u64, u32, BuildHasherDefault<KeyHasher>>,
    pub nodes: Vec<Node>,
    pub edges: Vec<Edge>,
    /// How many rounds of shortening there have been.
    pub rounds: u32,
}

impl Graph {
    pub fn find(&self, key: u64) -> Option<usize> {
        self.indices.get(&key).map(|&index| index as usize)
    }

    pub fn add(&mut self, key: u64, by_fours: Moves, is_complete: bool, edges: &[Edge]) -> usize {
        let index = self.nodes.len();
        self.indices.insert(key, index as u32);
        self.nodes.push(Node {
            edges: 0..0,
            by_fours,
            is_complete,
            limit: 0,
            round: 0,
        });
        self.extend(index, edges);
        index
    }

    /// Gives a node more edges.
    pub fn extend(&mut self, index: usize, edges: &[Edge]) {
        let (node, start) = (&mut self.nodes[index], self.edges.len());
        self.edges.extend_from_within(node.edges.clone());
        self.edges.extend(edges);
        (node.edges, node.limit) = (start..self.edges.len(), 0);
    }

    pub fn edges_of(&self, index: usize) -> &[Edge] {
        &self.edges[self.nodes[index].edges.clone()]
    }

    fn size(&self) -> usize {
        self.edges.len() + EDGES_PER_NODE * self.nodes.len()
    }

    pub fn is_full(&self) -> bool {
        self.size() > MAX_EDGES
    }

    pub fn clear(&mut self) {
        self.indices.clear();
        self.nodes.clear();
        self.edges.clear();
        self.rounds = 0;
    }

    /// Forgets everything if little room is left.
    pub fn make_room(&mut self) {
        if self.size() > MAX_EDGES / 2 {
            *self = Self::default();
        }
    }
}
