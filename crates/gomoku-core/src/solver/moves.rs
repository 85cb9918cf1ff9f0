//! The moves of a win by threats: the attacker's threats, and every defence that could matter.

use super::Run;
use super::threats::{Edge, Pass, Work};
use crate::Rule;
use crate::engine::board::{Cell, CellSet, Shape, Threat};
use crate::engine::evaluation::{Priorities, evaluate};

fn knob(i: usize) -> i32 {
    static K: std::sync::OnceLock<Vec<i32>> = std::sync::OnceLock::new();
    K.get_or_init(|| {
        std::env::var("K")
            .unwrap_or("8,24,8,24,8,60,4".into())
            .split(',')
            .map(|x| x.parse().unwrap())
            .collect()
    })[i]
}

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

    fn threats(&mut self, pass: Pass) -> Vec<Edge> {
        let attacker = self.attacker;
        let cells = match pass {
            Pass::Thorough => *self.board.empty_cells(),
            Pass::Likely => self
                .board
                .defences()
                .unwrap_or_else(|| self.building_cells()),
        };
        let mut threats = Vec::new();
        for cell in cells.iter() {
            if self.board.is_forbidden(cell, attacker) {
                continue;
            }
            let outlook = self.after(cell, |run| {
                run.after_pass(|run| run.fours(pass))
                    .map(|_| -evaluate(&run.board).points())
            });
            threats.extend(outlook.map(|outlook| (cell, outlook)));
        }
        let priorities = Priorities::new(&self.board);
        let top = threats
            .iter()
            .map(|&(cell, _)| priorities.of(&self.board, cell))
            .max()
            .unwrap_or(0);
        threats
            .into_iter()
            .map(|(cell, outlook)| {
                let gap = top - priorities.of(&self.board, cell);
                let cost = knob(0) + gap * 4 / knob(1) + (800 - outlook).max(0) * 4 / knob(5);
                Edge {
                    cell,
                    work: Work::open(cost as u32, knob(6) as u32),
                }
            })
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
        let defender = self.board.to_move();
        let Some(mut zone) = self.after_pass(|run| run.fours(pass).map(|line| run.zone(&line)))
        else {
            return settled(0);
        };
        // With every defence forbidden, any other move shows how the game ends.
        if zone
            .iter()
            .all(|cell| self.board.is_forbidden(cell, defender))
        {
            zone = *self.board.empty_cells();
        }
        let priorities = Priorities::new(&self.board);
        let top = zone
            .iter()
            .map(|cell| priorities.of(&self.board, cell))
            .max()
            .unwrap_or(0);
        let mut defences = Vec::new();
        for cell in zone.iter() {
            if self.board.is_forbidden(cell, defender) {
                continue;
            }
            let gap = top - priorities.of(&self.board, cell);
            let work = match self.after(cell, |run| run.fours(pass)) {
                Some(line) => Work::success(line.len()).a_ply_earlier(),
                None => Work::open((knob(2) + gap * 4 / knob(3)) as u32, knob(4) as u32),
            };
            defences.push(Edge { cell, work });
        }
        defences
    }

    /// Every cell where a defender's stone could upset this win by fours: its own points, and
    /// those that give the defender a four at some moment of it.
    fn zone(&mut self, line: &[Cell]) -> CellSet {
        let (attacker, defender) = (self.attacker, self.attacker.opponent());
        let empty = *self.board.empty_cells();
        let mut zone: CellSet = line.iter().copied().collect();
        // Stones anywhere may decide a foul, and in Caro a stone beyond the five may spoil it.
        let mut is_anywhere = self.board.rule() == Rule::Caro;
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
            empty
        } else {
            zone
        }
    }
}
