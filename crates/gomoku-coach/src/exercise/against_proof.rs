//! The player takes the losing side of a proof, and may try any move.

use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex, PoisonError};

use gomoku_checker::Proof;
use gomoku_core::{Limits, Solver, Verdict, WinKind};
use gomoku_rules::{Move, Point, Position};

use super::{Answer, Attempt, Grade, Problem, Ruling};

/// The solver gets this many times the proof's nodes, since it lacks the other defences' proofs.
const MARGIN: u64 = 500;
const SHORTENING_NODES: u64 = 100_000;

struct Winner {
    proof: Proof,
    /// It keeps its proofs, so that each move brings the five nearer.
    solver: Mutex<Solver>,
}

impl Problem {
    /// It begins at `position` if the proof goes on from there, and otherwise at the proof's start.
    pub fn against_proof(proof: Proof, position: &Position) -> Self {
        let start = match proof.moves(position).is_empty() {
            true => proof.start.clone(),
            false => position.clone(),
        };
        let player = proof.claim.winner.opponent();
        let first = proof.moves(&start).first().copied();
        let opening = Ruling {
            replies: Vec::from_iter(first.filter(|_| start.to_move() != player)),
            ..Ruling::default()
        };
        let solver = Mutex::default();
        let winner = Winner { proof, solver };
        let rule = move |attempt: &Attempt, stop: &Arc<AtomicBool>| winner.rule(attempt, stop);
        Self {
            player: Some(player),
            opening,
            ..Self::new(start, phrase!("against-proof-ask").into(), rule)
        }
    }
}

impl Winner {
    fn rule(&self, attempt: &Attempt, stop: &Arc<AtomicBool>) -> Ruling {
        let Answer::Point(point) = attempt.answer else {
            return Ruling::new(Grade::Wrong, None);
        };
        let next = attempt.position.after(point);
        let Some((reply, left)) = self.reply(&next, stop) else {
            return Ruling::new(Grade::Right, Some(phrase!("against-proof-escaped").into()));
        };
        let (grade, words) = match (next.after(reply).outcome(), left) {
            (Some(_), _) => (
                Grade::Right,
                phrase!("against-proof-lost", moves = attempt.turn + 1),
            ),
            (None, Some(moves)) => (Grade::GoesOn, phrase!("against-proof-threats", moves)),
            (None, None) => (Grade::GoesOn, phrase!("against-proof-listed")),
        };
        Ruling {
            replies: vec![Move::Stone(reply)],
            ..Ruling::new(grade, Some(words.into()))
        }
    }

    /// The proof's move, or else the solver's with the most moves that it needs after that.
    fn reply(&self, position: &Position, stop: &Arc<AtomicBool>) -> Option<(Point, Option<usize>)> {
        let listed = self.proof.moves(position).first().and_then(|it| it.point());
        if let Some(point) = listed.filter(|&point| position.check(point).is_ok()) {
            return Some((point, None));
        }
        let limits = Limits::nodes(MARGIN * self.proof.claim.nodes).with_stop(stop.clone());
        let mut solver = self.solver.lock().unwrap_or_else(PoisonError::into_inner);
        match solver.solve_and_shorten(position, WinKind::Vct, &limits, SHORTENING_NODES) {
            Ok(Verdict::Win(win)) => Some((*win.line.first()?, Some(win.moves - 1))),
            _ => None,
        }
    }
}
