//! The moves of a win by threats: the attacker's threats, and every defence that could matter.

use gomoku_rules::Color;

use super::fours::Line;
use super::graph::{ANY, Edge, Moves};
use super::guess::{self, Precedent};
use super::run::{Breadth, Run};
use crate::engine::board::{Cell, CellSet, Shape, Threat};

/// What may be spent near the root on a threat that the quick search for fours does not see. It
/// halves every so many plies.
const HIDDEN_THREAT_NODES: u64 = 100;
const PLIES_A_HALVING: usize = 4;

impl Run<'_> {
    /// The position's place in the graph. `None` if the run stops before it has one.
    pub(super) fn node(&mut self) -> Option<usize> {
        let key = self.graph_key();
        if let Some(index) = self.graph.find(key) {
            return Some(index);
        }
        let (by_fours, is_complete, edges) = match self.is_attacking() {
            true => (self.length_by_fours(), false, Vec::new()),
            false => self.first_defences(),
        };
        self.stopped |= self.graph.is_full();
        (!self.stopped).then(|| self.graph.add(key, by_fours, is_complete, &edges))
    }

    /// Gives a node the attacker's threats, or the defences that it still lacks.
    pub(super) fn complete(&mut self, index: usize) {
        let edges = if self.is_attacking() {
            self.threats()
        } else {
            let mut cells = *self.board.empty_cells();
            let known = self.graph.edges_of(index).iter().map(|edge| edge.cell);
            known
                .filter(|&cell| cell != Cell::NONE)
                .for_each(|cell| cells.toggle(cell));
            self.defences(&cells)
        };
        self.stopped |= self.graph.is_full();
        if !self.stopped {
            self.graph.extend(index, &edges);
            self.graph.nodes[index].is_complete = true;
        }
    }

    pub(super) fn fours(&mut self) -> Option<Line> {
        match self.breadth {
            Breadth::Likely => self.quick_fours(),
            Breadth::Thorough => self.any_fours(),
        }
    }

    fn length_by_fours(&mut self) -> Moves {
        (self.plain_win().or_else(|| Some(self.fours()?.moves))).unwrap_or(ANY)
    }

    /// The length of a win by an open four or a four-three, which needs no move to be made. It
    /// counts the nodes that the search for fours would have taken.
    fn plain_win(&mut self) -> Option<Moves> {
        let (mover, board) = (self.board.to_move(), &self.board);
        let has_five = Color::BOTH.iter().any(|&it| board.has(it, Threat::Five));
        if has_five || self.stopped || board.rule().restricts(Color::Black) {
            return None;
        }
        let moves = match board.threes_are_sure(mover) {
            true if board.has(mover, Threat::OpenFour) => 2,
            true if board.first_four_three_wins(mover) => 3,
            _ => return None,
        };
        self.count(2 * u64::from(moves) - 2);
        Some(moves)
    }

    /// The moves that may be threats. One that is not is found out when its defences are sought.
    fn threats(&mut self) -> Vec<Edge> {
        if self.board.has(self.attacker.opponent(), Threat::Five) {
            let blocks = self.board.blocks();
            let edge = |&cell| Edge::new(cell, ANY, guess::FORCED);
            return blocks.as_slice().iter().map(edge).collect();
        }
        let cells = match self.breadth {
            Breadth::Thorough => *self.board.empty_cells(),
            Breadth::Likely if self.board.depth() == 0 => self.board.nearby_cells(),
            Breadth::Likely => (self.board.defences()).unwrap_or_else(|| self.building_cells()),
        };
        let lead = self.evaluator.value(&self.board);
        let (killers, reused) = (self.killers.of(&self.board), self.reused_attack());
        let ranked = self.legal_with_gaps(&cells).into_iter();
        let edge = |(cell, gap)| {
            let precedent = match killers.map(|killer| killer == cell) {
                _ if reused == Some(cell) => Precedent::Reused,
                [true, _] => Precedent::SameTwoMoves,
                [_, true] => Precedent::SameThreat,
                _ => Precedent::None,
            };
            let (shapes, ply) = (self.board.shapes(cell, self.attacker), self.board.depth());
            Edge::new(
                cell,
                ANY,
                guess::attack(shapes, gap, lead, precedent, ply as i32),
            )
        };
        ranked.map(edge).collect()
    }

    /// The mover's legal cells, each with how far its priority is below the best one's.
    fn legal_with_gaps(&mut self, cells: &CellSet) -> Vec<(Cell, i32)> {
        let mut ranked = Vec::with_capacity(64);
        let each = |cell, priority| ranked.push((cell, priority));
        self.evaluator.rank(&self.board, cells, each);
        let mover = self.board.to_move();
        ranked.retain(|&(cell, _)| !self.board.is_forbidden(cell, mover));
        let top = ranked.iter().map(|&(_, priority)| priority).max();
        for (_, priority) in &mut ranked {
            *priority = top.unwrap_or(0) - *priority;
        }
        ranked
    }

    /// The cells where the attacker's stone could lead to a new four.
    fn building_cells(&self) -> CellSet {
        let weakest = match self.board.has_fours(self.attacker) {
            true => Shape::Two,
            false => Shape::ClosedThree,
        };
        let builds = |&cell: &Cell| {
            let shapes = self.board.shapes(cell, self.attacker);
            shapes.iter().any(|&shape| shape >= weakest)
        };
        let mut cells = self.board.nearby_cells();
        cells |= self.board.fours(self.attacker);
        cells.iter().filter(builds).collect()
    }

    /// A new defender's node: its win by fours, whether it is complete, and its edges.
    fn first_defences(&mut self) -> (Moves, bool, Vec<Edge>) {
        let holds = || {
            let mut edge = Edge::new(Cell::NONE, ANY, guess::FORCED);
            edge.too_few = ANY;
            (ANY, false, vec![edge])
        };
        if self.board.has(self.attacker.opponent(), Threat::Five) {
            return holds();
        } else if self.board.has(self.attacker, Threat::Five) {
            let blocks = self.board.blocks();
            let cells = blocks.as_slice().iter();
            return (1, false, cells.map(|&cell| self.defence(cell, 0)).collect());
        }
        let Some(threat) = self.after(Cell::NONE, Self::threat) else {
            return match self.needs_no_threat() {
                true => (ANY, false, vec![Edge::new(Cell::NONE, ANY, guess::FORCED)]),
                false => holds(),
            };
        };
        if self.quick_fours().is_some() {
            return holds();
        }
        let (moves, zone) = threat;
        let mut edges = self.defences(&zone);
        edges.push(Edge::new(Cell::NONE, moves, guess::FORCED));
        // In Caro a four can be stopped in several ways, and the zone knows only one.
        let is_sure = !self.board.rule().five_can_be_enclosed();
        (if is_sure { moves } else { ANY }, false, edges)
    }

    /// The length of a short win by fours for the attacker, who is to move, and its zone.
    fn threat(&mut self) -> Option<(Moves, CellSet)> {
        let halvings = (self.board.depth() / PLIES_A_HALVING) as u32;
        let nodes = HIDDEN_THREAT_NODES.unbounded_shr(halvings);
        let line = self.fours().or_else(|| self.some_fours(nodes))?;
        let line = (2..line.moves)
            .find_map(|moves| self.quick_fours_in(moves))
            .unwrap_or(line);
        Some((line.moves, self.zone(&line.cells)))
    }

    fn defences(&mut self, cells: &CellSet) -> Vec<Edge> {
        let ranked = self.legal_with_gaps(cells).into_iter();
        ranked.map(|(cell, gap)| self.defence(cell, gap)).collect()
    }

    fn defence(&mut self, cell: Cell, gap: i32) -> Edge {
        let is_four = self.board.threat(cell, self.board.to_move()) >= Threat::Four;
        self.after(cell, |run| {
            let (wins_in, ply) = (run.length_by_fours(), run.board.depth() as i32);
            let guess = match is_four {
                _ if wins_in != ANY => guess::BEATEN,
                true => guess::counter_four(gap, ply),
                false => guess::defence(gap, run.evaluator.value(&run.board), ply),
            };
            Edge::new(cell, wins_in, guess)
        })
    }

    /// Every cell where a defender's stone could upset this win by fours: its own points, those
    /// that give the defender a four at some moment of it, and those that decide a foul in it.
    fn zone(&mut self, line: &[Cell]) -> CellSet {
        let (attacker, defender) = (self.attacker, self.attacker.opponent());
        let mut zone: CellSet = line.iter().copied().collect();
        let mut ends_in_five = false;
        for &cell in line {
            ends_in_five = self.board.threat(cell, attacker) == Threat::Five;
            if self.is_attacking() && !ends_in_five {
                zone |= self.board.fours(defender);
                if self.board.has(defender, Threat::Foul) {
                    let is_foul = |&cell: &Cell| self.board.threat(cell, defender) == Threat::Foul;
                    zone |= &self.board.empty_cells().iter().filter(is_foul).collect();
                }
                if self.board.may_be_forbidden(cell, attacker) {
                    zone |= &self.board.foul_deciders(cell, defender);
                }
            }
            self.board.make(cell);
        }
        if !ends_in_five && let Some(block) = self.board.find(attacker, Threat::Five) {
            zone.insert(block);
            zone |= &self.board.foul_deciders(block, defender);
        }
        line.iter().for_each(|_| self.board.unmake());
        zone
    }
}
