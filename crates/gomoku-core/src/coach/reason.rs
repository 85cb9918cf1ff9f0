//! What a move does, in the terms that players use.

use super::rows::{Row, RowKind, companions, rows};
use super::{Coach, after, moved};
use crate::solver::{ForcedWin, Kind, Verdict};
use crate::{Forbidden, Move, Outcome, Point, Position};

/// The most important thing that a move does. Those with `moves` are proved to win, in at most so
/// many of the winner's own moves, this one and the five included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    MakesFive,
    /// It makes two ways to five, which cannot both be blocked.
    MakesOpenFour,
    MakesTwoFours,
    /// It makes a four whose block is forbidden to Black.
    ForcesFoul {
        block: Point,
        foul: Forbidden,
    },
    MakesFourThree {
        moves: usize,
    },
    MakesTwoThrees {
        moves: usize,
    },
    WinsByFours {
        moves: usize,
    },
    WinsByThreats {
        moves: usize,
    },
    BlocksFour,
    StopsOpenThree,
    /// The opponent had a win by fours in hand, and has none afterwards.
    StopsWinByFours,
    MakesFour,
    MakesOpenThree,
    /// It lies in a five that the opponent's stones could have made.
    Hinders,
    /// It lies in a five that the mover's stones could make.
    Builds,
    /// It could share a five with no stone.
    StartsAfresh,
}

/// A move with its reason.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    pub point: Point,
    pub reason: Reason,
    /// The stones that the reason speaks of.
    pub stones: Vec<Point>,
    /// The forced win that the move starts, if it does.
    pub win: Option<ForcedWin>,
}

impl Coach<'_> {
    /// Explains a legal move. `win` is a proved win that starts with it.
    pub(super) fn explain(
        &mut self,
        position: &Position,
        point: Point,
        win: Option<ForcedWin>,
    ) -> Explanation {
        let next = after(position, point);
        let mut made = rows(&next, position.to_move());
        made.retain(|row| row.stones.contains(&point));
        let (reason, mut stones) = match (next.outcome(), &win) {
            (Some(Outcome::Five { row, .. }), _) => (Reason::MakesFive, row.clone()),
            (_, Some(win)) => (winning(&next, &made, win), stones_of(&made)),
            _ => (self.defending(position, &next))
                .unwrap_or_else(|| building(position, point, &made)),
        };
        stones.retain(|&stone| stone != point && position.stone_at(stone).is_some());
        stones.sort();
        stones.dedup();
        Explanation {
            point,
            reason,
            stones,
            win,
        }
    }

    fn defending(&mut self, position: &Position, next: &Position) -> Option<(Reason, Vec<Point>)> {
        let opponent = next.to_move();
        let (mut stopped, left) = (rows(position, opponent), rows(next, opponent));
        stopped.retain(|row| left.iter().all(|other| other.stones != row.stones));
        if let Some(kind) = stopped.iter().map(|row| row.kind).max() {
            stopped.retain(|row| row.kind == kind);
            let reason = match kind {
                RowKind::Four => Reason::BlocksFour,
                RowKind::OpenThree => Reason::StopsOpenThree,
            };
            return Some((reason, stones_of(&stopped)));
        }
        let mut by_fours = |position| {
            self.solver
                .solve(position, Kind::Vcf, self.limits, self.stop)
        };
        let mut threatened = moved(position, Move::Pass);
        let (Verdict::Win(line), Verdict::None) =
            (by_fours(&threatened).verdict, by_fours(next).verdict)
        else {
            return None;
        };
        // A four of the mover's own only puts the win off.
        if rows(next, position.to_move())
            .iter()
            .any(|row| row.kind == RowKind::Four)
        {
            return None;
        }
        let mut used = Vec::new();
        for point in line {
            threatened = after(&threatened, point);
            let fours = rows(&threatened, opponent).into_iter();
            used.extend(fours.filter(|row| row.kind == RowKind::Four));
        }
        Some((Reason::StopsWinByFours, stones_of(&used)))
    }
}

fn count(rows: &[Row], kind: RowKind) -> usize {
    rows.iter().filter(|row| row.kind == kind).count()
}

fn stones_of(rows: &[Row]) -> Vec<Point> {
    rows.iter().flat_map(|row| row.stones.clone()).collect()
}

fn winning(next: &Position, made: &[Row], win: &ForcedWin) -> Reason {
    let moves = win.moves;
    let fours: Vec<_> = made
        .iter()
        .filter(|row| row.kind == RowKind::Four)
        .collect();
    let foul = |block: Point| next.forbidden(block).filter(|_| next.check(block).is_err());
    match (&fours[..], count(made, RowKind::OpenThree)) {
        ([four], _) if moves == 2 && four.gaps.len() > 1 => Reason::MakesOpenFour,
        ([_, _, ..], _) if moves == 2 => Reason::MakesTwoFours,
        ([four], _) if let Some(foul) = foul(four.gaps[0]) => {
            let block = four.gaps[0];
            Reason::ForcesFoul { block, foul }
        }
        ([_], 1..) => Reason::MakesFourThree { moves },
        ([], 2..) => Reason::MakesTwoThrees { moves },
        ([_, ..], _) if is_all_fours(next, &win.line[1..]) => Reason::WinsByFours { moves },
        _ => Reason::WinsByThreats { moves },
    }
}

/// Whether the defender, who is to move, faces a four at every turn of a line.
fn is_all_fours(position: &Position, line: &[Point]) -> bool {
    let (mut position, attacker) = (position.clone(), position.to_move().opponent());
    line.iter().all(|&point| {
        let is_forced =
            position.to_move() == attacker || count(&rows(&position, attacker), RowKind::Four) > 0;
        position = after(&position, point);
        is_forced
    })
}

fn building(position: &Position, point: Point, made: &[Row]) -> (Reason, Vec<Point>) {
    if let Some(row) = made.iter().max_by_key(|row| row.kind) {
        let reason = match row.kind {
            RowKind::Four => Reason::MakesFour,
            RowKind::OpenThree => Reason::MakesOpenThree,
        };
        return (reason, row.stones.clone());
    }
    let mover = position.to_move();
    let [own, other] = [mover, mover.opponent()].map(|color| companions(position, point, color));
    match own.len() {
        length if length < other.len() => (Reason::Hinders, other),
        0 => (Reason::StartsAfresh, own),
        _ => (Reason::Builds, own),
    }
}
