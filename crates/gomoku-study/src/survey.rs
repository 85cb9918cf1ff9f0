//! Finds verdicts for the memory: for every move of a position, and proofs of the search's lines.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use gomoku_coach::{Coach, Effort};
use gomoku_core::Line;
use gomoku_rules::record::Hashes;
use gomoku_rules::{Move, Point, Position, Score};

use crate::sqlite::Result;
use crate::{Basis, Memory, StudyVerdict};

/// Each pass looks again at the moves that are not proved, with so many nodes for each.
pub const PASSES: [Effort; 4] = [
    Effort::QUICK,
    Effort::NORMAL,
    Effort::NORMAL.times(5),
    Effort::NORMAL.times(25),
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SurveyProgress {
    /// Counted from 1.
    pub pass: usize,
    pub done: usize,
    pub moves: usize,
}

/// The legal moves without mirror images, and without the barred ones and their images.
pub fn distinct_moves(position: &Position, barred: &[Point]) -> Vec<Point> {
    let here = Hashes::of(position);
    let standard = |point| here.standard_move(Move::Stone(point));
    let is_usual = |&point: &Point| here.own_move(standard(point)) == Move::Stone(point);
    let is_open = |&point: &Point| barred.iter().all(|&b| standard(b) != standard(point));
    let points = position.legal_points();
    points.filter(is_usual).filter(is_open).collect()
}

/// Gives every move a verdict, in ever deeper passes. Work that an earlier call did is not repeated.
pub fn survey(
    memory: &Memory,
    position: &Position,
    barred: &[Point],
    passes: &[Effort],
    stop: &Arc<AtomicBool>,
    report: &mut dyn FnMut(SurveyProgress),
) -> Result<()> {
    let mut moves = distinct_moves(position, barred);
    moves.sort_by_cached_key(|&point| position.stones().map(|(at, _)| at.distance(point)).min());
    for (&effort, pass) in passes.iter().zip(1..) {
        let mut coach = Coach::new(effort).with_stop(stop.clone());
        for (index, &point) in moves.iter().enumerate() {
            let next = position.after(point);
            if memory.passes(&next)? >= pass {
                continue;
            }
            let found = ended(&next).or_else(|| coach.assess(&next).map(StudyVerdict::from));
            if stop.load(Ordering::Relaxed) {
                return Ok(());
            }
            memory.note_pass(&next, pass, found)?;
            report(SurveyProgress {
                pass: pass as usize,
                done: index + 1,
                moves: moves.len(),
            });
        }
    }
    Ok(())
}

/// Tries to prove what the search has seen after a move, and remembers it if that works.
pub fn prove_line(
    memory: &Memory,
    position: &Position,
    seen: &StudyVerdict,
    stop: &Arc<AtomicBool>,
) -> Result<()> {
    let next = position.after(seen.line[0]);
    let mut coach = Coach::new(Effort::NORMAL).with_stop(stop.clone());
    let line = Line {
        score: -seen.score,
        moves: seen.line[1..].to_vec(),
    };
    let found = ended(&next).or_else(|| match line.moves.is_empty() {
        true => coach.assess(&next).map(StudyVerdict::from),
        false => coach.prove(&next, &line).map(StudyVerdict::from),
    });
    let found = found.filter(|verdict| verdict.is_proved() && !stop.load(Ordering::Relaxed));
    found.map_or(Ok(()), |verdict| memory.remember(&next, verdict))
}

/// The verdict on a position that a legal move has ended.
fn ended(position: &Position) -> Option<StudyVerdict> {
    let (score, basis) = match position.outcome()?.winner() {
        Some(_) => (Score::loss_in(0), Basis::Proof),
        None => (Score::EVEN, Basis::Search),
    };
    Some(StudyVerdict {
        score,
        depth: 0,
        basis,
        line: Vec::new(),
    })
}
