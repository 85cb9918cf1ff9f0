//! Judges a move by what it does, so that every move that reaches the goal is right.

use gomoku_core::{ForcedWin, Line, Resistance};
use gomoku_rules::{Move, Outcome, Point, Position};
use serde::{Deserialize, Serialize};

use crate::effort::Share;
use crate::immediate::{DOUBLE_THREAT, forced_block};
use crate::proofs::SHOWN_MOVES;
use crate::{Class, Coach, Explanation, Fault, Goal, Idea, Shape, rows};

/// How many of the defences that the solver leaves are looked at for one that holds.
const MAX_DEFENCES: usize = 4;

/// A position from a game, to be tried again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    pub position: Position,
    pub goal: Goal,
    /// The stones that the question speaks of.
    pub stones: Vec<Point>,
    /// One move that works. The judge takes any other too.
    pub answer: Explanation,
    /// What was wrong with the game's move; `None` if that move is the answer.
    pub fault: Option<Fault>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub idea: Option<Idea>,
    /// The game's move, if it only gave ground.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub weak_move: Option<Point>,
}

impl Question {
    /// The idea that it is about. A drill from before there were ideas has its fault's.
    pub fn idea(&self) -> Option<Idea> {
        self.idea.or_else(|| self.fault?.idea())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Judgement {
    /// The goal is reached.
    Right,
    /// The goal can still be reached after this reply, which is none if the block is forbidden.
    GoesOn(Option<Point>),
    /// The opponent now wins by force, with this reply.
    Loses(Explanation),
    /// The move misses the goal, to this reply and what follows it.
    Weak(Vec<Point>),
    /// The move wins, but not as quickly as was asked.
    Slower,
}

impl Judgement {
    pub fn is_wrong(&self) -> bool {
        !matches!(self, Self::Right | Self::GoesOn(_))
    }

    /// The play that shows a wrong move to be wrong, the opponent first.
    pub fn punishment(&self) -> &[Point] {
        match self {
            Self::Loses(reply) => reply.line(),
            Self::Weak(line) => line,
            Self::Right | Self::GoesOn(_) | Self::Slower => &[],
        }
    }

    fn weak(mut reply: Line) -> Self {
        reply.moves.truncate(SHOWN_MOVES);
        Self::Weak(reply.moves)
    }
}

impl Coach {
    /// Judges a legal move.
    pub fn judge(&mut self, position: &Position, point: Point, goal: Goal) -> Judgement {
        let next = position.after(point);
        let makes = |shape| Shape::made(position, point).contains(&shape);
        match (next.outcome(), goal) {
            (Some(Outcome::Draw), _) if goal.is_win() => Judgement::Weak(Vec::new()),
            (Some(Outcome::Foul { .. }), _) => Judgement::Weak(Vec::new()),
            (Some(_), _) => Judgement::Right,
            (None, Goal::Win) => self.judge_attack(&next, None),
            (None, Goal::WinIn(moves)) => self.judge_attack(&next, Some(moves.saturating_sub(1))),
            (None, Goal::WinByFours) => self.judge_four(&next, makes(Shape::Four)),
            (None, Goal::Make(shape)) => self.judge_shape(&next, makes(shape)),
            (None, Goal::Stop(rank)) => self.judge_parry(position, point, rank),
            (None, Goal::Hold) => self.judge_hold(&next),
            (None, Goal::Survive | Goal::Improve) => self.judge_defence(position, point, goal),
        }
    }

    /// As [`judge`](Self::judge), for a try at a question. In a close call a fresh search may
    /// disagree with the review, so the review's word on its answer and on the game's move stands.
    pub fn judge_try(
        &mut self,
        question: &Question,
        position: &Position,
        point: Point,
        goal: Goal,
    ) -> Judgement {
        let is_settled = *position == question.position && !goal.is_win();
        if is_settled && question.weak_move == Some(point) {
            return self.refute(&position.after(point));
        }
        let is_answer = is_settled && point == question.answer.point;
        match self.judge(position, point, goal) {
            Judgement::Weak(_) if is_answer => Judgement::Right,
            judgement => judgement,
        }
    }

    /// A move that the judge will take after [`Judgement::GoesOn`], where the solver has one.
    pub(crate) fn right_move(&mut self, position: &Position, goal: Goal) -> Option<Point> {
        let win = match goal {
            Goal::WinIn(most) => self.win_of(position.to_move(), position, Some(most), Share::Deep),
            Goal::WinByFours => self.win_by_fours(position, Share::Deep),
            _ => return self.holding_move(position),
        };
        win?.line.first().copied()
    }

    /// The reply to a move that is already known to be wrong.
    fn refute(&mut self, next: &Position) -> Judgement {
        let Some(reply) = self.best_line(next, Share::Close) else {
            return Judgement::Right;
        };
        (self.punished(next, &reply)).unwrap_or_else(|| Judgement::weak(reply))
    }

    fn judge_attack(&mut self, next: &Position, left: Option<usize>) -> Judgement {
        let winner = next.to_move().opponent();
        if let Some(loss) = self.win_of(winner, next, left, Share::Deep) {
            return Judgement::GoesOn(loss.line.first().copied());
        } else if let Some(loses) = self.loses_at_once(next, DOUBLE_THREAT) {
            return loses;
        }
        let Some(reply) = self.best_line(next, Share::Deep) else {
            return Judgement::Weak(Vec::new());
        };
        // A quiet move can win too, although the solver proves only threats.
        match left {
            None if reply.score.is_loss() => Judgement::GoesOn(Some(reply.moves[0])),
            Some(_) if reply.score.is_loss() => Judgement::Slower,
            _ => (self.punished(next, &reply)).unwrap_or_else(|| Judgement::weak(reply)),
        }
    }

    fn judge_four(&mut self, next: &Position, is_four: bool) -> Judgement {
        if let Some(loses) = self.loses_at_once(next, DOUBLE_THREAT) {
            return loses;
        } else if !is_four {
            return Judgement::Weak(Vec::new());
        }
        let block = forced_block(next);
        let blocked = next.after(block.map_or(Move::Pass, Move::Stone));
        match self.win_by_fours(&blocked, Share::Deep) {
            Some(_) => Judgement::GoesOn(block),
            None => Judgement::Weak(Vec::from_iter(block)),
        }
    }

    fn judge_shape(&mut self, next: &Position, is_made: bool) -> Judgement {
        // A miss is told as a miss, unless it leaves a four or an open three standing.
        let is_at_risk = is_made || !rows(next, next.to_move()).is_empty();
        match is_at_risk.then(|| self.loses_at_once(next, DOUBLE_THREAT)) {
            Some(Some(loses)) => loses,
            _ if is_made => Judgement::Right,
            _ => Judgement::Weak(Vec::from_iter(forced_block(next))),
        }
    }

    fn judge_parry(&mut self, position: &Position, point: Point, rank: usize) -> Judgement {
        let next = position.after(point);
        if let Some(loses) = self.loses_at_once(&next, rank) {
            return loses;
        }
        let is_done = self.parries(position, point, rank)
            || (self.win_of(position.to_move(), &next, None, Share::Deep)).is_some();
        match is_done {
            true => Judgement::Right,
            false => Judgement::GoesOn(forced_block(&next)),
        }
    }

    fn judge_hold(&mut self, next: &Position) -> Judgement {
        if let Some(loses) = self.loses_by_force(next) {
            return loses;
        }
        let Some(block) = forced_block(next) else {
            return Judgement::Right;
        };
        let blocked = next.after(block);
        let ignored = blocked.after(Move::Pass);
        let has_five = forced_block(&ignored).is_some();
        if has_five || (self.win_of(next.to_move(), &ignored, None, Share::Deep)).is_none() {
            return Judgement::Right;
        }
        match self.holding_move(&blocked) {
            Some(_) => Judgement::GoesOn(Some(block)),
            None => Judgement::Weak(vec![block]),
        }
    }

    fn judge_defence(&mut self, position: &Position, point: Point, goal: Goal) -> Judgement {
        let next = position.after(point);
        let Some(reply) = self.best_line(&next, Share::Close) else {
            return Judgement::Right;
        };
        if let Some(loses) = self.punished(&next, &reply) {
            return loses;
        } else if goal == Goal::Survive && !reply.score.is_win() {
            return Judgement::Right;
        }
        let is_enough = self.best_line(position, Share::Close).is_none_or(|best| {
            let cost = best.score.win_rate() - (-reply.score).win_rate();
            best.moves[0] == point || Class::of_cost(cost) <= Class::Good
        });
        match is_enough {
            true => Judgement::Right,
            false => Judgement::weak(reply),
        }
    }

    /// A defence that the solver does not refute, and if it can be, one that is no four.
    fn holding_move(&mut self, position: &Position) -> Option<Point> {
        let (each, limits) = (self.budget.nodes(Share::Close), self.limits(Share::Vast));
        let resistance = (self.solver).resistance(position, &[], MAX_DEFENCES, each, &limits);
        let Resistance::Survivors(mut defences) = resistance else {
            return None;
        };
        defences.sort_by_key(|&point| Shape::made(position, point).contains(&Shape::Four));
        (defences.into_iter()).find(|&point| self.loses_by_force(&position.after(point)).is_none())
    }

    /// The opponent's immediate win of this rank or a heavier one.
    fn loses_at_once(&mut self, next: &Position, rank: usize) -> Option<Judgement> {
        let immediate = self.immediate_win(next).filter(|it| it.rank <= rank)?;
        let win = self.win_by(next, immediate)?;
        self.loses_to(next, win)
    }

    /// The opponent's forced win, of the simplest kind that there is.
    fn loses_by_force(&mut self, next: &Position) -> Option<Judgement> {
        self.loses_at_once(next, DOUBLE_THREAT).or_else(|| {
            let win = (self.win_by_fours(next, Share::Deep))
                .or_else(|| self.win_of(next.to_move(), next, None, Share::Deep))?;
            self.loses_to(next, win)
        })
    }

    /// The opponent's forced win that the search's reply points to.
    fn punished(&mut self, next: &Position, reply: &Line) -> Option<Judgement> {
        let win = self.forced_win(next, reply)?;
        self.loses_to(next, win)
    }

    fn loses_to(&mut self, next: &Position, win: ForcedWin) -> Option<Judgement> {
        self.explain_win(next, win).map(Judgement::Loses)
    }
}
