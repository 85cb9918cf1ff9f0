//! Stores a verdict, and passes a proof up to the positions before it.
//!
//! A move into a lost position wins, and a position whose every move loses is lost.

use gomoku_core::{Limits, Solver, Verdict, WinKind};
use gomoku_rules::record::Hashes;
use gomoku_rules::{Move, Point, Position, Score};
use rusqlite::Connection;

use super::claims::Claims;
use super::row::{Board, PositionRow};
use super::{Basis, StudyVerdict};
use crate::sqlite::Result;

/// Nobody analyses the moves that ignore a four or a three, so a win by fours this quick stands in.
const OBVIOUS_NODES: u64 = 300;

pub fn store(file: &Connection, position: &Position, verdict: StudyVerdict) -> Result<()> {
    let mut waiting = vec![(position.clone(), verdict)];
    // A proof that is known may have been reached by a move from a position that is not.
    let mut is_first = true;
    while let Some((position, verdict)) = waiting.pop() {
        let is_new = PositionRow::update(file, &Board::of(&position), |row| {
            row.offer(verdict.clone())
        })?;
        if !(std::mem::take(&mut is_first) || is_new) || !verdict.is_proved() {
            continue;
        }
        for (parent, point) in parents(file, &position)? {
            let found = match verdict.score.is_loss() {
                true => Some(verdict.clone().of_move(point)),
                false => longest_defence(file, &parent)?,
            };
            waiting.extend(found.map(|verdict| (parent, verdict)));
        }
    }
    Ok(())
}

/// The position that this one was reached from, and every known one that a move leads here from.
fn parents(file: &Connection, position: &Position) -> Result<Vec<(Position, Point)>> {
    let (size, rule, mover) = (
        position.size(),
        position.rule(),
        position.to_move().opponent(),
    );
    let mut found = Vec::new();
    for (point, _) in position.stones().filter(|&(_, color)| color == mover) {
        let stones = || position.stones().filter(|&(at, _)| at != point);
        let parent = if position.moves().last() == Some(&Move::Stone(point)) {
            let mut before = position.clone();
            before.undo().map(|_| before)
        } else {
            let hashes = Hashes::new(size, stones(), mover);
            let is_known = PositionRow::find(file, rule, &hashes)?.is_some()
                || Claims::find(file, rule, &hashes)?.is_some();
            is_known
                .then(|| Position::set_up(size, rule, stones(), mover).ok())
                .flatten()
        };
        found.extend(
            parent
                .filter(|p| p.check(point).is_ok())
                .map(|p| (p, point)),
        );
    }
    Ok(found)
}

/// The move that holds out longest, if every move is proved to lose.
fn longest_defence(file: &Connection, position: &Position) -> Result<Option<StudyVerdict>> {
    let (here, mut solver, mut longest) = (Hashes::of(position), None, None::<StudyVerdict>);
    for point in position.legal_points() {
        let hashes = here.after(Move::Stone(point));
        let known = PositionRow::find(file, position.rule(), &hashes)?;
        let known = known
            .and_then(|row| row.verdict)
            .filter(StudyVerdict::is_proved);
        let obvious = || obvious_win(solver.get_or_insert_default(), &position.after(point));
        let Some(win) = known
            .or_else(obvious)
            .filter(|verdict| verdict.score.is_win())
        else {
            return Ok(None);
        };
        let moves = longest.into_iter().chain([win.of_move(point)]);
        longest = moves.max_by_key(|verdict| verdict.score);
    }
    Ok(longest)
}

fn obvious_win(solver: &mut Solver, position: &Position) -> Option<StudyVerdict> {
    let limits = Limits::nodes(OBVIOUS_NODES);
    let Ok(Verdict::Win(win)) = solver.solve(position, WinKind::Vcf, &limits) else {
        return None;
    };
    Some(StudyVerdict {
        score: Score::win_in(2 * win.moves - 1),
        depth: 0,
        basis: Basis::Proof,
        line: win.line,
    })
}
