//! First guesses at the work that a move will take, from the network's view of the position.
//!
//! They only order the search. The numbers are logarithms, in sixteenths of a doubling, and were
//! tuned with `gomoku-lab problems`.

use crate::engine::board::{Board, Cell, Shape};
use crate::engine::value::Value;

/// For a move that there is no choice about.
pub const FORCED: [u16; 2] = [1, 1];
/// For a defence that loses to fours, should they take too long.
pub const BEATEN: [u16; 2] = [16, 64];

/// What it takes to prove, and to disprove, the attack after an ordinary move.
const PROOF: i32 = 80;
const DISPROOF: i32 = 64;
/// A counter-four seldom does more than put the attack off.
const COUNTER_FOUR_PROOF: i32 = 24;
const COUNTER_FOUR_DISPROOF: i32 = 96;
/// Each ply adds this to a proof, so that short wins are tried before long ones.
const PLY_COST: i32 = 2;
/// An attack without a three or a four is harder to prove, and mostly no threat at all.
const QUIET_COST: i32 = 20;
const QUIET_DISPROOF: i32 = 32;
/// The most that a low priority adds to a proof at the root, and how much more with each ply:
/// the move that no one would think of is usually the first.
const SURPRISE_COST: i32 = 32;
const SURPRISE_COST_A_PLY: i32 = 8;
/// A greater lead tells no more.
const MAX_LEAD: i32 = 1_000;

/// Where else an attack has won, with what that takes off its proof.
#[derive(Clone, Copy)]
pub enum Precedent {
    None = 0,
    SameThreat = 12,
    SameTwoMoves = 24,
    Reused = 48,
}

fn work(logarithm: i32) -> u16 {
    let logarithm = logarithm.clamp(0, 255);
    ((16 + logarithm % 16) << (logarithm / 16) >> 4) as u16
}

/// The work to prove and to disprove, less what the attacker's lead suggests.
fn with_lead(proof: i32, disproof: i32, lead: Value, lead_weight: i32) -> [u16; 2] {
    let lead = lead.points().clamp(-MAX_LEAD, MAX_LEAD);
    [proof - lead * 12 / 256, disproof + lead * lead_weight / 256].map(work)
}

/// `gap` is how far the move's priority is below the best, and `lead` is the attacker's before it.
pub fn attack(
    shapes: [Shape; 4],
    gap: i32,
    lead: Value,
    precedent: Precedent,
    ply: i32,
) -> [u16; 2] {
    let quiet = i32::from(shapes.iter().all(|&shape| shape < Shape::Three));
    let gap = match precedent {
        Precedent::None => gap,
        _ => 0,
    };
    let (surprise, most) = (gap * 9 / 16, SURPRISE_COST + ply * SURPRISE_COST_A_PLY);
    let surprise = surprise * most / (surprise + most);
    let proof = PROOF + ply * PLY_COST + surprise + quiet * QUIET_COST - precedent as i32;
    with_lead(proof, DISPROOF - gap / 4 - quiet * QUIET_DISPROOF, lead, 4)
}

/// `lead` is the attacker's after the defence.
pub fn defence(gap: i32, lead: Value, ply: i32) -> [u16; 2] {
    with_lead(PROOF + ply * PLY_COST, DISPROOF + gap * 3 / 16, lead, 8)
}

pub fn counter_four(gap: i32, ply: i32) -> [u16; 2] {
    [
        COUNTER_FOUR_PROOF + ply * PLY_COST,
        COUNTER_FOUR_DISPROOF + gap * 3 / 16,
    ]
    .map(work)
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
