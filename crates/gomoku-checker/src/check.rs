//! Tries every legal defence against a proof.

use std::collections::HashSet;
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use gomoku_core::{Limits, Solver};
use gomoku_rules::record::Hashes;
use gomoku_rules::{Move, Outcome, Position};

use crate::Proof;

pub struct Checked {
    /// The positions in which the proof gives the winner a move.
    pub positions: usize,
    /// The first place where it does not hold.
    pub gap: Option<Gap>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Gap {
    /// From the proof's start.
    pub line: Vec<Move>,
    pub flaw: Flaw,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    #[error("the proof has no answer, and the solver finds no win")]
    Unanswered,
    #[error("the proof gives the winner no move")]
    NoMove,
    #[error("the winner's move is not legal")]
    Illegal,
    #[error("the game is over, and not as the proof says")]
    NotWon,
}

/// Checks a proof on so many threads. `report` hears how many positions are done, and of how many.
pub fn check(proof: &Proof, threads: usize, report: &(dyn Fn(usize, usize) + Sync)) -> Checked {
    let mut walk = Walk {
        proof,
        seen: HashSet::new(),
        positions: 0,
        defended: Vec::new(),
    };
    let in_structure = walk.visit(&mut proof.start.clone()).err();
    let (next, first) = (AtomicUsize::new(0), Mutex::new(None::<(usize, Gap)>));
    let first = || first.lock().expect("no thread has panicked");
    let work = || {
        let mut solver = Solver::new();
        while let index = next.fetch_add(1, Relaxed)
            && let Some(line) = walk.defended.get(index)
            && first().is_none()
        {
            if let Some(gap) = try_defences(proof, line, &mut solver) {
                let mut first = first();
                let earlier = first.take().filter(|&(other, _)| other < index);
                *first = earlier.or(Some((index, gap)));
            }
            report(index + 1, walk.defended.len());
        }
    };
    std::thread::scope(|scope| (0..threads.max(1)).for_each(|_| _ = scope.spawn(work)));
    let gap = first().take().map(|(_, gap)| gap).or(in_structure);
    let positions = walk.positions;
    Checked { positions, gap }
}

/// Follows the moves that the proof lists, by the rules alone.
struct Walk<'a> {
    proof: &'a Proof,
    seen: HashSet<gomoku_rules::record::Key>,
    positions: usize,
    /// The line to each position in which the loser is to move.
    defended: Vec<Vec<Move>>,
}

impl Walk<'_> {
    /// It goes no deeper than twice the board's points, since the winner never passes.
    fn visit(&mut self, position: &mut Position) -> Result<(), Gap> {
        let (winner, start) = (self.proof.claim.winner, self.proof.start.moves().len());
        let line = |position: &Position| position.moves()[start..].to_vec();
        let gap = |position: &Position, flaw| {
            let line = line(position);
            Err(Gap { line, flaw })
        };
        match position.outcome() {
            Some(outcome @ Outcome::Five { .. }) if outcome.winner() == Some(winner) => {
                return Ok(());
            }
            Some(_) => return gap(position, Flaw::NotWon),
            None if !self.seen.insert(Hashes::of(position).key()) => return Ok(()),
            None => {}
        }
        let mut moves = self.proof.moves(position);
        let is_legal = |played: &Move| played.point().is_none_or(|at| position.check(at).is_ok());
        if position.to_move() == winner {
            self.positions += 1;
            moves.truncate(1);
            match moves.first() {
                None => return gap(position, Flaw::NoMove),
                Some(&played) if played == Move::Pass || !is_legal(&played) => {
                    let line = [line(position), vec![played]].concat();
                    let flaw = Flaw::Illegal;
                    return Err(Gap { line, flaw });
                }
                Some(_) => {}
            }
        } else {
            self.defended.push(line(position));
            moves.retain(is_legal);
        }
        for played in moves {
            position.replay(played).expect("the move is legal");
            self.visit(position)?;
            position.undo();
        }
        Ok(())
    }
}

/// The first of the pass and the legal moves that the proof does not list, nor the solver beat.
fn try_defences(proof: &Proof, line: &[Move], solver: &mut Solver) -> Option<Gap> {
    let position = (line.iter()).fold(proof.start.clone(), |position, &it| position.after(it));
    let here = Hashes::of(&position);
    let listed = proof.moves(&position).into_iter();
    let listed = HashSet::<Move>::from_iter(listed.map(|played| here.standard_move(played)));
    let tried = solver.try_every_defence(&position, proof.claim.nodes, &Limits::none());
    let beaten = tried.iter().flatten().filter(|it| it.loses_in.is_some());
    let beaten = HashSet::<Move>::from_iter(beaten.map(|it| it.played));
    let mut all = (position.legal_points().map(Move::Stone)).chain([Move::Pass]);
    all.find_map(|played| {
        let flaw = match position.after(played).outcome() {
            Some(_) => Flaw::NotWon,
            None if beaten.contains(&played) => return None,
            None if listed.contains(&here.standard_move(played)) => return None,
            None => Flaw::Unanswered,
        };
        let line = [line, &[played]].concat();
        Some(Gap { line, flaw })
    })
}
