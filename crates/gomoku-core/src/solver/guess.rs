//! First guesses at the work that a move will take, from the network's view of the position.
//!
//! They only order the search. The numbers are logarithms, in sixteenths of a doubling.

use crate::engine::Score;
use crate::engine::board::{Board, Cell, Shape};

pub fn p(i: usize) -> i32 {
    static P: std::sync::LazyLock<[i32; 24]> = std::sync::LazyLock::new(|| {
        let mut v = [
            2, 5, 0, 80, 24, 12, 32, 0, 24, 12, 64, 16, 4, 32, 80, 64, 8, 80, 80, 8, 1000, 0, 0, 48,
        ];
        for kv in std::env::var("P")
            .unwrap_or_default()
            .split(',')
            .filter(|s| !s.is_empty())
        {
            let (k, x) = kv.split_once('=').unwrap();
            v[k.parse::<usize>().unwrap()] = x.parse().unwrap();
        }
        v
    });
    P[i]
}

/// For a move that there is no choice about.
pub const FORCED: [u16; 2] = [1, 1];
/// For a defence that loses to fours, should they take too long.
pub const BEATEN: [u16; 2] = [16, 64];

fn work(logarithm: i32) -> u16 {
    let logarithm = logarithm.clamp(0, 255);
    ((16 + logarithm % 16) << (logarithm / 16) >> 4) as u16
}

fn points(lead: Score) -> i32 {
    lead.points().clamp(-p(20), p(20))
}

/// `gap` is how far the move's priority is below the best, and `lead` is the attacker's before it.
pub fn attack(
    shapes: [Shape; 4],
    gap: i32,
    lead: Score,
    is_killer: [bool; 2],
    is_twin: bool,
) -> [u16; 2] {
    let strongest = shapes.into_iter().max().unwrap_or(Shape::Dead);
    let (quiet, four) = (
        i32::from(strongest < Shape::Three),
        i32::from(strongest >= Shape::Four),
    );
    let lead = points(lead);
    let bonus = match is_killer {
        _ if is_twin && p(23) > 0 => p(23),
        [true, _] => p(8),
        [_, true] => p(9),
        _ => 0,
    };
    let gap = if bonus > 0 { gap * p(21) / 8 } else { gap };
    [
        work(p(3) + gap * p(4) / 64 - lead * p(5) / 256 + quiet * p(6) + four * p(7) - bonus),
        work(p(10) - gap * p(11) / 64 + lead * p(12) / 256 - quiet * p(13)),
    ]
}

/// `lead` is the attacker's after the defence.
pub fn defence(gap: i32, lead: Score) -> [u16; 2] {
    let lead = points(lead);
    [
        work(p(14) - lead * p(5) / 256 - gap * p(22) / 64),
        work(p(15) + lead * p(16) / 256 + gap * p(19) / 64),
    ]
}

pub fn counter_four(gap: i32) -> [u16; 2] {
    [work(p(17)), work(p(18) + gap * p(19) / 64)]
}

/// The attacks that have won lately: after the same two moves, and after the same threat.
pub struct Killers(Vec<Cell>);

impl Default for Killers {
    fn default() -> Self {
        Self(vec![Cell::NONE; Self::SLOTS])
    }
}

impl Killers {
    const SLOTS: usize = 1 << 14;

    fn slots(board: &Board) -> [usize; 2] {
        let (defence, threat) = (board.recent(0).index(), board.recent(1).index());
        [threat * 613 + defence, threat * 613].map(|slot| slot % Self::SLOTS)
    }

    pub fn of(&self, board: &Board) -> [Cell; 2] {
        Self::slots(board).map(|slot| self.0[slot])
    }

    pub fn note(&mut self, board: &Board, cell: Cell) {
        for slot in Self::slots(board) {
            self.0[slot] = cell;
        }
    }
}
