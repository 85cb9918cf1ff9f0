//! Replays the solver's proofs against every defence, knowing only the rules.

use std::collections::HashSet;

use gomoku_core::solver::{Kind, Solver};
use gomoku_core::{Color, Move, Outcome, Point, Position};

/// Plays a move if it is legal, looks at the result, and takes it back.
pub fn trying<T>(
    position: &mut Position,
    played: Move,
    look: impl FnOnce(&mut Position) -> T,
) -> Option<T> {
    match played {
        Move::Stone(point) => position.play(point).ok()?,
        Move::Pass => position.replay(played).ok()?,
    }
    let seen = look(position);
    position.undo();
    Some(seen)
}

pub fn makes_five(position: &mut Position, point: Point) -> bool {
    let is_won = |position: &mut Position| position.outcome().and_then(Outcome::winner).is_some();
    trying(position, Move::Stone(point), is_won) == Some(true)
}

/// Where the side that has just moved would make five, given another move.
pub fn five_threats(position: &mut Position) -> Vec<Point> {
    let points: Vec<_> = position.empty_points().collect();
    let fives = |position: &mut Position| {
        points
            .iter()
            .copied()
            .filter(|&p| makes_five(position, p))
            .collect()
    };
    trying(position, Move::Pass, fives).unwrap_or_default()
}

/// Panics unless the attack that the solver has proved from `position` beats everything.
pub fn check(solver: &mut Solver, position: &Position, kind: Kind) {
    Checker {
        solver,
        checked: HashSet::new(),
    }
    .attack(&mut position.clone(), kind);
}

struct Checker<'a> {
    solver: &'a mut Solver,
    checked: HashSet<Vec<(Point, Color)>>,
}

impl Checker<'_> {
    fn attack(&mut self, position: &mut Position, kind: Kind) {
        assert_eq!(
            position.outcome(),
            None,
            "the defence held: {:?}",
            position.moves()
        );
        if !self.checked.insert(position.stones().collect()) {
            return;
        }
        let line = self.solver.proved_line(position);
        let point = line.unwrap_or_else(|| panic!("no answer to {:?}", position.moves()))[0];
        if !makes_five(position, point) {
            let played = trying(position, Move::Stone(point), |position| {
                self.defend(position, kind)
            });
            played.unwrap_or_else(|| panic!("{point} is illegal after {:?}", position.moves()));
        }
    }

    fn defend(&mut self, position: &mut Position, kind: Kind) {
        let fives = five_threats(position);
        if fives.is_empty() {
            assert_eq!(kind, Kind::Vct, "no four in {:?}", position.moves());
            // What makes it a threat: left alone, it wins by fours.
            trying(position, Move::Pass, |position| {
                self.attack(position, Kind::Vcf)
            })
            .unwrap();
        }
        for point in position.empty_points().collect::<Vec<_>>() {
            trying(position, Move::Stone(point), |position| {
                if !fives.iter().any(|&five| makes_five(position, five)) {
                    self.attack(position, kind);
                }
            });
        }
    }
}
