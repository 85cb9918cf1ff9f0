//! The coach: hints with reasons, the review of a game, exercises, drills, the course and the puzzles.
//!
//! `docs/coach.md` explains how it decides. It answers in types, which [`CoachWords`] puts into sentences.

#[macro_use]
extern crate gomoku_words;

mod assess;
mod blows;
pub mod course;
mod drills;
mod effort;
mod exercise;
mod faults;
mod findings;
mod game_line;
mod hint;
mod proofs;
mod puzzle;
pub mod puzzles;
mod reason;
mod review;
mod rows;
mod walk;
mod wording;

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use gomoku_core::engine::Engine;
use gomoku_core::solver::Solver;
use gomoku_rules::{Move, Point, Position};

use effort::Budget;

pub use assess::Assessment;
pub use drills::{Day, Drill, Drills, Summary};
pub use effort::Effort;
pub use exercise::{Goal, Judgement, Question};
pub use findings::{Class, Fault, Losing, Proof, Review, Reviewed};
pub use game_line::{GameLine, Turn};
pub use hint::{Hint, HintStep, NoWin, Objection};
pub use puzzle::{ParsePuzzleError, Puzzle};
pub use reason::{Explanation, Reason};
pub use review::ReviewProgress;
pub use rows::{Row, RowKind, rows};
pub use walk::{Moment, MomentKind, Walk};
pub use wording::CoachWords;

/// So many moves of the search's line are shown where nothing is proved.
const SHOWN_MOVES: usize = 5;

/// A coach, with what it has found out so far: related positions get cheaper.
///
/// It works on one thread, and the same questions to a new coach get the same answers.
pub struct Coach<'a> {
    engine: Engine,
    solver: Solver,
    budget: Budget,
    /// The engine's nodes so far.
    searched: u64,
    stop: &'a AtomicBool,
}

impl<'a> Coach<'a> {
    /// Once `stop` is set the coach soon returns, with answers that are not to be trusted.
    pub fn new(effort: Effort, stop: &'a AtomicBool) -> Self {
        Self {
            engine: Engine::new(0),
            solver: Solver::default(),
            budget: Budget::of_effort(effort),
            searched: 0,
            stop,
        }
    }

    /// A coach whose review takes about this long a move, and so does not repeat exactly.
    pub fn timed(time: Duration, stop: &'a AtomicBool) -> Self {
        Self {
            budget: Budget::of_time(time),
            ..Self::new(Effort::NORMAL, stop)
        }
    }

    /// The nodes of all its searches and proofs so far.
    pub fn nodes(&self) -> u64 {
        self.searched + self.solver.nodes()
    }
}

/// The position after a stone on an empty point.
fn after(position: &Position, point: Point) -> Position {
    moved(position, Move::Stone(point))
}

fn moved(position: &Position, played: Move) -> Position {
    let mut next = position.clone();
    let _ = next.replay(played);
    next
}

/// A name for some bytes that never changes (FNV-1a), so that it can be stored.
fn fingerprint(bytes: impl IntoIterator<Item = u8>) -> String {
    let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!(
        "{:016x}",
        bytes.into_iter().fold(0xcbf2_9ce4_8422_2325, mix)
    )
}

/// The stones, the board, the rule and the side to move, for a fingerprint.
fn position_bytes(position: &Position) -> impl Iterator<Item = u8> {
    let stones =
        (position.stones()).map(|(p, color)| [p.column() as u8, p.row() as u8, color as u8]);
    let head = [position.size().lines() as u8, position.to_move() as u8];
    let rule = position.rule().name().bytes();
    rule.chain(head).chain(stones.flatten())
}
