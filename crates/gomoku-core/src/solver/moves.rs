//! The moves of a win by threats: the attacker's threats, and every defence that could matter.

use super::Run;
use super::threats::{Edge, Pass, Work};
use crate::engine::board::{Cell, CellSet, Shape, Threat};
use crate::engine::candidates;
use crate::engine::priorities::Priorities;
use crate::engine::training::Weights;

// First guesses at the work that a move will take. An unlikely move adds its gap in priority.
const WORK_TO_PROVE_ATTACK: u32 = 8;
const WORK_TO_REFUTE_ATTACK: u32 = 4;
/// A move that makes neither a four nor an open three is seldom a threat at all.
const WORK_TO_PROVE_QUIET_ATTACK: u32 = 64;
const WORK_TO_HOLD_DEFENCE: u32 = 4;

/// The mover needs no move of the graph's: it wins by fours, or faces no threat.
fn settled(plies: usize) -> Vec<Edge> {
    vec![Edge {
        cell: Cell::NONE,
        work: Work::success(plies),
    }]
}

impl Run<'_> {
    pub(super) fn fours(&mut self, pass: Pass) -> Option<Vec<Cell>> {
        match pass {
            Pass::Likely => self.quick_fours(),
            Pass::Thorough => self.shortest_fours(),
        }
    }

    pub(super) fn edges(&mut self, pass: Pass) -> Vec<Edge> {
        let mover = self.board.to_move();
        if let Some(line) = self.fours(pass) {
            settled(line.len())
        } else if self.board.has(mover.opponent(), Threat::Five) {
            let blocks = self.board.blocks();
            let work = Work::open(1, 1);
            blocks
                .as_slice()
                .iter()
                .map(|&cell| Edge { cell, work })
                .collect()
        } else if mover == self.attacker {
            self.threats(pass)
        } else {
            self.defences(pass)
        }
    }

    /// The moves that may be threats. One that is not is found out when its defences are sought.
    pub(super) fn threats(&mut self, pass: Pass) -> Vec<Edge> {
        let cells = match pass {
            Pass::Thorough => *self.board.empty_cells(),
            Pass::Likely => self
                .board
                .defences()
                .unwrap_or_else(|| self.building_cells()),
        };
        let edges = self.legal_with_gaps(&cells).into_iter().map(|(cell, gap)| {
            let shapes = self.board.shapes(cell, self.attacker);
            let work = if shapes.iter().any(|&shape| shape >= Shape::Three) {
                Work::open(WORK_TO_PROVE_ATTACK + gap, WORK_TO_REFUTE_ATTACK)
            } else {
                Work::open(WORK_TO_PROVE_QUIET_ATTACK + gap, 1)
            };
            Edge { cell, work }
        });
        edges.collect()
    }

    /// The mover's legal cells, each with how far its priority is below the best one's.
    pub(super) fn legal_with_gaps(&mut self, cells: &CellSet) -> Vec<(Cell, u32)> {
        let priorities = Priorities::new(&self.board, Weights::built_in());
        let legal = candidates::legal(&mut self.board, cells);
        let priority = |cell| priorities.of(&self.board, cell);
        let top = legal.iter().map(|&cell| priority(cell)).max().unwrap_or(0);
        legal
            .into_iter()
            .map(|cell| (cell, top.abs_diff(priority(cell))))
            .collect()
    }

    /// The cells where the attacker's stone could lead to a new four.
    fn building_cells(&self) -> CellSet {
        let weakest = if self.board.has_fours(self.attacker) {
            Shape::Two
        } else {
            Shape::ClosedThree
        };
        let builds = |&cell: &Cell| {
            self.board
                .shapes(cell, self.attacker)
                .iter()
                .any(|&shape| shape >= weakest)
        };
        self.board.nearby_cells().iter().filter(builds).collect()
    }

    fn defences(&mut self, pass: Pass) -> Vec<Edge> {
        let Some(zone) = self.after_pass(|run| run.fours(pass).map(|line| run.zone(&line))) else {
            return settled(0);
        };
        let mut defences = self.legal_with_gaps(&zone);
        if defences.is_empty() {
            // With every defence forbidden, any other move shows how the game ends.
            defences = self.legal_with_gaps(&self.board.empty_cells().clone());
        }
        let edges = defences.into_iter().map(|(cell, gap)| {
            let work = match self.after(cell, |run| run.fours(pass)) {
                Some(line) => Work::success(line.len()).a_ply_earlier(),
                None => Work::open(WORK_TO_HOLD_DEFENCE + gap / 4, 1),
            };
            Edge { cell, work }
        });
        edges.collect()
    }

    /// Every cell where a defender's stone could upset this win by fours: its own points, and
    /// those that give the defender a four at some moment of it. One cell stands for all the rest,
    /// since to ignore a threat can be the longest defence.
    pub(super) fn zone(&mut self, line: &[Cell]) -> CellSet {
        let (attacker, defender) = (self.attacker, self.attacker.opponent());
        let empty = *self.board.empty_cells();
        let mut zone: CellSet = line.iter().copied().collect();
        // Stones anywhere may decide a foul, and in Caro a stone beyond the five may spoil it.
        let mut is_anywhere = self.board.rule().five_can_be_enclosed();
        let mut ends_in_five = false;
        for &cell in line {
            if self.board.to_move() == attacker {
                zone |= self.board.fours(defender);
                if self.board.has(defender, Threat::Foul) {
                    let fouls = empty
                        .iter()
                        .filter(|&cell| self.board.threat(cell, defender) == Threat::Foul);
                    zone |= &fouls.collect();
                }
                is_anywhere |= self.board.may_be_forbidden(cell, attacker);
                ends_in_five = self.board.threat(cell, attacker) == Threat::Five;
            }
            self.board.make(cell);
        }
        line.iter().for_each(|_| self.board.unmake());
        if is_anywhere || !ends_in_five {
            return empty;
        }
        let is_idle =
            |&cell: &Cell| !zone.contains(cell) && !self.board.may_be_forbidden(cell, defender);
        if let Some(idle) = self.board.nearby_cells().iter().find(is_idle) {
            zone.insert(idle);
        }
        zone
    }
}
