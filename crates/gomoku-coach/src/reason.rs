//! What a move does, in the terms that players use.

use gomoku_core::{ForcedWin, Verdict};
use gomoku_rules::{Forbidden, Move, Outcome, Point, Position};
use serde::{Deserialize, Serialize};

use crate::Coach;
use crate::effort::Share;
use crate::immediate::DOUBLE_THREAT;
use crate::live_rows::{Jobs, stones_in};
use crate::plan::Plan;
use crate::shapes::{
    RowKind, Shape, ThreatRow, fouling_stones, possible_fives, rows, rows_through,
};

/// The most important thing that a move does. Those with `moves` are proved to win, in at most so
/// many of the winner's own moves, this one and the five included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    /// It is forbidden to Black.
    Fouls(Forbidden),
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
    /// The opponent had a double threat in hand, and has none afterwards.
    StopsDoubleThreat,
    MakesFour,
    MakesOpenThree,
    /// Without a four or an open three, it gives the mover a win by fours in hand.
    ThreatensWin,
    /// It makes an open two or a closed three, and blocks one of the opponent's.
    DoesTwoJobs,
    /// It blocks two such rows, or makes two.
    BlocksTwoLines,
    MakesTwoLines,
    BlocksClosedThree,
    BlocksOpenTwo,
    MakesClosedThree,
    MakesOpenTwo,
    /// It lies in a five that the opponent's stones could have made.
    Hinders,
    /// It lies in a five that the mover's stones could make.
    Builds,
    /// It could share a five with no stone.
    StartsAfresh,
}

impl Reason {
    /// Whether it says too little to be why one move is better than another.
    pub fn is_vague(self) -> bool {
        matches!(self, Self::Hinders | Self::Builds | Self::StartsAfresh)
    }
}

/// A move with its reason.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Explanation {
    pub point: Point,
    pub reason: Reason,
    /// The stones that the reason speaks of.
    pub stones: Vec<Point>,
    /// The forced win that the move starts, if it does.
    pub win: Option<ForcedWin>,
    /// How that win goes, if this move is not the decisive one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub plan: Option<Plan>,
}

impl Explanation {
    /// The move, and the rest of its win if it has one.
    pub fn line(&self) -> &[Point] {
        match &self.win {
            Some(win) => &win.line,
            None => std::slice::from_ref(&self.point),
        }
    }

    pub(crate) fn points(&self) -> impl Iterator<Item = Point> {
        let points = self.stones.iter().chain(self.line());
        let planned = self.plan.iter().flat_map(Plan::points);
        points.copied().chain([self.point]).chain(planned)
    }
}

impl Coach {
    /// Explains the first move of a win.
    pub(crate) fn explain_win(
        &mut self,
        position: &Position,
        win: ForcedWin,
    ) -> Option<Explanation> {
        Some(self.explain(position, *win.line.first()?, Some(win)))
    }

    /// Explains a move on an empty point. `win` is a proved win that starts with it.
    pub(crate) fn explain(
        &mut self,
        position: &Position,
        point: Point,
        win: Option<ForcedWin>,
    ) -> Explanation {
        let next = position.after(point);
        let made = rows_through(&next, point);
        let (reason, mut stones) = match (next.outcome(), &win) {
            (Some(Outcome::Five { row, .. }), _) => (Reason::MakesFive, row.clone()),
            (Some(&Outcome::Foul { reason, .. }), _) => {
                (Reason::Fouls(reason), fouling_stones(position, point))
            }
            (_, Some(win)) => {
                let reason = winning(&next, &made, win);
                (reason, winning_stones(position, reason, &made, win))
            }
            _ => (self.defending(position, &next, &made))
                .or_else(|| forcing(&made))
                .or_else(|| self.threatening(position, &next))
                .or_else(|| shaping(position, point))
                .unwrap_or_else(|| building(position, point)),
        };
        let is_long = matches!(
            reason,
            Reason::WinsByFours { .. } | Reason::WinsByThreats { .. }
        );
        let plan = (win.as_ref().filter(|_| is_long)).and_then(|win| Plan::of(position, &win.line));
        if let Some(plan) = plan.as_ref().filter(|plan| !plan.stones.is_empty()) {
            stones.clone_from(&plan.stones);
        }
        stones.retain(|&stone| stone != point && position.stone_at(stone).is_some());
        stones.sort();
        stones.dedup();
        Explanation {
            point,
            reason,
            stones,
            win,
            plan,
        }
    }

