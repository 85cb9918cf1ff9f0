//! Finds the position that most deserves work: the cheapest attack against the hardest defence.

use std::collections::HashSet;

use gomoku_rules::record::Hashes;
use gomoku_rules::{Move, Point};

use crate::costs::{self, Cost, HOPELESS};
use crate::graph::{Edge, Graph, Id, Node, Place, id};

/// An attack that has been begun is kept until another looks this much cheaper.
const LOYALTY: Cost = 2.0;
const TURN_NODES: u64 = 10_000_000;

pub struct Task {
    pub place: Place,
    /// The nodes from the root to this one, each with whether the attacker is to move.
    pub path: Vec<(Id, bool)>,
    /// How many searches an attacker's position has had.
    pub searches: u8,
    pub precedent: Option<Precedent>,
}

/// What won in a position that differs by a stone of the defender's.
#[derive(Clone, Copy)]
pub struct Precedent {
    pub point: Point,
    pub size: Cost,
    pub first_guess: Cost,
}

pub struct Selection<'a> {
    graph: &'a mut Graph,
    busy: &'a HashSet<Id>,
    /// The nodes that have been found to hold no task.
    barren: HashSet<Id>,
    path: Vec<(Id, bool)>,
}

/// `None` if the root is settled, or all that is worth doing is being done.
pub fn select(graph: &mut Graph, busy: &HashSet<Id>, root: &Place) -> Option<Task> {
    let mut selection = Selection {
        graph,
        busy,
        barren: HashSet::new(),
        path: Vec::new(),
    };
    selection.visit(root, &[])
}

impl Selection<'_> {
    /// `models` are positions like this one, turned as it is, whose proofs may serve.
    fn visit(&mut self, place: &Place, models: &[Hashes]) -> Option<Task> {
        let (id, is_attacking) = (place.id(), place.is_attacking());
        if self.busy.contains(&id) || self.barren.contains(&id) {
            return None;
        }
        self.path.push((id, is_attacking));
        // Another line may have changed what follows it.
        self.graph.refresh(id, is_attacking);
        let task = match self.graph.get(id).cloned() {
            None => Some(self.task(place, 0, models)),
            Some(node) if node.is_settled() => None,
            Some(node) if is_attacking => self.attack(place, &node, models),
            Some(node) => self.defend(place, &node, models),
        };
        if task.is_none() {
            self.graph.refresh(id, is_attacking);
            self.barren.insert(id);
        }
        self.path.pop();
        task
    }

    fn task(&self, place: &Place, searches: u8, models: &[Hashes]) -> Task {
        let precedent = |model: &Hashes| {
            let node = self.graph.proved(id(model, place.attacker))?;
            let point = model.own_move(node.edges.first()?.played()).point()?;
            place.position.check(point).ok().map(|()| Precedent {
                point,
                size: node.size,
                first_guess: node.first_guess,
            })
        };
        Task {
            place: place.clone(),
            path: self.path.clone(),
            searches,
            precedent: (models.iter().filter(|_| place.is_attacking())).find_map(precedent),
        }
    }

    fn attack(&mut self, place: &Place, node: &Node, models: &[Hashes]) -> Option<Task> {
        let weight = |edge: &Edge| match self.graph.get(edge.next) {
            Some(next) => next.cost,
            None => edge.guess * LOYALTY,
        };
        let best = (node.edges.iter()).min_by(|a, b| weight(a).total_cmp(&weight(b)));
        let best = best.filter(|edge| self.graph.cost(edge) < HOPELESS);
        match best.filter(|_| !costs::is_search_due(node.searches, node.cost, node.spent)) {
            Some(edge) => {
                let played = place.move_of(edge);
                self.visit(&place.after(played), &self.following(place, models, played))
            }
            None => Some(self.task(place, node.searches, models)),
        }
    }

    /// The pass comes first, since its proof shows the way. Then each defence gets a first look,
    /// and then the hardest is worked on, since it may show that the attack is wrong.
    fn defend(&mut self, place: &Place, node: &Node, models: &[Hashes]) -> Option<Task> {
        let is_proved = |edge: &&Edge| self.graph.proved(edge.next).is_some();
        let (settled, mut open): (Vec<&Edge>, Vec<_>) = node.edges.iter().partition(is_proved);
        // The player watches the first defences being settled, so there the easiest take turns too.
        let is_turn_of_easiest = self.path.len() <= 2 && self.graph.searched / TURN_NODES % 2 == 1;
        let rank = |edge: &Edge| match self.graph.get(edge.next) {
            _ if edge.played() == Move::Pass => HOPELESS,
            None => Cost::MAX,
            Some(next) if is_turn_of_easiest => -next.cost,
            Some(next) => next.cost,
        };
        open.sort_by(|a, b| rank(b).total_cmp(&rank(a)));
        let settled = Vec::from_iter(settled.into_iter().map(|edge| place.move_of(edge)));
        open.into_iter().find_map(|edge| {
            let played = place.move_of(edge);
            let mut models = self.following(place, models, played);
            let distance = |other: &&Move| match other.point().zip(played.point()) {
                Some((other, point)) => other.distance(point),
                None => 0,
            };
            let siblings = settled.iter().min_by_key(distance);
            models.extend(siblings.map(|&other| place.hashes.after(other)));
            self.visit(&place.after(played), &models)
        })
    }

    /// The models after the same move, where they are proved there too.
    fn following(&self, place: &Place, models: &[Hashes], played: Move) -> Vec<Hashes> {
        let next = models.iter().map(|model| model.after(played));
        let is_proved = |model: &Hashes| self.graph.proved(id(model, place.attacker)).is_some();
        next.filter(is_proved).collect()
    }
}
