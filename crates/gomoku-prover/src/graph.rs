//! The positions that the prover has met, shared across move orders and symmetries.

use std::collections::HashMap;

use gomoku_rules::record::{Hashes, scrambled};
use gomoku_rules::{Color, Move, Point, Position};
use serde::{Deserialize, Serialize};

use crate::costs::{Cost, FIRST_SEARCH, HOPELESS, of_other_moves};

/// A position's key, and who is to win it.
pub type Id = u64;

pub fn id(hashes: &Hashes, attacker: Color) -> Id {
    hashes.key().0 ^ scrambled(attacker as u64)
}

/// A position with its hashes, as a walk through the graph reaches it.
#[derive(Clone)]
pub struct Place {
    pub position: Position,
    pub hashes: Hashes,
    pub attacker: Color,
}

impl Place {
    pub fn new(position: &Position, attacker: Color) -> Self {
        Self {
            position: position.clone(),
            hashes: Hashes::of(position),
            attacker,
        }
    }

    pub fn id(&self) -> Id {
        id(&self.hashes, self.attacker)
    }

    pub fn is_attacking(&self) -> bool {
        self.position.to_move() == self.attacker
    }

    pub fn after(&self, played: Move) -> Self {
        Self {
            position: self.position.after(played),
            hashes: self.hashes.after(played),
            attacker: self.attacker,
        }
    }

    /// The move here that an edge stands for.
    pub fn move_of(&self, edge: &Edge) -> Move {
        self.hashes.own_move(edge.played())
    }

    pub fn edge(&self, played: Move, guess: Cost) -> Edge {
        let standard = self.hashes.standard_move(played).point();
        Edge {
            point: standard.map(|point| [point.column() as u8, point.row() as u8]),
            next: id(&self.hashes.after(played), self.attacker),
            guess,
        }
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Edge {
    /// The column and the row in the standard orientation, unless it is a pass.
    point: Option<[u8; 2]>,
    pub next: Id,
    /// What the next position costs until it has a node.
    pub guess: Cost,
}

impl Edge {
    /// In the standard orientation.
    pub fn played(&self) -> Move {
        let point = (self.point).and_then(|[column, row]| Point::new(column.into(), row.into()));
        point.map_or(Move::Pass, Move::Stone)
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Node {
    /// The attacker's moves so far, or the defences that the solver does not beat. Once it is
    /// proved, the attacker has one.
    pub edges: Vec<Edge>,
    /// 0 once it is proved.
    pub cost: Cost,
    /// The work that has gone into it and what follows it.
    pub spent: Cost,
    /// How many searches for the attacker's moves it has had.
    pub searches: u8,
    /// What the first of them made of it.
    pub first_guess: Cost,
    /// The most moves that the attacker needs once it is proved. Until then, after the defences
    /// that the solver beats.
    pub moves: u16,
    /// Once it is proved: what a proof like it would cost.
    pub size: Cost,
    /// What the solver spent on its defences.
    pub own_work: Cost,
}

impl Node {
    pub fn is_proved(&self) -> bool {
        self.cost == 0.0
    }

    pub fn is_settled(&self) -> bool {
        self.is_proved() || self.cost == HOPELESS
    }
}

#[derive(Default, Serialize, Deserialize)]
pub struct Graph {
    pub nodes: HashMap<Id, Node>,
    /// The nodes of all searches so far.
    pub searched: u64,
}

impl Graph {
    pub fn get(&self, id: Id) -> Option<&Node> {
        self.nodes.get(&id)
    }

    pub fn proved(&self, id: Id) -> Option<&Node> {
        self.get(id).filter(|node| node.is_proved())
    }

    pub fn cost(&self, edge: &Edge) -> Cost {
        self.get(edge.next).map_or(edge.guess, |node| node.cost)
    }

    /// Works a node's figures out from those that follow it.
    pub fn refresh(&mut self, id: Id, is_attacking: bool) {
        let Some(node) = self.get(id).filter(|node| !node.is_settled()) else {
            return;
        };
        let costs = node.edges.iter().map(|edge| self.cost(edge));
        let proved = (node.edges.iter()).filter_map(|edge| Some((*edge, self.proved(edge.next)?)));
        let mut next = node.clone();
        if !is_attacking {
            next.cost = costs.fold(0.0, |sum, cost| sum + cost);
            if next.is_proved() {
                next.size = node.own_work;
                for (_, child) in proved {
                    next.moves = next.moves.max(child.moves);
                    next.size += child.size;
                }
            }
        } else if let Some((edge, child)) = proved.min_by_key(|(_, child)| child.moves) {
            (next.edges, next.cost) = (vec![edge], 0.0);
            (next.moves, next.size) = (child.moves + 1, child.size + FIRST_SEARCH);
        } else {
            next.cost = costs.fold(of_other_moves(node.searches), Cost::min);
        }
        self.nodes.insert(id, next);
    }
}