    fn defending(
        &mut self,
        position: &Position,
        next: &Position,
        made: &[ThreatRow],
    ) -> Option<(Reason, Vec<Point>)> {
        let opponent = next.to_move();
        let (mut stopped, left) = (rows(position, opponent), rows(next, opponent));
        // One end of an open four counts, since nothing more can be done about it.
        let is_blocked = |row: &ThreatRow| {
            row.kind == RowKind::Four && row.gaps.iter().any(|&gap| next.stone_at(gap).is_some())
        };
        stopped.retain(|row| is_blocked(row) || left.iter().all(|it| it.stones != row.stones));
        if let Some(kind) = stopped.iter().map(|row| row.kind).max() {
            stopped.retain(|row| row.kind == kind);
            let reason = match kind {
                RowKind::Four => Reason::BlocksFour,
                RowKind::OpenThree => Reason::StopsOpenThree,
            };
            return Some((reason, stones_of(&stopped)));
        }
        // A threat of the mover's own only puts the opponent's off.
        if count(made, RowKind::Four) > 0 {
            return None;
        }
        let threatened = position.after(Move::Pass);
        if let Some(win) = self.win_by_fours(&threatened, Share::Glance) {
            let is_stopped = self.solve_by_fours(next, Share::Glance) == Verdict::None;
            return is_stopped.then(|| (Reason::StopsWinByFours, stones_used(&threatened, &win)));
        }
        let immediate = self
            .immediate_win(&threatened)
            .filter(|immediate| immediate.rank == DOUBLE_THREAT)?;
        let is_stopped = made.is_empty() && self.immediate_win(next).is_none();
        let threats = rows_through(&threatened.after(immediate.point), immediate.point);
        is_stopped.then(|| (Reason::StopsDoubleThreat, stones_of(&threats)))
    }

    fn threatening(
        &mut self,
        position: &Position,
        next: &Position,
    ) -> Option<(Reason, Vec<Point>)> {
        let again = next.after(Move::Pass);
        let win = self.win_by_fours(&again, Share::Glance)?;
        let is_new = self.solve_by_fours(position, Share::Glance) == Verdict::None;
        is_new.then(|| (Reason::ThreatensWin, stones_used(&again, &win)))
    }
}

/// The stones of the threats that the side to move makes in the course of a win.
fn stones_used(position: &Position, win: &ForcedWin) -> Vec<Point> {
    let (mut position, winner, mut used) = (position.clone(), position.to_move(), Vec::new());
    for &point in &win.line {
        position = position.after(point);
        if position.to_move() != winner && position.outcome().is_none() {
            used.extend(stones_of(&rows_through(&position, point)));
        }
    }
    used
}

fn winning_stones(
    position: &Position,
    reason: Reason,
    made: &[ThreatRow],
    win: &ForcedWin,
) -> Vec<Point> {
    match reason {
        Reason::WinsByFours { .. } | Reason::WinsByThreats { .. } => stones_used(position, win),
        Reason::ForcesFoul { block, .. } => {
            let next = position.after(win.line[0]);
            [stones_of(made), fouling_stones(&next, block)].concat()
        }
        _ => stones_of(made),
    }
}

fn count(rows: &[ThreatRow], kind: RowKind) -> usize {
    rows.iter().filter(|row| row.kind == kind).count()
}

fn stones_of(rows: &[ThreatRow]) -> Vec<Point> {
    rows.iter().flat_map(|row| row.stones.clone()).collect()
}

fn winning(next: &Position, made: &[ThreatRow], win: &ForcedWin) -> Reason {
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
        position = position.after(point);
        is_forced
    })
}

fn forcing(made: &[ThreatRow]) -> Option<(Reason, Vec<Point>)> {
    let row = made.iter().max_by_key(|row| row.kind)?;
    let reason = match row.kind {
        RowKind::Four => Reason::MakesFour,
        RowKind::OpenThree => Reason::MakesOpenThree,
    };
    Some((reason, row.stones.clone()))
}

fn shaping(position: &Position, point: Point) -> Option<(Reason, Vec<Point>)> {
    let Jobs { made, blocked } = Jobs::of(position, point);
    let reason = match (&made[..], &blocked[..]) {
        ([], []) => return None,
        ([_, ..], [_, ..]) => Reason::DoesTwoJobs,
        ([], [row]) if row.shape == Shape::OpenTwo => Reason::BlocksOpenTwo,
        ([], [_]) => Reason::BlocksClosedThree,
        ([], _) => Reason::BlocksTwoLines,
        ([row], []) if row.shape == Shape::OpenTwo => Reason::MakesOpenTwo,
        ([_], []) => Reason::MakesClosedThree,
        (_, []) => Reason::MakesTwoLines,
    };
    Some((reason, stones_in(made.iter().chain(&blocked))))
}

fn building(position: &Position, point: Point) -> (Reason, Vec<Point>) {
    let mover = position.to_move();
    let [own, other] = [mover, mover.opponent()].map(|color| {
        let fives = possible_fives(position, point, color).into_iter();
        fives.max_by_key(Vec::len).unwrap_or_default()
    });
    match own.len() {
        length if length < other.len() => (Reason::Hinders, other),
        0 => (Reason::StartsAfresh, own),
        _ => (Reason::Builds, own),
    }
}
