//! Finds a problem's answer, and any other that is as quick.

use std::collections::HashSet;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use gomoku_core::{ForcedWin, Limits, Solver, Verdict, WinKind};
use gomoku_rules::record::Hashes;
use gomoku_rules::{Move, Point, Position};

use super::SetProblem;

/// For a problem's win, for making that quicker, and for the win after each other first move.
const NODES: u64 = 1_500_000;
const SHORTENING_NODES: u64 = 150_000;
const NODES_A_MOVE: u64 = 10_000;
/// For seeing that a move threatens a win by fours.
const NODES_A_THREAT: u64 = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub win: ForcedWin,
    pub is_by_fours: bool,
    /// The other first moves that are proved to win as quickly, without mirror images.
    pub others: Vec<Point>,
}

/// What the solver makes of a problem.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    Win(Solution),
    /// None by fours or threats, that is.
    NoWin,
    /// Its nodes ran out.
    Unknown,
    GameOver,
    /// The task is not to win.
    Defence,
}

impl Finding {
    pub fn has_several(&self) -> bool {
        matches!(self, Self::Win(solution) if !solution.others.is_empty())
    }

    /// Whether there is something to ask.
    pub fn is_solvable(&self) -> bool {
        matches!(self, Self::Win(_) | Self::Defence)
    }
}

impl SetProblem {
    /// A win by fours is taken before one by threats. Once `stop` is set the finding is not to be trusted.
    pub fn solve(&self, stop: &Arc<AtomicBool>) -> Finding {
        let (position, solver) = (&self.position, &mut Solver::new());
        let limits = |nodes| Limits::nodes(nodes).with_stop(stop.clone());
        if position.outcome().is_some() {
            return Finding::GameOver;
        } else if !self.goal.is_win() {
            return Finding::Defence;
        }
        solver.expect(position, &self.answer_line());
        let mut solve =
            |kind| solver.solve_and_shorten(position, kind, &limits(NODES), SHORTENING_NODES);
        let (verdict, is_by_fours) = match solve(WinKind::Vcf) {
            Ok(Verdict::Win(win)) => (Ok(Verdict::Win(win)), true),
            _ => (solve(WinKind::Vct), false),
        };
        match verdict {
            Ok(Verdict::Win(win)) => Finding::Win(Solution {
                others: as_quick(solver, position, (&win, is_by_fours), &limits),
                win,
                is_by_fours,
            }),
            Ok(Verdict::None) => Finding::NoWin,
            Ok(Verdict::Unknown) => Finding::Unknown,
            Err(_) => Finding::GameOver,
        }
    }

    pub(super) fn answer_line(&self) -> Vec<Point> {
        self.answer.iter().map(|&(point, _)| point).collect()
    }
}

fn as_quick(
    solver: &mut Solver,
    position: &Position,
    (win, is_by_fours): (&ForcedWin, bool),
    limits: &dyn Fn(u64) -> Limits,
) -> Vec<Point> {
    let (here, winner) = (Hashes::of(position), position.to_move());
    let mut seen = HashSet::from([here.key_after(win.line[0])]);
    let by_fours = |solver: &mut Solver, position: &Position, nodes| match solver.solve_and_shorten(
        position,
        WinKind::Vcf,
        &limits(nodes),
        nodes,
    ) {
        Ok(Verdict::Win(win)) => Some(win),
        _ => None,
    };
    let is_near = |at: &Point| position.stones().any(|(stone, _)| stone.distance(*at) <= 4);
    let points = position
        .legal_points()
        .filter(is_near)
        .filter(|&at| seen.insert(here.key_after(at)));
    let wins = |&point: &Point| {
        let next = position.after(point);
        if next.outcome().is_some() || win.moves == 1 {
            return next.outcome().is_some_and(|it| it.winner() == Some(winner));
        }
        let Some(threat) = by_fours(solver, &next.after(Move::Pass), NODES_A_THREAT) else {
            return false;
        };
        // Only another win by fours spoils a problem of fours.
        if is_by_fours {
            let block = threat.line[0];
            let blocked = next.after(next.check(block).map_or(Move::Pass, |()| block.into()));
            let rest = (threat.moves == 1)
                .then(|| by_fours(solver, &blocked, NODES_A_MOVE))
                .flatten();
            if rest.is_none_or(|rest| rest.moves >= win.moves) {
                return false;
            }
        }
        threat.moves < win.moves
            && solver.proves(&next, winner, Some(win.moves - 1), &limits(NODES_A_MOVE))
    };
    points.filter(wins).collect()
}
