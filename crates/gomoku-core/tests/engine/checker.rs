//! Replays the solver's proofs against every defence, knowing only the rules.

use std::collections::HashMap;

use gomoku_core::{ForcedWin, Solver, WinKind};
use gomoku_rules::{Color, Move, Outcome, Point, Position};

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

/// Panics unless the attack that the solver has proved beats everything, in the moves that it says.
pub fn check(solver: &mut Solver, position: &Position, kind: WinKind, win: &ForcedWin) {
    let checked = HashMap::new();
    Checker { solver, checked }.attack(&mut position.clone(), kind, win.moves);
}

struct Checker<'a> {
    solver: &'a mut Solver,
    /// The fewest moves that each position has been won in, and whether by fours alone.
    checked: HashMap<(Vec<(Point, Color)>, bool), usize>,
}

impl Checker<'_> {
    fn attack(&mut self, position: &mut Position, kind: WinKind, most: usize) {
        let is_open = position.outcome().is_none() && most > 0;
        assert!(is_open, "the defence held: {:?}", position.moves());
        let key = (position.stones().collect(), kind == WinKind::Vcf);
        if self.checked.get(&key).is_some_and(|&moves| moves <= most) {
            return;
        }
        self.checked.insert(key, most);
        let point = self.solver.proved_move(position, kind, most);
        let point = point.unwrap_or_else(|| panic!("no answer to {:?}", position.moves()));
        if !makes_five(position, point) {
            let played = trying(position, Move::Stone(point), |position| {
                self.defend(position, kind, most - 1)
            });
            played.unwrap_or_else(|| panic!("{point} is illegal after {:?}", position.moves()));
        }
    }

    fn defend(&mut self, position: &mut Position, kind: WinKind, most: usize) {
        let is_open = position.outcome().is_none() && most > 0;
        assert!(is_open, "no five in time: {:?}", position.moves());
        let fives = five_threats(position);
        if fives.is_empty() {
            assert_eq!(kind, WinKind::Vct, "no four in {:?}", position.moves());
            // What makes it a threat: left alone, it wins by fours.
            let by_fours =
                |position: &mut Position| self.attack(position, WinKind::Vcf, usize::MAX);
            trying(position, Move::Pass, by_fours).unwrap();
        }
        for point in position.empty_points().collect::<Vec<_>>() {
            trying(position, Move::Stone(point), |position| {
                if !fives.iter().any(|&five| makes_five(position, five)) {
                    self.attack(position, kind, most);
                }
            });
        }
    }
}
